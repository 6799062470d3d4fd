#include "effects/effects.h"

#include <math.h>

static void run(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, regrowth, stoa_health); stoa_next_span(&query);) {
        regrowth *growths = stoa_span_write(&query, regrowth);
        stoa_health *healths = stoa_span_write(&query, stoa_health);
        for (size_t i = 0; i < query.count; i++) {
            double share = fmin(fmax(growths[i].limit, 0), 1);
            growths[i].owed += growths[i].rate * stoa_tick_seconds(tick);
            heal_by(&healths[i], &growths[i].owed, (int32_t)(share * healths[i].full));
        }
    }
}

stoa_system_desc regrowth_system(void) {
    return (stoa_system_desc){
        .name = "regrowth", .run = run, .writes = {STOA_TYPES(regrowth, stoa_health)}};
}
