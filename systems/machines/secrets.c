// "secrets" credits the first player to stand in a secret sector.
#include "footing.h"
#include "pieces.h"

#include <stoa/sounds.h>

static void find_secret(stoa_tick *tick, stoa_entity player, uint32_t sector) {
    if (sector == STOA_NONE) return;
    stoa_sector_status *status = &stoa_write_all(
        tick, stoa_sector_status, NULL)[first_piece(specials_of(tick)->level, sector)];
    if (!status->secret) return;
    status->secret = false;
    stoa_tally *tally = stoa_write(tick, player, stoa_tally);
    if (tally) tally->secrets++;
    stoa_emit(tick, stoa_message, player, "You have found a secret.");
    stoa_sound_play(tick, "getpow", (stoa_sound){.everywhere = true, .only_for = player});
}

static void find_secrets(stoa_tick *tick) {
    if (!stoa__check_world(tick)) return;
    for (stoa_query each = stoa_each(tick, stoa_player, stoa_position); stoa_next(&each);) {
        const stoa_position *position = stoa_row_read(&each, stoa_position);
        find_secret(tick, each.entity, stoa__ground_of(space_of(tick), position));
        find_secret(tick, each.entity, stoa__liquid_of(space_of(tick), position));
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
