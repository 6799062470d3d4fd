#include "screen_fixture.h"

#include <stoa/automap.h>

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
