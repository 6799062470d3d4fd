#include "noise.h"

#include <stdlib.h>

// A sector's loudness falls by one at each muffling wall. At 0 nothing is heard.
enum {
    LOUDEST = MAX_MUFFLES + 1
};

typedef struct flood {
    stoa_space space;
    uint8_t *loudness; // By sector.
    uint32_t *waiting; // Each sector is added at most once for each loudness.
    size_t waiting_count;
} flood;

static void reach(flood *sound, uint32_t sector, uint8_t loudness) {
    sound->loudness[sector] = loudness;
    sound->waiting[sound->waiting_count++] = sector;
}

static void spread(flood *sound) {
    const stoa_sector *sectors = stoa_level_sectors(sound->space.level);
    const stoa_wall *walls = stoa_level_walls(sound->space.level);
    while (sound->waiting_count) {
        uint32_t at = sound->waiting[--sound->waiting_count];
        const stoa_wall *wall = &walls[sectors[at].first_wall];
        for (const stoa_wall *end = wall + sectors[at].wall_count; wall < end; wall++) {
            if (wall->behind == STOA_NONE) continue;
            uint8_t beyond = (uint8_t)(sound->loudness[at] - !!(wall->flags & STOA_WALL_MUFFLES));
            if (beyond > sound->loudness[wall->behind] && carries_noise(sound->space, wall))
                reach(sound, wall->behind, beyond);
        }
    }
}

bool stoa_noise_flood(stoa_space space, uint32_t source, bool *heard, stoa_error *err) {
    size_t count = stoa_level_sector_count(space.level);
    flood sound = {.space = space,
                   .loudness = calloc(count, sizeof *sound.loudness),
                   .waiting = malloc(LOUDEST * count * sizeof *sound.waiting)};
    bool has_memory = sound.loudness && sound.waiting;
    if (has_memory) {
        if (source < count) reach(&sound, source, LOUDEST);
        spread(&sound);
        for (size_t i = 0; i < count; i++) heard[i] = sound.loudness[i];
    }
    free(sound.loudness);
    free(sound.waiting);
    return has_memory || stoa_fail_memory(err);
}
