// A lantern is a light that its bearer carries, low and to the left so that its shadows show.
#include "effects/effects.h"

#include <stoa/trig.h>

// Map units. It stays within the bearer's body, and so out of walls.
#define ASIDE 13.0f
#define ALOFT 30.0f

enum {
    HEAT_INTERVAL = 12 // Ticks.
};

// It flickers by two waves that seldom meet.
static stoa_point_light glow_of(const lantern *carried, uint64_t tick) {
    double phase = (double)(tick % 360);
    float strength = 1 + 0.05f * (float)(stoa_sin(phase * 23) * stoa_sin(phase * 7));
    stoa_rgb color = {0.62f * strength, 0.47f * strength, 0.27f * strength};
    return (stoa_point_light){color, carried->radius, .height = ALOFT};
}

stoa_entity light_lantern(stoa_scope *scope, stoa_entity bearer, const lantern *carried) {
    stoa_position place = *stoa_read(scope, bearer, stoa_position);
    stoa_point_light light = glow_of(carried, 0);
    stoa_entity flame = stoa_spawn(scope);
    stoa_scope_add(scope, flame, stoa_type_of(stoa_position), &place);
    stoa_scope_add(scope, flame, stoa_type_of(stoa_point_light), &light);
    stoa_add(scope, flame, stoa_parent, .entity = bearer, .offset = {0, ASIDE, 0});
    stoa_scope_add(scope, flame, stoa_type_of(lantern_flame), NULL);
    return flame;
}

static void tend(const stoa_rules_context *ctx, stoa_entity entity, lantern *carried) {
    stoa_body_info bearer = stoa_body_info_of(ctx, entity);
    uint64_t tick = stoa_tick_number(ctx->tick);
    if (!bearer.entity.bits) return;
    stoa_point_light *light = stoa_write(ctx->tick, carried->flame, stoa_point_light);
    if (light)
        *light = glow_of(carried, tick);
    else
        carried->flame = light_lantern(stoa_scope_of(ctx->tick), entity, carried);
    if (!(carried->heat > 0) || !bearer.alive || tick % HEAT_INTERVAL) return;
    for (monster_search near = monsters_about(ctx, &bearer, carried->heat); next_monster(&near);)
        ignite(ctx, &near.found, entity);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    for (stoa_query query = stoa_each(tick, lantern); stoa_next_span(&query);) {
        lantern *carried = stoa_span_write(&query, lantern);
        for (size_t i = 0; i < query.count; i++) tend(&ctx, query.ids[i], &carried[i]);
    }
    for (stoa_query query = stoa_each(tick, lantern_flame, stoa_parent); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (!stoa_read(tick, stoa_span_read(&query, stoa_parent)[i].entity, lantern))
                stoa_destroy(tick, query.ids[i]);
}

stoa_system_desc lantern_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "lanterns",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_hunter, lantern_flame, stoa_parent)},
        .writes = {STOA_TYPES(lantern, stoa_point_light, status_effects)}};
}
