// Random fog, glow, skies and colour filters for any scene.
#include "test_scene.h"

static stoa_rgb random_color(test_random *random, double brightest) {
    stoa_rgb color;
    color.r = (float)test_between(random, 0, brightest);
    color.g = (float)test_between(random, 0, brightest);
    color.b = (float)test_between(random, 0, brightest);
    return color;
}

static void dress_plane(stoa_plane *plane, test_random *random) {
    plane->sky_number = test_below(random, 4);
    if (test_below(random, 4)) return;
    plane->glow = random_color(random, 1.2);
    plane->glow_reach = (float)test_between(random, 8, 150);
}

// It swaps red and blue, and halves all three.
static const stoa_pixel *make_table(stoa_arena *arena) {
    const uint32_t side = STOA_COLOR_TABLE_SIDE, cells = side * side * side;
    stoa_pixel *table = stoa_arena_take(arena, cells, sizeof *table);
    for (uint32_t i = 0; i < cells; i++)
        table[i] = 0xff000000 | (i / side / side | i / side % side << 8 | i % side << 16) * 4;
    return table;
}

void test_scene_add_air(test_scene *set, uint64_t seed) {
    test_random random = {seed};
    const stoa_level *level = set->scene.space.level;
    uint32_t count = stoa_level_sector_count(level);
    stoa_sector *sectors =
        stoa_arena_copy(&set->arena, stoa_level_sectors(level), count, sizeof *sectors);
    stoa_rgb usual = random_color(&random, 1);
    for (stoa_sector *at = sectors; at < sectors + count; at++) {
        uint32_t kind = test_below(&random, 4); // Clear, the usual fog, its colour, or any.
        if (kind) at->fog = kind < 3 ? usual : random_color(&random, 1);
        if (kind) at->fog_distance = kind < 2 ? 400 : (float)test_between(&random, 60, 900);
        dress_plane(&at->floor, &random);
        dress_plane(&at->ceiling, &random);
    }
    set->scene.changed_sectors = sectors;
    stoa_scene_sky *skies = stoa_arena_take(&set->arena, 3, sizeof *skies);
    for (uint32_t i = 0; i < 3; i++) {
        skies[i] = (stoa_scene_sky){.panorama = set->textures[NOISE + i % 2],
                                    .layout = {.flipped = i > 0, .centered = i == 2}};
        skies[i].layout.offset.x = (float)test_between(&random, -2000, 2000);
        skies[i].layout.offset.y = (float)test_between(&random, -60, 60);
    }
    set->scene.more_skies = skies;
    set->scene.more_sky_count = 3;
    if (seed % 3 != 2) set->scene.filter.darkness = random_color(&random, 1);
    if (seed % 5 == 1) set->scene.filter.table = make_table(&set->arena);
}

void test_scene_add_monitor(test_scene *set, const stoa_texture *texture,
                            stoa_scene_camera camera) {
    stoa_scene *scene = &set->scene;
    stoa_scene_monitor *more = stoa_arena_take(&set->arena, scene->monitor_count + 1, sizeof *more);
    for (uint32_t i = 0; i < scene->monitor_count; i++) more[i] = scene->monitors[i];
    more[scene->monitor_count++] = (stoa_scene_monitor){.texture = texture, .camera = camera};
    scene->monitors = more;
}
