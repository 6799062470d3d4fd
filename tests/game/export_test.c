// `stoa export` lists what it leaves out.
#include "samples.h"
#include "user.h"

#include <string.h>

static void expect_left_out(const char *file, const char *const *wanted) {
    test_output output = test_run(STOA("export", "--json", "--file", file, "--out", "out.wad"));
    cr_assert_eq(output.status, 0, "%s", output.err);
    json_t *result = json_loads(output.out, 0, NULL);
    size_t count = 0;
    for (; wanted[count]; count++) {
        const char *line = stoa_arena_print(&user_folder.arena, "left out: %s\n", wanted[count]);
        cr_expect(strstr(output.err, line), "no %s in %s", line, output.err);
    }
    cr_expect_eq(json_array_size(member(result, "left_out")), count, "%s", output.out);
    json_decref(result);
    test_output_release(&output);
}

static void write_udmf(const sample_udmf *map) {
    sample wad = sample_udmf_wad(&user_folder.arena, map);
    test_scratch_write(&user_folder, "map.wad", wad.data, wad.size);
}

USER_TEST(export, specials_and_keys_that_were_not_read_are_listed) {
    write_udmf(&(sample_udmf){
        .lines = {"special = 160;", "special = 209; passuse = true;", "special = 80;"},
        .sectors = {"fadecolor = 255; hidden = false;"},
        .more = "thing { x = 9; y = 9; type = 31000; arg0 = 1; } weather { rain = 1; }"});
    expect_left_out("map.wad",
                    TEST_ARGS("3D floors", "deep water", "scripts", "fog",
                              "the UDMF linedef key \"passuse\"", "UDMF blocks \"weather\"",
                              "the arguments of thing type 31000"));
}

USER_TEST(export, a_no_break_space_in_udmf_is_a_space) {
    write_udmf(&(sample_udmf){.lines = {"special\u00a0=\u00a0160;"}});
    expect_left_out("map.wad", TEST_ARGS("3D floors"));
}

USER_TEST(export, a_plain_level_loses_nothing) {
    expect_left_out("pack", (const char *const[]){NULL});
    write_udmf(&(sample_udmf){.lines = {"twosided = false;"}});
    expect_left_out("map.wad", (const char *const[]){NULL});
}

USER_TEST(export, what_stays_in_the_packs_is_listed) {
    user_paint("textures/SW1A", RED);
    user_paint("textures/SW2A", GREEN);
    test_scratch_text(&user_folder, "pack/actors/own.yaml", "body: {}");
    test_scratch_text(&user_folder, "pack/music/tune.mid", "MThd");
    test_scratch_text(&user_folder, "pack/UMAPINFO",
                      "map room { levelname = \"Hall\" partime = 9 next = \"room\" }");
    user_write_room("  - {actor: own}\n"
                    "  - {start: 9}\n"
                    "  - {components: {model: {file: models/automaton.glb}}}\n"
                    "  - {circle: 8, at: [99, 0], solid: true, sides: SW1A}\n"
                    "music: tune\n");
    expect_left_out("pack", TEST_ARGS("the other face of the switch SW1A", "the title",
                                      "the starts of players after the first 8", "the par time",
                                      "the files of the actor own", "where the exits lead",
                                      "the file of the model models/automaton.glb",
                                      "the file of the music tune"));
}
