// From floor to floor: the choice of a relic, what is carried down, elites, the boss and death.
#include "run_fixture.h"

#include <string.h>

static relic_offer *offer_of(stoa_entity player) {
    return PART(player, relic_offer);
}

static void press(stoa_input input) {
    ring.input = input;
    ring_run(1);
    ring.input = (stoa_input){0};
    ring_run(1);
}

RING_TEST(choice, keys_held_from_the_floor_choose_nothing) {
    open_run_room(1, "");
    ring.input = (stoa_input){.forward = 1, .fire = true};
    exit_floor();
    ring_run(2000);
    cr_expect_not(offer_of(ring.player)->taken);
    cr_expect_eq(offer_of(ring.player)->marked, 0);
    press((stoa_input){0});
    press((stoa_input){.forward = 1});
    cr_expect_eq(offer_of(ring.player)->marked, 2);
    press((stoa_input){.cycle = -1});
    press((stoa_input){.weapon = 4});
    cr_expect_not(offer_of(ring.player)->taken);
    press((stoa_input){.use = true});
    cr_expect_eq(PART(ring.player, run_player)->relics[0], offer_of(ring.player)->relics[1]);
}

RING_TEST(choice, offers_three_that_are_not_held) {
    open_run_room(7, "");
    exit_floor();
    relic_offer first = *offer_of(ring.player);
    cr_assert_eq(first.count, 3);
    cr_expect(first.relics[0] != first.relics[1] && first.relics[1] != first.relics[2] &&
              first.relics[0] != first.relics[2]);
    open_run_room(7, "");
    memcpy(PART(ring.player, run_player)->relics, first.relics, sizeof first.relics);
    exit_floor();
    for (size_t i = 0; i < 9; i++)
        cr_expect_neq(offer_of(ring.player)->relics[i / 3], first.relics[i % 3]);
}

static void deal(stoa_entity player, const char *relic) {
    offer_of(player)->relics[2] =
        stoa_actor_index(&ring.game->actors, stoa_actors_named(&ring.game->actors, relic));
}

RING_TEST(descent, relics_go_down_once_each_with_wounds_and_weapons) {
    ring.start.no_monsters = true;
    open_run_room(1, "");
    ring_arm("shotgun");
    ring_hurt(ring.player, (stoa_entity){0}, 3);
    exit_floor();
    deal(ring.player, "ox_heart");
    press((stoa_input){.weapon = 3});
    go_to_next_floor();
    cr_expect_eq(HEALTH(ring.player), 137);
    ring_hurt(ring.player, (stoa_entity){0}, 130);
    exit_floor();
    deal(ring.player, "surveyors_chart");
    press((stoa_input){.weapon = 3});
    go_to_next_floor();
    cr_expect_str_eq(ring.game->map->name, "floor3");
    cr_expect_eq(PART(ring.player, stoa_health)->full, 140);
    cr_expect_float_eq(HEALTH(ring.player), 140.0 * run_chapter_of(ring.game)->floors[2].rest,
                       1.01);
    cr_expect(PART(ring.player, stoa_powers)->ticks_left[STOA_POWER_AREA_MAP]);
    cr_expect_str_eq(stoa_read_singleton(ring.world, descent)->floors[0].title, "The Ring");
    uint32_t ticks;
    RUN_UNTIL(ticks, 60, holds("shotgun"));
}

RING_TEST(descent, a_relic_that_lowers_full_health_keeps_only_the_surplus_above_it) {
    static const int32_t before_and_after[][2] = {{100, 80}, {90, 80}, {75, 75}, {150, 130}};
    ring.start.no_monsters = true;
    test_scratch_text(&ring.folder, "pack/actors/frailty.yaml",
                      "relic: {title: Frailty}\nvigor: {health: -20}\n");
    for (size_t i = 0; i < sizeof before_and_after / sizeof *before_and_after; i++) {
        open_run_room(4, "");
        PART(ring.player, stoa_health)->points = before_and_after[i][0];
        exit_floor();
        deal(ring.player, "frailty");
        press((stoa_input){.weapon = 3});
        go_to_next_floor();
        cr_expect_eq(PART(ring.player, stoa_health)->full, 80);
        cr_expect_eq(HEALTH(ring.player), before_and_after[i][1], "from %d, it is %d",
                     before_and_after[i][0], HEALTH(ring.player));
    }
}

RING_TEST(descent, two_players_choose_apart_and_the_fallen_one_comes_back) {
    ring.start.players = 2;
    ring.start.no_monsters = true;
    open_run_room(1, "- {start: 2, at: [0, 100]}\n");
    stoa_entity second = stoa_find_player(ring.world, 1);
    ring_hurt(second, (stoa_entity){0}, 200);
    stoa_write_all(ring.world, stoa_input, NULL)[1].use = true;
    ring_run(100);
    cr_expect_leq(HEALTH(second), 0, "nobody comes back within a floor");
    cr_expect_eq(flow_outcome(ring.game), OUTCOME_RUNNING);
    exit_floor();
    deal(ring.player, "whetstone");
    press((stoa_input){.weapon = 3});
    ring_run(200);
    cr_expect(stoa_game_goes_on(ring.world, NULL), "it must wait for the other");
    const char *marked =
        stoa_arena_print(&ring.folder.arena, "%s", relic_name(offer_of(second)->relics[0]));
    uint32_t ticks;
    RUN_UNTIL(ticks, 30 * 35, offer_of(second)->taken);
    go_to_next_floor();
    second = stoa_find_player(ring.world, 1);
    cr_expect_gt(HEALTH(second), 50);
    cr_expect_str_eq(relic_name(PART(second, run_player)->relics[0]), marked);
    cr_expect_eq(PART(ring.player, stoa_might)->damage_dealt, 1.25f);
}

typedef struct census {
    size_t monsters, elites;
    int64_t health;
} census;

static census count_floor(uint32_t depth) {
    open_run_floor(5, depth);
    census found = {0};
    stoa_read_all(ring.world, elite, &found.elites);
    for (stoa_query query = stoa_each(ring.world, stoa_hunter); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++, found.monsters++)
            found.health += HEALTH(query.ids[i]);
    return found;
}

RING_TEST(descent, grows_harder_with_depth_and_with_skill) {
    census top = count_floor(1), deep = count_floor(7);
    cr_expect_gt(deep.health, 4 * top.health);
    cr_expect_gt(deep.elites, top.elites + 3);
    ring.start.skill = 2;
    census easy = count_floor(7);
    cr_expect_lt(easy.monsters, deep.monsters);
    cr_expect_leq(stoa_read_singleton(ring.world, stoa_totals)->kills, easy.monsters);
}

RING_TEST(elites, are_named_leave_their_prize_once_and_count) {
    open_run_room(3, "- {actor: target, at: [400, 0]}\n");
    stoa_actor_library *library = &ring.game->actors;
    stoa_entity monster = ring_find("target", 0);
    grant(ring.world, stoa_actors_named(library, "volatile"), monster);
    settle_upgrades(ring.world, monster);
    cr_assert(stoa_actor_prepare(library, stoa_actors_named(library, "shell_box"), NULL));
    PART(monster, elite)->prize =
        stoa_actor_index(library, stoa_actors_named(library, "shell_box"));
    cr_expect_eq(HEALTH(monster), 1750);
    for (int life = 0; life < 2; life++) {
        HEALTH(monster) = 1;
        ring_hurt(monster, ring.player, 10);
    }
    cr_expect(ring_count("shell_box") == 1 && ring_count("last_gasp") == 1);
    cr_expect_gt(stoa_read_singleton(ring.world, descent)->elites, 0);
    ring_hurt(ring.player, monster, 500);
    cr_expect_str_eq(PART(ring.player, run_player)->slain_by, "Volatile target");
}

#define KING "- {actor: lampless_king, at: [600, 0]}\n"

RING_TEST(boss, calls_for_help_twice_and_its_death_wins_the_run) {
    ring.start.god = true;
    open_run_room(8, KING);
    stoa_entity king = ring_find("lampless_king", 0);
    int32_t third = HEALTH(king) / 3 + 1;
    for (uint32_t phase = 1; phase < 3; phase++) {
        ring_hurt(king, ring.player, third);
        cr_expect_eq(PART(king, boss)->phase, phase);
        cr_expect_gt(ring_count("trilobite"), 4 * (phase - 1));
        ring_run(100);
    }
    ring_hurt(king, ring.player, third);
    uint32_t ticks;
    RUN_UNTIL(ticks, 200, !stoa_game_goes_on(ring.world, NULL));
    cr_assert(flow_apply(&ring.given, ring.game, &(flow_step){0}, NULL));
    cr_expect_eq(flow_outcome(ring.game), OUTCOME_WON);
}

RING_TEST(boss, does_not_crown_a_dead_player_whose_run_is_then_over) {
    open_run_room(8, KING);
    ring_hurt(ring_find("lampless_king", 0), ring.player, 100000);
    ring_hurt(ring.player, (stoa_entity){0}, 100);
    ring_run(300);
    cr_expect_eq(flow_outcome(ring.game), OUTCOME_DIED);
    ring.input.use = true;
    ring_run(1);
    flow_step step;
    cr_assert(flow_apply(&ring.given, ring.game, &step, NULL));
    cr_expect(step.over && !step.next);
}

RING_TEST(files, a_fault_in_a_relic_or_the_run_file_is_named) {
    static const char *const cases[][3] = {
        {"pack/undercroft/run.yaml", "version: 1\nfloors: [{}]\n",
         "run.yaml:2: floors: expected 8"},
        {"pack/undercroft/run.yaml", "floors: [{elites: 2}, {}, {}, {}, {}, {}, {}, {}]",
         "from 0 to 1"},
        {"pack/undercroft/run.yaml", "floors: [{prizes: [cake]}, {}, {}, {}, {}, {}, {}, {}]",
         "\"cake\""},
        {"pack/actors/charm.yaml", "relic: {title: Charm}\nleech: {shares: 1}\n", "charm.yaml:2"},
    };
    ring.start.no_monsters = true;
    open_run_floor(1, 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_scratch_text(&ring.folder, cases[i][0], cases[i][1]);
        stoa_error err;
        cr_assert_null(stoa_session_open(&ring.given, &ring.start, &err));
        cr_expect(strstr(err.message, cases[i][2]), "%s", err.message);
    }
}
