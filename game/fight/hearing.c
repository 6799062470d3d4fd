// A noise floods the sectors that are open to each other, and passes one muffling wall but not two.
#include "fight/figures.h"

#include <math.h>
#include <stdlib.h>

// A sector's loudness, or 0 where nothing is heard.
enum {
    MUFFLED = 1,
    CLEAR = 2,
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

static bool is_open(stoa_space space, const stoa_wall *wall) {
    if (wall->link != STOA_NONE) return true;
    double x = wall->start.x / 2 + wall->end.x / 2, y = wall->start.y / 2 + wall->end.y / 2;
    return fmin(stoa_ceiling_at(space, wall->sector, x, y),
                stoa_ceiling_at(space, wall->behind, x, y)) >
           fmax(stoa_floor_at(space, wall->sector, x, y), stoa_floor_at(space, wall->behind, x, y));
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
            if (beyond > sound->loudness[wall->behind] && is_open(sound->space, wall))
                reach(sound, wall->behind, beyond);
        }
    }
}

static void tell_hunters(stoa_tick *tick, const flood *sound, stoa_entity maker) {
    for (stoa_query query = stoa_each(tick, hunter, stoa_position); stoa_next_span(&query);) {
        hunter *minds = stoa_span_write(&query, hunter);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            if (positions[i].sector != STOA_NONE && sound->loudness[positions[i].sector])
                minds[i].heard = maker;
    }
}

static void carry_noise(const scene *now, const figure *maker) {
    size_t sectors = stoa_level_sector_count(now->space.level);
    flood sound = {.space = now->space,
                   .loudness = calloc(sectors, sizeof *sound.loudness),
                   .waiting = malloc(CLEAR * sectors * sizeof *sound.waiting)};
    if (sound.loudness && sound.waiting) {
        reach(&sound, maker->place.sector, CLEAR);
        spread(&sound);
        tell_hunters(now->tick, &sound, maker->entity);
    } else {
        stoa_error err;
        stoa_fail_memory(&err);
        stoa_tick_fail(now->tick, &err);
    }
    free(sound.loudness);
    free(sound.waiting);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    size_t count;
    const noise *noises = stoa_events(tick, noise, &count);
    for (size_t i = 0; i < count; i++) {
        figure maker = figure_of(&now, noises[i].maker);
        if (maker.entity.bits) carry_noise(&now, &maker);
    }
}

stoa_system_desc hearing_system(battlefield *field) {
    return (stoa_system_desc){.name = "hearing",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(noise)},
                              .writes = {STOA_TYPES(hunter)}};
}
