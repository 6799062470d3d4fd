// Hot reload, as a mapper in a terminal meets it.
#include "at_terminal.h"

#include <stoa/file.h>

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define PLAY(...) STOA("--terminal", "--colors", "24bit", "--max-fps", "30", __VA_ARGS__)
#define OTHER_ITEM "  - {at: [-100, 100], components: {spin: {yaw: 70}}}\n"

static void ask(const char *line, const char *answer) {
    tap("`");
    command(line, answer);
    tap("clear\r`");
    AWAIT(!screen_says(answer));
}

// A restart takes the mark away.
static void start_and_mark(const char *const *arguments) {
    terminal = test_terminal_start(120, 30, arguments);
    AWAIT(screen_says("Health"));
    ask("set world totals.secrets 9", "secrets: 9");
}

static void start_in_room(void) {
    user_paint("sprites/PLAYA0", RED);
    user_paint("sprites/PISGA0", GREY);
    user_paint("sprites/SHTGA0", GREY);
    user_paint("sprites/SHOTA0", GREY);
    start_and_mark(PLAY("--file", "pack"));
}

static void expect_mark(void) {
    ask("get world totals.secrets", "secrets: 9");
}

static void touch(const char *path) {
    cr_assert(!utimensat(AT_FDCWD, path, NULL, 0));
}

USER_TEST(reload, a_picture_and_files_that_the_level_does_not_use_restart_nothing) {
    start_in_room();
    touch("pack/levels/room.yaml");
    user_write_room("# Only a comment.\n");
    test_scratch_text(&user_folder, "pack/README", "Hello");
    test_scratch_text(&user_folder, "pack/levels/.room.yaml.swp", "{");
    test_scratch_text(&user_folder, "pack/levels/second.yaml", "items: [{box: [0, 0, 64, 64]}]");
    test_scratch_text(&user_folder, "pack/actors/unused.yaml", "body: {radius: 3}");
    user_paint("textures/east", BLUE);
    AWAIT(hue_ahead() == BLUE && screen_says("room goes on"));
    expect_mark();
    ask("map second", "map second");
    ask("get world totals.secrets", "secrets: 0");
    quit("\x03");
}

USER_TEST(reload, a_changed_level_restarts_and_the_player_keeps_what_they_carry) {
    start_in_room();
    ask("set player health.points 37", "points: 37");
    ask("set player armor.points 58", "points: 58");
    ask("give shotgun", "shotgun");
    ask("set player inventory {keys: 5, ammo: [1, 2, 3, 4]}", "ammo_limit");
    // One more actor gives every weapon another index.
    test_scratch_text(&user_folder, "pack/actors/unused.yaml", "body: {radius: 3}");
    user_write_room(OTHER_ITEM);
    AWAIT(screen_says("Reloaded room"));
    ask("get world totals.secrets", "secrets: 0");
    ask("get player health.points", "points: 37");
    ask("get player armor.points", "points: 58");
    ask("get player inventory", "keys: 5, ammo: [1, 2, 3, 4]");
    ask("get player inventory.weapons", "\"pistol\", \"shotgun\"");
    quit("\x03");
}

USER_TEST(reload, an_actor_in_a_new_folder_is_followed_when_it_is_replaced_by_renaming) {
    user_write_room("  - {actor: mine, at: [-100, 0]}\n");
    start_in_room();
    test_scratch_text(&user_folder, "pack/actors/new/mine.yaml", "body: {radius: 3}");
    AWAIT(screen_says("Reloaded room"));
    test_scratch_text(&user_folder, "draft", "body: {radius: wide}");
    cr_assert(!rename("draft", "pack/actors/new/mine.yaml"));
    AWAIT(screen_says("not reloaded"));
    test_scratch_text(&user_folder, "pack/actors/new/mine.yaml", "body: {radius: 3}");
    AWAIT(screen_says("Files restored"));
    quit("\x03");
}

USER_TEST(reload, the_base_pack_is_left_alone_and_its_change_does_not_bar_the_next_level) {
    user_write_campaign();
    start_and_mark(PLAY("--iwad", "pack", "--map", "room"));
    user_paint("textures/north", BLUE);
    type_and_wait("", 400);
    expect_mark();
    tap("`");
    command("set world level_end.reached true", "reached: true");
    press("`", "The Room finished");
    AWAIT((tap("j"), tap(" "), type_and_wait("", 100), screen_says("Health")));
    cr_expect_null(strstr(terminal.transcript, "goes on"));
    quit("\x03");
}

USER_TEST(reload, a_practice_run_keeps_its_relics) {
    user_install_freedoom();
    start_and_mark(PLAY("--file", "pack", "--seed", "3", "--no-monsters"));
    ask("set player delver.relics [ox_heart, '', '', '', '', '', '', '']", "\"ox_heart\"");
    ask("set player health.points 20", "points: 20");
    test_scratch_text(&user_folder, "pack/actors/a_relic.yaml", "relic: {title: A}");
    AWAIT(screen_says("Reloaded floor1"));
    ask("get player delver.relics", "[\"ox_heart\"");
    ask("get player health", "points: 20, full: 140");
    quit("\x03");
}

static void write_counter(const char *fields, const char *step, const char *label) {
    test_scratch_text(
        &user_folder, "pack/scripts/count.lua",
        stoa_arena_print(
            &user_folder.arena,
            "stoa.singleton('count', {%s})\n"
            "stoa.command('more', function() stoa.world.count.n = stoa.world.count.n + %s end)\n"
            "stoa.hud('draw_count', function() stoa.draw.text(0, 0, '%s ' .. stoa.world.count.n) "
            "end)",
            fields, step, label));
}

static void enter_line(const char *line, const char *then_shown) {
    tap("`");
    command(line, line);
    tap("clear\r`");
    AWAIT(screen_says(then_shown));
}

USER_TEST(reload, a_script_is_swapped_and_after_an_error_the_old_one_runs) {
    write_counter("n = 0", "1", "first");
    start_in_room();
    enter_line("more", "first 1");
    write_counter("n = 0, added = 'x'", "10", "second");
    AWAIT(screen_says("second 1"));
    ask("get world count", "added: \"x\", n: 1");

    write_counter("n = = 0", "100", "third");
    AWAIT(screen_says("scripts/count.lua:1:"));
    enter_line("more", "second 11");

    write_counter("n = 0", "missing.field", "fourth");
    AWAIT(screen_says("fourth 11"));
    enter_line("more", "scripts/count.lua:2:");
    enter_line("more", "second 21");
    expect_mark();
    quit("\x03");
}

USER_TEST(reload, rewinding_goes_back_past_a_new_picture_but_not_past_a_new_script) {
    write_counter("n = 0", "1", "first");
    start_in_room();
    enter_line("more", "first 1");
    user_paint("textures/east", BLUE);
    AWAIT(hue_ahead() == BLUE);
    enter_line("rewind 60", "first 0");
    enter_line("more", "first 1");
    write_counter("n = 0", "10", "second");
    AWAIT(screen_says("second 1"));
    enter_line("rewind 60", "second 1");
    enter_line("more", "second 11");
    quit("\x03");
}
