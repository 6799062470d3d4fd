#include "screen_fixture.h"

#include <stoa/finale.h>
#include <stoa/key_press.h>

#include <string.h>

static const stoa_cast_frame walk[] = {{NULL, 2, NULL}, {NULL, 2, NULL}};
static const stoa_cast_frame bite[] = {{NULL, 3, "bite"}};
static const stoa_cast_frame fall[] = {{NULL, 4, "yelp"}, {NULL, 4, NULL}};
static const stoa_cast_actor wolf = {"wolf", "howl", {{walk, 2}, {bite, 1}, {fall, 2}}};
static const stoa_cast_member cast[] = {{"WOLF", "The Wolf"}, {"ghost", "Nobody"}};

static stoa_story story;
static stoa_chapter chapter = {.exit.story = &story};
static const stoa_finale_desc desc = {.chapter = &chapter, .actors = &wolf, .actor_count = 1};

static const stoa_finale *now(void) {
    return stoa_read_singleton(world, stoa_finale);
}

static void begin(const char *text, const char *picture, uint32_t cast_count) {
    story = (stoa_story){text, "", "", picture, "", cast, cast_count, "", ""};
    start_ticker(stoa_finale_system(&desc), STOA_STATE_FINALE);
    run_ticks(1);
}

static void wait_and_press(void) {
    run_ticks(STOA_DEAF_TICKS);
    press_key(0);
}

static const char *words(void) {
    static char text[512];
    stoa_finale_view *view = stoa_finale_view_create(&desc, art, NULL);
    stoa_finale_describe(view, world, text, sizeof text);
    stoa_finale_draw(view, world, 0, list);
    paint_list();
    stoa_finale_view_destroy(view);
    return text;
}

SCREEN_TEST(finale, the_text_types_whole_characters_and_then_waits) {
    begin("Zoë won 100%s", "", 0);
    press_key(0); // Too soon to count.
    run_ticks(5);
    cr_expect(strstr(words(), "Zoë") && !strstr(words(), "w"), "%s", words());
    run_ticks(1000);
    cr_expect(strstr(words(), "Zoë won 100%s") && !world_is_done(), "%s", words());
    press_key(1);
    cr_expect(world_is_done());
}

SCREEN_TEST(finale, keys_complete_the_text_and_turn_to_the_picture_and_the_cast) {
    begin("A story that takes a while to tell.", "END", 2);
    wait_and_press();
    cr_expect(now()->page == STOA_FINALE_TEXT && strstr(words(), "tell."));
    press_key(0);
    run_ticks(1000);
    cr_expect_eq(now()->page, STOA_FINALE_PICTURE);
    press_key(0);
    cr_expect(now()->page == STOA_FINALE_CAST && strstr(words(), "The Wolf"));
    cr_expect(times_heard("howl") == 1 && !world_is_done());
}

SCREEN_TEST(finale, with_no_picture_the_text_leads_to_the_cast) {
    begin("End", "", 1);
    wait_and_press();
    cr_expect_eq(now()->page, STOA_FINALE_CAST);
}

SCREEN_TEST(finale, a_picture_alone_ends_on_a_key) {
    begin("", "END", 0);
    cr_expect(now()->page == STOA_FINALE_PICTURE && !world_is_done());
    wait_and_press();
    cr_expect(world_is_done());
}

SCREEN_TEST(finale, an_empty_story_ends_at_once) {
    begin("", "", 0);
    cr_expect(world_is_done());
}

SCREEN_TEST(finale, so_does_a_way_out_that_has_none) {
    stoa_write_singleton(world, stoa_level_end)->secret = true;
    begin("Only for the usual exit.", "", 0);
    cr_expect(world_is_done());
}

SCREEN_TEST(finale, an_actor_walks_attacks_and_walks_again) {
    begin("", "", 2);
    run_ticks(31);
    cr_expect(now()->act == STOA_CAST_WALK && !times_heard("bite"));
    run_ticks(1);
    cr_expect(now()->act == STOA_CAST_ATTACK && times_heard("bite") == 1);
    run_ticks(3);
    cr_expect(now()->act == STOA_CAST_WALK && now()->member == 0);
}

SCREEN_TEST(finale, a_key_fells_each_of_the_cast_and_the_last_ends_it) {
    begin("", "", 2);
    wait_and_press();
    press_key(0); // The dying cannot be felled again.
    cr_expect(now()->act == STOA_CAST_DIE && times_heard("yelp") == 1);
    run_ticks(6);
    cr_expect_eq(now()->member, 0);
    run_ticks(100);
    cr_expect(now()->member == 1 && strstr(words(), "Nobody") && !world_is_done());
    press_key(0);
    run_ticks(1);
    cr_expect(world_is_done());
}

SCREEN_TEST(finale, a_story_may_leave_its_texts_out) {
    story = (stoa_story){.cast = &(const stoa_cast_member){0}, .cast_count = 1};
    start_ticker(stoa_finale_system(&desc), STOA_STATE_FINALE);
    run_ticks(1);
    cr_expect_eq(now()->page, STOA_FINALE_CAST);
    cr_expect_str_eq(words(), "\n");
}
