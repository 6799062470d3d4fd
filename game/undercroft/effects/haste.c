// Haste takes ticks off the frame in hand. It leaves the last, in which the frame ends as usual.
#include "effects/effects.h"

#include <math.h>

#define MOST_OWED 2.0f // Ticks that may be saved up while nothing can be cut short.

static uint32_t *ticks_to_cut(stoa_tick *tick, stoa_entity entity) {
    stoa_weapon_state *weapon_state = stoa_write(tick, entity, stoa_weapon_state);
    stoa_actor_state *state = stoa_write(tick, entity, stoa_actor_state);
    return weapon_state ? &weapon_state->ticks_left : state ? &state->ticks_left : NULL;
}

static void run(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, haste); stoa_next_span(&query);) {
        haste *paces = stoa_span_write(&query, haste);
        for (size_t i = 0; i < query.count; i++) {
            uint32_t *left = ticks_to_cut(tick, query.ids[i]);
            paces[i].owed = fminf(paces[i].owed + paces[i].share, MOST_OWED);
            while (left && *left > 1 && paces[i].owed >= 1) {
                --*left;
                paces[i].owed--;
            }
        }
    }
}

stoa_system_desc haste_system(void) {
    return (stoa_system_desc){.name = "haste",
                              .run = run,
                              .writes = {STOA_TYPES(haste, stoa_weapon_state, stoa_actor_state)}};
}
