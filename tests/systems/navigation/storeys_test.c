// Paths among slabs, water, plane portals and walls that move, and bodies that follow them.
#include "level_fixture.h"
#include "stacked_level.h"

#include <stoa/standing.h>

#include <stdio.h>

static site here;

static void close_site(void) {
    site_close(&here);
}

#define HALL "- {box: [0, 0, 1000, 400], ceiling: 400}\n"

static stoa_path_desc between(stoa_vec3 from, stoa_vec3 to, stoa_path_options options) {
    stoa_space space = stoa_space_of(here.world, here.map->level);
    return (stoa_path_desc){.from = {from, stoa_space_sector_at(space, from)},
                            .to = {to, stoa_space_sector_at(space, to)},
                            .options = options};
}

static bool walks(stoa_path_desc desc, int seconds, stoa_vec3 *end) {
    stoa_entity walker =
        test_spawn_walker(here.world, desc.from, true,
                          (stoa_path_follower){.goal = desc.to.position, .options = desc.options});
    int ticks = seconds * SECOND;
    do run_ticks(here.world, 1);
    while (--ticks && status_of(&here, walker) != STOA_PATH_ARRIVED);
    *end = position_of(&here, walker);
    stoa_destroy(here.world, walker);
    return ticks && stoa_distance(stoa_xy(*end), stoa_xy(desc.to.position)) <= 24 &&
           fabsf(end->z - desc.to.position.z) < 56;
}

static void expect_to_walk(stoa_path_desc desc, int seconds) {
    stoa_vec3 end;
    cr_assert(has_path(&here, desc));
    cr_expect(walks(desc, seconds, &end), "it is at %g,%g,%g", end.x, end.y, end.z);
}

Test(storeys, a_path_goes_over_a_bridge_and_another_under_it, .fini = close_site) {
    here = site_from(HALL "- {box: [300, 0, 700, 400], floor: -128, ceiling: 400}\n"
                          "- {box: [280, 160, 720, 240], slab: 8}\n",
                     (stoa_nav_desc){0});
    stoa_path_options none = {0};
    expect_to_walk(between((stoa_vec3){50, 50, 0}, (stoa_vec3){950, 50, 0}, none), 10);
    expect_to_walk(between((stoa_vec3){500, 30, -128}, (stoa_vec3){500, 370, -128}, none), 4);
    cr_expect_eq(here.path.count, 2);
    stoa_path_desc down = between((stoa_vec3){500, 200, 8}, (stoa_vec3){500, 200, -128}, none);
    cr_expect_not(has_path(&here, down));
    down.options.drops = true;
    expect_to_walk(down, 5);
    cr_expect_not(has_path(
        &here, (stoa_path_desc){.from = down.to, .to = down.from, .options = down.options}));
}

Test(storeys, stairs_and_a_ramp_lead_to_the_floor_above, .fini = close_site) {
    static const char *const ways[] = {
        HALL "- {box: [500, 0, 1000, 400], slab: 128}\n"
             "- {box: [244, 0, 276, 80], slab: 16, repeat: {count: 8, step: [32, 0, 16]}}\n",
        HALL "- {box: [500, 0, 1000, 400], slab: 128}\n"
             "- {at: [500, 0], box: [-400, 0, 0, 80], slab: {top: 128, top_slope: [0.4, 0]}}\n"};
    for (int i = 0; i < 2; i++) {
        if (i) close_site();
        here = site_from(ways[i], (stoa_nav_desc){0});
        stoa_path_desc up =
            between((stoa_vec3){800, 300, 0}, (stoa_vec3){800, 300, 128}, (stoa_path_options){0});
        expect_to_walk(up, 16);
        cr_expect_gt(here.path.length, 1000);
        expect_to_walk((stoa_path_desc){.from = up.to, .to = up.from}, 16);
    }
}

Test(storeys, a_parapet_is_no_lower_for_running_downhill, .fini = close_site) {
    here = site_from(
        HALL "- {box: [0, 100, 300, 300], slab: {top: 100, top_slope: [-0.33, 0]}}\n"
             "- {box: [0, 260, 300, 300], slab: {top: 126, top_slope: [-0.33, 0], bottom: 100}}\n"
             "- {box: [300, 260, 340, 300], solid: true}\n",
        (stoa_nav_desc){0});
    stoa_path_desc up =
        between((stoa_vec3){600, 200, 0}, (stoa_vec3){50, 180, 84}, (stoa_path_options){0});
    expect_to_walk(up, 8);
    cr_expect_not(
        has_path(&here, between(up.from.position, (stoa_vec3){50, 284, 110}, up.options)));
}

Test(storeys, a_slab_that_moves_is_a_lift, .fini = close_site) {
    static const char *const lifts[] = {
        "- {box: [400, 0, 500, 100], slab: 128, trigger: {action: lift, by: anyone}}\n",
        "- {at: [450, 50], box: [-50, -50, 50, 50], slab: 128,\n"
        "   components: {platform: {low: 0, high: 128, pause: 2}}}\n"};
    for (int i = 0; i < 2; i++) {
        if (i) close_site();
        char items[512];
        snprintf(items, sizeof items, HALL "- {box: [500, 0, 1000, 400], slab: 128}\n%s", lifts[i]);
        here = site_from(items, (stoa_nav_desc){0});
        stoa_path_desc up =
            between((stoa_vec3){100, 300, 0}, (stoa_vec3){800, 300, 128}, (stoa_path_options){0});
        cr_expect_not(has_path(&here, up));
        up.options.lifts = true;
        expect_to_walk(up, 30);
    }
}

Test(storeys, only_a_swimmer_gets_out_of_deep_water, .fini = close_site) {
    const char *items = HALL "- {box: [300, 0, 700, 400], floor: -200, ceiling: 400, water: -12}\n";
    here = site_from(items, (stoa_nav_desc){0});
    stoa_path_desc across = between((stoa_vec3){50, 50, 0}, (stoa_vec3){950, 50, 0},
                                    (stoa_path_options){.drops = true});
    cr_expect_not(has_path(&here, across));
    close_site();
    here = site_from(items, (stoa_nav_desc){.swims = true});
    across.options.drops = false;
    expect_to_walk(across, 20);
}

#define DOORWAY                                                                                    \
    HALL "- {box: [480, 0, 520, 150], solid: true}\n- {box: [480, 250, 520, 400], solid: true}\n"

Test(storeys, a_door_that_swings_or_slides_is_opened_if_it_can_be, .fini = close_site) {
    static const char *const actions[] = {"action: swing, angle: -90", "action: swing, angle: 90",
                                          "action: slide, to: [0, -96]"};
    for (int i = 0; i < 6; i++) {
        if (i) close_site();
        char items[512];
        snprintf(items, sizeof items,
                 DOORWAY "- {at: [500, 156], box: [-4, -4, 4, 92], solid: true,\n"
                         "   trigger: {%s, by: %s}}\n",
                 actions[i / 2], i % 2 ? "players" : "anyone");
        here = site_from(items, (stoa_nav_desc){0});
        stoa_path_desc through =
            between((stoa_vec3){50, 50, 0}, (stoa_vec3){950, 50, 0}, (stoa_path_options){0});
        cr_expect_not(has_path(&here, through), "%s", items);
        through.options.doors = true;
        cr_assert_eq(has_path(&here, through), i % 2 == 0, "%s", items);
        if (i % 2) continue;
        cr_expect(steps_of_kind(&here, STOA_STEP_WAIT));
        expect_to_walk(through, 16);
    }
}

Test(storeys, a_ferry_is_waited_for_and_ridden, .fini = close_site) {
    here = site_from(HALL "- {box: [200, 0, 800, 400], floor: -300, ceiling: 400}\n"
                          "- {box: [202, 140, 322, 260], ceiling: 400,\n"
                          "   trigger: {action: travel, path: [[476, 0]], speed: 200, wait: 2}}\n",
                     (stoa_nav_desc){0});
    stoa_path_desc over =
        between((stoa_vec3){950, 50, 0}, (stoa_vec3){50, 50, 0}, (stoa_path_options){0});
    run_ticks(here.world, 1);
    cr_expect_not(has_path(&here, over));
    over.options.lifts = true;
    expect_to_walk(over, 25);
    expect_to_walk((stoa_path_desc){.from = over.to, .to = over.from, .options = over.options}, 25);
}

static void open_stacked(uint64_t seed, uint32_t features) {
    stoa_map *map = stoa_map_create("stacked", "test", NULL);
    cr_assert(map && (map->level = test_stacked_level(seed, features)));
    map->source.line_count = stoa_level_wall_count(map->level); // No fewer than its lines.
    here = site_of((test_map){.map = map}, (stoa_nav_desc){0});
}

// Where a body fits, as it shows by taking a step each way.
static stoa_place roomy_place(test_random *random) {
    stoa_space space = stoa_level_at_rest(here.map->level);
    for (;;) {
        stoa_place place = stoa_on_floor(space, test_random_footing(space, random, 60), 56);
        bool is_free = true;
        for (int i = 0; is_free && i < 8; i++) {
            stoa_body body = test_walker_body(false);
            stoa_position position = {place.position, place.sector};
            stoa_vec3 step = stoa_with_z(stoa_with_length(stoa_heading(45 * i), 6), 0);
            is_free =
                !stoa_try_step(space, NULL, (stoa_entity){0}, &body, &position, step).blocked &&
                fabsf(position.at.z - place.position.z) < 4;
        }
        if (is_free) return place;
    }
}

Test(storeys, paths_among_random_slabs_and_plane_portals_are_walked, .fini = close_site) {
    int found = 0, arrived = 0, between_layers = 0;
    for (uint64_t seed = 1; seed <= (test_full() ? 60 : 6); seed++) {
        if (seed > 1) close_site();
        open_stacked(seed, TEST_SLABS | TEST_CELLAR | (seed % 2 ? TEST_SHIFTED : 0) |
                               (seed % 3 ? 0 : TEST_SLOPES));
        test_random random = {seed};
        for (int i = 0; i < 20; i++) {
            stoa_path_desc desc = {.from = roomy_place(&random), .options.drops = i % 2};
            desc.to = roomy_place(&random);
            if (!has_path(&here, desc)) continue;
            found++;
            const stoa_sector *sectors = stoa_level_sectors(here.map->level);
            between_layers += (sectors[desc.from.sector].ceiling.height > 200) !=
                              (sectors[desc.to.sector].ceiling.height > 200);
            arrived += walks(desc, 5 + (int)here.path.length / 60, &(stoa_vec3){0});
        }
    }
    cr_expect(found > 30 && between_layers > 5, "%d paths, %d between layers", found,
              between_layers);
    // A step that is only just within reach may hold a walker up. In a short run, one such place
    // may lie on several of the paths.
    cr_expect_geq(arrived, found * (test_full() ? 0.97 : 0.9), "%d of %d", arrived, found);
}
