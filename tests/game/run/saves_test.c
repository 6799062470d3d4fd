// What a run leaves on disk.
#include "run_fixture.h"
#include "saves/saves.h"
#include "undercroft/saves/run_saves.h"

#include <stoa/file.h>

#include <stdlib.h>
#include <string.h>

static char ranking[96];

static void at_home(void) {
    ring_prepare();
    setenv("XDG_DATA_HOME", ring.folder.folder, true);
}
#define HOME_TEST(suite, name) Test(suite, name, .init = at_home, .fini = ring_clear)

static void keep(void) {
    stoa_error err;
    cr_assert(save_or_record_run(ring.game, ranking, sizeof ranking, &err), "%s", err.message);
}

static saved_runs on_disk(void) {
    saved_runs found;
    stoa_error err;
    cr_assert(scan_saved_runs(&found, &err), "%s", err.message);
    return found;
}

static void begin_in_room(void) {
    open_run_room(2, "- {actor: target, at: [400, 0]}\n");
    ring.game->start.saves_itself = true;
    keep();
}

HOME_TEST(permadeath, a_run_is_taken_up_as_it_was_left_in_the_floor_that_was_saved) {
    begin_in_room(); // No generator would make this floor.
    give_relics("tinderbox saints_knuckle war_drum");
    ring.input = (stoa_input){.fire = true, .use_item = true};
    ring_run(90);
    keep();
    cr_expect_str_eq(on_disk().suspended[0].place, "Floor 2, The Ring");
    ring_run(200);
    uint64_t later = stoa_world_hash(ring.world);
    stoa_error err;
    stoa_session *resumed = open_ranked_run(&ring.given, &ring.start, &err);
    cr_assert(resumed, "%s", err.message);
    enter_run(resumed);
    cr_expect_eq(stoa_level_sector_count(resumed->map->level), 1);
    ring.input = (stoa_input){.fire = true, .use_item = true};
    ring_run(200);
    cr_expect_eq(stoa_world_hash(ring.world), later);
}

HOME_TEST(permadeath, death_removes_the_save_and_is_recorded_once) {
    begin_in_room();
    ring_hurt(ring.player, ring_find("target", 0), 100);
    keep();
    keep();
    saved_runs now = on_disk();
    cr_expect_eq(now.suspended_count, 0);
    cr_expect(now.history.runs == 1 && now.history.wins == 0);
    cr_expect(now.history.best[0].floor == 2 && now.history.best[0].seed == 1);
    cr_expect_str_eq(now.history.best[0].slain_by, "Target");
}

HOME_TEST(permadeath, a_cheat_is_not_recorded_and_a_bad_history_is_not_overwritten) {
    begin_in_room();
    ring.input.toggle_ghost = true;
    ring_hurt(ring.player, (stoa_entity){0}, 100);
    keep();
    cr_expect(on_disk().history.runs == 0 && on_disk().suspended_count == 0);

    begin_in_room();
    test_scratch_text(&ring.folder, "stoa/undercroft/history.json", "{\"version\": 2}");
    ring_hurt(ring.player, (stoa_entity){0}, 100);
    stoa_error err;
    cr_expect_not(save_or_record_run(ring.game, ranking, sizeof ranking, &err));
    cr_expect(strstr(err.message, "history.json"), "%s", err.message);
    cr_expect_str_eq(test_scratch_read(&ring.folder, "stoa/undercroft/history.json", NULL),
                     "{\"version\": 2}");
}

HOME_TEST(permadeath, a_damaged_save_is_listed_refused_and_can_be_abandoned) {
    test_scratch_text(&ring.folder, "stoa/undercroft/7.save", "rubble");
    test_scratch_text(&ring.folder, "stoa/undercroft/7 (copy).save", "rubble");
    cr_assert_eq(on_disk().suspended_count, 1);
    cr_expect_str_eq(on_disk().suspended[0].place, "Damaged");
    stoa_error err;
    cr_expect_null(open_ranked_run(&ring.given, &(stoa_scenario){.seed = {true, 7}}, &err));
    cr_expect(strstr(err.message, "7.save"), "%s", err.message);
    cr_expect(abandon_run(7, NULL) && !on_disk().suspended_count);
}

Test(history, keeps_the_best_ten_in_order) {
    run_history history = {0};
    for (uint32_t i = 0; i < 30; i++)
        history_add(&history, &(past_run){i, i % 7 + 1, 3, .kills = i});
    cr_expect_eq(history_add(&history, &(past_run){100, 1, 3, .kills = 99}), 0);
    cr_expect_eq(history_add(&history, &(past_run){101, 8, 3, 900, .won = true}), 1);
    cr_expect_eq(history_add(&history, &(past_run){102, 8, 3, 901, .won = true}), 2);
    cr_expect_eq(history_add(&history, &(past_run){103, 8, 4, 999, .won = true}), 1);
    cr_expect(history.runs == 34 && history.wins == 3 && history.count == BEST_RUNS);
    cr_expect(history.best[3].seed == 27 && history.best[4].seed == 20);
}

HOME_TEST(history, the_sample_of_version_1_is_read_and_written_back_alike) {
    run_history history;
    stoa_error err;
    cr_assert(history_load(&history,
                           TEST_SOURCE_DIR "/tests/game/run/samples/version1.history.json", &err),
              "%s", err.message);
    cr_expect(history.count == 2 && history.best[0].won && history.best[0].seed == UINT64_MAX);
    cr_assert(history_save(&history, test_scratch_path(&ring.folder, "again.json"), NULL));
    size_t size;
    char *sample = stoa_file_read(TEST_SOURCE_DIR "/tests/game/run/samples/version1.history.json",
                                  1 << 20, &size, NULL);
    cr_expect(!strncmp(test_scratch_read(&ring.folder, "again.json", NULL), sample, size - 1));
    for (size_t cut = 0; cut < size - 2; cut += 37)
        cr_expect_not(history_load(
            &history, test_scratch_write(&ring.folder, "cut.json", sample, cut), &err));
    free(sample);
}

HOME_TEST(saves, the_sample_of_version_1_plays_on_to_the_next_floor) {
    stoa_error err;
    stoa_session *game = stoa_session_load(
        &ring.given, TEST_SOURCE_DIR "/tests/game/run/samples/version1.run.save", &err);
    cr_assert(game, "%s", err.message);
    enter_run(game);
    const char *held = stoa_arena_print(&ring.folder.arena, "%s",
                                        relic_name(PART(ring.player, run_player)->relics[0]));
    cr_expect_eq(run_depth(game), 2);
    ring_run(35);
    exit_floor();
    ring.input.weapon = 1;
    go_to_next_floor();
    cr_expect_str_eq(relic_name(PART(ring.player, run_player)->relics[0]), held);
}

static void restart_from_save(void) {
    const char *path = test_scratch_path(&ring.folder, "a.save");
    stoa_error err;
    ring.game->start.map_digest++;
    cr_assert(stoa_session_save(ring.game, path, NULL, 0, &err), "%s", err.message);
    stoa_session *game = stoa_session_load(&ring.given, path, &err);
    cr_assert(game && *game->notice, "%s", game ? "it loaded exactly" : err.message);
    enter_run(game);
}

HOME_TEST(saves, a_changed_floor_that_was_finished_yields_one_relic) {
    open_run_floor(3, 1);
    exit_floor();
    relic_offer offer = *PART(ring.player, relic_offer);
    const char *second = stoa_arena_print(&ring.folder.arena, "%s", relic_name(offer.relics[1]));
    restart_from_save();
    cr_expect_eq(PART(ring.player, run_player)->relics[0], 0);
    ring_run(30);
    ring.input.weapon = 2;
    ring_run(1);
    cr_expect_str_eq(relic_name(PART(ring.player, run_player)->relics[0]), second);
    restart_from_save();
    ring_run(30);
    ring.input.weapon = 1;
    go_to_next_floor();
    cr_expect_eq(run_depth(ring.game), 2);
    cr_expect_str_eq(relic_name(PART(ring.player, run_player)->relics[0]), second);
}

Test(seeds, are_numbers_or_words_in_any_case) {
    cr_expect_eq(seed_from_text(" 123 456 "), 123456);
    cr_expect_eq(seed_from_text("18446744073709551615"), UINT64_MAX);
    cr_expect_eq(seed_from_text("Grave robber"), 612589744); // Shared words must keep their halls.
    cr_expect_eq(seed_from_text("GRAVEROBBER"), 612589744);
    cr_expect_neq(seed_from_text("grave robbers"), 612589744);
}
