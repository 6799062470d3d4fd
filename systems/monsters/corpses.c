// A monster's corpse is crushed by a closing ceiling and, at the hardest skill, comes back.
#include "chase.h"

#include <stoa/sounds.h>
#include <stoa/standing.h>

enum {
    TICKS_BEFORE_RETURN = 12 * 35,
    TICKS_BETWEEN_CHECKS = 4,
};
#define RETURN_CHANCE 0.0025f // At each check: about once in 45 seconds.

static bool is_crushed(const stoa_rules_context *ctx, const stoa_body_info *dead) {
    double ceiling = stoa_standing_room(ctx->space, dead->place).ceiling.height;
    return ceiling - dead->place.position.z < dead->height;
}

static void show_fog(const stoa_rules_context *ctx, stoa_place place) {
    if (ctx->rules->fog)
        stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors, ctx->rules->fog, place, 0);
    stoa_sound_play(ctx->tick, "telept", (stoa_sound){.at = place.position});
}

static void respawn(stoa_rules_context *ctx, const stoa_body_info *dead, const stoa_actor *kind,
                    const stoa_corpse *corpse) {
    const stoa_spawn_point *born = stoa_read(ctx->tick, dead->entity, stoa_spawn_point);
    stoa_spawn_point home =
        born ? *born : (stoa_spawn_point){dead->place.position, dead->place.sector, dead->yaw};
    stoa_place place = {home.at, home.sector};
    if (place.sector >= stoa_level_sector_count(ctx->space.level)) return;
    place = stoa_on_floor(ctx->space, stoa_since_rest(ctx->space, place), corpse->height);
    if (!stoa_has_room(ctx, place, dead->radius, corpse->height)) return;
    show_fog(ctx, dead->place);
    show_fog(ctx, place);
    stoa_entity reborn = stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, kind, place,
                                          home.yaw, (stoa_entity){0});
    stoa_scope_add(stoa_scope_of(ctx->tick), reborn, stoa_type_of(stoa_spawn_point), &home);
    stoa__enlist(ctx, reborn, kind, dead->entity);
    stoa_destroy(ctx->tick, dead->entity);
}

// A corpse that is crushed, or else may come back.
typedef struct due_corpse {
    stoa_entity entity;
    bool is_crushed;
} due_corpse;

static void check(const stoa_rules_context *ctx, stoa_entity entity, const stoa_corpse *corpse) {
    const stoa_actor *kind = stoa_actor_of(ctx->tick, ctx->actors, entity);
    const stoa_actor_state *state = stoa_read(ctx->tick, entity, stoa_actor_state);
    stoa_body_info dead = stoa_body_info_of(ctx, entity);
    if (!kind || !kind->monster || kind->hangs || !state || state->ticks_left || dead.alive ||
        !dead.entity.bits)
        return;
    bool crushed = ctx->rules->gibs && is_crushed(ctx, &dead);
    if (!crushed && !((ctx->rules->skill == STOA_HARDEST_SKILL || ctx->rules->monsters_respawn) &&
                      kind->counts && corpse->ticks >= TICKS_BEFORE_RETURN &&
                      stoa_random_chance(ctx->random, RETURN_CHANCE)))
        return;
    due_corpse *due = stoa_add_result(ctx->tick, sizeof *due);
    if (due) *due = (due_corpse){entity, crushed};
}

static void check_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)argument;
    stoa_rules_context ctx = stoa_rules_begin(tick);
    stoa_corpse *corpses = stoa_span_write(span, stoa_corpse);
    for (size_t i = 0; i < span->count; i++)
        if (++corpses[i].ticks % TICKS_BETWEEN_CHECKS == 0) check(&ctx, span->ids[i], &corpses[i]);
}

static void run(stoa_tick *tick) {
    stoa_results found =
        stoa_parallel_each(tick, stoa_each(tick, stoa_corpse), 0, check_span, NULL);
    stoa_rules_context ctx = stoa_rules_begin(tick);
    const due_corpse *due = found.items;
    for (size_t i = 0; i < found.size / sizeof *due; i++) {
        stoa_body_info dead = stoa_body_info_of(&ctx, due[i].entity);
        if (due[i].is_crushed) {
            stoa_actor_spawn(stoa_scope_of(tick), ctx.actors, ctx.rules->gibs, dead.place, 0);
            stoa_destroy(tick, dead.entity);
        } else
            respawn(&ctx, &dead, stoa_actor_of(tick, ctx.actors, dead.entity),
                    stoa_read(tick, dead.entity, stoa_corpse));
    }
}

stoa_system_desc stoa_corpse_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "corpses",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_actor_state, stoa_spawn_point)},
        .writes = {STOA_TYPES(stoa_corpse, stoa_totals)},
        .sends = {STOA_TYPES(stoa_sound)},
        .adds = {STOA_TYPES(stoa_spawn_point)}};
}
