// Carries what `send` has sent.
#include "fight/figures.h"

#include <math.h>

static void carry(const scene *now, stoa_entity entity, const courier *errand,
                  stoa_position *position) {
    stoa_vec3 at = position->at,
              left = {errand->to.x - at.x, errand->to.y - at.y, errand->to.z - at.z};
    float distance = sqrtf(left.x * left.x + left.y * left.y + left.z * left.z);
    float stride = errand->speed * stoa_tick_seconds(now->tick);
    if (distance > stride) {
        float share = stride / distance;
        at = (stoa_vec3){at.x + left.x * share, at.y + left.y * share, at.z + left.z * share};
        *position = (stoa_position){at, stoa_space_sector_at(now->space, at)};
        return;
    }
    bool is_known = errand->sector < stoa_level_sector_count(now->space.level);
    *position = (stoa_position){errand->to, is_known ? errand->sector : STOA_NONE};
    stoa_remove(now->tick, entity, courier);
    if (!actor_jump(now->tick, now->actors, entity, STATE_DIE)) stoa_destroy(now->tick, entity);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    for (stoa_query query = stoa_each(tick, courier, stoa_position); stoa_next_span(&query);) {
        const courier *errands = stoa_span_read(&query, courier);
        stoa_position *positions = stoa_span_write(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            carry(&now, query.ids[i], &errands[i], &positions[i]);
    }
}

stoa_system_desc courier_system(battlefield *field) {
    return (stoa_system_desc){.name = "couriers",
                              .run = run,
                              .context = field,
                              .reads = {STOA_TYPES(courier, actor_kind, stoa_sector_state)},
                              .writes = {ENTERS_STATES, STOA_TYPES(stoa_position)}};
}
