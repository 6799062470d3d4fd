#include "playing.h"

RING_TEST(fights, it_dodges_fireballs_and_kills_their_throwers) {
    ring_open(
        "- {actor: serpentipede, at: [600, -200], turn: 180, repeat: {count: 3, step: [0, 100]}}\n"
        "- {actor: shotgun, at: [0, 0]}\n- {actor: shell_box, at: [0, 0]}\n");
    let_bot_play(30 * SECOND);
    cr_expect(heard("firsht"));
    for (uint32_t i = 0; i < 3; i++) cr_expect_leq(HEALTH(ring_find("serpentipede", i)), 0);
    cr_expect_geq(HEALTH(ring.player), 90);
}

RING_TEST(fights, it_keeps_its_rockets_for_a_distant_foe) {
    ring_open("- {box: [-1024, -1024, 1024, 1024], solid: true}\n- {box: [-100, -100, 140, 100], "
              "ceiling: 256}\n"
              "- {actor: zombie, at: [100, 0], turn: 180}\n");
    ring_arm("missile_launcher");
    let_bot_play(10 * SECOND);
    cr_expect_leq(HEALTH(ring_find("zombie", 0)), 0);
    cr_expect_eq(PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_MISSILES], 100);
}

RING_TEST(fights, one_who_cannot_be_hurt_does_not_blast_itself_off_a_bridge) {
    ring.start.god = true;
    ring_open("- {box: [-1024, -1024, 1024, 1024], floor: -128, ceiling: 256}\n"
              "- {box: [-24, -24, 600, 24], ceiling: 256}\n"
              "- {box: [600, -24, 664, 24], ceiling: 256, trigger: {action: exit, when: crossed}}\n"
              "- {actor: pain_lord, at: [64, 0], turn: 180, components: {hunter: {step: 0, "
              "farthest: 1}, health: {points: 300}}}\n");
    ring_arm("missile_launcher");
    expect_exit_within(30 * SECOND);
    cr_expect_eq(PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_MISSILES], 100);
}

RING_TEST(fights, it_fires_no_rocket_into_a_pillar_as_it_strafes) {
    ring_open("- {box: [0, 0, 32, 48], solid: true, at: [70, -1000], repeat: {count: 15, step: [0, "
              "136]}}\n"
              "- {box: [60, -1024, 64, 1024], ceiling: 256, edges: {all: {blocks: true}}}\n"
              "- {actor: pain_lord, at: [600, 0], turn: 180, components: {hunter: {step: 0, "
              "farthest: 1}, health: {points: 5000}}}\n");
    ring_arm("missile_launcher");
    let_bot_play(20 * SECOND);
    cr_expect_lt(HEALTH(ring_find("pain_lord", 0)), 5000);
    cr_expect_eq(HEALTH(ring.player), 100);
}

RING_TEST(fights, it_goes_out_of_its_way_only_for_what_it_needs) {
    static const char items[] =
        "- {box: [200, -32, 264, 32], ceiling: 256, trigger: {action: exit, when: crossed}}\n"
        "- {box: [-316, -1024, -300, 1024], ceiling: 0, trigger: {action: door}}\n"
        "- {actor: large_health, at: [-500, 0]}\n";
    ring_open(items);
    expect_exit_within(5 * SECOND);
    cr_expect_eq(ring_count("large_health"), 1);
    ring_open(items);
    ring_hurt(ring.player, (stoa_entity){0}, 70);
    expect_exit_within(20 * SECOND);
    cr_expect_eq(HEALTH(ring.player), 55);
}

RING_TEST(fights, in_a_deathmatch_bots_find_each_other_and_live_again) {
    ring.start = (stoa_scenario){
        .skill = 3, .players = 2, .deathmatch = true, .map = "MAP01", .no_monsters = true};
    ring.game = stoa_session_open(&ring.given, &ring.start, NULL);
    cr_assert(ring.game);
    stoa_session *game = ring.game;
    stoa_write_singleton(game->world, stoa_game)->mode = STOA_MODE_DEATHMATCH;
    bot *players[2];
    bool was_dead[2] = {false, false};
    for (uint32_t slot = 0; slot < 2; slot++)
        players[slot] = bot_create(game->map, game->specials, &game->actors, slot, NULL);
    int returns = 0;
    for (int tick = 0; tick < 3 * MINUTE && returns < 2; tick++) {
        for (uint32_t slot = 0; slot < 2; slot++) {
            stoa_write_all(game->world, stoa_input, NULL)[slot] =
                bot_play(players[slot], game->world);
            const stoa_health *health =
                stoa_read(game->world, stoa_find_player(game->world, slot), stoa_health);
            bool is_dead = !health || health->points <= 0;
            returns += was_dead[slot] && !is_dead;
            was_dead[slot] = is_dead;
        }
        cr_assert(stoa_world_step(game->world, NULL));
    }
    cr_expect_eq(returns, 2);
    cr_expect_eq(flow_outcome(game), OUTCOME_RUNNING);
    for (uint32_t slot = 0; slot < 2; slot++) bot_destroy(players[slot]);
}
