// A noise floods the sectors that are open to each other, and passes one muffling wall but not two.
#include <stoa/monsters.h>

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
    for (stoa_query query = stoa_each(tick, stoa_hunter, stoa_position); stoa_next_span(&query);) {
        stoa_hunter *hunters = stoa_span_write(&query, stoa_hunter);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            if (positions[i].sector != STOA_NONE && sound->loudness[positions[i].sector])
                hunters[i].heard = maker;
    }
}

static void carry_noise(const stoa_rules_context *ctx, const stoa_body_info *maker) {
    size_t sectors = stoa_level_sector_count(ctx->space.level);
    flood sound = {.space = ctx->space,
                   .loudness = calloc(sectors, sizeof *sound.loudness),
                   .waiting = malloc(CLEAR * sectors * sizeof *sound.waiting)};
    if (sound.loudness && sound.waiting) {
        reach(&sound, maker->place.sector, CLEAR);
        spread(&sound);
        tell_hunters(ctx->tick, &sound, maker->entity);
    } else {
        stoa_error err;
        stoa_fail_memory(&err);
        stoa_tick_fail(ctx->tick, &err);
    }
    free(sound.loudness);
    free(sound.waiting);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_noise *noises = stoa_events(tick, stoa_noise, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_body_info maker = stoa_body_info_of(&ctx, noises[i].maker);
        if (maker.entity.bits) carry_noise(&ctx, &maker);
    }
}

stoa_system_desc stoa_hearing_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "hearing",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_noise)},
                              .writes = {STOA_TYPES(stoa_hunter)}};
}
