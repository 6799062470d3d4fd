// Puts each emission on its emitter's own clock. The renderer works out the particles.
#include "builder.h"

#include <stoa/private/emissions.h>

static stoa_scene_emitter show(const scene_builder *build, const stoa_emission *past) {
    const stoa_world *current = build->snapshots->current;
    float rate = (float)stoa_world_tick_rate(current);
    double now = (double)stoa_world_tick(current) - lag_of(build->snapshots);
    double started = (double)past->started;
    return (stoa_scene_emitter){
        .emitter = &past->emitter,
        .position = past->first.at,
        .sector = past->first.sector,
        .yaw = past->facing.yaw,
        .pitch = past->facing.pitch,
        .velocity = {past->step.x * rate, past->step.y * rate, past->step.z * rate},
        .seed = (uint32_t)(past->entity.bits * 0x9e3779b97f4a7c15 >> 32), // Fibonacci hashing.
        .now = (now - started) / rate,
        .from = ((double)past->from - started) / rate,
        .until = past->until ? ((double)past->until - started) / rate : 0};
}

// Those that the system will make as the level starts. Returns NULL if there is no memory.
static const stoa_emission *first_emissions(const scene_builder *build, uint32_t *count) {
    const stoa_world *current = build->snapshots->current;
    size_t most;
    stoa_read_all(current, stoa_emitter, &most);
    stoa_emission *made = stoa_arena_take(build->arena, most, sizeof *made);
    if (!made) return NULL;
    for (stoa_query each = stoa_each(current, stoa_emitter, stoa_position); stoa_next(&each);)
        made[(*count)++] = stoa_old_emission(stoa_scope_of(current), each.entity, 0,
                                             1 / (float)stoa_world_tick_rate(current));
    return made;
}

bool stoa__gather_emitters(scene_builder *build) {
    const stoa_emissions *kept = stoa_read_singleton(build->snapshots->current, stoa_emissions);
    bool is_kept = kept && kept->is_kept;
    uint32_t count = is_kept ? kept->all.count : 0;
    const stoa_emission *all = is_kept ? kept->all.items : first_emissions(build, &count);
    if (!count) return is_kept || all;
    // A scene outlives the snapshots that it was built from.
    all = stoa_arena_copy(build->arena, all, count, sizeof *all);
    stoa_scene_emitter *shown = stoa_arena_take(build->arena, count, sizeof *shown);
    if (!all || !shown) return false;
    for (uint32_t i = 0; i < count; i++) shown[i] = show(build, &all[i]);
    build->scene->emitters = shown;
    build->scene->emitter_count = count;
    return true;
}
