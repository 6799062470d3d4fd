// "touching" finds the lines that players use, that block monsters, and that either bumps into.
#include "footing.h"
#include "reach.h"

#include <stoa/ray.h>
#include <stoa/sounds.h>
#include <stoa/trig.h>

// Map units from a monster's edge.
#define SHOVE_RANGE 16

enum {
    CHUNK = 16
};

static bool is_shut(stoa_space space, const stoa_wall *wall) {
    if (wall->behind == STOA_NONE || wall->flags & STOA_WALL_BLOCKS_USE) return true;
    const stoa_sector_state *near = &space.sectors[wall->sector],
                            *far = &space.sectors[wall->behind];
    return wall->link == STOA_NONE &&
           fminf(near->ceiling, far->ceiling) <= fmaxf(near->floor, far->floor);
}

// A line that is spent is an ordinary one, and a switch behind it can be reached.
static bool has_switch(const stoa_tick *tick, uint32_t index, const stoa_position *user) {
    const stoa_specials *specials = specials_of(tick);
    const stoa_wall *wall = &stoa_level_walls(specials->level)[index];
    if (!(specials->wall_whens[index] & STOA_WHEN_USED)) return false;
    bool from_behind = !is_front(specials->level, wall);
    size_t count;
    const stoa_trigger_state *states = stoa_read_all(tick, stoa_trigger_state, &count);
    pair_run on_line = stoa__look_up(specials->by_line, wall->line);
    for (const pair *at = on_line.first; at < on_line.end; at++)
        if (specials->map->triggers[at->value].when & STOA_WHEN_USED && at->value < count &&
            is_open_to_side(&specials->map->triggers[at->value], STOA_WHEN_USED, from_behind) &&
            !states[at->value].spent &&
            stoa__is_in_storey_of(specials, space_of(tick), &specials->map->triggers[at->value],
                                  STOA_WHEN_USED, (stoa_place){user->at, user->sector}))
            return true;
    return false;
}

typedef enum use_fate {
    NO_TRIGGER, // Or only spent ones.
    TAKEN,
    PASSED_ON,
} use_fate;

// In Doom any special takes a use, from either side, though it may do nothing with it.
static use_fate fate_at(const stoa_tick *tick, uint32_t line, bool has_switch) {
    const stoa_specials *specials = specials_of(tick);
    if (!has_switch && !specials->map->has_doom_rules) return NO_TRIGGER;
    size_t count;
    const stoa_trigger_state *states = stoa_read_all(tick, stoa_trigger_state, &count);
    pair_run on_line = stoa__look_up(specials->by_line, line);
    use_fate fate = NO_TRIGGER;
    for (const pair *at = on_line.first; at < on_line.end && at->value < count; at++) {
        if (states[at->value].spent) continue;
        if (specials->map->triggers[at->value].passes_use) return PASSED_ON;
        fate = TAKEN;
    }
    return fate;
}

// As in Doom, a switch is in reach at any height, unless it says which storey it is in.
static void use(stoa_tick *tick, stoa_entity player, const stoa_position *position, float yaw) {
    const stoa_specials *specials = specials_of(tick);
    if (position->sector >= specials->sector_count || stoa__use_thing(tick, player, position, yaw))
        return;
    stoa_space space = space_of(tick);
    bool is_barred = false, has_used = false;
    stoa_ray ray = stoa_ray_begin(space, position->sector, position->at.x, position->at.y,
                                  stoa_cos(yaw), stoa_sin(yaw));
    while (!is_barred && stoa_ray_next_wall(&ray) && ray.t <= USE_RANGE && ray.links <= 1) {
        const stoa_wall *wall = &stoa_level_walls(space.level)[ray.wall];
        bool is_switch = has_switch(tick, ray.wall, position);
        if (is_switch) stoa__activate_wall(tick, ray.wall, STOA_WHEN_USED, player);
        use_fate fate = fate_at(tick, wall->line, is_switch);
        has_used |= is_switch;
        if (fate == TAKEN) return;
        is_barred = (fate == PASSED_ON ? wall->behind == STOA_NONE : is_shut(space, wall)) ||
                    !stoa_ray_pass(&ray) ||
                    stoa_is_walled_off(space, ray.sector,
                                       (stoa_vec3){(float)(ray.x + ray.t * ray.dx),
                                                   (float)(ray.y + ray.t * ray.dy),
                                                   (float)(position->at.z + ray.rise)});
    }
    if (!has_used && !stoa__use_sector(tick, player, position->sector) && is_barred)
        stoa_sound_play_from(tick, "noway", player);
}

static void notice_uses(stoa_tick *tick) {
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_position, stoa_orientation);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_entity player = query.ids[i];
            uint32_t slot = stoa_span_read(&query, stoa_player)[i].slot;
            bool pressed = slot < slots && inputs[slot].use;
            bool held = stoa_read(tick, player, stoa_using);
            if (held && !pressed) stoa_remove(tick, player, stoa_using);
            if (held || !pressed) continue;
            stoa_add_default(tick, player, stoa_using);
            const stoa_health *health = stoa_read(tick, player, stoa_health);
            if (!health || health->points > 0)
                use(tick, player, &stoa_span_read(&query, stoa_position)[i],
                    stoa_span_read(&query, stoa_orientation)[i].yaw);
        }
    }
}

// Doom's monsters try only the lines that they might have walked over.
static bool is_for_monsters(const stoa_map *map, uint32_t index) {
    const stoa_wall *wall = &stoa_level_walls(map->level)[index];
    return !map->has_doom_rules ||
           (wall->behind != STOA_NONE &&
            !(wall->flags & (STOA_WALL_BLOCKS | STOA_WALL_BLOCKS_MONSTERS)));
}

static void blocked(stoa_tick *tick, stoa_entity monster) {
    const stoa_specials *specials = specials_of(tick);
    const stoa_position *position = stoa_read(tick, monster, stoa_position);
    const stoa_body *body = stoa_read(tick, monster, stoa_body);
    if (!position || !body || position->sector >= specials->sector_count) return;
    stoa_space space = space_of(tick);
    stoa_vec3 at = position->at;
    float radius = body->radius + SHOVE_RANGE;
    reach near;
    stoa__find_reach(space, position, radius, &near);
    for (uint32_t i = 0; i < near.sector_count; i++)
        for (uint32_t wall = STOA_NONE;
             (wall = stoa__next_touched_wall(space, near.sectors[i], at, radius, wall)) !=
             STOA_NONE;)
            if (is_for_monsters(specials->map, wall))
                stoa__activate_wall(tick, wall, STOA_WHEN_USED, monster);
}

static void try_doors(stoa_tick *tick, size_t first, size_t end, void *argument) {
    (void)argument;
    const stoa_blocked *blocks = stoa_events(tick, stoa_blocked, NULL);
    for (size_t i = first; i < end; i++) blocked(tick, blocks[i].monster);
}

static void notice_touches(stoa_tick *tick) {
    const stoa_specials *specials = specials_of(tick);
    notice_uses(tick);
    stoa__notice_visits(tick);
    size_t count;
    stoa_events(tick, stoa_blocked, &count);
    if (specials->whens & STOA_WHEN_USED) stoa_parallel_for(tick, count, CHUNK, try_doors, NULL);
    const stoa_bump *bumps = stoa_events(tick, stoa_bump, &count);
    for (size_t i = 0; i < count && specials->whens & STOA_WHEN_BUMPED; i++)
        if (bumps[i].wall < stoa_level_wall_count(specials->level))
            stoa__activate_wall(tick, bumps[i].wall, STOA_WHEN_BUMPED, bumps[i].entity);
}

stoa_system_desc stoa_touching_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "touching",
        .run = notice_touches,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_player, stoa_position, stoa_orientation, stoa_body, stoa_health),
                  STOA_TYPES(stoa_using, stoa_sector_state, stoa_trigger_state, stoa_blocked,
                             stoa_bump)},
        .writes = {STOA_TYPES(stoa_visit)},
        .sends = {STOA_TYPES(stoa_activation, stoa_sound)},
    };
}
