#include <stoa/movement.h>
#include <stoa/physics.h>

static void accelerate(stoa_tick *tick) {
    float seconds = stoa_tick_seconds(tick);
    for (stoa_query query = stoa_each(tick, stoa_velocity, stoa_body); stoa_next_span(&query);) {
        stoa_velocity *velocities = stoa_span_write(&query, stoa_velocity);
        const stoa_body *bodies = stoa_span_read(&query, stoa_body);
        for (size_t i = 0; i < query.count; i++)
            stoa_apply_forces(&bodies[i], &velocities[i], seconds);
    }
}

stoa_system_desc stoa_ballistics_system(void) {
    return (stoa_system_desc){
        .name = "ballistics",
        .run = accelerate,
        .reads = {STOA_TYPES(stoa_body)},
        .writes = {STOA_TYPES(stoa_velocity)},
    };
}
