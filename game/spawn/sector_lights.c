// The light effects that maps give their sectors, at Doom's pace.
#include "rules.h"
#include "spawn/spawn.h"

#include <stoa/components.h>

#include <math.h>
#include <string.h>

#define TICKS(count) ((float)(count) / TICK_RATE)

static const struct light_pattern {
    stoa_light_pattern name;
    float depth;     // The most that it dims by.
    bool goes_black; // Where no neighbour is dimmer.
    stoa_light_effect effect;
} patterns[] = {
    {STOA_LIGHT_STROBE,
     1,
     true,
     {.dim_seconds = TICKS(15), .bright_seconds = TICKS(5), .is_dim = true}},
    {STOA_LIGHT_SLOW_STROBE,
     1,
     true,
     {.dim_seconds = TICKS(35), .bright_seconds = TICKS(5), .is_dim = true}},
    {STOA_LIGHT_BLINK,
     1,
     false,
     {.dim_seconds = TICKS(8), .bright_seconds = TICKS(65), .jitter = 1}},
    {STOA_LIGHT_FLICKER,
     48 / 255.0f,
     false,
     {.dim_seconds = TICKS(8), .bright_seconds = TICKS(8), .jitter = 0.75f, .fades = true}},
    {STOA_LIGHT_GLOW, 1, false, {.fades = true}}, // Its pace comes from GLOW_RATE.
};

#define GLOW_RATE (8 / 255.0f * TICK_RATE) // Light a second.

static float dimmest_around(const stoa_level *level, const stoa_sector *sector) {
    float least = sector->light;
    for (uint32_t i = 0; i < sector->wall_count; i++) {
        uint32_t behind = stoa_level_walls(level)[sector->first_wall + i].behind;
        if (behind != STOA_NONE) least = fminf(least, stoa_level_sectors(level)[behind].light);
    }
    return least;
}

static void spawn_effect(stoa_world *world, const stoa_level *level, uint32_t index,
                         const struct light_pattern *pattern) {
    const stoa_sector *sector = &stoa_level_sectors(level)[index];
    if (!sector->wall_count) return;
    stoa_light_effect effect = pattern->effect;
    effect.bright = sector->light;
    effect.dim = fmaxf(dimmest_around(level, sector), effect.bright - pattern->depth);
    if (pattern->goes_black && effect.dim == effect.bright) effect.dim = 0;
    if (effect.dim_seconds == 0)
        effect.dim_seconds = effect.bright_seconds = (effect.bright - effect.dim) / GLOW_RATE;
    if (effect.is_dim) { // It starts as it spends most of its time.
        effect.seconds_left = effect.dim_seconds;
        stoa_write_all(world, stoa_sector_state, NULL)[index].light = effect.dim;
    }
    stoa_vec2 corner = stoa_level_walls(level)[sector->first_wall].start;
    stoa_entity entity = stoa_spawn(world);
    stoa_add(world, entity, stoa_position, {corner.x, corner.y, sector->floor.height}, index);
    stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_light_effect), &effect);
}

void spawn_sector_lights(stoa_world *world, const stoa_map *map) {
    for (uint32_t i = 0; i < map->special_count; i++) {
        const stoa_sector_special *special = &map->specials[i];
        if (!special->light || (i && special[-1].sector == special->sector)) continue;
        for (size_t k = 0; k < sizeof patterns / sizeof *patterns; k++)
            if (patterns[k].name == special->light)
                spawn_effect(world, map->level, special->sector, &patterns[k]);
    }
}
