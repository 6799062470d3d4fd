// The inside of stoa_specials, and what its systems share.
#pragma once

#include <stoa/components.h>
#include <stoa/components/voodoo_doll.h>
#include <stoa/groups.h>
#include <stoa/machines.h>
#include <stoa/private/trigger.h>
#include <stoa/scope_space.h>
#include <stoa/space.h>

#include <math.h>

enum {
    FLOOR,
    CEILING
};

// An entry of an index that is sorted by key, and then by value.
typedef struct pair {
    uint32_t key, value;
} pair;

typedef struct pair_run {
    const pair *first, *end;
} pair_run;

struct stoa_specials {
    const stoa_map *map;
    const stoa_map_art *art;
    const stoa_level *level;
    uint32_t sector_count;

    pair_run by_line;   // Triggers that bodies set off.
    pair_run by_tag;    // Sectors.
    pair_run groups;    // By control sector.
    pair_run by_sector; // Triggers that a sector, or coming level with a thing in it, sets off.
    pair_run by_switch; // Triggers of things that are used or shot.
    pair_run by_ended_thing;           // Triggers of things that die or are picked up.
    pair_run driven_lights;            // Triggers, by the sector that drives them.
    pair_run frictions, flows, points; // Forces, by sector. Flows are winds and currents.
    const pair *untagged;     // By trigger: the sector that it acts on without a tag, or STOA_NONE.
    const uint32_t *landings; // By trigger: the thing that it teleports to, or STOA_NONE.
    const uint8_t *wall_whens, *sector_whens; // The stoa_when of all the triggers on each.
    uint32_t whens;                           // And in the whole map.
    uint32_t effects;                         // The stoa_sector_effects of all sectors.
    bool has_missile_lines, has_object_lines;
    const stoa_yaml_node *first_call; // Of any trigger's calls and conditions; or NULL.
    struct bound_trigger {
        stoa_bound_action call, condition;
    } * bound; // By trigger, once there is a first_call and it has been bound.
    stoa_arena arena;
};

pair_run stoa__sorted(pair *pairs, size_t count); // Sorts them in place.
pair_run stoa__look_up(pair_run index, uint32_t key);

// The values are the sectors that a trigger acts on. Of several pieces, they name the first.
pair_run stoa__targets(const stoa_specials *specials, uint32_t trigger);

// Sends a stoa_activation for each trigger of a wall's line that waits for `when`. The system
// reads stoa_position and stoa_sector_state.
void stoa__activate_wall(stoa_tick *tick, uint32_t wall, stoa_when when, stoa_entity by);

// The same, as if `by` had its feet at a place.
void stoa__activate_wall_from(stoa_tick *tick, uint32_t wall, stoa_when when, stoa_entity by,
                              stoa_place feet);

// Whether a trigger counts from one side of its line.
static inline bool is_open_to_side(const stoa_trigger *trigger, stoa_when when, bool is_back) {
    if (!(when & (STOA_WHEN_USED | STOA_WHEN_BUMPED))) return !(is_back && trigger->front_only);
    return trigger->from_behind == is_back || trigger->from_both_sides & when;
}

// Triggers without a line. Each of the two uses returns false if it found none to set off.
void stoa__notice_visits(stoa_tick *tick);
bool stoa__use_thing(stoa_tick *tick, stoa_entity player, const stoa_position *position, float yaw);
bool stoa__use_sector(stoa_tick *tick, stoa_entity player, uint32_t sector);
void stoa__shoot_things(stoa_tick *tick, const stoa_shot_path *shot);

// Map units from a player's centre.
#define USE_RANGE 64

// Hurts a body that has no room: a corpse at once, and a living one by `points` now and then.
void stoa__crush(stoa_tick *tick, stoa_entity body, const stoa_health *health, uint32_t points);

// Fails the tick and returns false in a world that was not spawned from this map. The system reads
// FITS_MAP_READS.
bool stoa__check_world(stoa_tick *tick);
#define FITS_MAP_READS stoa_sector_state, stoa_sector_status, stoa_sector_look, stoa_trigger_state

// The system reads stoa_player and stoa_voodoo_doll.
static inline bool counts_as_player(const stoa_tick *tick, stoa_entity entity) {
    return stoa_read(tick, entity, stoa_player) || stoa_read(tick, entity, stoa_voodoo_doll);
}

// A doll's player, or else the entity itself. The system reads stoa_voodoo_doll.
static inline stoa_entity player_behind(const stoa_tick *tick, stoa_entity entity) {
    const stoa_voodoo_doll *doll = stoa_read(tick, entity, stoa_voodoo_doll);
    return doll ? doll->player : entity;
}

static inline const stoa_specials *specials_of(const stoa_tick *tick) {
    return stoa_tick_context(tick);
}

static inline stoa_space space_of(const stoa_tick *tick) {
    return stoa_space_of(tick, specials_of(tick)->level);
}

static inline float tick_rate(const stoa_tick *tick) {
    return roundf(1 / stoa_tick_seconds(tick));
}

// At least 1.
static inline uint32_t ticks_in(float seconds, float rate) {
    return (uint32_t)fminf(fmaxf(roundf(seconds * rate), 1), 1e9f);
}

// Doom's timings, in seconds.
#define TICS(count) ((float)(count) / 35)

static inline bool is_due(const stoa_tick *tick, float period) {
    return stoa_tick_number(tick) % ticks_in(period, tick_rate(tick)) == 0;
}

static inline bool is_front(const stoa_level *level, const stoa_wall *wall) {
    return stoa_is_front_wall(level, (uint32_t)(wall - stoa_level_walls(level)));
}

// The sector through an opening, or STOA_NONE for a solid wall, a portal or one into itself.
static inline uint32_t neighbour_through(const stoa_wall *wall) {
    return wall->link == STOA_NONE && wall->behind != wall->sector ? wall->behind : STOA_NONE;
}

static inline bool is_scroller(const stoa_trigger *trigger) {
    return stoa_is_scroller(trigger->action.kind);
}

// A scroller that names no occasion starts with the level.
static inline bool starts_with_level(const stoa_trigger *trigger) {
    return trigger->when & STOA_WHEN_STARTING || (is_scroller(trigger) && !trigger->when);
}

// Such a one is spawned with the level, and needs no activation.
static inline bool scrolls_from_start(const stoa_trigger *trigger) {
    return is_scroller(trigger) && starts_with_level(trigger) && !(trigger->action.delay > 0);
}

// Parts of stoa_specials_spawn.
void stoa__spawn_light_effects(const stoa_specials *specials, stoa_world *world);
void stoa__spawn_scrollers(const stoa_specials *specials, stoa_world *world,
                           uint32_t first_trigger);
