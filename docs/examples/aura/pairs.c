// The first version tests every pair of monsters.
#include "aura.h"

static int count_allies(stoa_tick *tick, stoa_entity self, stoa_vec3 at) {
    int allies = 0;
    for (stoa_query q = stoa_each(tick, stoa_hunter, stoa_position, stoa_body);
         stoa_next_span(&q);) {
        const stoa_position *positions = stoa_span_read(&q, stoa_position);
        const stoa_body *bodies = stoa_span_read(&q, stoa_body);
        for (size_t i = 0; i < q.count; i++)
            allies += is_in_range(at, positions[i].at) && bodies[i].solid &&
                      !stoa_same_entity(q.ids[i], self);
    }
    return allies;
}

void aura(stoa_tick *tick) {
    for (stoa_query each = stoa_each(tick, stoa_might, stoa_position); stoa_next(&each);) {
        int allies = count_allies(tick, each.entity, stoa_row_read(&each, stoa_position)->at);
        stoa_row_write(&each, stoa_might)->damage_dealt = bonus_of(allies);
    }
}
