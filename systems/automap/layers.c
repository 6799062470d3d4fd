// Sorts a level's sectors into the layers that its plane portals join, and stacks those up.
#include "automap.h"

#include <stoa/vector_math.h>

#include <stdlib.h>

typedef struct stacking {
    const stoa_level *level;
    sector_layer *layers;
    uint32_t *waiting;
    uint32_t count;
    bool *has_passed; // By plane portal.
} stacking;

static void reach(stacking *job, uint32_t sector, sector_layer layer) {
    if (job->layers[sector].stack) return;
    job->layers[sector] = layer;
    job->waiting[job->count++] = sector;
}

// `sector` has the portal as its ceiling, if `up`, or else as its floor.
static void pass_portal(stacking *job, uint32_t sector, bool up) {
    const stoa_sector *sectors = stoa_level_sectors(job->level);
    uint32_t portal = up ? sectors[sector].ceiling.portal : sectors[sector].floor.portal, count;
    if (!portal || job->has_passed[portal - 1]) return;
    job->has_passed[portal - 1] = true;
    stoa_vec2 shift = stoa_xy(stoa_level_plane_portals(job->level, &count)[portal - 1].shift);
    sector_layer near = job->layers[sector], far = near;
    far.height += up ? 1 : -1;
    far.offset = stoa_add_scaled(near.offset, shift, up ? 1 : -1);
    for (uint32_t i = 0; i < stoa_level_sector_count(job->level); i++) {
        if (sectors[i].floor.portal == portal) reach(job, i, up ? far : near);
        if (sectors[i].ceiling.portal == portal) reach(job, i, up ? near : far);
    }
}

// Each layer is filled by its openings before any portal is passed.
static void fill_stack(stacking *job, uint32_t seed) {
    const stoa_wall *walls = stoa_level_walls(job->level);
    uint32_t spread = job->count, passed = job->count;
    reach(job, seed, (sector_layer){.stack = seed + 1});
    while (passed < job->count) {
        for (; spread < job->count; spread++) {
            uint32_t at = job->waiting[spread];
            const stoa_sector *sector = &stoa_level_sectors(job->level)[at];
            for (uint32_t i = sector->first_wall; i < sector->first_wall + sector->wall_count; i++)
                if (walls[i].behind != STOA_NONE && walls[i].link == STOA_NONE)
                    reach(job, walls[i].behind, job->layers[at]);
        }
        pass_portal(job, job->waiting[passed], false);
        pass_portal(job, job->waiting[passed++], true);
    }
}

bool stoa__find_layers(const stoa_level *level, sector_layer **layers) {
    uint32_t sectors = stoa_level_sector_count(level), portals;
    stoa_level_plane_portals(level, &portals);
    if (!portals) return true;
    stacking job = {.level = level,
                    .layers = *layers = calloc(sectors + 1, sizeof **layers),
                    .waiting = calloc(sectors + 1, sizeof(uint32_t)),
                    .has_passed = calloc(portals, sizeof(bool))};
    bool has_memory = job.layers && job.waiting && job.has_passed;
    for (uint32_t i = 0; has_memory && i < sectors; i++) fill_stack(&job, i);
    free(job.waiting);
    free(job.has_passed);
    return has_memory;
}
