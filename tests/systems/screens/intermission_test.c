#include "screen_fixture.h"

#include <stoa/intermission.h>
#include <stoa/key_press.h>

#include <string.h>

static const stoa_location places[] = {{"A", "Attic", "", .number = 0},
                                       {"B", "Barn", "", .number = 1},
                                       {"C", "Cave", "", .number = 2}};
static stoa_chapter chapter;

static const stoa_intermission *now(void) {
    return stoa_read_singleton(world, stoa_intermission);
}

static stoa_tally *tally_of(uint32_t slot) {
    return stoa_write(world, players[slot], stoa_tally);
}

// Leaves it ready to hear a key.
static void begin(stoa_game_mode mode) {
    chapter = (stoa_chapter){places[0],
                             .par_seconds = 30,
                             .exit.to = places[1],
                             .secret_exit.to = places[2],
                             .intermission_picture = "",
                             .intermission_music = "",
                             .episode_levels = places,
                             .episode_level_count = 3};
    start_ticker(stoa_intermission_system(&chapter), STOA_STATE_INTERMISSION);
    stoa_write_singleton(world, stoa_game)->mode = mode;
    for (uint32_t slot = 1; mode == STOA_MODE_SINGLE && slot < PLAYERS; slot++)
        stoa_destroy(world, players[slot]);
    *stoa_write_singleton(world, stoa_totals) = (stoa_totals){.kills = 8, .items = 4, .secrets = 2};
    *stoa_write_singleton(world, stoa_level_end) =
        (stoa_level_end){true, .tick = (uint64_t)83 * 35};
    *tally_of(0) = (stoa_tally){.kills = 6, .items = 1, .secrets = 2};
    run_ticks(STOA_DEAF_TICKS);
}

static const char *words(void) {
    static char text[512];
    stoa_intermission_view *view = stoa_intermission_view_create(&chapter, art, 0, NULL);
    stoa_intermission_describe(view, world, text, sizeof text);
    stoa_intermission_view_destroy(view);
    return text;
}

static uint64_t picture(void) {
    stoa_intermission_view *view = stoa_intermission_view_create(&chapter, art, 0, NULL);
    stoa_intermission_draw(view, world, 0, list);
    stoa_intermission_view_destroy(view);
    return picture_digest();
}

// Returns the initials of the stats, in the order that they were counted.
static const char *count_to_the_end(void) {
    static char order[STOA_STATS + 1];
    size_t used = 0;
    for (int ticks = 0; now()->stat < STOA_STATS; ticks++) {
        cr_assert_lt(ticks, 20 * 35);
        char initial = "KISFT"[now()->stat];
        if (!used || order[used - 1] != initial) order[used++] = initial;
        run_ticks(1);
    }
    order[used] = '\0';
    return order;
}

SCREEN_TEST(intermission, the_score_counts_up_with_sound_and_then_waits) {
    begin(STOA_MODE_SINGLE);
    run_ticks(30);
    cr_expect(strstr(words(), "Kills 10%") && !strstr(words(), "Items"), "%s", words());
    cr_expect_str_eq(count_to_the_end(), "KIST");
    cr_expect(times_heard("barexp") == 4 && times_heard("pistol") > 10);
    run_ticks(1000);
    cr_expect_eq(now()->state, STOA_INTERMISSION_STAT_COUNT);
    cr_expect_str_eq(
        words(), "Attic finished\nKills 75%  Items 25%  Secrets 100%  \nTime 1:23\nPress a key\n");
}

SCREEN_TEST(intermission, what_the_level_had_none_of_is_left_out) {
    begin(STOA_MODE_SINGLE);
    stoa_write_singleton(world, stoa_totals)->items = 0;
    cr_expect_str_eq(count_to_the_end(), "KST");
    cr_expect(strstr(words(), "Kills 75%  Secrets 100%"), "%s", words());
    uint64_t before = picture();
    tally_of(0)->items = 3;
    cr_expect_eq(picture(), before);
}

SCREEN_TEST(intermission, a_key_completes_the_count_and_another_shows_the_next_location) {
    begin(STOA_MODE_SINGLE);
    press_key(0);
    cr_expect(now()->state == STOA_INTERMISSION_STAT_COUNT && strstr(words(), "Time 1:23"));
    press_key(0);
    cr_expect(now()->state == STOA_INTERMISSION_SHOW_NEXT_LOC && times_heard("sgcock") == 1);
    cr_expect_str_eq(words(), "Entering Barn\n");
    stoa_write_singleton(world, stoa_level_end)->secret = true;
    cr_expect_str_eq(words(), "Entering Cave\n");
}

SCREEN_TEST(intermission, the_next_location_gives_way_by_itself_and_then_the_world_is_done) {
    begin(STOA_MODE_SINGLE);
    press_key(0);
    press_key(0);
    run_ticks(4 * 35 - 1);
    cr_expect_eq(now()->state, STOA_INTERMISSION_SHOW_NEXT_LOC);
    run_ticks(1);
    cr_expect_eq(now()->state, STOA_INTERMISSION_NO_STATE);
    run_ticks(9);
    cr_expect_not(world_is_done());
    run_ticks(1);
    cr_expect(world_is_done());
}

SCREEN_TEST(intermission, a_key_hurries_the_next_location_but_not_the_last_moment) {
    begin(STOA_MODE_SINGLE);
    for (int i = 0; i < 3; i++) press_key(0);
    cr_expect_eq(now()->state, STOA_INTERMISSION_NO_STATE);
    press_key(0);
    cr_expect_not(world_is_done());
}

SCREEN_TEST(intermission, with_nowhere_to_go_no_location_is_shown) {
    begin(STOA_MODE_SINGLE);
    chapter.exit.to.map = "";
    press_key(0);
    press_key(0);
    cr_expect(now()->state == STOA_INTERMISSION_NO_STATE && strstr(words(), "Attic finished"));
}

SCREEN_TEST(intermission, it_starts_afresh_and_ignores_a_key_meant_for_the_level) {
    begin(STOA_MODE_SINGLE);
    press_key(0);
    press_key(0);
    stoa_write_singleton(world, stoa_game)->since = stoa_world_tick(world);
    press_key(0);
    cr_expect(now()->state == STOA_INTERMISSION_STAT_COUNT && now()->stat == STOA_STAT_KILLS);
}

SCREEN_TEST(intermission, it_rests_in_other_states) {
    begin(STOA_MODE_SINGLE);
    stoa_write_singleton(world, stoa_game)->state = STOA_STATE_LEVEL;
    press_key(0);
    cr_expect_eq(now()->ticks, STOA_DEAF_TICKS);
}

SCREEN_TEST(intermission, allies_each_get_a_row_and_any_of_them_may_hurry) {
    begin(STOA_MODE_COOP);
    tally_of(2)->kills = 2;
    press_key(2);
    cr_expect(strstr(words(), "Player 1  Kills 75%") && strstr(words(), "Player 3  Kills 25%"));
    cr_expect_not(strstr(words(), "Frags"));
}

SCREEN_TEST(intermission, allies_hear_of_frags_if_there_were_some) {
    begin(STOA_MODE_COOP);
    tally_of(1)->frags[0] = 1;
    cr_expect_str_eq(count_to_the_end(), "KISFT");
}

SCREEN_TEST(intermission, a_deathmatch_ranks_by_frags_less_suicides) {
    begin(STOA_MODE_DEATHMATCH);
    tally_of(0)->frags[0] = 2;
    tally_of(1)->frags[2] = 1;
    tally_of(2)->frags[0] = 5;
    tally_of(2)->frags[2] = 1;
    cr_expect_str_eq(count_to_the_end(), "F");
    cr_expect(strstr(words(), "Player 3  Frags 4  \nPlayer 2  Frags 1  \nPlayer 1  Frags -2"), "%s",
              words());
    uint64_t before = picture();
    tally_of(2)->frags[0] = 4;
    tally_of(2)->frags[1] = 1;
    cr_expect_neq(picture(), before, "the table shows who fragged whom");
}

SCREEN_TEST(intermission, the_background_moves_while_the_score_stands) {
    begin(STOA_MODE_SINGLE);
    uint64_t before = picture();
    cr_expect_eq(picture(), before);
    run_ticks(10);
    cr_expect_neq(picture(), before);
}

SCREEN_TEST(intermission, a_chapter_may_leave_its_texts_out) {
    begin(STOA_MODE_SINGLE);
    static const stoa_location unnamed[2] = {{.number = 0}, {.map = "B", .number = 1}};
    chapter = (stoa_chapter){.episode_levels = unnamed, .episode_level_count = 2};
    press_key(0);
    cr_expect(strstr(words(), "Kills 75%") && !strstr(words(), "null"), "%s", words());
    uint64_t score = picture();
    chapter.exit.to = unnamed[1];
    press_key(0);
    cr_expect(strstr(words(), "Entering B"), "%s", words());
    cr_expect_neq(picture(), score);
}
