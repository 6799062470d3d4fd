// Two rooms that only a cellar joins, by plane portals. The exit is the second one's east wall.
#include "layers.h"
#include "maps.h"
#include "playing.h"

#include <stoa/private/map_export.h>

enum {
    STAIRS = 9,
    MOST_POLYGONS = 8 + STAIRS
};

static stoa_polygon box_at(stoa_vec3 by, float west, float east, float floor, float ceiling) {
    const stoa_vec2 corners[] = {{west + by.x, by.y},
                                 {east + by.x, by.y},
                                 {east + by.x, by.y + 128},
                                 {west + by.x, by.y + 128}};
    return (stoa_polygon){.corners =
                              stoa_arena_copy(&ring.folder.arena, corners, 4, sizeof *corners),
                          .corner_count = 4,
                          TEST_HEIGHTS(floor + by.z, ceiling + by.z)};
}

// The cellar is flooded, or else has stairs under the second room's hole.
static uint32_t list_polygons(stoa_vec3 shift, bool is_flooded, stoa_polygon *list) {
    const stoa_vec3 none = {0};
    uint32_t count = 0;
    list[count++] = box_at(none, 0, 200, 0, 128);
    list[count++] = box_at(none, 900, 1100, 0, 128);
    list[count++] = box_at(none, 200, 330, 0, 128);
    list[count++] = box_at(none, 600, 900, 0, 128);
    list[2].sector.floor.portal = list[3].sector.floor.portal = 1;
    list[count++] = box_at(shift, 330, 600, -200, -100);
    list[count++] = box_at(shift, 200, 330, -200, 0);
    list[count++] = box_at(shift, 600, 900, -200, 0);
    for (int i = 1; !is_flooded && i <= STAIRS; i++)
        list[count++] = box_at(shift, 600 + 30 * (float)i, 900, 20 * (float)i - 200, 0);
    for (uint32_t i = 5; i < count; i++) list[i].sector.ceiling.portal = 1;
    if (is_flooded) {
        list[count] = box_at(shift, 200, 900, 0, -200);
        list[count].is_slab = true;
        list[count++].slab_flags = STOA_SLAB_LIQUID;
    }
    for (uint32_t i = 4; i < count; i++) list[i].layer = 1;
    return count;
}

static void open_cellar(stoa_vec3 shift, bool is_flooded) {
    stoa_error err;
    test_map made = test_packs_open(NULL, NULL);
    stoa_map *map = made.map = stoa_map_create("MAP01", "test", NULL);
    stoa_polygon polygons[MOST_POLYGONS];
    map->source =
        test_plan_layers(&map->arena, shift, polygons, list_polygons(shift, is_flooded, polygons));
    stoa_trigger way_out = {.when = STOA_WHEN_USED, .action.kind = STOA_DO_EXIT};
    while (map->source.lines[way_out.line].start.x != 1100 ||
           map->source.lines[way_out.line].end.x != 1100)
        way_out.line++;
    map->triggers = &way_out;
    map->trigger_count = map->thing_count = 1;
    map->things = &(stoa_thing){.kind = STOA_THING_PLAYER_START,
                                .number = 1,
                                .position = {50, 64, 0},
                                .skills = STOA_ALL_SKILLS,
                                .flags = STOA_THING_SINGLE};
    const char *path = test_scratch_path(&ring.folder, "cellar.wad");
    cr_assert(stoa_map_finish(map, &err) &&
                  stoa_map_export(map, made.library, STOA_NONE, path, &err),
              "%s", err.message);
    test_map_close(&made);

    stoa_session_close(ring.game);
    ring.given.files = (word_list){{path}, 1};
    ring.game = stoa_session_open(&ring.given, &(stoa_scenario){.skill = 3, .god = true}, &err);
    cr_assert(ring.game, "%s", err.message);
    ring.world = ring.game->world;
    ring.player = stoa_find_player(ring.world, 0);
}

RING_TEST(layers, it_drops_into_a_cellar_and_takes_the_stairs_out) {
    open_cellar((stoa_vec3){0}, false);
    expect_exit_within(8 * SECOND);
    open_cellar(TEST_CELLAR_SHIFT, false);
    expect_exit_within(8 * SECOND);
}

RING_TEST(layers, it_dives_through_a_cellar_that_is_flooded) {
    open_cellar((stoa_vec3){0}, true);
    expect_exit_within(15 * SECOND);
    open_cellar(TEST_CELLAR_SHIFT, true);
    expect_exit_within(15 * SECOND);
}
