// Every map of Freedoom and of the gallery.
#include "sampling.h"
#include "session.h"
#include "user.h"
#include "whole_game.h"

#include <stoa/components.h>
#include <stoa/controls.h>
#include <stoa/private/random_input.h>
#include <stoa/space.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

USER_TEST(maps, check_reports_counts_faults_and_what_does_not_run) {
    user_write_room("  - {box: [0, 100, 50, 150], floor: 8, floor_texture: absent}\n"
                    "  - {at: [9, 9], actor: dragon}\n");
    json_t *result = json_of(STOA("check", "--json", "--file", "pack", "--plot", "plan.png"));
    cr_expect_eq(json_array_size(member(result, "maps")), 1);
    json_t *map = member(result, "maps.0");
    cr_expect(number_at(map, "sectors") == 2 && number_at(map, "lines") == 8);
    cr_expect(number_at(map, "things") == 2 && number_at(map, "start.floor") == 0);
    cr_expect(strstr(text_at(map, "warnings.0"), "absent"));
    cr_expect(strstr(text_at(map, "unsupported.0"), "dragon"));
    cr_expect(!strncmp(test_scratch_read(&user_folder, "plan.png", NULL), "\x89PNG", 4));
}

USER_TEST(maps, check_counts_the_monsters_of_a_yaml_level) {
    user_install_freedoom();
    user_write_room("  - {at: [99, 99], actor: zombie}\n  - {at: [-99, 99], actor: shells}\n");
    cr_expect_eq(number_at(json_of(STOA("check", "--json", "--file", "pack")), "maps.0.kills"), 1);
}

USER_TEST(maps, check_goes_on_past_a_map_that_does_not_load) {
    test_scratch_text(&user_folder, "pack/levels/a_broken.yaml", "items: 7\n");
    test_output output = test_run(STOA("check", "--file", "pack"));
    cr_expect(output.status == 1 && strstr(output.out, "room") &&
              strstr(output.err, "a_broken.yaml:1"));
    test_output_release(&output);
}

// The survey's columns are these, after the pack and the map.
static void expect_as_surveyed(char *row) {
    static const char *const columns[] = {"vertices", "lines",       "sides",        "sectors",
                                          "things",   "secrets",     "kills",        "start.x",
                                          "start.y",  "start.angle", "start.sector", "start.floor"};
    const char *pack = strsep(&row, "\t"), *name = strsep(&row, "\t");
    json_t *map = member(json_of(STOA("check", "--json", "--iwad", pack, "--map", name)), "maps.0");
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        cr_expect_eq(number_at(map, columns[i]), strtod(row, &row), "%s %s: %s", pack, name,
                     columns[i]);
    const json_t *notes = member(map, "unsupported");
    for (size_t i = 0; i < json_array_size(notes); i++)
        cr_expect_null(strstr(json_string_value(json_array_get(notes, i)), "thing type"), "%s %s",
                       pack, name);
}

USER_TEST(maps, check_agrees_with_the_survey_of_freedoom) {
    user_install_freedoom();
    FILE *survey = fopen(TEST_SOURCE_DIR "/../shared/data/freedoom_maps.tsv", "r");
    if (!survey) cr_skip_test("the survey, ../shared/data/freedoom_maps.tsv, is absent");
    char row[256];
    int rows = 0;
    for (; fgets(row, sizeof row, survey); rows++)
        if (rows && (test_full() || rows % 20 == 5)) expect_as_surveyed(row);
    fclose(survey);
    cr_expect_eq(rows, 101);
}

static void roam(stoa_session *game, uint32_t index) {
    stoa_error err;
    cr_assert(session_enter_map(game, index, &err), "%s", err.message);
    stoa_world *world = game->world;
    stoa_entity player = stoa_find_player(world, 0);
    for (uint64_t tick = 0; tick < 10000; tick++) {
        *stoa_write_all(world, stoa_input, NULL) = stoa_random_input(index, tick);
        cr_assert(stoa_world_step(world, &err), "%s", err.message);
        stoa_position now = *stoa_read(world, player, stoa_position);
        stoa_space space = {game->map->level, stoa_read_all(world, stoa_sector_state, NULL)};
        if (now.sector == STOA_NONE ||
            !stoa_sector_contains(space, now.sector, (stoa_vec2){now.at.x, now.at.y}) ||
            !(now.at.z >= stoa_floor_at(space, now.sector, now.at.x, now.at.y) - 0.01))
            cr_assert_fail("left %s on tick %d, at %g,%g,%g", game->map->name, (int)tick, now.at.x,
                           now.at.y, now.at.z);
    }
}

// Roams the maps of the top pack, or one in `stride` of them.
static void roam_pack(const char *iwad, uint32_t stride) {
    stoa_error err;
    stoa_session *game = session_open_packs(
        &(options){.modules = &whole_game, .command = COMMAND_CHECK, .iwad = iwad},
        &(stoa_scenario){.tour = true, .skill = 3}, &err);
    cr_assert_not_null(game, "%s", err.message);
    const stoa_packs *packs = game->stack.packs;
    uint32_t seen = 0;
    for (uint32_t i = 0; i < stoa_packs_map_count(packs); i++)
        if (stoa_packs_map(packs, i).pack + 1 == stoa_packs_count(packs) && seen++ % stride == 0)
            roam(game, i);
    cr_expect_geq(seen, 6);
    stoa_session_close(game);
}

USER_TEST(maps, random_input_never_leaves_the_gallery) {
    roam_pack(NULL, 1);
}

USER_TEST(maps, random_input_never_leaves_a_freedoom_map) {
    user_install_freedoom();
    const char *const packs[] = {"freedoom1.wad", "freedoom2.wad", "freedm.wad"};
    for (size_t i = 0; i < 3; i++) roam_pack(packs[i], test_full() ? 1 : 19);
}
