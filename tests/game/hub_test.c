// Two levels that lead to each other, between which the bot goes to and fro.
#include "at_terminal.h"

#include <stdio.h>
#include <string.h>

#define PLAY(...) STOA("sim", "--file", "pack", "--input", "bot", "--go-on", "--json", __VA_ARGS__)
#define EXIT "edges: {east: {trigger: {action: exit}}}"

// The coin at its start adds 1 to the player's armour.
static void write_hall(const char *light) {
    char text[256];
    snprintf(text, sizeof text,
             "items: [{box: [-64, -64, 64, 64], light: %s, " EXIT "}, {actor: coin}, {start: 1}]",
             light);
    test_scratch_text(&user_folder, "pack/levels/hall.yaml", text);
}

static void write_pack(const char *hub) {
    char text[256];
    snprintf(text, sizeof text,
             "version: 1\ntitle: Loop\n"
             "episodes: [{hub: %s, levels: [{map: hall}, {map: yard, next: hall}]}]",
             hub);
    test_scratch_text(&user_folder, "pack/campaigns/loop.yaml", text);
    test_scratch_text(&user_folder, "pack/actors/coin.yaml",
                      "body: {solid: false}\n"
                      "gives: {armor: 1, armor_limit: 200, absorbs: 0.5, key: red_card}");
    test_scratch_text(&user_folder, "pack/levels/yard.yaml",
                      "items: [{box: [-64, -64, 64, 64], " EXIT "}, {start: 1}]");
    write_hall("0.5");
}

static bool save_has(const char *words) {
    return strstr(output_of(STOA("dump", "--load", "a.save")), words);
}

// Goes on from the save, if there is one, until it is in the map. Each stop is a save and a load.
static void go_to(const char *map, int *tick) {
    for (int tries = 0; tries < 10; tries++) {
        char until[16];
        snprintf(until, sizeof until, "%d", *tick + 60);
        json_t *result =
            *tick ? json_of(PLAY("--load", "a.save", "--until", until, "--save", "a.save"))
                  : json_of(PLAY("--map", "hall", "--until", until, "--save", "a.save"));
        *tick += 60;
        cr_assert_eq(number_at(result, "tick"), *tick);
        if (!strcmp(text_at(result, "map"), map)) return;
    }
    cr_assert_fail("the bot never reached %s", map);
}

// Two more ticks give the player time to pick up a coin.
static void return_to_hall(int *tick) {
    go_to("hall", tick);
    char until[16];
    snprintf(until, sizeof until, "%d", *tick += 2);
    output_of(PLAY("--load", "a.save", "--until", until, "--save", "a.save"));
}

USER_TEST(hub, other_levels_start_afresh_and_keep_their_keys_to_themselves) {
    write_pack("false");
    int tick = 0;
    go_to("yard", &tick);
    cr_expect(save_has("{keys: 0,"));
    return_to_hall(&tick);
    cr_expect(save_has("{points: 2,"));
}

USER_TEST(hub, a_level_is_remembered_through_saves_until_its_map_changes) {
    write_pack("true");
    int tick = 0;
    go_to("yard", &tick);
    cr_expect(save_has("{keys: 4,"));
    return_to_hall(&tick);
    cr_expect(save_has("{points: 1,"));

    go_to("yard", &tick);
    write_hall("0.75");
    return_to_hall(&tick);
    cr_expect(save_has("{points: 2,"));
}

USER_TEST(hub, a_demo_replays_many_visits) {
    write_pack("true");
    json_t *played =
        json_of(PLAY("--map", "hall", "--until", "1500", "--record", "a.demo", "--save", "a.save"));
    cr_expect(save_has("{points: 1,"));
    json_t *replayed = json_of(STOA("sim", "--file", "pack", "--replay", "a.demo", "--json"));
    cr_expect_str_eq(text_at(replayed, "hash"), text_at(played, "hash"));
}

// All of Doom's exits are of this kind.
USER_TEST(hub, an_exit_that_works_once_works_on_each_visit) {
    write_pack("true");
    test_scratch_text(&user_folder, "pack/levels/hall.yaml",
                      "items: [{box: [-64, -64, 64, 64], edges: {east: {trigger: "
                      "{action: exit, repeats: false}}}}, {start: 1}]");
    int tick = 0;
    for (int visit = 0; visit < 2; visit++) {
        go_to("yard", &tick);
        go_to("hall", &tick);
    }
    // The bot has pressed the switch on each of three visits, and only the last press remains.
    const char *said = output_of(STOA("sim", "--load", "a.save", "--file", "pack", "--input", "bot",
                                      "--until", "9999", "--console", "list switch"));
    cr_expect(strstr(said, "\n1 with switch"), "%s", said);
}

static void write_yard(const char *more) {
    test_scratch_text(&user_folder, "pack/levels/yard.yaml",
                      stoa_arena_print(&user_folder.arena,
                                       "items: [{box: [-64, -64, 64, 64], %s" EXIT
                                       "}, {start: 1, at: [-32, 0]}]",
                                       more));
}

// The pebble gives nothing, and no lock of the hall asks for it or for the coin.
USER_TEST(hub, an_item_opens_a_lock_of_a_later_level_but_a_coloured_key_does_not) {
    write_pack("false");
    test_scratch_text(&user_folder, "pack/actors/pebble.yaml", "body: {solid: false}\ngives: {}");
    test_scratch_text(&user_folder, "pack/levels/hall.yaml",
                      "items: [{box: [-64, -64, 64, 64], " EXIT "}, {actor: pebble}, "
                      "{actor: red_card}, {actor: light_armor}, {start: 1}]");
    const char *const items[] = {"pebble", "light_armor", "red_card", "heavy_armor"};
    for (size_t i = 0; i < 4; i++) {
        test_scratch_text(
            &user_folder, "pack/levels/yard.yaml",
            stoa_arena_print(
                &user_folder.arena,
                "items: [{box: [-64, -64, 64, 64]}, {box: [24, -32, 40, 32], solid: true, "
                "trigger: {action: exit, when: [used, bumped], needs: %s}}, {start: 1}]",
                items[i]));
        int tick = 0;
        go_to("yard", &tick);
        json_t *result = json_of(STOA("sim", "--file", "pack", "--load", "a.save", "--input",
                                      "random:1", "--until", "2000", "--json"));
        cr_expect_str_eq(text_at(result, "outcome"), i < 2 ? "exited" : "running", "%s", items[i]);
    }
}

USER_TEST(hub, a_save_whose_own_level_has_changed_still_holds_the_others) {
    write_pack("true");
    int tick = 0;
    go_to("yard", &tick);
    write_yard("light: 0.25, ");
    test_output loaded = test_run(PLAY("--load", "a.save"));
    cr_expect(strstr(loaded.err, "yard has changed"), "%s", loaded.err);
    test_output_release(&loaded);
    return_to_hall(&tick);
    cr_expect(save_has("{points: 1,") && save_has("{keys: 4,"));
}

// The exit of the hall is within reach of the start, and that of the yard is not.
static void enter_yard(const char *const *arguments) {
    write_pack("true");
    write_yard("");
    start_game(arguments, "Armour 1 ");
    HURRY_UNTIL(screen_says("hall finished"));
    HURRY_UNTIL(screen_says("Armour 1 "));
}

static void die_and_come_back(void) {
    tap("`");
    command("set player health.points 0", "points");
    press("`", "Health 0 ");
    HURRY_UNTIL(screen_says("Health 100"));
}

// With its coin still gone, the hall would not raise the armour.
static void expect_hall_as_it_was_left(const char *save) {
    cr_assert(!rename(save, "a.save"));
    json_t *saved = json_of(PLAY("--load", "a.save"));
    cr_assert_str_eq(text_at(saved, "map"), "yard");
    cr_expect(save_has("{points: 1,") && save_has("{keys: 4,"));
    int tick = (int)number_at(saved, "tick");
    return_to_hall(&tick);
    cr_expect(save_has("{points: 1,"));
}

// A demo cannot go back to a save.
USER_TEST(hub, a_death_with_no_save_goes_back_to_the_arrival_and_a_demo_replays_that) {
    enter_yard(STOA("--terminal", "--file", "pack", "--map", "hall", "--at", "16,0", "--record",
                    "a.demo"));
    die_and_come_back();
    quit("\x03");
    output_of(STOA("sim", "--file", "pack", "--replay", "a.demo", "--save", "b.save"));
    expect_hall_as_it_was_left("b.save");
}

USER_TEST(hub, hot_reload_and_a_death_after_it_lose_neither_levels_nor_keys) {
    enter_yard(STOA("--terminal", "--file", "pack", "--map", "hall", "--at", "16,0"));
    user_paint("textures/east", BLUE);
    press("", "yard goes on");
    write_yard("light: 0.25, ");
    press("", "Reloaded yard");
    die_and_come_back();
    press("\x1b[17~", "Saved");
    quit("\x03");
    expect_hall_as_it_was_left(own_save("quick.save"));
}

USER_TEST(hub, a_save_goes_on_after_an_item_of_an_earlier_level_is_removed) {
    write_pack("false");
    test_scratch_text(&user_folder, "pack/actors/coin.yaml", "body: {solid: false}\ngives: {}");
    int tick = 0;
    go_to("yard", &tick);
    cr_expect(save_has("[\"coin\"]"));
    cr_assert(!remove("pack/actors/coin.yaml"));
    test_output loaded = test_run(PLAY("--load", "a.save"));
    cr_expect(loaded.status == 0 && !strstr(loaded.err, "starts again"), "%s", loaded.err);
    test_output_release(&loaded);
}
