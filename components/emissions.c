#include <stoa/private/emissions.h>
#include <stoa/random.h>
#include <stoa/vector_math.h>

stoa_emission stoa_new_emission(const stoa_scope *scope, stoa_entity entity, int64_t now) {
    const stoa_position *position = stoa_read(scope, entity, stoa_position);
    const stoa_orientation *facing = stoa_read(scope, entity, stoa_orientation);
    return (stoa_emission){.entity = entity,
                           .emitter = *stoa_read(scope, entity, stoa_emitter),
                           .started = now,
                           .from = now,
                           .first = *position,
                           .latest = *position,
                           .facing = facing ? *facing : (stoa_orientation){0}};
}

stoa_emission stoa_old_emission(const stoa_scope *scope, stoa_entity entity, int64_t now,
                                float tick_seconds) {
    stoa_emission made = stoa_new_emission(scope, entity, now);
    made.from -= (int64_t)(STOA_MAX_PARTICLE_LIFE / tick_seconds);
    if (made.emitter.duration > 0) return made;
    // Or a row of them would burst as one.
    stoa_random random = stoa_random_stream(entity.bits, "emitter", 0);
    float interval = stoa_clamp(made.emitter.interval / tick_seconds, 0, 1e9f);
    made.started -= stoa_random_below(&random, (uint32_t)interval);
    return made;
}
