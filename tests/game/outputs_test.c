// No output option may cost a file, or the work that was meant for it.
#include "serving.h"

#include <stoa/private/file.h>

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SIM(...) STOA("sim", "--json", "--file", "pack", __VA_ARGS__)
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)
#define ENDLESS "2000000000"

// A command, its output option, and one more option that it needs or can take.
static const char *const writers[][4] = {
    {"export", "--out", "--skill", "3"},    {"shot", "--out", "--size", "16x16"},
    {"check", "--plot", "--skill", "3"},    {"sim", "--save", "--until", "1"},
    {"sim", "--record", "--until", "1"},    {"sim", "--hashes", "--until", "1"},
    {"profile", "--trace", "--until", "1"}, {"serve", "--hashes", "--until", "1"},
    {"play", "--record", "--skill", "3"},   {"profile", "--plot", "--until", "1"}};

enum {
    WRITERS = sizeof writers / sizeof *writers
};

static void expect_all_spare(const char *option, const char *input, const char *output) {
    uint64_t before = stoa_file_stamp(output);
    cr_assert_neq(before, 0);
    for (size_t i = 0; i < WRITERS; i++) {
        const char *const *writer = writers[i];
        expect_refusal(1, "would overwrite",
                       STOA(writer[0], option, input, writer[1], output, writer[2], writer[3]));
    }
    cr_expect_eq(stoa_file_stamp(output), before);
}

USER_TEST(outputs, none_overwrites_a_pack_by_any_name) {
    output_of(STOA("export", "--file", "pack", "--out", "m.wad"));
    cr_assert(!symlink("m.wad", "soft.wad") && !link("m.wad", "hard.wad"));
    const char *const names[] = {"m.wad", "pack/../m.wad", "soft.wad", "hard.wad"};
    for (size_t i = 0; i < 4; i++) expect_all_spare("--file", "m.wad", names[i]);
    expect_all_spare("--file", "pack", "pack/levels/room.yaml");
    test_scratch_text(&user_folder, "my.yaml", "version: 1\n");
    expect_all_spare("--layout", "my.yaml", "./my.yaml");
    cr_assert(stoa_folder_make("doom", NULL) && !link("m.wad", "doom/freedoom2.wad"));
    expect_all_spare("--iwad", "FREEDOOM2", "m.wad");
    expect_all_spare("--skill", "3", "doom/freedoom2.wad");
}

USER_TEST(outputs, a_picture_in_a_folder_pack_is_replaced_only_if_a_shot_made_it) {
    size_t size;
    const char *art = stoa_file_read(TEST_SOURCE_DIR "/assets/art/wisp.png", 1 << 24, &size, NULL);
    test_scratch_write(&user_folder, "pack/wisp.png", art, size);
    free((void *)art);
    expect_all_spare("--file", "pack", "pack/wisp.png");
    for (int again = 0; again < 2; again++) {
        output_of(STOA("shot", "--file", "pack", "--size", "16x16", "--out", "pack/shot.png"));
        output_of(STOA("profile", "--file", "pack", "--until", "1", "--trace", "pack/t.json",
                       "--plot", "pack/t.svg", "--size", "16x16"));
        output_of(SIM("--until", "1", "--save", "pack/a.save", "--record", "pack/a.demo",
                      "--hashes", "pack/a.txt"));
    }
}

USER_TEST(outputs, only_a_save_may_replace_the_save_that_was_loaded) {
    output_of(SIM("--until", "5", "--save", "a.save", "--record", "a.demo"));
    expect_refusal(1, "overwrite --load", SIM("--load", "a.save", "--record", "./a.save"));
    expect_refusal(1, "overwrite --load", SIM("--load", "a.save", "--hashes", "a.save"));
    expect_refusal(1, "overwrite --load", STOA("shot", "--load", "a.save", "--out", "a.save"));
    expect_refusal(1, "overwrite --replay", SIM("--replay", "a.demo", "--save", "a.demo"));
    output_of(SIM("--load", "a.save", "--until", "9", "--save", "a.save"));
    cr_expect_eq(number_at(json_of(SIM("--load", "a.save")), "tick"), 9);
    cr_expect_eq(number_at(json_of(SIM("--replay", "a.demo")), "tick"), 5);
}

USER_TEST(outputs, two_may_share_a_device_but_not_a_file_even_before_it_exists) {
    cr_assert(!symlink("x", "link"));
    const char *const names[] = {"x", "pack/../x", "link"};
    for (size_t i = 0; i < 3; i++)
        expect_refusal(1, "overwrite --save",
                       SIM("--until", "1", "--save", "x", "--record", names[i]));
    cr_expect_eq(stoa_file_kind_of("x"), STOA_FILE_MISSING);
    output_of(SIM("--until", "1", "--save", "/dev/null", "--record", "/dev/null"));
}

// Were they not refused at the start, these would run for ever or need a display.
USER_TEST(outputs, a_place_that_cannot_be_written_is_refused_before_any_work) {
    const char *const places[] = {"nodir/a", "pack", "new/", "pack/levels/room.yaml/a"};
    for (size_t i = 0; i < 4; i++) {
        const char *words = PRINT("cannot write %s", places[i]);
        expect_refusal(1, words, SIM("--until", ENDLESS, "--save", places[i]));
        expect_refusal(1, words, STOA("--file", "pack", "--record", places[i]));
        expect_refusal(1, words, STOA("profile", "--until", ENDLESS, "--trace", places[i]));
    }
}

static off_t size_of(const char *path) {
    struct stat status;
    return stat(path, &status) ? 0 : status.st_size;
}

USER_TEST(outputs, an_interrupted_sim_writes_all_that_was_asked_for) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < 3; i++) {
        unlink("a.txt");
        test_program sim = test_start(SIM("--until", ENDLESS, "--input", "random:1", "--save",
                                          "a.save", "--record", "a.demo", "--hashes", "a.txt"));
        TEST_AWAIT(size_of("a.txt"));
        kill(sim.pid, signals[i]);
        test_output output = test_finish(&sim);
        cr_assert(output.status == 0 && strstr(output.err, "interrupted at"), "%s", output.err);
        const char *hash = text_at(json_of(SIM("--load", "a.save")), "hash");
        cr_expect(strstr(output.out, hash));
        cr_expect_str_eq(text_at(json_of(SIM("--replay", "a.demo")), "hash"), hash);
        cr_expect(strstr(test_scratch_read(&user_folder, "a.txt", NULL), hash));
        test_output_release(&output);
    }
}

USER_TEST(outputs, a_crash_keeps_the_demo_so_far) {
    test_program sim =
        test_start(SIM("--until", ENDLESS, "--input", "random:1", "--record", "a.demo"));
    TEST_AWAIT(size_of("a.demo") > 20000);
    kill(sim.pid, SIGKILL);
    test_output output = test_finish(&sim);
    test_output_release(&output);
    output = test_run(SIM("--replay", "a.demo"));
    cr_expect(output.status == 0 && strstr(output.err, "a.demo is cut short"), "%s", output.err);
    test_output_release(&output);
    json_t *replayed = json_of(SIM("--replay", "a.demo"));
    cr_expect_gt(number_at(replayed, "tick"), 100);
    json_t *again =
        json_of(SIM("--input", "random:1", "--until", PRINT("%.0f", number_at(replayed, "tick"))));
    cr_expect_str_eq(text_at(replayed, "hash"), text_at(again, "hash"));
}

USER_TEST(outputs, options_that_a_save_or_a_demo_would_override_are_refused) {
    output_of(SIM("--until", "5", "--skill", "2", "--save", "a.save", "--record", "a.demo"));
    expect_refusal(1, "at skill 2, not 3", SIM("--load", "a.save", "--skill", "3"));
    expect_refusal(1, "at skill 2, not 5", SIM("--replay", "a.demo", "--skill", "5"));
    expect_refusal(1, "without --god", SIM("--load", "a.save", "--god"));
    expect_refusal(1, "without --no-monsters", SIM("--load", "a.save", "--no-monsters"));
    expect_refusal(1, "not a run of the seed 4", SIM("--load", "a.save", "--seed", "4"));
    output_of(SIM("--load", "a.save", "--skill", "2"));
}

USER_TEST(outputs, a_command_that_fails_to_start_leaves_the_hashes_as_they_were) {
    output_of(SIM("--until", "5", "--save", "a.save", "--record", "a.demo"));
    test_scratch_text(&user_folder, "a.txt", "earlier");
    expect_refusal(1, "no map", SERVE("--map", "nowhere", "--hashes", "a.txt"));
    expect_refusal(1, "stoa: a.demo: the replay differs",
                   SIM("--load", "a.save", "--replay", "a.demo", "--hashes", "a.txt"));
    test_program server = test_start(SERVE("--password", "word", PATIENT));
    expect_refusal(
        1, "password",
        CLIENT(await_address(&server).text, "--until", "1", "--hashes", "a.txt", PATIENT));
    kill(server.pid, SIGINT);
    expect_end(&server, 0, "tick");
    cr_expect_str_eq(test_scratch_read(&user_folder, "a.txt", NULL), "earlier");
}

USER_TEST(outputs, hashes_replace_neither_the_servers_base_pack_nor_its_saved_game) {
    cr_assert(stoa_folder_make("doom", NULL));
    output_of(STOA("export", "--file", "pack", "--out", "doom/base.wad"));
    uint64_t stamp = stoa_file_stamp("doom/base.wad");
    test_program server = test_start(SERVE("--iwad", "base.wad", PATIENT));
    stoa_address_text at = await_address(&server);
    expect_refusal(1, "overwrite the base pack",
                   CLIENT(at.text, "--until", "1", "--hashes", "doom/base.wad", PATIENT));
    cr_expect_eq(stoa_file_stamp("doom/base.wad"), stamp);
    const char *line = find_in_log(&server, "stoa/coop/");
    cr_assert(line);
    const char *save = PRINT("%.*s", (int)strcspn(line, "\n"), line);
    kill(server.pid, SIGINT);
    expect_end(&server, 0, "tick");
    expect_refusal(1, "overwrite the saved game",
                   SERVE("--iwad", "base.wad", "--until", "1", "--hashes", save));
}

// The demo outgrows the limit on a file's size, and the save does not.
USER_TEST(outputs, a_demo_that_cannot_be_written_does_not_cost_the_save) {
    expect_refusal(1, "cannot write a.demo",
                   TEST_ARGS("prlimit", "--fsize=16384", STOA_PROGRAM, "sim", "--file", "pack",
                             "--input", "random:1", "--until", "2000", "--record", "a.demo",
                             "--save", "a.save"));
    cr_expect_eq(
        number_at(json_of(STOA("sim", "--json", "--file", "pack", "--load", "a.save")), "tick"),
        2000);
}
