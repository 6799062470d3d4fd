// A boss's phases. Its attacks, and the end of the floor, are in its state table.
#include "effects/effects.h"
#include "run/run.h"

#include <stoa/sounds.h>

#define HASTE_OF_A_PHASE 0.2f
#define SUMMONING_RANGE 200.0f // Map units.

enum {
    PHASES = 3
};

static void summon(stoa_rules_context *ctx, const stoa_body_info *chief, const boss *rank,
                   stoa_entity prey) {
    const stoa_actor *kind = &ctx->actors->actors[rank->servant];
    const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
    uint32_t count = rank->servants < MOST_SERVANTS ? rank->servants : MOST_SERVANTS;
    for (uint32_t i = 0; body && i < count; i++) {
        float yaw = chief->yaw + 360 * ((float)i + 0.5f) / (float)count;
        stoa_place place = stoa_place_beside(ctx, stoa_place_raised(chief->place, 56),
                                             stoa_direction_vector(yaw, 0, SUMMONING_RANGE));
        if (!stoa_has_room(ctx, place, body->radius, body->height)) continue;
        stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, kind, place, yaw, prey);
        if (ctx->rules->fog)
            stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors, ctx->rules->fog, place, 0);
        stoa_write_singleton(ctx->tick, stoa_totals)->kills += kind->monster && kind->counts;
    }
}

static void watch(stoa_rules_context *ctx, stoa_entity entity, boss *rank,
                  const stoa_hunter *mind) {
    const stoa_health *health = stoa_read(ctx->tick, entity, stoa_health);
    stoa_body_info chief = stoa_body_info_of(ctx, entity);
    if (!chief.alive || rank->phase + 1 >= PHASES ||
        (int64_t)health->points * PHASES > (int64_t)health->full * (PHASES - 1 - rank->phase))
        return;
    rank->phase++;
    stoa_add(ctx->tick, entity, haste, .share = HASTE_OF_A_PHASE * (float)rank->phase);
    stoa_sound_play(ctx->tick, "bossit", (stoa_sound){.everywhere = true});
    summon(ctx, &chief, rank, mind->target);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    for (stoa_query query = stoa_each(tick, boss, stoa_hunter); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            watch(&ctx, query.ids[i], &stoa_span_write(&query, boss)[i],
                  &stoa_span_read(&query, stoa_hunter)[i]);
}

stoa_system_desc boss_phase_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "boss_phases",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_hunter)},
                              .writes = {STOA_TYPES(boss, stoa_totals)},
                              .sends = {STOA_TYPES(stoa_sound)},
                              .adds = {STOA_TYPES(haste)}};
}

void lint_bosses(const stoa_session *game, stoa_map *map) {
    const stoa_actor_library *library = stoa_session_actors(game);
    for (uint32_t i = 1; i < library->actor_count; i++) {
        const stoa_actor *kind = &library->actors[i];
        const boss *rank = kind->built_in ? NULL : stoa_actor_part_of(kind, boss);
        if (rank && rank->servants > MOST_SERVANTS)
            stoa_map_warn_at(map, stoa_yaml_find(stoa_yaml_root(kind->file), "boss"),
                             "it calls at most %d servants at a time", MOST_SERVANTS);
    }
}
