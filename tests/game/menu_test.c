// The menu, the saves and the way through a campaign, as a player in a terminal meets them.
#include "at_terminal.h"

#include <stoa/private/file.h>
#include <stoa/save.h>

#include <libgen.h>
#include <linux/capability.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define PLAY(...) STOA("--terminal", "--colors", "24bit", "--max-fps", "30", __VA_ARGS__)
#define SIM(...) STOA("sim", "--json", "--iwad", "pack", __VA_ARGS__)

static void start(const char *const *arguments, stoa_pixel first_hue) {
    terminal = test_terminal_start(160, 30, arguments);
    AWAIT(hue_ahead() == first_hue);
}

static void start_in_room(void) {
    user_write_campaign();
    start(PLAY("--iwad", "pack", "--map", "room"), RED);
}

static void open_menu(void) {
    press("\x1b", "Resume");
}

static void quick_save(const char *answer) {
    press("\x1b[17~", answer); // F6
}

static size_t files_in(const char *folder) {
    size_t count = 0;
    cr_assert(stoa_folder_list(folder, &user_folder.arena, &count, NULL));
    return count;
}

static const char *game_folder(void) {
    return dirname(stoa_arena_print(&user_folder.arena, "%s", own_save("quick.save")));
}

USER_TEST(menu, a_campaign_leads_from_the_title_to_its_story_and_back) {
    user_write_campaign();
    start(PLAY("--iwad", "pack"), BLUE);
    press("`", "`help`");
    command("god", "no game is going on");
    command("map second", "map second");
    AWAIT(stoa_file_stamp(own_save("auto1.save")));
    command("set world level_end.reached true", "reached: true");
    press("`", "second finished");
    HURRY_UNTIL(!screen_says("second finished"));
    AWAIT(screen_says("All is well.")); // Another key could turn the page before a frame shows it.
    HURRY_UNTIL(screen_says("Continue"));
    press("c", "Loaded: second");
    quit("\x03");
}

// The packs of the new game differ from the title's, which is not a change on the disk.
USER_TEST(menu, a_new_game_on_other_packs_is_not_reloaded) {
    user_write_campaign();
    start(PLAY("--iwad", "pack"), BLUE);
    press(" ", "New game");
    press("n", "The gallery");
    press("\x1b[B\r", "The causeway");
    tap("\r");
    AWAIT(!screen_says("The causeway"));
    type_and_wait("", 400);
    cr_expect_null(strstr(terminal.transcript, "Reloaded"));
    quit("\x03");
}

USER_TEST(menu, a_demo_of_two_levels_and_a_visit_to_the_menu_replays_to_the_same_hash) {
    user_write_campaign();
    start(PLAY("--iwad", "pack", "--map", "room", "--record", "a.demo"), RED);
    HOLD_UNTIL("\x1b[D", hue_ahead() == GREEN);
    open_menu();
    press("o", "Restore defaults");
    press("\r", "Thread layout");
    press("\x1b[A\x1b[C", "Wide");
    press("\x1b", "Restore defaults");
    press("\x1b", "Resume");
    press("r", "Health");
    HOLD_UNTIL("w", screen_says("The Room finished"));
    HURRY_UNTIL(screen_says("Health"));
    type_and_wait("w", 200);
    press("p", "Paused");
    quick_save("Saved");
    quit("\x03");
    json_t *played = json_of(SIM("--load", own_save("quick.save")));
    json_t *replayed = json_of(SIM("--replay", "a.demo", "--layout", "single"));
    cr_expect_str_eq(text_at(replayed, "map"), "second");
    cr_expect_neq(number_at(replayed, "player.x") + number_at(replayed, "player.y"), 0);
    cr_expect_str_eq(text_at(replayed, "hash"), text_at(played, "hash"));
}

USER_TEST(menu, the_title_plays_a_demo_from_the_data_folder) {
    user_write_campaign();
    test_scratch_text(&user_folder, "pack/campaigns/tale.yaml",
                      "title: Tale\nepisodes: [{levels: [{map: room}]}]\n");
    cr_assert(stoa_folder_make("stoa/demos", NULL));
    test_scratch_text(&user_folder, "pack/levels/hidden.yaml",
                      "items: [{box: [-64, -64, 64, 64], walls: north}, {start: 1}]");
    output_of(SIM("--map", "hidden", "--until", "300", "--record", "stoa/demos/a.demo"));
    start(PLAY("--iwad", "pack"), GREEN);
    press(" ", "New game");
    cr_expect_not(screen_says("Resume"));
    quit("q");
}

USER_TEST(menu, the_dead_go_back_to_their_last_save) {
    start_in_room();
    quick_save("Saved");
    press("`", "`help`");
    command("set player health.points 0", "points: 0");
    press("`", "Press use (e)");
    quick_save("the player is dead");
    HOLD_UNTIL("e", screen_says("Loaded: The Room"));
    AWAIT(screen_says("Health 100"));
    quit("\x03");
}

USER_TEST(menu, the_mouse_works_it_too) {
    start_in_room();
    open_menu();
    press("\x1b[<65;5;1M\x1b[<65;5;1M\x1b[<64;5;1M\x1b[<64;5;1M\x1b[<64;5;1M", "> Quit");
    press("\x1b[<0;5;3M\x1b[<0;5;3m", "Health"); // On "Resume".
    open_menu();
    press("\x1b[<2;90;20M\x1b[<2;90;20m", "Health");
    test_terminal_type(&terminal, "\x03");
    cr_expect_eq(test_terminal_finish(&terminal), 0);
    cr_expect(strstr(terminal.transcript, "\x1b[?1000h") &&
              strstr(terminal.transcript, "\x1b[?1000l"));
    test_terminal_release(&terminal);
}

USER_TEST(menu, any_name_is_just_a_name) {
    const char *const names[] = {"../x", "%s%n", "Zoë"};
    start_in_room();
    size_t files = files_in(".");
    for (size_t i = 0; i < 3; i++) {
        open_menu();
        press("s", "Empty slot");
        press("\r", "Type it in");
        test_terminal_type(&terminal, names[i]);
        const char *path = stoa_arena_print(&user_folder.arena, "stoa/slot%zu.save", i + 1);
        press("\r", "Health");
        stoa_save *save = stoa_save_open(path, NULL);
        stoa_attachment kept = stoa_save_attachment(save, "name");
        cr_expect(kept.size == strlen(names[i]) && !memcmp(kept.bytes, names[i], kept.size));
        stoa_save_close(save);
    }
    open_menu();
    press("l", "../x");
    cr_expect(screen_says("%s%n") && screen_says("Zo\xeb") && screen_says("The Room  0:00:0"));
    quit("\x03");
    cr_expect(files_in(".") == files + 1 && files_in("stoa") == 4);
}

USER_TEST(menu, a_damaged_save_says_so_and_the_game_goes_on) {
    start_in_room();
    quick_save("Saved");
    size_t size;
    char *bytes = test_scratch_read(&user_folder, own_save("quick.save"), &size);
    HOLD_UNTIL("\x1b[D", hue_ahead() == GREEN);
    bytes[size / 2] ^= 1;
    test_scratch_write(&user_folder, own_save("quick.save"), bytes, size);
    test_scratch_write(&user_folder, "stoa/slot1.save", bytes, size / 3);
    press("\x1b[20~", "quick.save"); // F9
    open_menu();
    press("l", "This save cannot be read");
    press("\x1b[B\r", "will be lost");
    press("y", "stoa/slot1.save");
    press("\x1b", "Resume");
    press("r", "Health");
    cr_expect_eq(hue_ahead(), GREEN);
    quit("\x03");
    cr_expect_eq(memcmp(test_scratch_read(&user_folder, own_save("quick.save"), NULL), bytes, size),
                 0);
}

static void expect_a_refusal_to_lose_nothing(void (*obstruct)(bool), const char *reason) {
    start_in_room();
    quick_save("Saved");
    size_t size;
    const char *before = test_scratch_read(&user_folder, own_save("quick.save"), &size);
    obstruct(true);
    quick_save(reason);
    cr_expect(screen_says("not saved") && files_in(game_folder()) == 1);
    cr_expect_eq(
        memcmp(test_scratch_read(&user_folder, own_save("quick.save"), NULL), before, size), 0);
    open_menu();
    press("q", "will be lost");
    press("n", "Resume");
    press("r", "Health");
    obstruct(false);
    quick_save("Saved");
    quit("\x03");
}

static void fill_disk(bool full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    if (full) limit.rlim_cur = 500;
    cr_assert_eq(prlimit(terminal.pid, RLIMIT_FSIZE, &limit, NULL), 0);
}

USER_TEST(menu, a_full_disk_says_so_and_keeps_the_last_save) {
    expect_a_refusal_to_lose_nothing(fill_disk, "too large");
}

static void protect_folder(bool read_only) {
    cr_assert_eq(chmod(game_folder(), read_only ? 0500 : 0700), 0);
}

USER_TEST(menu, so_does_a_read_only_folder) {
    if (geteuid() == 0 && prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0)
        cr_skip_test("root may write anywhere");
    expect_a_refusal_to_lose_nothing(protect_folder, "denied");
}

USER_TEST(menu, a_screenshot_is_the_picture_on_the_screen) {
    start_in_room();
    press("\x1b[24~", "Wrote"); // F12
    quit("\x03");
    size_t count, size;
    const stoa_folder_entry *files = stoa_folder_list("stoa", &user_folder.arena, &count, NULL);
    const char *name = files[count - 1].name; // After "saves".
    const char *bytes = test_scratch_read(
        &user_folder, stoa_arena_print(&user_folder.arena, "stoa/%s", name), &size);
    stoa_image shot;
    cr_assert(stoa_image_decode(bytes, size, &shot, NULL));
    cr_expect(shot.width == 160 && hue_of(middle_of(&shot)) == RED);
    stoa_image_release(&shot);
}
