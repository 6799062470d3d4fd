#include "noise.h"

#include <stoa/storeys.h>
#include <stoa/vector_math.h>

#include <stdlib.h>

#define INSET 0.5f // Map units from an opening, at which a noise is taken to have passed it.

enum {
    // A sector's loudness falls by one at each muffling wall. At 0 nothing is heard.
    LOUDEST = MAX_MUFFLES + 1,
    SAMPLES = 3, // Points across an opening.
};

// A sector that a noise has come to. Moving walls may part one opening of a sector from another, so
// there it counts by which wall it came.
typedef struct arrival {
    uint32_t sector;
    uint32_t wall; // Or STOA_NONE.
} arrival;

typedef struct flood {
    stoa_space space;
    const stoa_sector *sectors;
    const stoa_wall *walls;
    uint8_t *loudness;        // By sector,
    uint8_t *wall_loudness;   // by the wall through which it leaves one,
    uint8_t *portal_loudness; // and by plane portal.
    uint8_t *has_doors;       // By sector: some of its walls move.
    arrival *waiting;         // Each is added at most once for each loudness.
    size_t waiting_count;
} flood;

static void reach(flood *sound, uint32_t sector, uint8_t loudness) {
    if (loudness <= sound->loudness[sector]) return;
    sound->loudness[sector] = loudness;
    sound->waiting[sound->waiting_count++] = (arrival){sector, STOA_NONE};
}

// A little in front of a wall.
static stoa_vec2 point_before(const stoa_wall *wall, int sample) {
    stoa_vec2 run = stoa_delta(wall->start, wall->end);
    stoa_vec2 on = stoa_add_scaled(wall->start, run, 0.1f + 0.8f * (float)sample / (SAMPLES - 1));
    return stoa_add_scaled(on, stoa_with_length((stoa_vec2){run.y, -run.x}, INSET), 1);
}

static bool meets_door(const flood *sound, uint32_t sector, stoa_vec2 from, stoa_vec2 to) {
    stoa_box box = {{stoa_min(from.x, to.x), stoa_min(from.y, to.y)},
                    {stoa_max(from.x, to.x), stoa_max(from.y, to.y)}};
    for (uint32_t i = STOA_NONE;
         (i = stoa_sector_next_wall(sound->space.level, sector, box, i)) != STOA_NONE;) {
        if (!(sound->walls[i].flags & STOA_WALL_MOVES)) continue;
        stoa_wall door = stoa_space_wall(sound->space, i);
        if (stoa_straddles(from, to, door.start, door.end) &&
            stoa_straddles(door.start, door.end, from, to) &&
            !stoa__carries_noise(sound->space, &door))
            return true;
    }
    return false;
}

// Whether the moving walls of a sector leave a way to one of its openings.
static bool passes_doors(const flood *sound, arrival at, const stoa_wall *out) {
    for (int i = 0; i < SAMPLES; i++) {
        stoa_vec2 to = point_before(out, i);
        if (!stoa_sector_contains(sound->space, at.sector, to)) continue;
        if (at.wall == STOA_NONE) return true;
        stoa_wall in = stoa_space_wall(sound->space, sound->walls[at.wall].twin);
        for (int k = 0; k < SAMPLES; k++) {
            stoa_vec2 from = point_before(&in, k);
            if (!meets_door(sound, at.sector, from, to) &&
                stoa_sector_contains(sound->space, at.sector, from))
                return true;
        }
    }
    return false;
}

static void try_wall(flood *sound, arrival at, uint8_t loudness, uint32_t index) {
    stoa_wall posed;
    const stoa_wall *wall = &sound->walls[index];
    uint8_t beyond = (uint8_t)(loudness - !!(wall->flags & STOA_WALL_MUFFLES));
    bool by_wall = sound->has_doors[wall->behind] && wall->twin != STOA_NONE;
    if (beyond <= (by_wall ? sound->wall_loudness[index] : sound->loudness[wall->behind])) return;
    wall = stoa_pose_wall(sound->space, sound->walls, index, &posed);
    if (!stoa__carries_noise(sound->space, wall) ||
        (sound->has_doors[at.sector] && !passes_doors(sound, at, wall)))
        return;
    if (!by_wall) {
        reach(sound, wall->behind, beyond);
        return;
    }
    sound->wall_loudness[index] = beyond;
    if (beyond > sound->loudness[wall->behind]) sound->loudness[wall->behind] = beyond;
    sound->waiting[sound->waiting_count++] = (arrival){wall->behind, index};
}

static void try_plane_portal(flood *sound, uint32_t portal, uint8_t loudness) {
    const stoa_level *level = sound->space.level;
    uint32_t count;
    if (!portal || loudness <= sound->portal_loudness[portal - 1] ||
        stoa_level_plane_portals(level, &count)[portal - 1].is_solid)
        return;
    sound->portal_loudness[portal - 1] = loudness;
    count = stoa_level_sector_count(level);
    for (uint32_t i = 0; i < count; i++)
        if (sound->sectors[i].floor.portal == portal || sound->sectors[i].ceiling.portal == portal)
            reach(sound, i, loudness);
}

static void spread(flood *sound) {
    while (sound->waiting_count) {
        arrival at = sound->waiting[--sound->waiting_count];
        const stoa_sector *sector = &sound->sectors[at.sector];
        uint8_t loudness =
            at.wall == STOA_NONE ? sound->loudness[at.sector] : sound->wall_loudness[at.wall];
        for (uint32_t i = sector->first_wall; i < sector->first_wall + sector->wall_count; i++)
            if (sound->walls[i].behind != STOA_NONE) try_wall(sound, at, loudness, i);
        try_plane_portal(sound, sector->floor.portal, loudness);
        try_plane_portal(sound, sector->ceiling.portal, loudness);
    }
}

static void find_doors(flood *sound, uint32_t group_count) {
    for (uint32_t group = 1, count; group <= group_count; group++) {
        const uint32_t *walls = stoa_level_group_walls(sound->space.level, group, &count);
        for (uint32_t i = 0; i < count; i++) sound->has_doors[sound->walls[walls[i]].sector] = true;
    }
}

bool stoa_noise_flood(stoa_space space, uint32_t source, bool *heard, stoa_error *err) {
    uint32_t groups, portals;
    stoa_level_groups(space.level, &groups);
    stoa_level_plane_portals(space.level, &portals);
    size_t count = stoa_level_sector_count(space.level);
    size_t walls = groups ? stoa_level_wall_count(space.level) : 0;
    flood sound = {.space = space,
                   .sectors = stoa_level_sectors(space.level),
                   .walls = stoa_level_walls(space.level),
                   .loudness = calloc(2 * count + walls + portals, 1),
                   .waiting = malloc(LOUDEST * (count + walls) * sizeof *sound.waiting)};
    bool has_memory = sound.loudness && sound.waiting;
    if (has_memory) {
        sound.has_doors = sound.loudness + count;
        sound.wall_loudness = sound.has_doors + count;
        sound.portal_loudness = sound.wall_loudness + walls;
        find_doors(&sound, groups);
        if (source < count) reach(&sound, source, LOUDEST);
        spread(&sound);
        for (size_t i = 0; i < count; i++) heard[i] = sound.loudness[i];
    }
    free(sound.loudness);
    free(sound.waiting);
    return has_memory || stoa_fail_memory(err);
}
