// Where a player begins. Maps have starts for four players or so, and a game may have sixteen.
#include <stoa/movement.h>
#include <stoa/private/players.h>
#include <stoa/scope_space.h>
#include <stoa/standing.h>

#include <math.h>

#define WANDER_STEP 12.0f // Map units.

enum {
    PLAIN_TRIES = 8, // Of the starts themselves, before any places beside them.
    MOST_TRIES = 128,
    MOST_WANDER_STEPS = 16,
};

// The entrance counts for more than the number. With 0, the map's own start is better.
static int rank_for(const stoa_rules *rules, uint32_t slot, const stoa_thing *thing) {
    if (thing->kind != STOA_THING_PLAYER_START) return 0;
    bool is_own = thing->number == slot + 1;
    if (!thing->entrance) return slot && is_own;
    return thing->entrance != rules->entrance ? 0 : is_own ? 3 : thing->number == 1 ? 2 : 0;
}

static const stoa_thing *choose_start(const stoa_rules *rules, uint32_t slot, stoa_random *random) {
    const stoa_map *map = rules->map;
    const stoa_thing *chosen = &map->start;
    uint32_t seen = 0;
    int best = 1;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        const stoa_thing *thing = &map->things[i];
        if (thing->sector == STOA_NONE) continue;
        if (rules->mode == STOA_THING_DEATHMATCH && thing->kind == STOA_THING_DEATHMATCH_START) {
            if (!stoa_random_below(random, ++seen)) chosen = thing;
        } else if (!seen && rank_for(rules, slot, thing) >= best) {
            best = rank_for(rules, slot, thing);
            chosen = thing;
        }
    }
    return chosen;
}

static stoa_place place_of(stoa_space space, const stoa_thing *start) {
    stoa_place place = {start->position, start->sector};
    return place.sector < stoa_level_sector_count(space.level) ? stoa_since_rest(space, place)
                                                               : place;
}

static bool is_taken(const stoa_scope *scope, stoa_vec3 at, const stoa_body *body) {
    for (stoa_query query = stoa_each(scope, stoa_body, stoa_position); stoa_next_span(&query);) {
        const stoa_body *others = stoa_span_read(&query, stoa_body);
        const stoa_position *places = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            stoa_vec3 there = places[i].at;
            float reach = body->radius + others[i].radius;
            if (others[i].solid && fabsf(there.x - at.x) < reach && fabsf(there.y - at.y) < reach &&
                there.z < at.z + body->height && at.z < there.z + others[i].height)
                return true;
        }
    }
    return false;
}

// Walks a little way, so that it ends clear of the walls. It never goes over a drop.
static stoa_place wander(stoa_space space, stoa_place from, stoa_body body, stoa_random *random) {
    stoa_vec3 step = stoa_direction_vector(stoa_random_between(random, 0, 360), 0, WANDER_STEP);
    stoa_position end = {from.position, from.sector};
    body.on_ground = true;
    for (uint32_t left = stoa_random_below(random, MOST_WANDER_STEPS); left--;)
        stoa_try_step(space, NULL, (stoa_entity){0}, &body, &end, step);
    return (stoa_place){end.at, end.sector};
}

stoa_player_start stoa_find_player_start(const stoa_scope *scope, const stoa_rules *rules,
                                         uint32_t slot, stoa_random *random) {
    stoa_space space = stoa_space_of(scope, rules->map->level);
    const stoa_body *body = stoa_actor_part_of(rules->player, stoa_body);
    for (uint32_t tries = 1;; tries++) {
        const stoa_thing *start = choose_start(rules, slot, random);
        stoa_player_start found = {start, place_of(space, start)};
        if (!body) return found;
        if (tries > PLAIN_TRIES) found.place = wander(space, found.place, *body, random);
        if (tries == MOST_TRIES || !is_taken(scope, found.place.position, body)) return found;
    }
}

bool stoa_find_room_near(const stoa_scope *scope, const stoa_rules *rules, stoa_place *place,
                         stoa_random *random) {
    stoa_space space = stoa_space_of(scope, rules->map->level);
    const stoa_body *body = stoa_actor_part_of(rules->player, stoa_body);
    if (!body || place->sector >= stoa_level_sector_count(space.level)) return false;
    stoa_vec3 *at = &place->position; // The floor and the ceiling may have moved since.
    stoa_storey room = stoa_room_for(space, *place, body->height);
    double lowest = room.floor.height, highest = room.ceiling.height - body->height;
    at->z = (float)fmax(fmin(at->z, highest), lowest);
    for (uint32_t tries = 0; lowest <= highest && tries < MOST_TRIES; tries++) {
        stoa_place tried = tries ? wander(space, *place, *body, random) : *place;
        if (is_taken(scope, tried.position, body)) continue;
        *place = tried;
        return true;
    }
    return false;
}
