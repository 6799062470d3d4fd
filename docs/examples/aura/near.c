// The second version tests only neighbours.
#include "allies.h"

void aura(stoa_tick *tick) {
    const stoa_broad_phase *bodies = stoa_broad_phase_of(tick);
    for (stoa_query each = stoa_each(tick, stoa_might, stoa_position); stoa_next(&each);) {
        stoa_vec3 at = stoa_row_read(&each, stoa_position)->at;
        int allies = count_allies(tick, bodies, each.entity, at);
        stoa_row_write(&each, stoa_might)->damage_dealt = bonus_of(allies);
    }
}
