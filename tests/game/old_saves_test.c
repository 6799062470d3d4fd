// Saves of released versions, and of programs whose components differ from this one's.
#include "saves/saves.h"
#include "user.h"
#include "whole_game.h"

#include <stoa/file.h>

#include <string.h>

#define RELEASED TEST_SOURCE_DIR "/../shared/released"
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)

static void expect_whole(const char *option, const char *path) {
    test_output output = test_run(STOA("sim", option, path, "--save", "again.save"));
    // The only warning that may be is that a demo's rules are old.
    const char *warning = strstr(output.err, PRINT("warning: %s:", path));
    cr_expect(output.status == 0 && !warning && !strstr(output.err, "cut short"), "%s: %s", path,
              output.err);
    test_output_release(&output);
}

// Returns how many files it has opened.
static size_t open_all_in(const char *folder) {
    size_t count, opened = 0;
    const stoa_folder_entry *entries = stoa_folder_list(folder, &user_folder.arena, &count, NULL);
    for (size_t i = 0; entries && i < count; i++) {
        const char *path = PRINT("%s/%s", folder, entries[i].name), *type = strrchr(path, '.');
        if (entries[i].kind == STOA_FILE_FOLDER) opened += open_all_in(path);
        if (strcmp(type, ".save") != 0 && strcmp(type, ".demo") != 0) continue;
        expect_whole(strcmp(type, ".save") ? "--replay" : "--load", path);
        opened++;
    }
    return opened;
}

USER_TEST(old_saves, all_that_was_released_opens_whole) {
    if (stoa_file_kind_of(RELEASED) != STOA_FILE_FOLDER)
        cr_skip_test("there is no ../shared/released");
    user_install_freedoom();
    cr_expect_geq(open_all_in(RELEASED), 7);
    json_t *all = json_load_file(RELEASED "/b9a1792/expected.json", 0, NULL), *expected;
    cr_assert(json_object_size(all));
    const char *name;
    json_object_foreach(all, name, expected) {
        json_t *loaded =
            json_of(STOA("sim", "--json", "--load", PRINT(RELEASED "/b9a1792/%s", name)));
        cr_expect_str_eq(text_at(loaded, "map"), text_at(expected, "map"));
        static const char *const numbers[] = {"tick", "player.x", "player.y", "player.z",
                                              "player.sector"};
        for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
            cr_expect_eq(number_at(loaded, numbers[i]), number_at(expected, numbers[i]), "%s: %s",
                         name, numbers[i]);
    }
    json_decref(all);
}

USER_TEST(old_saves, what_a_load_drops_is_reported_and_what_is_new_is_not) {
    options given;
    stoa_error err = {0};
    cr_assert(options_parse(&whole_game, 4, (char *[]){"stoa", "sim", "--file=pack", "--until=1"},
                            &given, &err),
              "%s", err.message);
    stoa_scenario start = stoa_app_scenario(&given);
    stoa_session *game = stoa_session_open(&given, &start, &err);
    const stoa_type weather = {.name = "weather\033", .role = STOA_ROLE_SINGLETON};
    cr_assert(game && stoa_world_define(game->world, &weather, NULL, &err) &&
                  stoa_session_save(game, "old.save", NULL, 0, &err),
              "%s", err.message);
    stoa_session_close(game);
    test_output output = test_run(STOA("sim", "--file", "pack", "--load", "old.save"));
    cr_expect_eq(output.status, 0);
    cr_expect(strstr(output.err, "warning: old.save: weather?: there is no such singleton now"),
              "%s", output.err);
    test_output_release(&output);

    output = test_run(STOA("sim", "--file", (TEST_SOURCE_DIR "/tests/game/samples/room.yaml"),
                           "--load", (TEST_SOURCE_DIR "/tests/game/samples/version1.save")));
    cr_expect(output.status == 0 && !strstr(output.err, "version1.save"), "%s", output.err);
    test_output_release(&output);
}
