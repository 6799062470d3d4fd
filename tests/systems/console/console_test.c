#include "scratch.h"

#include <criterion/criterion.h>
#include <stoa/private/console.h>
#include <stoa/utf8.h>

#include <string.h>

static stoa_console *console;
static test_scratch folder;

static bool say(void *context, const stoa_words *words, stoa_error *err) {
    (void)context, (void)err;
    stoa_console_print(console, "%s|%s", words->word[1], words->word[2]);
    return true;
}

static void offer(void *context, const stoa_words *words, stoa_completions *offers) {
    (void)context, (void)words;
    stoa_complete(offers, "MAP01");
    stoa_complete(offers, "MAP02");
    stoa_complete(offers, "two words");
}

static bool press(stoa_key key) {
    stoa_display_event event = {.kind = STOA_DISPLAY_KEY_DOWN, .key = key};
    return stoa_console_respond(console, &event, key == STOA_KEY_GRAVE);
}

static void type(const char *text) {
    while (*text) {
        stoa_display_event event = {.kind = STOA_DISPLAY_TEXT, .character = stoa_utf8_next(&text)};
        stoa_console_respond(console, &event, false);
    }
}

static void arrive(void) {
    static const stoa_console_command commands[] = {{"say", "A [B]", "Repeat", 1, 2, say, offer},
                                                    {0}};
    folder = test_scratch_create();
    cr_assert(console = stoa_console_create(&(stoa_console_desc){.commands = commands}, NULL));
    cr_assert(!press(STOA_KEY_W) && press(STOA_KEY_GRAVE));
    type("`");
}

static void leave(void) {
    stoa_console_destroy(console);
    test_scratch_destroy(&folder);
}

#define CONSOLE_TEST(name) Test(console, name, .init = arrive, .fini = leave)

static const char *printed(uint32_t age) {
    char line[STOA_CONSOLE_LINE_SIZE] = "";
    stoa_console_read(console, age, line);
    return stoa_arena_print(&folder.arena, "%s", line);
}

static const char *answer(const char *text) {
    type(text);
    press(STOA_KEY_ENTER);
    while (stoa_console_has_lines(console)) stoa_console_run_line(console);
    return printed(0);
}

static const char *run_script(const char *text) {
    const char *path = test_scratch_text(&folder, "my scripts/a.cfg", text);
    return answer(stoa_arena_print(&folder.arena, "exec \"%s\"", path));
}

CONSOLE_TEST(lines_are_cut_into_words_and_checked) {
    cr_expect_str_eq(answer("  SAY \"a  b\"c %s"), "a  bc|%s");
    cr_expect_str_eq(answer("say"), "usage: say A [B]");
    cr_expect_str_eq(answer("say 1 2 3 4 5 6 7 8 9 10"), "usage: say A [B]");
    cr_expect_str_eq(answer("sing"), "there is no command \"sing\"; try `help`");
    cr_expect(strstr(answer("help say"), "Repeat") && strstr(answer("help"), "say A [B]"));
    cr_expect_str_eq(answer("say \x1b[2J"), "\xef\xbf\xbd[2J|");
    cr_expect_str_eq(answer("clear"), "");
    cr_expect(press(STOA_KEY_ESCAPE) && !stoa_console_is_open(console));
}

CONSOLE_TEST(editing_goes_by_character) {
    type("ay Zoë€");
    press(STOA_KEY_BACKSPACE);
    press(STOA_KEY_LEFT);
    type("-");
    press(STOA_KEY_RIGHT);
    type("xy");
    press(STOA_KEY_LEFT);
    press(STOA_KEY_DELETE);
    press(STOA_KEY_HOME);
    cr_expect_str_eq(answer("s"), "Zo-ëx|");
    type("say ");
    for (int i = 0; i < 2000; i++) type("ë");
    cr_expect_eq(strlen(answer("")), 1018 + 1);
}

CONSOLE_TEST(history_recalls_lines_and_keeps_the_draft) {
    answer("say one");
    answer("say two");
    type("say draft");
    for (int i = 0; i < 5; i++) press(STOA_KEY_UP);
    for (int i = 0; i < 5; i++) press(STOA_KEY_DOWN);
    cr_expect_str_eq(answer(""), "draft|");
    for (int i = 0; i < 3; i++) press(STOA_KEY_UP);
    cr_expect_str_eq(answer(" more"), "one|more");
    for (int i = 0; i < 200; i++) answer(stoa_arena_print(&folder.arena, "say %d", i));
    for (int i = 0; i < 200; i++) press(STOA_KEY_UP);
    cr_expect_str_eq(answer(""), "72|");
}

CONSOLE_TEST(tab_completes_as_far_as_it_can_and_then_lists) {
    type("s");
    press(STOA_KEY_TAB);
    type("m");
    press(STOA_KEY_TAB);
    press(STOA_KEY_TAB);
    cr_expect_str_eq(printed(0), "MAP01  MAP02  ");
    type("2 t");
    press(STOA_KEY_TAB);
    cr_expect_str_eq(answer(""), "MAP02|two words");
}

CONSOLE_TEST(a_script_runs_as_saved_and_stops_at_its_first_fault) {
    test_scratch_text(&folder, "my scripts/b.cfg", "say inner");
    cr_expect_str_eq(run_script("\xef\xbb\xbf# Note\r\n\r\n\texec b.cfg\rsay\touter\r\n"),
                     "outer|");
    cr_expect_str_eq(printed(1), "inner|");
    cr_expect(strstr(run_script("\nsing\nsay never"), "a.cfg:2: there is no command"));
    cr_expect(strstr(run_script("exec a.cfg"), "nested more than 8 deep"));
    cr_expect(strstr(answer("exec nowhere.cfg"), "nowhere.cfg"));

    const char *many = "";
    for (int i = 0; i < 101; i++) many = stoa_arena_print(&folder.arena, "%sexec b.cfg\n", many);
    char blank[201] = "";
    test_scratch_text(&folder, "my scripts/b.cfg", memset(blank, '\n', 200));
    cr_expect(strstr(run_script(many), "scripts have run 10000 lines"));
}
