// The skies of a map, as they have scrolled by now.
#include "builder.h"

#include <stoa/private/sky.h>

#include <math.h>
#include <string.h>

// Map units of a panorama in a whole turn.
#define AROUND 1024

// Whole repeats are dropped, so that a float stays exact however long the level has run.
static void shift(stoa_scene_sky *sky, double x, double y) {
    sky->layout.offset.x += (float)fmod(x, AROUND);
    if (y != 0 && sky->panorama) sky->layout.offset.y += (float)fmod(y, sky->panorama->size.y);
}

// A picture that is also an animated texture of the level takes its turns.
static const stoa_texture *frame_of(const scene_builder *build, const stoa_texture *panorama) {
    const stoa_map_art *art = &build->stage->art;
    for (uint32_t i = 0; i < art->animation_count; i++)
        if (art->textures[art->animations[i].texture] == panorama)
            return build->textures[art->animations[i].texture];
    return panorama;
}

static stoa_scene_sky show(const scene_builder *build, const stoa_map_sky *given,
                           const stoa_texture *panorama, const stoa_texture *const cube[6]) {
    const stoa_snapshot_pair *snapshots = build->snapshots;
    stoa_scene_sky sky = {.panorama = frame_of(build, panorama), .layout = given->layout};
    memcpy(sky.cube, cube, sizeof sky.cube);
    double seconds = ((double)stoa_world_tick(snapshots->current) - lag_of(snapshots)) /
                     stoa_world_tick_rate(snapshots->current);
    shift(&sky, given->scroll.x * seconds, given->scroll.y * seconds);
    if (given->follows_line) {
        double x = 0, y = 0;
        stoa__scroll_of_line(build, given->line, &x, &y);
        shift(&sky, x / STOA__SKY_LINE_UNITS, y);
        // Only a sky that has been shifted repeats upwards, as a line's always does.
        if (sky.layout.offset.y == 0 && sky.panorama) sky.layout.offset.y = sky.panorama->size.y;
    }
    return sky;
}

bool stoa__gather_skies(scene_builder *build) {
    const stoa_map *map = build->stage->map;
    const stoa_map_art *art = &build->stage->art;
    build->scene->sky = show(build, &map->sky, art->panorama, art->cube);
    if (!art->more_skies) return true;
    stoa_scene_sky *more = stoa_arena_take(build->arena, map->more_sky_count, sizeof *more);
    if (!more) return false;
    for (uint32_t i = 0; i < map->more_sky_count; i++)
        more[i] =
            show(build, &map->more_skies[i], art->more_skies[i].panorama, art->more_skies[i].cube);
    build->scene->more_skies = more;
    build->scene->more_sky_count = map->more_sky_count;
    return true;
}
