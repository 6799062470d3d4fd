#include "disturbance.h"

#include <stoa/movement.h>
#include <stoa/physics.h>

enum {
    CHUNK = 1024
};

static void accelerate_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)argument;
    float seconds = stoa_tick_seconds(tick);
    stoa_velocity *velocities = stoa_span_write(span, stoa_velocity);
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    for (size_t i = 0; i < span->count; i++)
        if (!bodies[i].on_ground || !is_still(&velocities[i]))
            stoa_apply_forces(&bodies[i], &velocities[i], seconds);
}

static void accelerate(stoa_tick *tick) {
    stoa_parallel_each(tick, stoa_each(tick, stoa_velocity, stoa_body), CHUNK, accelerate_span,
                       NULL);
}

stoa_system_desc stoa_ballistics_system(void) {
    return (stoa_system_desc){
        .name = "ballistics",
        .run = accelerate,
        .reads = {STOA_TYPES(stoa_body)},
        .writes = {STOA_TYPES(stoa_velocity)},
    };
}
