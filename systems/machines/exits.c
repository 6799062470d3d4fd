// "exits" keeps the first exit that is taken.
#include "specials.h"

static void note_exit(stoa_tick *tick) {
    size_t count;
    const stoa_exit *exits = stoa_events(tick, stoa_exit, &count);
    stoa_level_end *end = stoa_write_singleton(tick, stoa_level_end);
    if (count && !end->reached)
        *end = (stoa_level_end){.reached = true,
                                .secret = exits->secret,
                                .tick = stoa_tick_number(tick) + 1,
                                .ends_game = exits->ends_game,
                                .level = exits->level,
                                .entrance = exits->entrance};
}

stoa_system_desc stoa_exit_system(const stoa_specials *specials) {
    return (stoa_system_desc){.name = "exits",
                              .run = note_exit,
                              .context = (void *)specials,
                              .reads = {STOA_TYPES(stoa_exit)},
                              .writes = {STOA_TYPES(stoa_level_end)}};
}
