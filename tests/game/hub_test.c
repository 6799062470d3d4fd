// Two levels that lead to each other, between which the bot goes to and fro.
#include "user.h"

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
    test_scratch_text(&user_folder, "pack/actors/automaton_player.yaml",
                      "health: {}\nbody: {}\nvelocity: {}\ncamera: {}");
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
