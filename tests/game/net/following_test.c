// What a client sees: the server's world, others moving evenly, and itself without delay.
#include "party.h"

#include <stoa/controls.h>
#include <stoa/inspect.h>
#include <stoa/private/random_input.h>

#include <math.h>

static const test_weather far = {.delay = 50 * STOA_MILLISECOND};
static const test_weather foul = {50 * STOA_MILLISECOND, 30 * STOA_MILLISECOND, .loss = 0.1};

PARTY_TEST(following, every_state_equals_the_servers_in_a_fight_over_a_bad_network) {
    party.given.map = "MAP01";
    party_open(NULL);
    party_run(20);
    partner *both[] = {party_join("Ada"), party_join("Bo")};
    both[0]->relay.weather = both[1]->relay.weather = foul;
    uint32_t ticks = test_full() ? 20000 : 400;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        for (uint32_t i = 0; i < 2; i++) both[i]->input = stoa_random_input(i, tick);
        party_run(1);
    }
    for (uint32_t i = 0; i < 2; i++) {
        cr_expect(both[i]->relay.lost > ticks / 10 && both[i]->relay.reordered > ticks / 50);
        cr_expect_gt(both[i]->audits, ticks * 2 / 3);
        cr_expect_gt(both[i]->sounds, 20);
    }
}

PARTY_TEST(following, whatever_is_drawn_is_replicated) {
    party_open("");
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(served_world(), i)); i++)
        cr_expect(!type->snapshot || type->replicate || type->role == STOA_ROLE_INPUT,
                  "%s needs `.replicate`, or a client would not show it", stoa_type_name(type));
}

PARTY_TEST(following, a_move_shows_in_its_own_tick_long_before_the_server_has_it) {
    party_open("");
    partner *ada = party_join("Ada");
    ada->relay.weather = foul;
    party_run(100);
    ada->input.forward = 1;
    party_run(1);
    cr_expect_gt(SEEN(ada, ada, stoa_position)->at.x, 0.5f);
    cr_expect_eq(SERVED(ada, stoa_position)->at.x, 0);
    party_run(30);
    ada->input.forward = 0;
    party_run(120);
    cr_expect_gt(SERVED(ada, stoa_position)->at.x, 200);
    cr_expect_eq(SEEN(ada, ada, stoa_position)->at.x, SERVED(ada, stoa_position)->at.x);
}

PARTY_TEST(following, prediction_is_exact_over_steps_and_through_portals) {
    party_open("- {box: [48, -1024, 1024, 1024], floor: 16, ceiling: 256}\n"
               "- {name: a, box: [900, -1024, 1024, 1024], floor: 32, ceiling: 256,\n"
               "   edges: {east: {portal: [b, south]}}}\n"
               "- {name: b, box: [2000, 0, 4048, 300], floor: 32, ceiling: 256,\n"
               "   edges: {south: {portal: [a, east]}}}\n");
    partner *ada = party_join("Ada");
    ada->relay.weather = far;
    party_run(20);
    uint32_t before = stoa_client_stats_of(ada->client).corrections;
    float deepest_sag = 0;
    bool passed = false;
    for (uint32_t tick = 0; tick < 400; tick++) {
        ada->input =
            tick < 90 ? (stoa_input){.forward = 1, .run = true} : stoa_random_input(3, tick);
        party_run(1);
        deepest_sag = fmaxf(deepest_sag, SEEN(ada, ada, stoa_camera)->sag);
        passed |= SEEN(ada, ada, stoa_player)->turn != 0;
    }
    cr_expect(passed && deepest_sag > 5);
    cr_expect_eq(stoa_client_stats_of(ada->client).corrections, before);
}

PARTY_TEST(following, a_correction_is_spread_over_several_ticks) {
    party_open("");
    partner *ada = party_join("Ada");
    ada->relay.weather = far;
    party_run(20);
    SERVED(ada, stoa_position)->at.y = 40;
    for (int tick = 0; tick < 30; tick++) {
        float before = SEEN(ada, ada, stoa_position)->at.y;
        party_run(1);
        cr_assert_lt(fabsf(SEEN(ada, ada, stoa_position)->at.y - before), 15);
    }
    cr_expect_eq(SEEN(ada, ada, stoa_position)->at.y, 40);
    cr_expect_eq(stoa_client_stats_of(ada->client).corrections, 1);
}

// Pings follow the real clock and change which states are lost, so it takes several laps.
PARTY_TEST(following, others_move_evenly_though_states_are_lost) {
    enum {
        LAPS = 5
    };
    party_open("");
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    bo->input.forward = 0.5f;
    ada->relay.weather = foul;
    uint32_t uneven = 0, filled = 0;
    for (int lap = 0; lap < LAPS; lap++) {
        *SERVED(bo, stoa_position) = (stoa_position){{-1000, 500, 0}, 0};
        party_run(80);
        float step = SERVED(bo, stoa_velocity)->linear.x / 35;
        uint32_t filled_before = stoa_client_stats_of(ada->client).ticks_filled;
        for (int tick = 0; tick < 300; tick++) {
            float before = SEEN(ada, bo, stoa_position)->at.x;
            party_run(1);
            uneven += fabsf(SEEN(ada, bo, stoa_position)->at.x - before - step) > 0.3f;
        }
        filled += stoa_client_stats_of(ada->client).ticks_filled - filled_before;
    }
    cr_expect_gt(filled, 30 * LAPS);
    cr_expect_lt(uneven, 10 * LAPS, "%u ticks of %d were uneven", uneven, 300 * LAPS);
}

PARTY_TEST(following, a_stalled_client_is_sent_little_and_catches_up) {
    party_open("");
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    ada->input.forward = bo->input.forward = 0.1f;
    party_run(5);
    ada->stalled = true;
    uint64_t passed = ada->relay.passed;
    uint32_t audits = bo->audits;
    party_run(60);
    cr_expect_eq(SERVED(ada, stoa_velocity)->linear.x, 0, "its player has stopped");
    stoa_vec3 was = SERVED(ada, stoa_position)->at;
    party_run(140);
    cr_expect_not(player_of(ada).bits, "its player is left to the monsters");
    cr_expect_lt(ada->relay.passed - passed, 100);
    cr_expect_eq(bo->audits - audits, 200);
    ada->stalled = false;
    PARTY_AWAIT(player_of(ada).bits);
    cr_expect_lt(fabsf(SERVED(ada, stoa_position)->at.x - was.x), 100);
    PARTY_AWAIT(fabsf(SEEN(ada, bo, stoa_position)->at.x - SERVED(bo, stoa_position)->at.x) < 4);
}

PARTY_TEST(following, prediction_is_exact_among_slabs_in_water_and_under_other_gravity) {
    party_open(
        "- {box: [48, -1024, 1024, 1024], floor: -200, ceiling: 256, water: -8, gravity: 0.5}\n"
        "- {box: [200, -1024, 264, 1024], slab: {top: -60, bottom: -90}}\n");
    partner *ada = party_join("Ada");
    ada->relay.weather = far;
    party_run(20);
    uint32_t before = stoa_client_stats_of(ada->client).corrections;
    float deepest = 0;
    for (uint32_t tick = 0; tick < 300; tick++) {
        ada->input = tick < 40    ? (stoa_input){.forward = 1}
                     : tick < 120 ? (stoa_input){.sink = true}
                                  : stoa_random_input(3, tick);
        party_run(1);
        deepest = fminf(deepest, SERVED(ada, stoa_position)->at.z);
    }
    cr_expect_eq(deepest, -60, "she should have sunk onto the slab, and not to %g", deepest);
    cr_expect_eq(stoa_client_stats_of(ada->client).corrections, before);
}

PARTY_TEST(following, prediction_is_exact_on_ice_on_belts_and_in_the_wind) {
    party_open("- {box: [48, -1024, 200, 1024], friction: 0.2, wind: [40, 30]}\n"
               "- {box: [200, -1024, 300, 1024], trigger: {action: carry, scroll: [70, 0]}}\n"
               "- {box: [300, -1024, 400, 1024], friction: 1.2, current: [0, -50]}\n"
               "- {circle: 16, at: [500, 0], push: {speed: -200, radius: 300}}\n");
    partner *ada = party_join("Ada");
    ada->relay.weather = far;
    party_run(20);
    uint32_t before = stoa_client_stats_of(ada->client).corrections;
    float furthest = 0;
    for (uint32_t tick = 0; tick < 200; tick++) {
        ada->input = tick < 100 ? (stoa_input){.forward = 1} : stoa_random_input(3, tick);
        party_run(1);
        furthest = fmaxf(furthest, SERVED(ada, stoa_position)->at.x);
    }
    cr_expect_gt(furthest, 400);
    cr_expect_eq(stoa_client_stats_of(ada->client).corrections, before);
}
