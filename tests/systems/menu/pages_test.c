// The usual pages, against a table of functions.
#include "toy_game.h"

#include <stdio.h>

static void be_playing(bool has_progress) {
    toy.status.playing = true;
    toy.status.has_progress = has_progress;
}

static void reopen(void) {
    *toy.asked = '\0';
    stoa_menu_close(menu);
    stoa_menu_push(menu, stoa_main_page, 0);
}

MENU_TEST(pages, a_new_game_asks_for_campaign_episode_and_skill) {
    pick("New game");
    pick("Saga");
    pick("Dusk");
    cr_expect(is_selected("Normal"));
    pick("Hard");
    cr_expect_str_eq(toy.asked, "new 0 1 4");
}

MENU_TEST(pages, a_question_with_one_answer_is_not_asked) {
    pick("New game");
    pick("Walk");
    cr_expect_str_eq(toy.asked, "new 1 0 3");
    toy.campaign_count = 1;
    reopen();
    pick("New game");
    cr_expect(is_selected("Dawn"));
}

MENU_TEST(pages, a_featured_campaign_heads_the_main_page) {
    toy.campaign_count = 3;
    reopen();
    cr_expect(is_selected("Crypt"));
    tap(STOA_KEY_ENTER);
    pick("Easy");
    cr_expect_str_eq(toy.asked, "new 2 0 2");
    reopen();
    pick("New game");
    cr_expect(page_says("Saga") && !page_says("Crypt"));
}

static void take_host(stoa_menu *from, uint32_t argument, const char *text) {
    (void)from;
    snprintf(toy.asked, sizeof toy.asked, "join %u %s", argument, text);
}

static void add_join(void *context, stoa_menu *to) {
    (void)context;
    stoa_menu_add(to, &(stoa_menu_item){.label = "Visit", .argument = 7, .take_text = take_host});
}

MENU_TEST(pages, a_game_adds_items_of_its_own) {
    toy_table.add_items = add_join;
    pick("Visit");
    type_text("attic");
    tap(STOA_KEY_ENTER);
    cr_expect_str_eq(toy.asked, "join 7 attic");
}

MENU_TEST(pages, only_a_game_in_play_can_be_saved_or_ended) {
    cr_expect(!page_says("Save") && !page_says("End game") && !page_says("Resume"));
    be_playing(false);
    cr_expect(page_says("Save") && page_says("End game"));
    pick("Resume");
    cr_expect_not(stoa_menu_is_open(menu));
}

MENU_TEST(pages, every_way_of_losing_progress_asks_first) {
    static const struct {
        const char *path[3], *request;
    } ways[] = {{{"Quit"}, "quit"},
                {{"End game"}, "end"},
                {{"Load", "Mine"}, "load 1"},
                {{"New game", "Walk"}, "new 1 0 3"}};
    toy.slots[1] = (stoa_menu_slot){"Mine", .level = "Attic"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        for (int has_progress = 0; has_progress < 2; has_progress++) {
            be_playing(has_progress);
            reopen();
            for (const char *const *label = ways[i].path; *label; label++) pick(*label);
            if (has_progress) {
                cr_expect(page_says("will be lost") && is_selected("No"));
                tap(STOA_KEY_ENTER);
                cr_expect_str_eq(toy.asked, "");
                tap(STOA_KEY_ENTER);
                pick("Yes");
            }
            cr_expect_str_eq(toy.asked, ways[i].request);
        }
    }
}

MENU_TEST(pages, continue_takes_the_newest_sound_save) {
    cr_expect_not(page_says("Continue"));
    toy.slots[0] = (stoa_menu_slot){"Auto", "Attic", .saved_at = 1000};
    toy.slots[1] = (stoa_menu_slot){"Mine", "Crypt", .seconds_played = 3725, .saved_at = 2000};
    toy.slots[2] = (stoa_menu_slot){"slot2.save", "", .saved_at = 3000, .damaged = true};
    reopen();
    tap(STOA_KEY_ENTER);
    cr_expect_str_eq(toy.asked, "load 1");
    pick("Load");
    cr_expect(is_selected("Mine") && page_says("Crypt  1:02:05") && page_says("cannot be read"));
}

MENU_TEST(pages, a_name_reaches_the_game_as_it_was_typed) {
    const char *const names[][2] = {
        {"../x", "save 1 ../x"},
        {"%s%n", "save 1 %s%n"},
        {"Zoë", "save 1 Zoë"},
        {"", "save 1 The Cellar"},
        {"a\tb\x1b", "save 1 ab"},
        {"ëëëëëëëëëëëëëëëëëëëëëëëëëëëëëëëëxyz", "save 1 ëëëëëëëëëëëëëëëëëëëëëëëëëëëëëëëë"}};
    be_playing(true);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        reopen();
        pick("Save");
        tap(STOA_KEY_ENTER);
        type_text(names[i][0]);
        tap(STOA_KEY_ENTER);
        cr_expect_str_eq(toy.asked, names[i][1]);
    }
}

MENU_TEST(pages, replacing_a_save_asks_and_escape_keeps_it) {
    be_playing(true);
    toy.slots[1] = (stoa_menu_slot){"Zoë", .level = "Attic"};
    pick("Save");
    cr_expect(is_selected("Empty slot"));
    pick("Zoë");
    type_text("other");
    tap(STOA_KEY_ESCAPE);
    pick("Zoë");
    tap(STOA_KEY_BACKSPACE); // Both bytes of the ë.
    type_text("om");
    tap(STOA_KEY_ENTER);
    cr_expect(page_says("Replace this save?") && !*toy.asked);
    pick("Yes");
    cr_expect_str_eq(toy.asked, "save 1 Zoom");
}

MENU_TEST(pages, options_step_bind_and_reset) {
    pick("Options");
    pick("Sound");
    tap(STOA_KEY_LEFT);
    pick("Echo");
    cr_expect(toy.volume == 4 && page_says("On"));
    tap(STOA_KEY_ESCAPE);
    pick("Keys");
    pick("Jump");
    tap(STOA_KEY_ENTER); // A key that the menu itself uses.
    cr_expect_eq(toy.jump, STOA_KEY_ENTER);
    pick("Jump");
    tap(STOA_KEY_ESCAPE);
    cr_expect(toy.jump == STOA_KEY_ENTER && is_selected("Jump"));
    tap(STOA_KEY_DELETE);
    cr_expect_eq(toy.jump, STOA_KEY_NONE);
    tap(STOA_KEY_ESCAPE);
    pick("Restore defaults");
    pick("Yes");
    cr_expect_str_eq(toy.asked, "reset");
}

MENU_TEST(pages, three_functions_make_a_menu) {
    toy_table = (stoa_game_menu){.context = &toy,
                                 .status = toy_table.status,
                                 .new_game = toy_table.new_game,
                                 .quit = toy_table.quit};
    be_playing(false);
    reopen();
    cr_expect(!page_says("Load") && !page_says("Save") && !page_says("Options") &&
              !page_says("End game"));
    pick("New game");
    cr_expect_str_eq(toy.asked, "new 0 0 3");
    pick("Quit");
    cr_expect_str_eq(toy.asked, "quit");
}

MENU_TEST(pages, what_has_no_function_is_left_out_or_stays_as_it_is) {
    toy_table.episode = NULL;
    toy_table.step_option = NULL;
    toy_table.bind = NULL;
    toy_table.reset_options = NULL;
    pick("New game");
    pick("Saga");
    cr_expect(is_selected("Normal"));
    reopen();
    pick("Options");
    cr_expect(!page_says("Restore"));
    pick("Sound");
    tap(STOA_KEY_RIGHT);
    tap(STOA_KEY_ESCAPE);
    pick("Keys");
    tap(STOA_KEY_ENTER);
    tap(STOA_KEY_J);
    cr_expect(toy.volume == 5 && !toy.jump);
}

MENU_TEST(pages, a_function_that_is_needed_is_named) {
    stoa_error err;
    cr_expect_null(stoa_game_menu_create(&(stoa_game_menu){.title = "Ducks"}, &err));
    cr_expect_str_eq(err.message, "stoa_game_menu.status is NULL");
    toy_table.save = NULL;
    cr_expect_null(stoa_game_menu_create(&toy_table, &err));
    cr_expect_str_eq(err.message, "stoa_game_menu.save is NULL");
}
