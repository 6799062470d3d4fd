#include "layers.h"
#include "screen_fixture.h"
#include "stacked_level.h"

#include <stoa/automap.h>

#include <string.h>

static stoa_automap *automap;

// The column of the exit's green line just above the middle, or -1.
static int exit_column(void) {
    stoa_automap_draw(automap, world, world, 1, 0.1f, list);
    const stoa_frame *frame = paint_list();
    for (uint32_t x = 0; x < frame->width; x++) {
        stoa_pixel pixel = frame->pixels[x * frame->stride + 92];
        if ((pixel >> 8 & 255) > (pixel & 255) + 50) return (int)x;
    }
    return -1;
}

static void open_map(bool has_seen_all) {
    stoa_add(world, stoa_spawn(world), stoa_sector_state, .light = 1);
    cr_assert(automap = stoa_automap_create(&(stoa_automap_desc){.map = room}, NULL));
    for (uint32_t i = 0; i < stoa_level_wall_count(room->level); i++)
        stoa_automap_seen(automap)[i] = has_seen_all;
    cr_expect_not(stoa_automap_press(automap, STOA_AUTOMAP_ZOOM_IN), "it starts closed");
    cr_assert(stoa_automap_press(automap, STOA_AUTOMAP_TOGGLE));
}

SCREEN_TEST(automap, a_wall_shows_once_it_is_seen_or_the_area_map_is_found) {
    open_map(false);
    cr_expect_eq(exit_column(), -1);
    stoa_automap_draw(automap, world, world, 1, 0, list);
    uint64_t empty = picture_digest();
    stoa_add(world, players[0], stoa_powers, .ticks_left[STOA_POWER_AREA_MAP] = 1);
    stoa_automap_draw(automap, world, world, 1, 0, list);
    cr_expect_neq(picture_digest(), empty);
    for (uint32_t i = 0; i < 4; i++) stoa_automap_seen(automap)[i] = true;
    cr_expect_gt(exit_column(), 160);
    stoa_automap_destroy(automap);
}

SCREEN_TEST(automap, a_mapped_wall_shows_from_the_start) {
    open_map(false);
    stoa_wall *walls = (stoa_wall *)stoa_level_walls(room->level);
    for (uint32_t i = 0; i < 4; i++) walls[i].flags |= STOA_WALL_MAPPED;
    cr_expect_gt(exit_column(), 160);
    stoa_automap_destroy(automap);
}

SCREEN_TEST(automap, it_zooms_follows_and_pans) {
    open_map(true);
    int first = exit_column();
    stoa_automap_press(automap, STOA_AUTOMAP_ZOOM_IN);
    int closer = exit_column();
    stoa_automap_release(automap, STOA_AUTOMAP_ZOOM_IN);
    cr_expect(closer > first && exit_column() == closer);

    cr_expect_not(stoa_automap_press(automap, STOA_AUTOMAP_EAST), "the player walks instead");
    stoa_write(world, players[0], stoa_position)->at.x = -100;
    int followed = exit_column();
    cr_expect_gt(followed, closer);

    stoa_automap_press(automap, STOA_AUTOMAP_FOLLOW);
    stoa_write(world, players[0], stoa_position)->at.x = -200;
    cr_expect_eq(exit_column(), followed);
    cr_expect(stoa_automap_press(automap, STOA_AUTOMAP_EAST));
    cr_expect_lt(exit_column(), followed);
    stoa_automap_destroy(automap);
}

static void change_level(stoa_level *level, stoa_place player) {
    stoa_level_destroy(room->level);
    room->level = level;
    room->trigger_count = 0;
    for (uint32_t i = 1; i < stoa_level_sector_count(level); i++)
        stoa_add(world, stoa_spawn(world), stoa_sector_state, .light = 1);
    open_map(true);
    memcpy(stoa_write_all(world, stoa_sector_state, NULL), stoa_level_at_rest(level).sectors,
           stoa_level_sector_count(level) * sizeof(stoa_sector_state));
    stoa_add(world, players[0], stoa_position, player.position, player.sector);
}

// The brightest pixel at a point that is this far from the player.
static stoa_pixel color_at(float east, float north) {
    stoa_draw_list_reset(list, 1200, 1200);
    stoa_automap_draw(automap, world, world, 1, 0, list);
    const stoa_frame *frame = paint_list();
    stoa_pixel brightest = 0;
    for (uint32_t i = 0; i < 9; i++) {
        uint32_t x = (uint32_t)(599 + east / 1.5f) + i % 3,
                 y = (uint32_t)(599 - north / 1.5f) + i / 3;
        stoa_pixel pixel = frame->pixels[x * frame->stride + y];
        if ((pixel >> 8 & 255) > (brightest >> 8 & 255)) brightest = pixel;
    }
    return brightest;
}

static bool has_line_at(float east, float north) {
    return (color_at(east, north) >> 8 & 255) > 45;
}

SCREEN_TEST(automap, slabs_and_water_have_outlines_and_a_slab_at_the_waist_is_a_wall) {
    change_level(test_level_of({TEST_BOX(-600, -600, 600, 600), TEST_HEIGHTS(0, 256)},
                               {TEST_BOX(100, -600, 200, 600), TEST_SLAB(100, 200)},
                               {TEST_BOX(300, -600, 400, 600), TEST_SLAB(-50, 20),
                                .slab_flags = STOA_SLAB_LIQUID}),
                 (stoa_place){{0, 0, 0}, 0});
    stoa_pixel wall = color_at(600, 50), overhead = color_at(100, 50), water = color_at(300, 50);
    cr_expect(has_line_at(100, 50) && has_line_at(300, 50) && !has_line_at(150, 50));
    cr_expect(overhead != wall && (water >> 16 & 255) > 2 * (water & 255));
    stoa_write(world, players[0], stoa_position)->at.z = 120;
    cr_expect_eq(color_at(100, 50), wall);
    stoa_automap_destroy(automap);
}

SCREEN_TEST(automap, a_layer_with_a_shift_is_drawn_in_place_and_fainter_than_the_own) {
    stoa_arena arena = {0};
    stoa_level_desc desc = test_plan_layers(
        &arena, (stoa_vec3){5000, 0, 0},
        TEST_POLYGONS(
            {TEST_BOX(-300, -300, 300, 300), TEST_HEIGHTS(0, 128), .sector.floor.portal = 1},
            {TEST_BOX(4400, -300, 5300, 300), TEST_HEIGHTS(-128, 0), .sector.ceiling.portal = 1}));
    change_level(stoa_level_create(&desc, NULL), (stoa_place){{0, 0, 0}, 0});
    stoa_pixel own = color_at(-300, 50);
    cr_expect(has_line_at(-600, 50) && color_at(-600, 50) != own);
    stoa_add(world, players[0], stoa_position, {5000, 0, -128}, 1);
    cr_expect(has_line_at(-300, 50) && color_at(-300, 50) != own && color_at(-600, 50) == own);
    stoa_automap_destroy(automap);
    stoa_arena_release(&arena);
}

SCREEN_TEST(automap, a_wall_that_moves_is_drawn_where_it_is) {
    stoa_level *level = test_stacked_level(1, TEST_MOVING);
    change_level(level, (stoa_place){{0, 0, 0}, 0});
    uint32_t count;
    uint32_t bar = stoa_level_groups(level, NULL)[1].sector;
    const uint32_t *index = stoa_level_group_walls(level, 2, &count);
    while (stoa_level_walls(level)[*index].behind != STOA_NONE) index++;
    const stoa_wall *wall = &stoa_level_walls(level)[*index];
    stoa_vec2 at = {0.75f * wall->start.x + 0.25f * wall->end.x,
                    0.75f * wall->start.y + 0.25f * wall->end.y};
    stoa_pixel color = color_at(at.x, at.y);
    stoa_write_all(world, stoa_sector_state, NULL)[bar].shift = (stoa_vec2){0, 37};
    cr_expect(color_at(at.x, at.y + 37) == color && color_at(at.x, at.y) != color);
    stoa_automap_destroy(automap);
}
