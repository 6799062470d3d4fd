// `stoa export` lists what it leaves out, and what it writes can be edited.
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
        .lines = {"special = 999;", "special = 998; comment = \"a\";", "special = 82;"},
        .sectors = {"desaturation = 1.0; hidden = false;"},
        .more = "thing { x = 9; y = 9; type = 31000; arg0 = 1; } weather { rain = 1; }"});
    expect_left_out("map.wad",
                    TEST_ARGS("line special 999", "line special 998", "scripts",
                              "desaturated sectors (sector key desaturation)",
                              "the UDMF linedef key \"comment\"", "UDMF blocks \"weather\"",
                              "the arguments of thing type 31000"));
}

USER_TEST(export, a_no_break_space_in_udmf_is_a_space) {
    write_udmf(&(sample_udmf){.lines = {"special\u00a0=\u00a0999;"}});
    expect_left_out("map.wad", TEST_ARGS("line special 999"));
}

USER_TEST(export, friction_is_written_and_wind_is_listed) {
    user_write_room("  - {box: [-200, -200, 200, 200], friction: 0.25}\n");
    expect_left_out("pack", (const char *const[]){NULL});
    json_t *ours =
        json_of(STOA("sim", "--json", "--file", "pack", "--input", "random:1", "--until", "30"));
    json_t *theirs =
        json_of(STOA("sim", "--json", "--file", "out.wad", "--input", "random:1", "--until", "30"));
    cr_expect_float_eq(number_at(theirs, "player.x"), number_at(ours, "player.x"), 0.01);
    user_write_room("  - {box: [-200, -200, 200, 200], wind: [9, 0]}\n");
    expect_left_out("pack", TEST_ARGS("winds, currents and pushers"));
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

USER_TEST(export, what_the_base_pack_says_of_the_map_is_not_listed) {
    user_install_freedoom();
    test_scratch_text(&user_folder, "own/levels/MAP06.yaml",
                      "items: [{box: [-64, -64, 64, 64]}, {start: 1}]");
    test_scratch_text(&user_folder, "own/UMAPINFO", "map MAP06 { levelname = \"Hall\" }");
    expect_left_out("own", TEST_ARGS("the title"));
    test_scratch_text(&user_folder, "own/UMAPINFO", "map MAP06 { partime = 7 intertext = \"On\" }");
    expect_left_out("own", TEST_ARGS("the par time", "the story"));
}

USER_TEST(export, components_still_find_the_things_and_shapes_that_they_name) {
    user_write_room("  - {name: spot, at: [64, 96], height: 8}\n"
                    "  - {name: deck, box: [100, 100, 200, 200], slab: 72}\n"
                    "  - {name: pit, box: [-200, 100, -100, 200], floor: -24}\n"
                    "  - {at: [9, 9], components: {parent: {entity: spot, offset: [1, 0, 0]}}}\n"
                    "  - {at: [9, 9], components: {parent: {entity: deck, offset: [1, 0, 0]}}}\n"
                    "  - {at: [9, 9], components: {parent: {entity: pit, offset: [1, 0, 0]}}}\n");
    expect_left_out("pack", (const char *const[]){NULL});
    output_of(STOA("sim", "--file", "out.wad", "--until", "2", "--save", "end.save"));
    const char *dump = output_of(STOA("dump", "--load", "end.save"));
    cr_expect(strstr(dump, "[65, 96, 8]") && strstr(dump, "[151, 150, 72]") &&
                  strstr(dump, "[-149, 150, -24]"),
              "%s", dump);
}

// The texts are of one length, so the WAD's directory stays right.
static void edit_export(const char *old, const char *edited) {
    size_t size;
    char *wad = (char *)test_scratch_read(&user_folder, "out.wad", &size);
    char *at = memmem(wad, size, old, strlen(old));
    cr_assert(at && strlen(old) == strlen(edited), "%s", old);
    for (; at; at = memmem(wad, size, old, strlen(old))) memcpy(at, edited, strlen(old));
    test_scratch_write(&user_folder, "out.wad", wad, size);
}

// The player drifts east over the line.
static void export_a_delayed_exit(void) {
    user_write_room(
        "  - {box: [16, -64, 250, 64], trigger: {action: exit, when: crossed, delay: 2}}\n"
        "  - {actor: blossom, at: [-99, 99]}\n"
        "  - {box: [-64, -64, 16, 64], tag: 1}\n"
        "triggers: [{action: carry, target: 1, scroll: [100, 0]}]\n");
    output_of(STOA("export", "--file", "pack", "--out", "out.wad"));
}

static double last_tick(void) {
    return number_at(json_of(STOA("sim", "--json", "--file", "out.wad", "--until", "300")), "tick");
}

static bool check_says(const char *words) {
    return strstr(output_of(STOA("check", "--file", "out.wad")), words);
}

USER_TEST(export, whichever_of_a_special_and_its_user_triggers_is_edited_counts) {
    export_a_delayed_exit();
    double delayed = last_tick();
    cr_assert(delayed > 70 && delayed < 200, "%g", delayed);
    cr_expect_not(check_says("user_triggers"));
    edit_export("delay: 2", "delay: 3");
    cr_expect_eq(last_tick(), delayed + 35);
    edit_export("special = 243;", "special = 244;");
    cr_expect_eq(last_tick(), delayed - 70);
    cr_expect(check_says("its special has been edited"));
    edit_export("special = 244;", "              ");
    cr_expect_eq(last_tick(), 300);
}

USER_TEST(export, in_an_earlier_versions_export_a_difference_is_named) {
    export_a_delayed_exit();
    double delayed = last_tick();
    edit_export("user_special", "//er_special");
    cr_expect_not(check_says("user_triggers"));
    edit_export("playercross = true;", "playeruse   = true;");
    cr_expect(check_says("differs from its user_triggers"));
    cr_expect_eq(last_tick(), delayed);
}

USER_TEST(export, a_named_actor_can_be_given_another_type) {
    export_a_delayed_exit();
    edit_export("type = 9001;", "type = 7777;");
    cr_expect(check_says("no longer blossom") && check_says("thing type 7777"));
}
