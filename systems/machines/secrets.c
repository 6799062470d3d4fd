// "secrets" credits the first player to stand in a secret sector.
#include "specials.h"

#include <stoa/sounds.h>

static void find_secrets(stoa_tick *tick) {
    if (!stoa__check_world(tick)) return;
    size_t count;
    stoa_sector_status *statuses = stoa_write_all(tick, stoa_sector_status, &count);
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_position); stoa_next_span(&query);) {
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            if (positions[i].sector >= count || !statuses[positions[i].sector].secret ||
                !is_on_floor(space_of(tick), &positions[i]))
                continue;
            statuses[positions[i].sector].secret = false;
            stoa_tally *tally = stoa_write(tick, query.ids[i], stoa_tally);
            if (tally) tally->secrets++;
            stoa_emit(tick, stoa_message, query.ids[i], "You have found a secret.");
            stoa_sound_play(tick, "getpow",
                            (stoa_sound){.everywhere = true, .only_for = query.ids[i]});
        }
    }
}

stoa_system_desc stoa_secret_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "secrets",
        .run = find_secrets,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_player, stoa_position, stoa_totals, FITS_MAP_READS)},
        .writes = {STOA_TYPES(stoa_sector_status, stoa_tally)},
        .sends = {STOA_TYPES(stoa_message, stoa_sound)},
    };
}
