#include "rules.h"

#include <stoa/combat.h>
#include <stoa/components.h>
#include <stoa/controls.h>
#include <stoa/game_flow.h>
#include <stoa/physics.h>
#include <stoa/trig.h>

#define GUN_RANGE 2048       // Map units.
#define HASTE_PER_ROUND 0.3f // A share of each target's speed.

enum {
    RELOAD_TICKS = 12
};

static void slide_targets(stoa_tick *tick) {
    size_t count;
    const stoa_bump *bumps = stoa_events(tick, stoa_bump, &count);
    for (size_t i = 0; i < count; i++) {
        target *stopped = stoa_write(tick, bumps[i].entity, target);
        if (stopped) stopped->speed = -stopped->speed;
    }
    float haste = 1 + HASTE_PER_ROUND * (float)stoa_read_singleton(tick, scoreboard)->round;
    for (stoa_query query = stoa_each(tick, target, stoa_velocity); stoa_next_span(&query);) {
        const target *targets = stoa_span_read(&query, target);
        stoa_velocity *velocities = stoa_span_write(&query, stoa_velocity);
        for (size_t i = 0; i < query.count; i++)
            velocities[i].linear = (stoa_vec3){0, targets[i].speed * haste, 0};
    }
}

static void fire(stoa_tick *tick, stoa_entity shooter) {
    const stoa_position *feet = stoa_read(tick, shooter, stoa_position);
    const stoa_orientation *aim = stoa_read(tick, shooter, stoa_orientation);
    float eye = feet->at.z + stoa_read(tick, shooter, stoa_camera)->height;
    double reach = GUN_RANGE * stoa_cos(aim->pitch);
    stoa_emit(tick, stoa_bullet, .shooter = shooter, .from = {feet->at.x, feet->at.y, eye},
              .sector = feet->sector,
              .way = {(float)(reach * stoa_cos(aim->yaw)), (float)(reach * stoa_sin(aim->yaw)),
                      (float)(GUN_RANGE * stoa_sin(aim->pitch))});
}

static void pull_triggers(stoa_tick *tick) {
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, NULL);
    for (stoa_query query = stoa_each(tick, gun, stoa_player); stoa_next_span(&query);) {
        gun *guns = stoa_span_write(&query, gun);
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++) {
            if (guns[i].reloading) {
                guns[i].reloading--;
            } else if (inputs[players[i].slot].fire) {
                fire(tick, query.ids[i]);
                guns[i].reloading = RELOAD_TICKS;
            }
        }
    }
}

static void score_hits(stoa_tick *tick) {
    size_t count;
    const stoa_impact *impacts = stoa_events(tick, stoa_impact, &count);
    for (size_t i = 0; i < count; i++) {
        const target *hit = stoa_read(tick, impacts[i].victim, target);
        if (!hit) continue;
        stoa_write_singleton(tick, scoreboard)->points += hit->points;
        stoa_write(tick, impacts[i].shooter, stoa_tally)->kills++;
        stoa_destroy(tick, impacts[i].victim);
    }
}

static void end_round(stoa_tick *tick) {
    stoa_game *game = stoa_write_singleton(tick, stoa_game);
    uint64_t taken = stoa_tick_number(tick) - game->since;
    size_t targets_left;
    stoa_read_all(tick, target, &targets_left);
    if (targets_left && taken < ROUND_TICKS) return;
    *stoa_write_singleton(tick, stoa_level_end) = (stoa_level_end){.reached = true, .tick = taken};
    game->action = STOA_GAME_COMPLETED;
}

bool add_rules(stoa_world *world, const stoa_level *level, stoa_error *err) {
    const stoa_system_desc systems[] = {
        stoa_steering_system(),
        stoa_ballistics_system(),
        {.name = "slide_targets",
         .run = slide_targets,
         .reads = {STOA_TYPES(stoa_bump, scoreboard)},
         .writes = {STOA_TYPES(target, stoa_velocity)}},
        stoa_collision_system(level),
        {.name = "pull_triggers",
         .run = pull_triggers,
         .reads = {STOA_TYPES(stoa_player, stoa_position, stoa_orientation, stoa_camera)},
         .writes = {STOA_TYPES(gun)},
         .sends = {STOA_TYPES(stoa_bullet)}},
        stoa_hitscan_system(level),
        {.name = "score_hits",
         .run = score_hits,
         .reads = {STOA_TYPES(stoa_impact, target)},
         .writes = {STOA_TYPES(scoreboard, stoa_tally)}},
        {.name = "end_round",
         .run = end_round,
         .reads = {STOA_TYPES(target)},
         .writes = {STOA_TYPES(stoa_game, stoa_level_end)}},
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        stoa_system_desc system = stoa_only_in_level(systems[i]);
        if (!stoa_world_add_system(world, &system, err)) return false;
    }
    return true;
}
