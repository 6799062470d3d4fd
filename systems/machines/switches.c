// "switches" lets buttons spring back.
#include "actions/actions.h"

static void release_buttons(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, stoa_switch); stoa_next_span(&query);) {
        stoa_switch *switches = stoa_span_write(&query, stoa_switch);
        for (size_t i = 0; i < query.count; i++) {
            if (!switches[i].ticks_left || --switches[i].ticks_left) continue;
            stoa_destroy(tick, query.ids[i]);
            if (switches[i].line < specials_of(tick)->map->source.line_count)
                stoa__sound_switch(tick, switches[i].line, false, "swtchn");
        }
    }
}

stoa_system_desc stoa_switch_system(const stoa_specials *specials) {
    return (stoa_system_desc){.name = "switches",
                              .run = release_buttons,
                              .context = (void *)specials,
                              .reads = {STOA_TYPES(stoa_sector_state)},
                              .writes = {STOA_TYPES(stoa_switch)},
                              .sends = {STOA_TYPES(stoa_sound)}};
}
