// Finds the triggers without a line that players set off: those of sectors, and those of things.
#include "footing.h"

#include <stoa/sounds.h>
#include <stoa/trace.h>
#include <stoa/vector_math.h>

// Map units. A switch counts as a ball of this radius that stands on its thing's position.
#define SWITCH_RADIUS 12
// Map units above a player's feet: their eye, and how far over or under that they can reach.
#define EYE_HEIGHT 41
#define REACH_HEIGHT 64

// Returns whether any of the triggers was ready.
static bool activate_all(stoa_tick *tick, pair_run triggers, stoa_when when, stoa_entity by) {
    size_t count;
    const stoa_trigger_state *states = stoa_read_all(tick, stoa_trigger_state, &count);
    bool any = false;
    for (const pair *at = triggers.first; at < triggers.end; at++) {
        if (!(specials_of(tick)->map->triggers[at->value].when & when) || at->value >= count ||
            states[at->value].spent)
            continue;
        stoa_emit(tick, stoa_activation, .trigger = at->value, .when = when, .by = by);
        any = true;
    }
    return any;
}

bool stoa__use_sector(stoa_tick *tick, stoa_entity player, uint32_t sector) {
    return activate_all(tick, stoa__look_up(specials_of(tick)->by_sector, sector),
                        STOA_WHEN_USED_WITHIN, player);
}

// The middle of a switch, which goes where its sector does.
static stoa_place place_of_switch(stoa_space space, const stoa_thing *thing) {
    stoa_vec3 at = thing->position;
    uint32_t group = stoa_level_sectors(space.level)[thing->sector].group;
    if (group) {
        stoa_link link = stoa_group_link(space, group);
        at = stoa_link_point(&link, at);
    }
    if (thing->flags & STOA_THING_RIDES_FLOOR)
        at.z = thing->height + (float)stoa_floor_at(space, thing->sector, at.x, at.y);
    at.z += thing->look.centered ? 0 : SWITCH_RADIUS;
    return (stoa_place){at, thing->sector};
}

static bool press(stoa_tick *tick, uint32_t thing, stoa_when when, stoa_entity by) {
    const stoa_specials *specials = specials_of(tick);
    if (!activate_all(tick, stoa__look_up(specials->by_switch, thing), when, by)) return false;
    stoa_place place = place_of_switch(space_of(tick), &specials->map->things[thing]);
    stoa_sound_play(tick, "swtchn", (stoa_sound){.at = place.position});
    return true;
}

// A switch lies on its wall, or a little inside it, so sight is tried to a point just before it.
static bool is_in_view(stoa_space space, stoa_place eye, stoa_vec3 at) {
    stoa_vec2 back = stoa_with_length(stoa_delta(stoa_xy(at), stoa_xy(eye.position)), 2);
    stoa_vec3 way = {at.x + back.x - eye.position.x, at.y + back.y - eye.position.y,
                     at.z - eye.position.z};
    // It may be solid itself.
    return stoa_trace_ignoring(space, eye, way, STOA_SLAB_SHOOT_THROUGH).kind == STOA_HIT_NOTHING;
}

bool stoa__use_thing(stoa_tick *tick, stoa_entity player, const stoa_position *position,
                     float yaw) {
    const stoa_specials *specials = specials_of(tick);
    stoa_space space = space_of(tick);
    stoa_vec2 from = stoa_xy(position->at), heading = stoa_heading(yaw);
    stoa_place eye = {stoa_with_z(from, position->at.z + EYE_HEIGHT), position->sector};
    uint32_t best = STOA_NONE;
    float least_aside = 2 * SWITCH_RADIUS;
    for (const pair *at = specials->by_switch.first; at < specials->by_switch.end; at++) {
        const stoa_thing *thing = &specials->map->things[at->key];
        if (thing->sector == STOA_NONE) continue;
        stoa_vec3 middle = place_of_switch(space, thing).position;
        stoa_vec2 delta = stoa_delta(from, stoa_xy(middle));
        float ahead = stoa_dot(heading, delta), aside = fabsf(stoa_cross(heading, delta));
        if (ahead < 0 || ahead > USE_RANGE || aside >= least_aside ||
            fabsf(middle.z - eye.position.z) > REACH_HEIGHT || !is_in_view(space, eye, middle))
            continue;
        best = at->key;
        least_aside = aside;
    }
    return best != STOA_NONE && press(tick, best, STOA_WHEN_THING_USED, player);
}

void stoa__shoot_things(stoa_tick *tick, const stoa_shot_path *shot) {
    const stoa_specials *specials = specials_of(tick);
    float squared = stoa_dot3(shot->way, shot->way);
    const pair *first = specials->by_switch.first;
    for (const pair *at = first; at < specials->by_switch.end && squared > 0; at++) {
        const stoa_thing *thing = &specials->map->things[at->key];
        if (thing->sector == STOA_NONE || (at > first && at[-1].key == at->key)) continue;
        stoa_vec3 to = place_of_switch(space_of(tick), thing).position;
        to = (stoa_vec3){to.x - shot->from.x, to.y - shot->from.y, to.z - shot->from.z};
        float share = stoa_clamp(stoa_dot3(to, shot->way) / squared, 0, 1);
        stoa_vec3 miss = {to.x - share * shot->way.x, to.y - share * shot->way.y,
                          to.z - share * shot->way.z};
        if (stoa_length3(miss) < SWITCH_RADIUS)
            press(tick, at->key, STOA_WHEN_THING_SHOT, shot->shooter);
    }
}

static stoa_visit follow(stoa_tick *tick, stoa_entity player, const stoa_position *position,
                         float height, stoa_visit last) {
    const stoa_map *map = specials_of(tick)->map;
    bool is_new = last.sector != position->sector;
    if (is_new) last = (stoa_visit){.sector = position->sector};
    stoa_visit now = last;
    now.is_standing = stoa__ground_of(space_of(tick), position) != STOA_NONE;
    now.has_stood |= now.is_standing;
    now.is_level = false;
    pair_run here = stoa__look_up(specials_of(tick)->by_sector, now.sector);
    for (const pair *at = here.first; at < here.end; at++) {
        const stoa_trigger *trigger = &map->triggers[at->value];
        pair_run one = {at, at + 1};
        bool leads_back = last.has_landed && trigger->action.kind == STOA_DO_TELEPORT;
        if (now.has_stood && !last.has_stood && !leads_back)
            activate_all(tick, one, STOA_WHEN_ENTERED, player);
        if (is_new) activate_all(tick, one, STOA_WHEN_THING_VISITED, player);
        if (now.is_standing && !last.is_standing)
            activate_all(tick, one, STOA_WHEN_THING_FLOOR, player);
        if (!(trigger->when & STOA_WHEN_THING_REACHED)) continue;
        float rise = map->things[trigger->source].position.z - position->at.z;
        if (rise < 0 || rise > height) continue;
        now.is_level = true;
        if (!last.is_level) activate_all(tick, one, STOA_WHEN_THING_REACHED, player);
    }
    return now;
}

void stoa__notice_visits(stoa_tick *tick) {
    if (!(specials_of(tick)->whens & (STOA_WHEN_ENTERED | STOA_WHENS_IN_THINGS_SECTOR))) return;
    for (stoa_query each = stoa_each(tick, stoa_player, stoa_position, stoa_body);
         stoa_next(&each);) {
        const stoa_body *body = stoa_row_read(&each, stoa_body);
        if (body->ghost) continue;
        stoa_visit *visit = stoa_write(tick, each.entity, stoa_visit);
        stoa_visit now = follow(tick, each.entity, stoa_row_read(&each, stoa_position),
                                body->height, visit ? *visit : (stoa_visit){.sector = STOA_NONE});
        if (visit)
            *visit = now;
        else
            stoa_scope_add(stoa_scope_of(tick), each.entity, stoa_type_of(stoa_visit), &now);
    }
}
