#include "maps.h"

Test(freedoom, every_map_loads_with_all_of_its_art) {
    uint32_t maps = 0;
    for (int wad = 0; wad < 3; wad++) {
        test_map opened = test_packs_open(TEST_FREEDOOM_WADS[wad], NULL);
        for (uint32_t i = 0; i < stoa_packs_map_count(opened.packs); i++, maps++) {
            test_map_enter(&opened, i);
            const stoa_map_notes *warnings = &opened.map->warnings;
            cr_expect_eq(warnings->count, 0, "%s: %s", opened.map->name,
                         warnings->count ? warnings->lines[0] : "");
        }
        test_map_close(&opened);
    }
    cr_expect_eq(maps, 100);
}

Test(freedoom, a_sprite_has_eight_views_of_which_some_are_flipped) {
    test_map opened = test_packs_open("freedoom2.wad", NULL);
    const stoa_sprite_pose *walking = stoa_art_sprite(opened.library, "poss", 'A', NULL);
    const stoa_sprite_pose *barrel = stoa_art_sprite(opened.library, "BAR1", 'A', NULL);
    cr_assert(walking && barrel);
    cr_expect_neq(walking->views[0], walking->views[4]);
    cr_expect_eq(walking->views[1], walking->views[7]);
    cr_expect_eq(walking->flipped, 0xe0);
    cr_expect_eq(barrel->views[0], barrel->views[4]);
    cr_expect_not_null(stoa_art_sprite(opened.library, "VILE", '\\', NULL));
    test_map_close(&opened);
}
