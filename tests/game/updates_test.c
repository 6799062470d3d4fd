// Saves, demos and servers whose packs have changed.
#include "at_terminal.h"
#include "serving.h"

#include <stoa/file.h>

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIM(...) STOA("sim", "--json", "--file", "pack", __VA_ARGS__)
#define PLAY(...) STOA("--terminal", "--colors", "24bit", "--max-fps", "30", __VA_ARGS__)
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)
#define SAMPLES TEST_SOURCE_DIR "/tests/game/samples/"
#define F6 "\x1b[17~"
#define F9 "\x1b[20~"

#define LOOT "  - {actor: shotgun}\n  - {actor: heavy_armor}\n  - {actor: red_card}\n"
#define PILLAR "  - {box: [100, -132, 132, -100], solid: true}\n"
#define STEP "  - {box: [-200, -200, -150, -150], floor: 8}\n"
#define BEAST "  - {actor: beast, at: [-200, 0]}\n"
#define AGAIN "room has changed since this save. The level starts again, with all that you carried"

// Returns standard error.
static const char *log_of(const char *const *arguments) {
    test_output output = test_run(arguments);
    cr_expect_eq(output.status, 0, "%s", output.err);
    const char *log = PRINT("%s", output.err);
    test_output_release(&output);
    return log;
}

static void expect_words(const char *text, const char *words) {
    cr_expect(strstr(text, words), "\"%s\" is not in\n%s", words, text);
}

static const char *dump_of(const char *save) {
    return output_of(STOA("dump", "--load", save));
}

// The fields of the first entity with a component.
static const char *first_value(const char *dump, const char *component) {
    const char *at = strstr(dump, PRINT("\n  %s:", component));
    cr_assert(at && (at = strchr(at, '{')), "no %s", component);
    return PRINT("%.*s", (int)strcspn(at, "\n"), at);
}

static const char *save_at_tick_30(const char *save) {
    return text_at(json_of(SIM("--input", "random:1", "--until", "30", "--save", save)), "hash");
}

static void expect_exact(const char *hash, const char *const *arguments) {
    test_output output = test_run(arguments);
    cr_expect(strstr(output.out, hash) && !strstr(output.err, "this save"), "%s%s", output.out,
              output.err);
    test_output_release(&output);
}

static void write_beast(const char *states) {
    user_paint("sprites/BEASA0", RED);
    user_paint("sprites/NEWSA0", RED);
    test_scratch_text(&user_folder, "pack/actors/beast.yaml", PRINT("states: {%s}", states));
}

USER_TEST(updates, what_the_level_does_not_use_changes_nothing) {
    user_write_room(lively_items);
    const char *hash = save_at_tick_30("pack/a.save");
    output_of(SIM("--input", "random:1", "--until", "30", "--record", "pack/a.demo"));
    test_scratch_text(&user_folder, "pack/README", "Hello");
    user_write_room(PRINT("# A comment.\n%s", lively_items));
    user_paint("textures/east", BLUE);
    test_scratch_text(&user_folder, "pack/levels/second.yaml", "items: [{box: [0, 0, 64, 64]}]");
    test_scratch_text(&user_folder, "pack/actors/another.yaml", "body: {radius: 3}");
    expect_exact(hash, SIM("--load", "pack/a.save"));
    expect_exact(hash, SIM("--replay", "pack/a.demo"));
    test_scratch_text(&user_folder, "music/README", "Hello");
    expect_exact(hash, SIM("--file", "music", "--load", "pack/a.save"));
    cr_assert(!rename("pack", "pack-1.1"));
    expect_exact(hash, STOA("sim", "--file", "pack-1.1", "--load", "pack-1.1/a.save"));
}

USER_TEST(updates, a_changed_level_starts_again_with_the_belongings_and_the_old_file_is_kept) {
    user_paint("sprites/PLAYA0", RED);
    user_write_room(LOOT);
    const char *hash = save_at_tick_30("a.save"), *before = dump_of("a.save");
    expect_words(first_value(before, "inventory"), "shotgun");
    user_write_room(PILLAR);
    expect_words(log_of(STOA("shot", "--file", "pack", "--load", "a.save", "--out", "shot.png")),
                 AGAIN ". The old save is kept in a.save");
    json_t *again = json_of(SIM("--load", "a.save"));
    cr_expect(number_at(again, "tick") == 30 && number_at(again, "player.x") == 0);
    cr_expect_eq(stoa_file_kind_of("a.old1.save"), STOA_FILE_MISSING);

    expect_words(log_of(SIM("--load", "a.save", "--save", "a.save")), "kept in a.old1.save");
    const char *after = dump_of("a.save");
    cr_expect_str_eq(first_value(after, "inventory"), first_value(before, "inventory"));
    cr_expect_str_eq(first_value(after, "armor"), first_value(before, "armor"));
    user_write_room(STEP);
    expect_words(log_of(SIM("--load", "a.save", "--save", "./a.save")), "kept in a.old2.save");
    user_write_room(LOOT);
    expect_exact(hash, SIM("--load", "a.old1.save"));
}

USER_TEST(updates, actors_are_matched_by_name_and_one_that_is_gone_starts_the_level_again) {
    write_beast("idle: {sprite: BEAS, frames: A}");
    user_write_room(BEAST);
    const char *hash = save_at_tick_30("a.save");
    output_of(SIM("--until", "5", "--record", "a.demo"));
    write_beast("hop: {sprite: NEWS, frames: A}, idle: {sprite: BEAS, frames: A}");
    expect_exact(hash, SIM("--load", "a.save"));
    expect_refusal(1, "the actors or scripts of room differ", SIM("--replay", "a.demo"));

    write_beast("idle: {sprite: NEWS, frames: A}");
    cr_expect_null(strstr(log_of(SIM("--load", "a.save", "--save", "b.save")), "starts again"));
    cr_expect(strstr(dump_of("b.save"), "NEWSA") && !strstr(dump_of("b.save"), "BEASA"));

    write_beast("hop: {sprite: BEAS, frames: A}");
    expect_words(log_of(SIM("--load", "a.save")), "\"beast/idle/0\" in room");
    cr_assert(!remove("pack/actors/beast.yaml"));
    expect_words(log_of(SIM("--load", "a.save")), "no longer define. The level starts again");
}

USER_TEST(updates, a_finished_level_stays_finished) {
    user_write_campaign();
    json_t *exited =
        json_of(SIM("--map", "room", "--input", "bot", "--until", "500", "--save", "a.save"));
    const char *later = PRINT("%.0f", number_at(exited, "tick") + 3);
    output_of(SIM("--load", "a.save", "--go-on", "--until", later, "--save", "b.save"));
    user_write_room(PILLAR);
    const char *const saves[] = {"a.save", "b.save"};
    for (size_t i = 0; i < 2; i++) {
        expect_words(log_of(SIM("--load", saves[i], "--save", "c.save")), "had finished the level");
        cr_expect_str_eq(first_value(dump_of("c.save"), "level_end"),
                         first_value(dump_of(saves[i]), "level_end"));
        json_t *on =
            json_of(SIM("--load", saves[i], "--go-on", "--input", "bot", "--until", "600"));
        cr_expect_str_eq(text_at(on, "map"), "second");
    }
}

USER_TEST(updates, a_dead_player_starts_afresh) {
    user_paint("sprites/PLAYA0", RED);
    user_write_room(LOOT "  - {box: [-256, -256, 256, 256], damage: 500}\n");
    json_t *dead = json_of(SIM("--input", "random:1", "--until", "200", "--save", "a.save"));
    cr_assert_str_eq(text_at(dead, "outcome"), "died");
    user_write_room("");
    expect_words(log_of(SIM("--load", "a.save", "--save", "b.save")), "when you died");
    cr_expect_str_eq(text_at(json_of(SIM("--load", "b.save")), "outcome"), "running");
}

USER_TEST(updates, another_game_is_no_update) {
    user_install_freedoom();
    output_of(STOA("sim", "--map", "MAP01", "--until", "5", "--save", "a.save"));
    expect_refusal(1, "made with freedoom2.wad, but this is freedoom1.wad",
                   STOA("sim", "--iwad", "freedoom1.wad", "--load", "a.save"));
    test_scratch_text(&user_folder, "mod/levels/map01.yaml", "items: [{box: [0, 0, 64, 64]}]");
    expect_refusal(1, "but this is freedoom2.wad, mod",
                   STOA("sim", "--file", "mod", "--load", "a.save"));
    expect_refusal(1, "but this is mod", STOA("sim", "--iwad", "mod", "--load", "a.save"));

    output_of(SIM("--map", "MAP01", "--until", "5", "--save", "b.save"));
    expect_refusal(1, "made with freedoom2.wad, pack", STOA("sim", "--load", "b.save"));
    output_of(SIM("--map", "room", "--until", "5", "--save", "c.save"));
    expect_refusal(1, "made with freedoom2.wad",
                   SIM("--iwad", "freedoom1.wad", "--load", "c.save"));
}

USER_TEST(updates, a_save_of_the_first_release_starts_again_if_its_pack_has_other_bytes) {
    size_t size;
    char *room = stoa_file_read(SAMPLES "room.yaml", 1 << 16, &size, NULL);
    test_scratch_text(&user_folder, "room.yaml", PRINT("%s# A comment.\n", room));
    free(room);
    expect_words(log_of(STOA("sim", "--file", "room.yaml", "--load", (SAMPLES "version1.save"),
                             "--save", "a.save")),
                 "room may have changed");
    cr_expect_null(
        strstr(log_of(STOA("sim", "--file", "room.yaml", "--load", "a.save")), "starts again"));
    expect_refusal(1, "another version of room.yaml",
                   STOA("sim", "--file", "room.yaml", "--replay", (SAMPLES "version1.demo")));
}

USER_TEST(updates, a_demo_names_the_later_map_that_differs) {
    user_write_campaign();
    json_t *played = json_of(
        SIM("--map", "room", "--input", "bot", "--go-on", "--until", "600", "--record", "a.demo"));
    cr_assert_str_eq(text_at(played, "map"), "second");
    const char *other = "items: [{box: [-64, -64, 64, 80], walls: east}, {start: 1}]";
    test_scratch_text(&user_folder, "pack/levels/hidden.yaml", other);
    expect_exact(text_at(played, "hash"), SIM("--replay", "a.demo"));
    test_scratch_text(&user_folder, "pack/levels/second.yaml", other);
    expect_refusal(1, "the map second differs", SIM("--replay", "a.demo"));
}

USER_TEST(updates, the_player_is_told_and_the_next_quick_save_spares_the_old_one) {
    user_write_campaign();
    start_game(PLAY("--iwad", "pack", "--map", "room"), "Health");
    press(F6, "Saved");
    quit("\x03");
    const char *hash = text_at(
        json_of(STOA("sim", "--json", "--iwad", "pack", "--load", own_save("quick.save"))), "hash");
    user_write_room(PILLAR);
    start_game(PLAY("--iwad", "pack", "--map", "second"), "Health");
    cr_expect_not(*own_save("quick.old1.save"), "to offer a save is not to load it");
    press(F9, AGAIN);
    press(F6, "Saved");
    quit("\x03");
    user_write_campaign();
    expect_exact(hash, STOA("sim", "--iwad", "pack", "--load", own_save("quick.old1.save")));
}

static void quick_save_in(const char *folder, const char *map, int width) {
    test_scratch_text(&user_folder, PRINT("%s/levels/first.yaml", folder),
                      PRINT("items: [{box: [0, 0, %d, 64]}, {start: 1, at: [32, 32]}]", width));
    test_scratch_text(&user_folder, PRINT("%s/levels/last.yaml", folder),
                      PRINT("items: [{box: [0, 0, %d, 64]}, {start: 1, at: [32, 32]}]", width));
    start_game(PLAY("--iwad", "pack", "--file", folder, "--map", map), "Health");
    press(F6, "Saved");
    quit("\x03");
}

USER_TEST(updates, a_save_that_fits_comes_before_a_later_one_of_a_namesake) {
    user_write_campaign();
    quick_save_in("a/mod", "first", 64);
    quick_save_in("b/mod", "last", 96);
    start_game(PLAY("--iwad", "pack", "--file", "a/mod", "--map", "last"), "Health");
    press("\x1b", "Resume");
    press("c", "Load this game?");
    press("y", "Loaded: first");
    press(F6, "Saved");
    quit("\x03");
    start_game(PLAY("--iwad", "pack", "--file", "b/mod"), "Health");
    press(F9, "Loaded: last");
    quit("\x03");
}

#define RUN "stoa/undercroft/42.save"

static void write_player(const char *state) {
    test_scratch_text(&user_folder, "pack/actors/player.yaml",
                      PRINT("{health: {}, body: {radius: 16, height: 56}, velocity: {}, camera: {},"
                            " states: {%s: {sprite: PLAY, frames: A}}}",
                            state));
}

USER_TEST(updates, a_run_starts_its_floor_again_and_gains_no_second_life) {
    user_install_freedoom();
    write_player("idle");
    start_game(PLAY("--file", "pack", "--seed", "42"), "Floor 1:");
    tap("`");
    command("set player delver.relics [ox_heart, '', '', '', '', '', '', '']", "\"ox_heart\"");
    command("set player health.points 20", "points: 20");
    quit("\x03");
    const char *hash = text_at(json_of(SIM("--load", RUN)), "hash");
    write_player("rest");
    start_game(PLAY("--file", "pack", "--seed", "42"), "The level starts again");
    tap("`");
    command("get player health", "points: 20, full: 140");
    command("set player health.points 0", "points: 0");
    AWAIT(stoa_file_kind_of(RUN) == STOA_FILE_MISSING);
    quit("\x03");

    write_player("idle");
    expect_exact(hash, SIM("--load", "stoa/undercroft/42.old1.save"));
    start_game(PLAY("--file", "pack", "--load", "stoa/undercroft/42.old1.save"), "Floor 1:");
    quit("\x03");
    cr_expect_eq(stoa_file_kind_of(RUN), STOA_FILE_MISSING);
}

USER_TEST(updates, a_run_that_is_lost_stays_so) {
    user_install_freedoom();
    write_player("idle");
    json_t *lost = json_of(SIM("--seed", "3", "--floor", "7", "--skill", "5", "--input", "bot",
                               "--save", "lost.save"));
    cr_assert_str_eq(text_at(lost, "outcome"), "died");
    write_player("rest");
    expect_words(log_of(SIM("--load", "lost.save", "--save", "b.save")), "no longer define");
    cr_expect_str_eq(text_at(json_of(SIM("--load", "b.save")), "outcome"), "died");
}

static void stop(test_program *server) {
    kill(server->pid, SIGINT);
    expect_end(server, 0, "\"players\"");
}

USER_TEST(updates, a_server_compares_the_map_and_its_actors) {
    write_beast("idle: {sprite: BEAS, frames: A}");
    user_write_room(BEAST);
    test_program server = test_start(SERVE(PATIENT));
    stoa_address_text at = await_address(&server);
    test_scratch_text(&user_folder, "pack/README", "Hello");
    user_paint("textures/east", BLUE);
    user_write_room("# A comment.\n" BEAST);
    output_of(CLIENT(at.text, "--until", "2", PATIENT));
    write_beast("idle: {sprite: BEAS, frames: A, ticks: 4, next: idle}");
    expect_refusal(1, "the server has pack (map room", CLIENT(at.text, FOR_EVER, PATIENT));
    write_beast("idle: {sprite: BEAS, frames: A}");
    user_write_room(BEAST PILLAR);
    expect_refusal(1, "the client pack (map room", CLIENT(at.text, FOR_EVER, PATIENT));
    stop(&server);
}

static const char *only_match(const char *pattern) {
    glob_t found;
    glob(pattern, 0, NULL, &found);
    cr_assert_eq(found.gl_pathc, 1, "%s", pattern);
    const char *path = PRINT("%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

USER_TEST(updates, a_server_starts_a_changed_level_again_for_the_same_players) {
    user_paint("sprites/PLAYA0", RED);
    user_write_room(LOOT);
    test_program server = test_start(SERVE(PATIENT));
    output_of(CLIENT(await_address(&server).text, "--name", "Ada", "--input", "random:1", "--until",
                     "15", PATIENT));
    stop(&server);
    const char *save = only_match("stoa/coop/*.save"), *before = dump_of(save);
    expect_words(first_value(before, "armor"), "points: 200");
    user_write_room(PILLAR);
    server = test_start(SERVE(PATIENT));
    output_of(CLIENT(await_address(&server).text, "--name", "Ada", "--until", "2", PATIENT));
    cr_expect(find_in_log(&server, AGAIN));
    stop(&server);
    cr_expect_str_eq(dump_of(only_match("stoa/coop/*.old1.save")), before);
    const char *after = dump_of(save);
    cr_expect_str_eq(first_value(after, "inventory"), first_value(before, "inventory"));
    cr_expect_str_eq(first_value(after, "armor"), first_value(before, "armor"));
}
