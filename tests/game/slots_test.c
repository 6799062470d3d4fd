// Each campaign and set of packs has its own quick save and autosaves.
#include "at_terminal.h"

#include <stoa/private/file.h>

#include <stdio.h>
#include <unistd.h>

#define PLAY(...) STOA("--terminal", "--colors", "24bit", "--max-fps", "30", __VA_ARGS__)
#define F6 "\x1b[17~"
#define F9 "\x1b[20~"

USER_TEST(slots, the_gallery_leaves_a_campaigns_quick_save_alone) {
    user_write_campaign();
    start_game(PLAY("--iwad", "pack", "--map", "room"), "Health");
    press(F6, "Saved");
    quit("\x03");
    start_game(PLAY("--iwad", "pack", "--level", "0"), "F1 lists");
    press(F9, "this game has no quick save");
    press(F6, "Saved");
    quit("\x03");
    start_game(PLAY("--iwad", "pack", "--map", "second"), "Health");
    press(F9, "Loaded: The Room");
    quit("\x03");
}

USER_TEST(slots, two_campaigns_of_one_pack_keep_theirs_apart) {
    user_write_campaign();
    test_scratch_text(&user_folder, "pack/levels/lone.yaml",
                      "items: [{box: [-64, -64, 64, 64], walls: north}, {start: 1}]");
    test_scratch_text(&user_folder, "pack/campaigns/yarn.yaml",
                      "title: Yarn\nepisodes: [{levels: [{map: lone, title: Lonely}]}]\n");
    start_game(PLAY("--iwad", "pack", "--map", "room"), "Health");
    press("`", "`help`");
    command("map second", "map second");
    AWAIT(*own_save("auto1.save"));
    const char *kept = own_save("auto1.save");
    uint64_t stamp = stoa_file_stamp(kept);
    command("map lone", "map lone");
    command("map LONE", "map LONE");
    AWAIT(*own_save("auto2.save"));
    quit("\x03");
    cr_expect_eq(stoa_file_stamp(kept), stamp);
}

static void write_mod(const char *folder, const char *walls) {
    stoa_arena *arena = &user_folder.arena;
    test_scratch_text(&user_folder, stoa_arena_print(arena, "%s/mod/levels/room.yaml", folder),
                      stoa_arena_print(arena,
                                       "items: [{box: [-64, -64, 64, 64], walls: %s}, "
                                       "{start: 1}]",
                                       walls));
}

USER_TEST(slots, packs_of_one_name_keep_theirs_apart_and_find_them_after_a_move) {
    user_write_campaign();
    write_mod("a", "east");
    write_mod("b", "north");
    start_game(PLAY("--iwad", "pack", "--file", "a/mod"), "Health");
    press(F6, "Saved");
    quit("\x03");
    start_game(PLAY("--iwad", "pack", "--file", "b/mod"), "Health");
    press(F6, "Saved");
    quit("\x03");
    cr_assert(!rename("a", "c"));
    start_game(PLAY("--iwad", "pack", "--file", "c/mod/"), "Health");
    press(F9, "Loaded");
    cr_expect_eq(hue_ahead(), RED);
    quit("\x03");
}

USER_TEST(slots, continue_passes_over_a_later_save_of_other_packs) {
    user_write_campaign();
    write_mod("a", "north");
    start_game(PLAY("--iwad", "pack", "--map", "second"), "Health");
    press(F6, "Saved");
    quit("\x03");
    start_game(PLAY("--iwad", "pack", "--file", "a/mod"), "Health");
    press("\x1b", "Resume");
    press("s", "Empty slot");
    press("\r", "Type it in");
    press("\r", "Saved");
    quit("\x03");
    start_game(PLAY("--iwad", "pack"), "Press any key");
    press(" ", "Continue");
    press("c", "Loaded: second");
    quit("\x03");
}

USER_TEST(slots, the_first_releases_quick_save_serves_its_own_game_only) {
    user_write_campaign();
    cr_assert(stoa_folder_make("stoa", NULL));
    output_of(STOA("sim", "--iwad", "pack", "--map", "second", "--until", "9", "--save",
                   "stoa/quick.save"));
    uint64_t stamp = stoa_file_stamp("stoa/quick.save");
    start_game(PLAY("--iwad", "pack", "--level", "0"), "F1 lists");
    press(F9, "this game has no quick save");
    quit("\x03");
    start_game(PLAY("--iwad", "pack", "--map", "room"), "Health");
    press(F9, "Loaded: second");
    press(F6, "Saved");
    quit("\x03");
    cr_expect_eq(stoa_file_stamp("stoa/quick.save"), stamp);
}

USER_TEST(slots, a_save_that_was_kept_aside_is_in_the_menu_but_not_under_continue) {
    user_write_campaign();
    write_mod("a", "east");
    start_game(PLAY("--iwad", "pack", "--file", "a/mod"), "Health");
    press(F6, "Saved");
    quit("\x03");
    write_mod("a", "east, floor: 8");
    start_game(PLAY("--iwad", "pack", "--file", "a/mod"), "Health");
    press("\x1b", "Resume");
    tap("c");
    AWAIT((type_and_wait("y", 50), screen_says("starts again")));
    press("\x1b", "Resume");
    press("l", " (old)");
    quit("\x03");
    write_mod("a", "east");
    cr_assert(!unlink(own_save("quick.save")));
    unlink(own_save("leaving1.save"));
    unlink(own_save("leaving2.save"));
    start_game(PLAY("--iwad", "pack", "--file", "a/mod"), "Health");
    press("\x1b", "Resume");
    cr_expect(!screen_says("Continue"));
    press("l", " (old)");
    AWAIT((type_and_wait("\r", 100), type_and_wait("y", 100), screen_says("Loaded")));
    quit("\x03");
}
