// Carries what `send` has sent.
#include <stoa/monsters.h>
#include <stoa/vector_math.h>

#include <math.h>

static void carry(stoa_rules_context *ctx, stoa_entity entity, const stoa_spawn_cube *courier,
                  stoa_position *position) {
    stoa_vec3 at = position->at,
              left = {courier->to.x - at.x, courier->to.y - at.y, courier->to.z - at.z};
    float distance = stoa_length3(left);
    float stride = courier->speed * stoa_tick_seconds(ctx->tick);
    if (distance > stride) {
        float share = stride / distance;
        at = (stoa_vec3){at.x + left.x * share, at.y + left.y * share, at.z + left.z * share};
        *position = (stoa_position){at, stoa_space_sector_at(ctx->space, at)};
        return;
    }
    bool is_known = courier->sector < stoa_level_sector_count(ctx->space.level);
    *position = (stoa_position){courier->to, is_known ? courier->sector : STOA_NONE};
    stoa_remove(ctx->tick, entity, stoa_spawn_cube);
    if (!stoa_actor_jump(ctx, entity, STOA_STATE_DIE)) stoa_destroy(ctx->tick, entity);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    for (stoa_query query = stoa_each(tick, stoa_spawn_cube, stoa_position);
         stoa_next_span(&query);) {
        const stoa_spawn_cube *couriers = stoa_span_read(&query, stoa_spawn_cube);
        stoa_position *positions = stoa_span_write(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            carry(&ctx, query.ids[i], &couriers[i], &positions[i]);
    }
}

stoa_system_desc stoa_spawn_cube_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "couriers",
        .run = run,
        .context = rules,
        .reads = {STOA_TYPES(stoa_spawn_cube, stoa_actor_kind, stoa_sector_state)},
        .writes = {STOA_TYPES(stoa_position)},
        .exclusive = true};
}
