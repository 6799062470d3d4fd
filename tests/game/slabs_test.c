// Slabs, water and gravity, through the program.
#include "user.h"

#include <stoa/file.h>

#include <stdlib.h>
#include <string.h>

#define SIM(...) STOA("sim", "--json", "--file", __VA_ARGS__)

USER_TEST(slabs, the_manual_s_level_has_no_faults_and_resumes_exactly) {
    char *page = stoa_file_read(TEST_SOURCE_DIR "/docs/levels.md", SIZE_MAX, &(size_t){0}, NULL);
    cr_assert(page);
    const char *start = strstr(strstr(page, "## Slabs and water"), "version: 1");
    test_scratch_write(&user_folder, "canal.yaml", start, (size_t)(strstr(start, "```") - start));
    free(page);
    cr_expect_null(strstr(output_of(STOA("check", "--file", "canal.yaml")), "warning"));
    json_t *whole = json_of(SIM("canal.yaml", "--input", "random:1", "--until", "400"));
    json_of(SIM("canal.yaml", "--input", "random:1", "--until", "200", "--save", "half.save"));
    json_t *resumed =
        json_of(SIM("canal.yaml", "--input", "random:1", "--until", "400", "--load", "half.save"));
    cr_expect_str_eq(text_at(resumed, "hash"), text_at(whole, "hash"));
}

USER_TEST(slabs, a_platform_moves_its_slab_and_a_lantern_hangs_in_its_own_storey) {
    test_scratch_text(&user_folder, "car.yaml",
                      "items:\n- {box: [0, 0, 512, 512], ceiling: 400}\n"
                      "- {at: [128, 128], box: [-64, -64, 64, 64], slab: 16, items: [{start: 1}],\n"
                      "   components: {platform: {low: 16, high: 100, speed: 70, pause: 9}}}\n"
                      "- {box: [256, 0, 512, 512], name: loft, slab: 216}\n"
                      "- {actor: lantern, at: [400, 100], height: 36}\n"
                      "- {actor: lantern, at: [400, 200], height: 36, on: loft}\n");
    json_t *end = json_of(SIM("car.yaml", "--until", "70", "--save", "end.save"));
    cr_expect_eq(number_at(end, "player.z"), 100);
    const char *dump = output_of(STOA("dump", "--load", "end.save"));
    cr_expect(strstr(dump, "[400, 100, 100]") && strstr(dump, "[400, 200, 300]"), "%s", dump);
}

USER_TEST(slabs, a_thing_stays_in_the_air_where_there_is_no_gravity) {
    test_scratch_text(&user_folder, "void.yaml",
                      "items:\n- {box: [0, 0, 512, 512], gravity: 0}\n- {start: 1, at: [32, 32]}\n"
                      "- {actor: amphora, at: [400, 100], height: 50,\n"
                      "   components: {body: {gravity: 1}, velocity: {}}}\n");
    json_of(SIM("void.yaml", "--until", "70", "--save", "end.save"));
    const char *dump = output_of(STOA("dump", "--load", "end.save"));
    cr_expect(strstr(dump, "[400, 100, 50]"), "%s", dump);
}

USER_TEST(slabs, sprites_rise_with_the_floor_or_the_slab_that_they_stand_on) {
    test_scratch_text(
        &user_folder, "lifts.yaml",
        "items:\n- {box: [0, 0, 512, 512], ceiling: 400}\n- {start: 1, at: [32, 32]}\n"
        "- {box: [100, 100, 200, 200], trigger: {action: floor, offset: 40, when: starting}}\n"
        "- {at: [350, 350], box: [-50, -50, 50, 50], name: car, slab: 64,\n"
        "   components: {platform: {low: 64, high: 100, pause: 9}}}\n"
        "- {at: [150, 150], height: 1, sprite: amphoraA}\n"
        "- {at: [160, 160], height: 300, sprite: {picture: amphoraA, alignment: ceiling}}\n"
        "- {at: [330, 330], on: car, sprite: amphoraA}\n"
        "- {at: [370, 370], sprite: amphoraA}\n");
    output_of(STOA("export", "--file", "lifts.yaml", "--out", "lifts.wad"));
    for (int i = 0; i < 2; i++) {
        json_of(SIM(i ? "lifts.wad" : "lifts.yaml", "--until", "70", "--save", "end.save"));
        const char *dump = output_of(STOA("dump", "--load", "end.save"));
        cr_expect(strstr(dump, "[150, 150, 41]") && strstr(dump, "[160, 160, 300]") &&
                      strstr(dump, "[330, 330, 100]") && strstr(dump, "[370, 370, 0]"),
                  "%s", dump);
    }
}

USER_TEST(slabs, check_warns_of_slabs_and_water_that_never_show) {
    test_scratch_text(
        &user_folder, "lost.yaml",
        "items:\n- {box: [0, 0, 900, 512], name: hall}\n"
        "- {box: [100, 100, 150, 200], slab: 400}\n"
        "- {box: [200, 100, 250, 200], slab: -50, name: sunk}\n"
        "- {box: [300, 100, 350, 200], water: -16}\n"
        "- {box: [400, 100, 450, 200], slab: -50, name: riser}\n"
        "- {box: [500, 100, 550, 200], water: -16, trigger: {action: floor, offset: -64}}\n"
        "- {at: [600, 100], box: [-9, -9, 9, 9], slab: -50, components: {platform: {}}}\n"
        "- {box: [700, 100, 750, 200], slab: 0}\n- {start: 1, at: [32, 32]}\n"
        "triggers: {action: floor, offset: 99, target: riser}\n");
    const char *said = output_of(STOA("check", "--file", "lost.yaml"));
    cr_expect(strstr(said, "lost.yaml:3: the slab is wholly above the ceiling") &&
                  strstr(said, "lost.yaml:4: the slab is wholly under the floor") &&
                  strstr(said, "lost.yaml:5: the water is wholly under the floor"),
              "%s", said);
    int count = 0;
    for (const char *at = said; (at = strstr(at, "wholly")); at++) count++;
    cr_expect_eq(count, 3, "%s", said);
}

// The amphora on the bottom stays there, and the sprite on the water rises.
USER_TEST(slabs, the_manual_s_tide_moves_the_water_and_not_the_floor) {
    char *page = stoa_file_read(TEST_SOURCE_DIR "/docs/levels.md", SIZE_MAX, &(size_t){0}, NULL);
    cr_assert(page);
    const char *start = strstr(strstr(page, "| A tide |"), "`slab:") + 1;
    const char *level = stoa_arena_print(
        &user_folder.arena,
        "items:\n- {box: [0, 0, 512, 512], floor: -100}\n- {start: 1, at: [32, 32]}\n"
        "- {at: [256, 256], box: [-99, -99, 99, 99], name: sea, %.*s}\n"
        "- {at: [200, 200], actor: amphora}\n- {at: [300, 300], sprite: amphoraA, on: sea}\n",
        (int)(strchr(start, '`') - start), start);
    free(page);
    test_scratch_text(&user_folder, "tide.yaml", level);
    json_of(SIM("tide.yaml", "--until", "230", "--save", "end.save"));
    const char *dump = output_of(STOA("dump", "--load", "end.save"));
    cr_expect(strstr(dump, "[200, 200, -100]") && strstr(dump, "[300, 300, -10]"), "%s", dump);
}
