// A game of another name with a module of its own, toy/toy.c, as its users meet it.
#include "at_terminal.h"
#include "serving.h"

#include <stoa/file.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define TOY(...) TEST_ARGS(TOY_PROGRAM, __VA_ARGS__)

static const char *dump_of(const char *save) {
    return output_of(TOY("dump", "--load", save));
}

static void expect_warning(const char *words, const char *const *arguments) {
    test_output output = test_run(arguments);
    cr_expect(output.status == 0 && strstr(output.err, words), "no \"%s\" in: %s", words,
              output.err);
    test_output_release(&output);
}

USER_TEST(modules, a_game_has_its_own_name_commands_and_options_and_none_of_other_modules) {
    cr_expect_str_eq(output_of(TOY("--version")), "toy 9\n");
    const char *help = output_of(TOY("--help"));
    cr_expect(strstr(help, "toy greet") && strstr(help, "--clockwork") && !strstr(help, "stoa"));
    cr_expect_str_eq(output_of(TOY("greet", "Hello")), "Hello, attic\n");
    cr_expect_str_eq(output_of(TOY("greet", "Hi", "--file", "pack")), "Hi, room\n");
    cr_expect_str_eq(text_at(json_of(TOY("check", "--json")), "maps.0.name"), "attic");
    expect_refusal(2, "toy: WORD is missing", TOY("greet"));
    expect_refusal(2, "unknown option \"--seed\"", TOY("--seed", "1"));
    expect_refusal(2, "this game has no bot", TOY("sim", "--until", "1", "--input", "bot"));
}

USER_TEST(modules, a_game_has_the_files_and_keys_of_only_the_modules_that_it_lists) {
    expect_refusal(1, "the maps are attic.", TOY("check", "--map", "gallery1"));
    user_write_room("  - {actor: zombie, at: [64, 0]}\n  - {actor: lampless_king, at: [-64, 0]}\n");
    const char *report = output_of(TOY("check", "--file", "pack"));
    cr_expect(strstr(report, "lampless_king") && !strstr(report, "zombie"), "%s", report);
    cr_expect_null(strstr(output_of(STOA("check", "--file", "pack")), "lampless_king"));
    start_game(TOY("--terminal", "--map", "attic"), "Spring 100");
    tap("`");
    command("bind x wind", "x: wind");
    command("bind x flare", "no action");
    quit("\x03");
}

USER_TEST(modules, a_tour_may_have_the_key_of_the_first_release) {
    test_scratch_text(
        &user_folder, "pack/campaigns/walk.yaml",
        "version: 1\ntitle: Walk\ngallery: true\nepisodes: [{levels: [{map: room}]}]");
    start_game(STOA("--terminal", "--file", "pack"), "Freedoom");
    press("v", "View: ");
    quit("\x03");
}

USER_TEST(modules, a_system_takes_its_place_and_its_variant_is_saved_and_replayed) {
    const char *profile = output_of(TOY("profile", "--until", "5", "--layout", "single"));
    cr_assert((profile = strstr(profile, "The order of")));
    const char *wind = strstr(profile, " wind ");
    cr_expect(wind && strstr(profile, " steering ") < wind &&
              wind < strstr(profile, " collision "));
    output_of(TOY("sim", "--clockwork", "--until", "20", "--save", "a.save", "--record", "a.demo"));
    output_of(TOY("sim", "--load", "a.save", "--until", "30", "--save", "b.save"));
    cr_expect(strstr(dump_of("b.save"), "{turns: 130,"));
    output_of(TOY("sim", "--replay", "a.demo", "--save", "c.save"));
    cr_expect(strstr(dump_of("c.save"), "{turns: 120,"));
}

USER_TEST(modules, a_players_component_and_a_singleton_go_to_the_next_level) {
    user_write_room("  - {box: [-8, -8, 8, 8], trigger: {action: exit, when: crossed}}\n");
    test_scratch_text(&user_folder, "pack/levels/second.yaml",
                      "items: [{box: [-64, -64, 64, 64]}, {start: 1}]");
    start_game(TOY("--terminal", "--file", "pack", "--map", "room"), "Spring 100");
    tap("`");
    command("turns 7", "turns 7");
    press("`", "Spring 7 ");
    HOLD_UNTIL("w", !screen_says("Spring"));
    AWAIT((type_and_wait(" ", 300), screen_says("Spring")));
    cr_expect(screen_says("Spring 7 slack, volume 4, shelf 2"));
    tap("`");
    command("where", "You are in second");
    quit("\x03");
}

USER_TEST(modules, a_player_begins_with_a_modules_components_unless_the_actor_has_them) {
    const char *player = output_of(TOY("sim", "--until", "1", "--console", "get player"));
    cr_expect(strstr(player, "paint: {coats: 2}") && strstr(player, "{turns: 100,"), "%s", player);
}

USER_TEST(modules, a_path_follower_with_no_goal_stays_where_it_is) {
    setenv("TOY_WALKS", "1", true);
    user_write_room("  - {name: idle, at: [128, 64], components: {body: {}, path_follower: {}}}\n"
                    "  - {name: busy, at: [-128, 64], components: {body: {}, path_follower: {goal: "
                    "[0, 0, 0]}}}\n");
    const char *places =
        output_of(TOY("sim", "--file", "pack", "--until", "70", "--console", "list position"));
    cr_expect(strstr(places, "{at: [128, 64, 0], sector: 0} # idle\n"), "%s", places);
    const char *walks =
        output_of(TOY("sim", "--file", "pack", "--until", "1", "--console", "list path_follower"));
    cr_expect_null(strstr(walks, "arrived"), "a patrol would skip its first stop: %s", walks);
    cr_expect(strstr(places, "# busy\n") && !strstr(places, "[-128, 64, 0]"), "%s", places);
}

USER_TEST(modules, a_game_begins_where_its_campaign_does) {
    user_write_room("");
    test_scratch_text(&user_folder, "pack/levels/cellar.yaml",
                      "items: [{box: [-64, -64, 64, 64]}, {start: 1}]");
    cr_expect_str_eq(output_of(TOY("greet", "Hi", "--file", "pack")), "Hi, cellar\n");
    test_scratch_text(&user_folder, "pack/campaigns/main.yaml",
                      "title: T\nepisodes: [{levels: [{map: room}, {map: cellar}]}]");
    cr_expect_str_eq(output_of(TOY("greet", "Hi", "--file", "pack")), "Hi, room\n");
    test_scratch_text(&user_folder, "vault.yaml", "items: [{box: [-64, -64, 64, 64]}, {start: 1}]");
    cr_expect_str_eq(output_of(TOY("greet", "Hi", "--file", "pack", "--file", "vault.yaml")),
                     "Hi, vault\n");
}

USER_TEST(modules, a_misspelt_actor_is_named_and_a_list_names_the_others) {
    user_write_room(
        "  - {actor: brazeir, at: [64, 0]}\n  - {actor: brazier, name: hearth, at: [-64, 0]}\n");
    expect_warning("room: no pack has the actor \"brazeir\"",
                   TOY("sim", "--file", "pack", "--until", "1"));
    const char *bodies =
        output_of(TOY("sim", "--file", "pack", "--until", "1", "--console", "list body"));
    cr_expect(strstr(bodies, "} # brazier hearth\n"), "%s", bodies);
}

USER_TEST(modules, a_mistake_in_a_module_is_named) {
    setenv("TOY_AFTER", "collision", true);
    expect_refusal(1, "a cycle: ", TOY("check"));
    setenv("TOY_AFTER", "colision", true);
    expect_refusal(1, "system wind runs after colision, but none has that name", TOY("check"));
    unsetenv("TOY_AFTER");
    setenv("TOY_ACTION", "jump", true);
    expect_refusal(2, "module toy: another input action is called jump", TOY("check"));
    setenv("TOY_ACTION", "twist", true);
    expect_refusal(1, "no module has the input action \"wind\"", TOY("sim", "--until", "1"));
    setenv("TOY_CARRIES_PARENT", "1", true);
    expect_refusal(2, "field `entity` holds an entity", TOY("check"));
}

USER_TEST(modules, keys_settings_commands_and_pages_work_in_play_and_a_demo_replays_them) {
    start_game(TOY("--terminal", "--map", "attic", "--record", "a.demo"),
               "Spring 100 slack, volume 4");
    HOLD_UNTIL("c", screen_says("Spring 100 wound"));
    tap("`");
    command("turns 55", "turns 55");
    command("get player spring", "spring: {turns: 55, was_wound: true}");
    command("setting toy.volume 8", "toy.volume             8");
    command("bind x wind", "x: wind");
    press("`", "Spring 55 wound, volume 8");
    press("\x1b", "Toys");
    press("y", "Toy box");
    quit("\x03");
    output_of(TOY("sim", "--replay", "a.demo", "--save", "a.save"));
    cr_expect(strstr(dump_of("a.save"), "{turns: 55, was_wound: true}"));
    setenv("TOY_FIRST_ACTION", "hop", true); // Now `wind` has another bit.
    output_of(TOY("sim", "--replay", "a.demo"));
    output_of(TOY("sim", "--until", "1", "--record", "b.demo"));
    unsetenv("TOY_FIRST_ACTION");
    expect_warning("the input action \"hop\", which this game lacks",
                   TOY("sim", "--replay", "b.demo"));
    cr_expect_eq(stoa_file_kind_of("stoa"), STOA_FILE_MISSING);
    cr_expect_eq(stoa_file_kind_of("toy/settings.yaml"), STOA_FILE_REGULAR);

    start_game(TOY("--terminal", "--map", "attic"), "Spring 100 slack, volume 8");
    HOLD_UNTIL("x", screen_says("Spring 100 wound"));
    press("\x1b", "Options");
    press("o", "Game "); // The group of the modules' settings, which "Gamepad" is not.
    quit("\x03");
}

USER_TEST(modules, a_button_reaches_the_server_by_its_name_and_a_component_comes_back) {
    test_program server = test_start(TOY("serve", "--listen", "127.0.0.1:0", PATIENT));
    setenv("TOY_FIRST_ACTION", "hop", true);
    start_game(TOY("--terminal", "--connect", await_address(&server).text, PATIENT),
               "Spring 100 slack");
    HOLD_UNTIL("c", screen_says("Spring 100 wound"));
    quit("\x03");
    kill(server.pid, SIGTERM);
    expect_end(&server, 0, "attic");
}

USER_TEST(modules, a_client_that_lacks_a_button_of_the_server_is_told_which) {
    setenv("TOY_FIRST_ACTION", "hop", true);
    test_program server = test_start(TOY("serve", "--listen", "127.0.0.1:0", PATIENT));
    unsetenv("TOY_FIRST_ACTION");
    expect_refusal(1, "it has the input action \"hop\", which this one lacks",
                   TOY("sim", "--until", "1", "--connect", await_address(&server).text, PATIENT));
    kill(server.pid, SIGTERM);
    expect_end(&server, 0, "attic");
}

USER_TEST(modules, a_bots_command_runs_in_play) {
    setenv("TOY_HAS_BOT", "1", true);
    start_game(TOY("--terminal", "--map", "attic", "--input", "bot"), "Spring 42 ");
    quit("\x03");
}

static void write_first_level(const char *keepsake, const char *more) {
    test_scratch_text(
        &user_folder, "pack/levels/first.yaml",
        stoa_arena_print(
            &user_folder.arena,
            "items: [{box: [-64, -64, 64, 64]}, {start: 1}, {components: {keepsake: %s}}]\n%s",
            keepsake, more));
}

// The second level numbers its poses otherwise.
USER_TEST(modules, a_carried_component_keeps_its_assets_lists_and_strings) {
    write_first_level("{pose: amphoraA, toys: [barrel, zombie], motto: Onwards}",
                      "triggers: {action: exit}");
    user_write_room("  - {actor: brazier, at: [64, 0]}\n");
    setenv("TOY_HAS_BOT", "1", true);
    json_t *result = json_of(TOY("sim", "--file", "pack", "--map", "first", "--input", "bot",
                                 "--go-on", "--until", "300", "--save", "a.save", "--json"));
    cr_expect_str_eq(text_at(result, "map"), "room");
    const char *dump = dump_of("a.save");
    cr_expect(
        strstr(dump, "{pose: \"amphoraA\", toys: [\"barrel\", \"zombie\"], motto: \"Onwards\"}"),
        "%s", strstr(dump, "keepsake"));
}

USER_TEST(modules, a_save_says_how_a_modules_type_has_changed_even_if_its_level_starts_again) {
    write_first_level("{pose: amphoraA}", "");
    setenv("TOY_IS_OLD", "1", true);
    output_of(TOY("sim", "--file", "pack", "--map", "first", "--until", "1", "--save", "a.save"));
    unsetenv("TOY_IS_OLD");
    const char *const *load = TOY("sim", "--file", "pack", "--load", "a.save", "--save", "b.save");
    expect_warning("note: a.save: keepsake.motto: the save lacks it", load);
    write_first_level("{pose: flameA}", "triggers: {action: exit, delay: 9}");
    expect_warning("starts again", load);
    expect_warning("note: a.save: keepsake.motto: the save lacks it", load);
    expect_warning("warning: a.save: keepsake.price: there is no such field", load);
    cr_expect(strstr(dump_of("b.save"), "{pose: \"amphoraA\", toys"));
}

USER_TEST(modules, check_and_shot_warn_of_an_action_of_another_game) {
    test_scratch_text(&user_folder, "pack/actors/robot.yaml",
                      "states: {wind: {action: crank, turns: 7, branch: {tight: rest}}, rest: {}}");
    user_write_room("triggers: {action: crank, turns: 1, if: {action: is_wound}}\n");
    const char *report = output_of(STOA("check", "--file", "pack"));
    cr_expect(strstr(report, "robot.yaml:1: action: there is no action \"crank\""), "%s", report);
    cr_expect(strstr(report, "room.yaml:11: action: there is no action \"is_wound\""), "%s",
              report);
    expect_warning("no action \"crank\"", STOA("shot", "--file", "pack", "--out", "a.png", "--size",
                                               "8x8", "--until", "2"));
}

USER_TEST(modules, check_and_shot_warn_of_a_component_of_another_game_and_play_refuses_it) {
    user_write_room("  - {at: [64, 0], components: {spring: {turns: 1}}}\n");
    test_scratch_text(&user_folder, "pack/actors/top.yaml", "body: {}\nwhirl: {}\n");
    const char *report = output_of(STOA("check", "--file", "pack"));
    cr_expect(strstr(report, "room.yaml:11: spring: there is no such component"), "%s", report);
    cr_expect(strstr(report, "top.yaml:2: whirl: there is no such component"), "%s", report);
    test_output shot = test_run(STOA("shot", "--file", "pack", "--out", "a.png", "--size", "8x8"));
    cr_expect(shot.status == 0 && strstr(shot.err, "spring: there is no such"), "%s", shot.err);
    test_output_release(&shot);
    expect_refusal(1, "no such component", STOA("sim", "--file", "pack", "--until", "1"));
}

USER_TEST(modules, new_writes_a_project_under_its_name_and_replaces_nothing) {
    output_of(STOA("new", "heist"));
    size_t size;
    char *text = stoa_file_read("heist/CMakeLists.txt", 1 << 16, &size, NULL);
    cr_expect(text && strstr(text, "add_executable(heist ") && !strstr(text, "starter"));
    free(text);
    json_t *checked = json_of(STOA("check", "--json", "--file", "heist/pack"));
    cr_expect_eq(number_at(checked, "maps.0.kills"), 1);
    expect_refusal(1, "heist is there already", STOA("new", "heist"));
    expect_refusal(1, "not \"../up\"", STOA("new", "../up"));
    expect_refusal(1, "is taken", STOA("new", "test"));
    expect_refusal(2, "`stoa new` does not take --map", STOA("new", "a", "--map", "b"));
}

USER_TEST(modules, an_actor_runs_a_modules_action_and_branches_on_it) {
    user_write_room("  - {actor: robot, at: [100, 0]}\n");
    test_scratch_text(&user_folder, "pack/actors/robot.yaml",
                      "spring: {}\nstates:\n"
                      "  wind: {ticks: 1, action: crank, turns: 7, until: 20, branch: {tight: "
                      "rest}, next: wind}\n"
                      "  rest: {}\n");
    output_of(TOY("sim", "--file", "pack", "--until", "20", "--save", "a.save"));
    cr_expect(strstr(dump_of("a.save"), "{turns: 21,") &&
              strstr(dump_of("a.save"), "robot/rest/0"));
    test_scratch_text(&user_folder, "pack/actors/robot.yaml",
                      "states: {wind: {action: crank, turns: 0}}");
    expect_refusal(1, "robot.yaml:1: turns: 0 is out of range",
                   TOY("sim", "--file", "pack", "--until", "1"));
    expect_refusal(1, "there is no action \"crank\"",
                   STOA("sim", "--file", "pack", "--until", "1"));
}

USER_TEST(modules, a_trigger_runs_a_modules_action_for_whoever_set_it_off) {
    test_scratch_text(&user_folder, "pack/actors/robot.yaml",
                      "spring: {}\nstates: {call: {action: signal, name: wind}}");
    user_write_room("  - {actor: robot, at: [100, 0]}\ntriggers: {signal: wind, action: crank, "
                    "turns: 321, delay: 0.2}\n");
    output_of(TOY("sim", "--file", "pack", "--until", "20", "--save", "a.save"));
    cr_expect(strstr(dump_of("a.save"), "{turns: 321,"));
}
