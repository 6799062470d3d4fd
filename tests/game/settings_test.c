#include "settings/settings.h"
#include "user.h"
#include "whole_game.h"

#include <stoa/private/embedded.h>
#include <stoa/private/file.h>

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "settings.yaml"

static stoa_error err;

static settings load(const char *text) {
    settings loaded;
    cr_assert(settings_load(NULL, test_scratch_text(&user_folder, FILE_NAME, text), &loaded, &err),
              "%s", err.message);
    return loaded;
}

Test(settings, the_defaults_name_every_setting_and_bind_every_action) {
    const stoa_embedded_file *file = stoa_embedded_find("assets/settings.yaml");
    settings usual = {0};
    memset(usual.values, -1, sizeof usual.values);
    cr_assert(settings_parse(&usual, file->path, file->bytes, file->size, &err), "%s", err.message);
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        cr_expect_geq(usual.values[id], 0, "%s", setting_table[id].key);
    for (const action_info *info = action_table; info->name; info++)
        cr_expect_neq(*settings_keys_text(&usual, info->action).text, 0, "%s", info->name);
}

Test(settings, a_file_of_version_1_still_loads) {
    settings old;
    cr_assert(settings_load(&whole_game.settings,
                            TEST_SOURCE_DIR "/tests/game/samples/version1.settings.yaml", &old,
                            &err),
              "%s", err.message);
    cr_expect(old.values[SETTING_MUSIC_VOLUME] == 35 && old.values[SETTING_FOV] == 105);
    cr_expect_str_eq(settings_value_text(&old, SETTING_LAYOUT).text, "wide");
    cr_expect_str_eq(settings_keys_text(&old, STOA_ACTION_FORWARD).text, "i, key_100, pad_up");
    cr_expect_str_eq(settings_keys_text(&old, STOA_ACTION_JUMP).text, "");
    cr_expect_str_eq(settings_keys_text(&old, HOTKEY_NEXT_MAP).text, "right_bracket");
}

Test(settings, every_version_has_a_sample_that_loads) {
    settings chosen = settings_defaults(NULL);
    char *text = settings_print(&chosen);
    const char *line = strstr(text, "version: ");
    long newest = line ? strtol(strchr(line, ' '), NULL, 10) : 0;
    free(text);
    cr_assert_geq(newest, 1);
    for (long version = 1; version <= newest; version++) {
        char path[4096];
        snprintf(path, sizeof path, TEST_SOURCE_DIR "/tests/game/samples/version%ld.settings.yaml",
                 version);
        cr_expect(stoa_file_stamp(path) && settings_load(&whole_game.settings, path, &chosen, &err),
                  "%s", path);
    }
}

USER_TEST(settings, a_short_file_changes_only_what_it_names) {
    settings wanted = settings_defaults(NULL), empty = load("");
    cr_expect(settings_equal(&empty, &wanted));
    wanted.values[SETTING_FULL_SCREEN] = true;
    settings_unbind(&wanted, STOA_ACTION_USE);
    wanted.actions[STOA_KEY_SPACE] = STOA_ACTION_USE;
    settings read =
        load("\xef\xbb\xbfVideo:\r\n  Full_Screen: True\r\nsound:\r\nbindings: {use: SPACE}");
    cr_expect(settings_equal(&read, &wanted));
}

USER_TEST(settings, a_bad_file_names_its_line_and_is_never_overwritten) {
    const char *const faults[][2] = {
        {"video:\n  fov: 500\n", ":2: fov"},
        {"video:\n  fvo: 90\n", ":2: fvo"},
        {"\nmouse: {vertical: sideways}\n", ":2: vertical"},
        {"sound: 5\n", ":1: sound"},
        {"bindings:\n  use: e\n  fly: q\n", ":3: fly"},
        {"bindings:\n  use:\n    - any\n", ":3: there is no key called \"any\""},
        {"bindings:\n  use: e\n  fire: [E]\n", ":3: E is already bound to use, on line 2"},
        {"version: 2\n", ":1: version"},
        {"video:\n\tfov: 90\n", ":2"},
    };
    const settings usual = settings_defaults(NULL);
    settings changed = usual, read;
    settings_step(&changed, SETTING_FOV, 1);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        test_scratch_text(&user_folder, FILE_NAME, faults[i][0]);
        cr_expect(!settings_load(NULL, FILE_NAME, &read, &err) && settings_equal(&read, &usual));
        cr_expect(strstr(err.message, FILE_NAME) && strstr(err.message, faults[i][1]), "%s",
                  err.message);
        cr_expect_not(settings_save(FILE_NAME, &usual, &changed, &err));
        cr_expect_str_eq(test_scratch_read(&user_folder, FILE_NAME, NULL), faults[i][0]);
    }
}

USER_TEST(settings, every_value_and_key_survives_saving) {
    const settings usual = settings_defaults(NULL);
    settings changed = usual, read;
    for (setting_id id = 0; id < SETTING_COUNT; id++) settings_step(&changed, id, 1);
    for (stoa_key key = 1; key < STOA_KEY_COUNT; key++) changed.actions[key] = STOA_ACTION_JUMP;
    cr_assert(settings_save(FILE_NAME, &usual, &changed, &err) &&
                  settings_load(NULL, FILE_NAME, &read, &err),
              "%s", err.message);
    cr_expect(settings_equal(&read, &changed));
}

USER_TEST(settings, saving_keeps_an_edit_made_meanwhile_and_leaves_out_options) {
    settings before = settings_defaults(NULL), read;
    before.values[SETTING_FOV] = 120; // As by --fov.
    settings after = before;
    for (int i = 0; i < 30; i++) settings_step(&after, SETTING_MUSIC_VOLUME, -1);
    load("sound: {effects: 5}");
    cr_assert(settings_save(FILE_NAME, &before, &after, &err) &&
              settings_load(NULL, FILE_NAME, &read, &err));
    cr_expect(read.values[SETTING_FOV] == 90 && read.values[SETTING_EFFECTS_VOLUME] == 5 &&
              read.values[SETTING_MUSIC_VOLUME] == 0);
}
