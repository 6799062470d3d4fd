#include <stoa/components/orientation.h>
#include <stoa/components/parent.h>
#include <stoa/components/spin.h>
#include <stoa/motion.h>

#include <math.h>

// Wraps, so that an angle keeps its precision however long it spins.
static void turn(float *angle, float degrees) {
    *angle = remainderf(*angle + degrees, 360);
}

static void spin(stoa_tick *tick) {
    float seconds = stoa_tick_seconds(tick);
    for (stoa_query query = stoa_each(tick, stoa_spin, stoa_orientation); stoa_next_span(&query);) {
        const stoa_spin *spins = stoa_span_read(&query, stoa_spin);
        stoa_orientation *orientations = stoa_span_write(&query, stoa_orientation);
        for (size_t i = 0; i < query.count; i++) {
            stoa_parent *parent = stoa_write(tick, query.ids[i], stoa_parent);
            bool carried = parent && stoa_alive(tick, parent->entity);
            turn(carried ? &parent->yaw : &orientations[i].yaw, spins[i].yaw * seconds);
            turn(carried ? &parent->pitch : &orientations[i].pitch, spins[i].pitch * seconds);
        }
    }
}

stoa_system_desc stoa_spin_system(void) {
    return (stoa_system_desc){.name = "spin",
                              .run = spin,
                              .reads = {STOA_TYPES(stoa_spin)},
                              .writes = {STOA_TYPES(stoa_orientation, stoa_parent)}};
}
