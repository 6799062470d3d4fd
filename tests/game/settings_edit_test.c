// A change in the game alters only its own value in the player's file.
#include "sampling.h"
#include "settings/settings.h"
#include "user.h"

#include <stoa/file.h>

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define FILE_NAME "settings.yaml"

static stoa_error err;

static const char *saved_over(const char *text, const settings *before, const settings *after) {
    test_scratch_text(&user_folder, FILE_NAME, text);
    cr_assert(settings_save(FILE_NAME, before, after, &err), "%s, in:\n%s", err.message, text);
    return test_scratch_read(&user_folder, FILE_NAME, NULL);
}

static settings read_from(const char *text) {
    settings read = settings_defaults(NULL);
    cr_assert(settings_parse(&read, FILE_NAME, text, strlen(text), &err), "%s, in:\n%s",
              err.message, text);
    return read;
}

USER_TEST(settings_edit, a_value_is_replaced_or_added_in_the_style_of_the_file) {
    const char *const cases[][2] = {
        {"# Zoë\nvideo:\n  fov: 90  # wide\n", "# Zoë\nvideo:\n  fov: 100  # wide\n"},
        {"\xef\xbb\xbfVideo: {FOV: '90'} # é\r\n", "\xef\xbb\xbfVideo: {FOV: '100'} # é\r\n"},
        {"video: {width: 0}", "video: {width: 0, fov: 100}"},
        {"video:\r\n    width: 0 # a\r\n\r\n# b\r\nsound:\r\n",
         "video:\r\n    width: 0 # a\r\n    fov: 100\r\n\r\n# b\r\nsound:\r\n"},
        {"video: # none\nsound:\n", "video: # none\n  fov: 100\nsound:\n"},
        {"version: 1", "version: 1\nvideo:\n  fov: 100"},
        {"{\"version\": 1}\n", "{\"version\": 1, video: {fov: 100}}\n"},
        {"# Nothing yet", "# Nothing yet\nvideo:\n  fov: 100\n"},
        {"", "video:\n  fov: 100\n"},
    };
    settings before = settings_defaults(NULL), after = before;
    after.values[SETTING_FOV] = 100;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_expect_str_eq(saved_over(cases[i][0], &before, &after), cases[i][1]);
}

USER_TEST(settings_edit, a_key_moves_from_one_list_to_another) {
    const char *const cases[][2] = {
        {"bindings: {use: [e], jump: [X, space, j]}", "bindings: {use: [e, space], jump: [X, j]}"},
        {"bindings:\n use: \"e\" # a\n jump: [j, space] # b\n",
         "bindings:\n use: [\"e\", \"space\"] # a\n jump: [j] # b\n"},
        {"bindings:\n  jump:\n  - space\n  - j # a\n  use:\n    - e # b\n",
         "bindings:\n  jump:\n  - j # a\n  use:\n    - e # b\n    - space\n"},
        {"bindings:\n  use:\n  jump:\n  - space # a\n",
         "bindings:\n  use: [space]\n  jump: []\n  # a\n"},
        {"bindings:\n  use: [e]\n", "bindings:\n  use: [e, space]\n"},
    };
    settings before = settings_defaults(NULL), after = before;
    after.actions[STOA_KEY_SPACE] = STOA_ACTION_USE;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_expect_str_eq(saved_over(cases[i][0], &before, &after), cases[i][1]);
}

USER_TEST(settings_edit, a_file_in_utf_16_stays_so) {
    static const uint16_t old[] = u"\ufeffsound: {music: 80} # Zoë\r\n";
    static const uint16_t wanted[] = u"\ufeffsound: {music: 5} # Zoë\r\n";
    settings before = settings_defaults(NULL), after = before;
    after.values[SETTING_MUSIC_VOLUME] = 5;
    test_scratch_write(&user_folder, FILE_NAME, old, sizeof old - 2);
    cr_assert(settings_save(FILE_NAME, &before, &after, &err), "%s", err.message);
    size_t size;
    const char *bytes = test_scratch_read(&user_folder, FILE_NAME, &size);
    cr_expect(size == sizeof wanted - 2 && !memcmp(bytes, wanted, size));
}

USER_TEST(settings_edit, two_games_that_save_at_once_lose_nothing) {
    pid_t child = fork();
    settings before = settings_defaults(NULL), after = before;
    bool saved = true;
    for (stoa_key key = child ? 100 : 120; key < (child ? 110 : 130); key++, before = after) {
        after.actions[key] = STOA_ACTION_JUMP;
        saved &= settings_save(FILE_NAME, &before, &after, &err);
    }
    if (!child) _exit(!saved);
    int status;
    cr_assert(waitpid(child, &status, 0) == child && status == 0 && saved);
    for (stoa_key key = 120; key < 130; key++) after.actions[key] = STOA_ACTION_JUMP;
    settings read = read_from(test_scratch_read(&user_folder, FILE_NAME, NULL));
    cr_expect(settings_equal(&read, &after));
}

typedef struct author {
    test_random random;
    FILE *out;
    const char *newline;
    uint32_t comments;
    bool used[STOA_KEY_COUNT];
} author;

static bool one_in(author *self, uint32_t bound) {
    return !test_below(&self->random, bound);
}

static void end_line(author *self, int next_indent) {
    do {
        if (one_in(self, 2)) fprintf(self->out, " # é, [%u]: 🗝", self->comments++);
        fputs(self->newline, self->out);
    } while (one_in(self, 5));
    fprintf(self->out, "%*s", next_indent, "");
}

// Writes a collection, in flow style if its indent is below zero.
typedef struct collection {
    const char *brackets;
    int indent;
    uint32_t count;
} collection;

static collection begin(author *self, const char *brackets, int indent) {
    if (indent < 0 || one_in(self, 3)) indent = -1;
    if (indent < 0) fprintf(self->out, " %c", brackets[0]);
    return (collection){brackets, indent, 0};
}

static void next_item(author *self, collection *in, const char *key) {
    if (in->indent < 0 && in->count) {
        if (one_in(self, 8)) end_line(self, 12);
        fputs(one_in(self, 8) ? " , " : ", ", self->out);
    }
    if (in->indent >= 0 || one_in(self, 5)) end_line(self, in->indent < 0 ? 12 : in->indent);
    if (key) fprintf(self->out, one_in(self, 6) ? "\"%s\": " : "%s: ", key);
    if (!key && in->indent >= 0) fputs("- ", self->out);
    in->count++;
}

static void end(author *self, const collection *in) {
    if (in->indent >= 0) return;
    if (in->count && one_in(self, 5)) fputc(',', self->out);
    if (one_in(self, 5)) end_line(self, 12);
    fputc(in->brackets[1], self->out);
}

static void write_scalar(author *self, const char *text) {
    const char *quote = (const char *[]){"", "", "'", "\""}[test_below(&self->random, 4)];
    fprintf(self->out, "%s%s%s", quote, text, quote);
}

static stoa_key any_key(author *self) {
    return STOA_KEY_A + test_below(&self->random, 45);
}

static const char *unused_key(author *self) {
    stoa_key key = any_key(self);
    while (self->used[key]) key++;
    self->used[key] = true;
    return stoa_arena_print(&user_folder.arena, "%s", stoa_key_name(key).text);
}

static int indent_within(author *self, const collection *outer, int least) {
    return outer->indent < 0 ? -1 : outer->indent + least + (int)test_below(&self->random, 3);
}

enum {
    ACTIONS_IN_PLAY = 16
};

static void write_bindings(author *self, collection *section) {
    for (const action_info *info = action_table; info < action_table + ACTIONS_IN_PLAY; info++) {
        if (one_in(self, 2)) continue;
        next_item(self, section, info->name);
        if (one_in(self, 4)) {
            write_scalar(self, one_in(self, 3) ? "" : unused_key(self));
            continue;
        }
        collection keys = begin(self, "[]", indent_within(self, section, 0));
        for (uint32_t left = test_below(&self->random, 4); left; left--) {
            next_item(self, &keys, NULL);
            write_scalar(self, unused_key(self));
        }
        end(self, &keys);
    }
}

static void write_section(author *self, collection *root, const char *name) {
    next_item(self, root, name);
    collection section = begin(self, "{}", indent_within(self, root, 1));
    settings usual = settings_defaults(NULL);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (strcmp(setting_table[id].section, name) != 0 || one_in(self, 2)) continue;
        next_item(self, &section, setting_table[id].key);
        settings_step(&usual, id, one_in(self, 2));
        write_scalar(self, settings_value_text(&usual, id).text);
    }
    if (!strcmp(name, "bindings")) write_bindings(self, &section);
    end(self, &section);
}

static char *write_file(author *self) {
    static const char *const sections[] = {"video", "bindings", "sound", "mouse", "movement"};
    char *text;
    size_t size;
    self->out = open_memstream(&text, &size);
    self->newline = one_in(self, 2) ? "\n" : "\r\n";
    if (one_in(self, 3)) fputs("\xef\xbb\xbf", self->out);
    if (one_in(self, 4)) fputs("---", self->out);
    collection root = begin(self, "{}", (int)test_below(&self->random, 2));
    for (uint32_t i = 0, first = test_below(&self->random, 5); i < 5; i++)
        if (!one_in(self, 3)) write_section(self, &root, sections[(first + i) % 5]);
    end(self, &root);
    if (!one_in(self, 4)) end_line(self, 0);
    fclose(self->out);
    return text;
}

static void expect_comments(const author *self, const char *old, const char *text) {
    const char *at = text;
    for (uint32_t i = 0; i < self->comments; i++) {
        at = strstr(at, stoa_arena_print(&user_folder.arena, "# é, [%u]: 🗝", i));
        cr_assert(at, "comment %u is lost from:\n%s\nin:\n%s", i, old, text);
    }
    for (at = text; strchr(old, '\r') && (at = strchr(at, '\n')); at++) cr_assert_eq(at[-1], '\r');
    cr_assert_eq(*old == '\xef', *text == '\xef');
}

USER_TEST(settings_edit, random_files_take_random_changes_and_keep_every_comment) {
    for (uint64_t seed = 0; seed < (test_full() ? 5000 : 200); seed++) {
        author self = {.random = {seed}};
        char *old = write_file(&self);
        settings before = read_from(old), after = before;
        cr_assert_str_eq(saved_over(old, &before, &after), old);
        for (uint32_t left = 1 + test_below(&self.random, 12); left; left--) {
            uint8_t action = action_table[test_below(&self.random, ACTIONS_IN_PLAY)].action;
            if (one_in(&self, 3))
                settings_step(&after, test_below(&self.random, SETTING_COUNT), 1);
            else if (one_in(&self, 3))
                settings_unbind(&after, action);
            else
                after.actions[any_key(&self)] = action;
        }
        const char *text = saved_over(old, &before, &after);
        settings read = read_from(text);
        cr_assert(settings_equal(&read, &after), "from:\n%s\nto:\n%s", old, text);
        expect_comments(&self, old, text);
        free(old);
    }
}
