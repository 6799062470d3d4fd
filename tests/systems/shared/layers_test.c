// A cellar that lies elsewhere, under a plane portal with a shift, is like one that lies in place.
#include "layers.h"
#include "stacked_level.h"

#include <stoa/nearby.h>
#include <stoa/sight.h>
#include <stoa/standing.h>
#include <stoa/vector_math.h>

// The same place in a level whose cellar has been moved.
static stoa_place in_twin(const stoa_level *level, const stoa_level *twin, stoa_place place) {
    stoa_vec2 was = stoa_sector_box(level, place.sector).low;
    if (stoa_distance(was, stoa_sector_box(twin, place.sector).low) < 1) return place;
    uint32_t count;
    stoa_vec3 shift = stoa_level_plane_portals(twin, &count)->shift, at = place.position;
    return (stoa_place){{at.x + shift.x, at.y + shift.y, at.z + shift.z}, place.sector};
}

Test(layers, a_target_is_found_and_seen_in_the_same_place_whatever_the_shift) {
    uint32_t seen_through = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        stoa_level *level = test_stacked_level(seed, TEST_SLABS | TEST_CELLAR);
        stoa_level *twin = test_stacked_level(seed, TEST_SLABS | TEST_CELLAR | TEST_SHIFTED);
        stoa_space space = stoa_level_at_rest(level), moved = stoa_level_at_rest(twin);
        test_random random = {seed};
        for (int i = 0; i < 600; i++) {
            stoa_place eye = test_random_footing(space, &random, 56);
            stoa_place target = test_random_footing(space, &random, 56);
            eye.position.z += 42;
            stoa_place far_eye = in_twin(level, twin, eye), far = in_twin(level, twin, target);
            stoa_apparent_place found = stoa_locate(moved, far_eye, far, 56);
            stoa_sight_result seen = stoa_look_toward(moved, far_eye, found.position, far, 56);
            bool sees = stoa_sees(space, eye, target, 56);
            cr_assert_eq(seen.low < seen.high, sees, "seed %d, pair %d", (int)seed, i);
            cr_assert_lt(
                stoa_distance(stoa_delta(stoa_xy(far_eye.position), stoa_xy(found.position)),
                              stoa_delta(stoa_xy(eye.position), stoa_xy(target.position))),
                0.01f);
            seen_through += sees && found.route;
        }
        stoa_level_destroy(level);
        stoa_level_destroy(twin);
    }
    cr_expect_gt(seen_through, 50);
}

Test(layers, one_on_the_rim_of_a_hole_shares_space_with_one_in_it_but_not_under_the_floor) {
    for (int shifted = 0; shifted < 2; shifted++) {
        stoa_vec3 by = shifted ? TEST_CELLAR_SHIFT : (stoa_vec3){0};
        stoa_level *level = test_room_over_cellar(by);
        stoa_space space = stoa_level_at_rest(level);
        stoa_place rim = {{185, 256, 0}, 0};
        stoa_place in_hole = {{210 + by.x, 256 + by.y, by.z - 40}, 3};
        stoa_place under_floor = {{160 + by.x, 256 + by.y, by.z - 72}, 2};
        cr_expect(stoa_leads_to(space, rim, (stoa_vec3){210, 256, -40}, in_hole));
        cr_expect(stoa_leads_to(space, in_hole, (stoa_vec3){185 + by.x, 256 + by.y, by.z}, rim));
        cr_expect_not(stoa_leads_to(space, rim, (stoa_vec3){160, 256, -72}, under_floor));
        stoa_level_destroy(level);
    }
}

Test(layers, what_is_put_on_the_floor_over_a_hole_is_in_the_cellar) {
    stoa_level *level = test_room_over_cellar(TEST_CELLAR_SHIFT);
    stoa_place down = stoa_on_floor(stoa_level_at_rest(level), (stoa_place){{256, 256, 9}, 1}, 56);
    cr_expect(down.sector == 3 && down.position.x == 2256 && down.position.z == 800);
    stoa_level_destroy(level);
}
