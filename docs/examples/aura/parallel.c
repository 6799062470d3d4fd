// The third version shares the monsters among the workers.
#include "allies.h"

static void aura_span(stoa_tick *tick, const stoa_query *span, void *bodies) {
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    stoa_might *mights = stoa_span_write(span, stoa_might);
    for (size_t i = 0; i < span->count; i++)
        mights[i].damage_dealt =
            bonus_of(count_allies(tick, bodies, span->ids[i], positions[i].at));
}

void aura(stoa_tick *tick) {
    stoa_parallel_each(tick, stoa_each(tick, stoa_might, stoa_position), 128, aura_span,
                       stoa_broad_phase_of(tick));
}
