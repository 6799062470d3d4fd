// A client among moving walls.
#include "party.h"

#include <stoa/scope_space.h>
#include <stoa/vector_math.h>

static const test_weather far = {.delay = 50 * STOA_MILLISECOND};
static const test_weather foul = {50 * STOA_MILLISECOND, 30 * STOA_MILLISECOND, .loss = 0.1};

#define FERRY                                                                                      \
    "- {box: [-200, -200, 200, 200], floor: 16, ceiling: 256, trigger: {action: travel, speed: "   \
    "200,\n"                                                                                       \
    "   path: [[500, 0], [500, 500], [0, 500]], flags: [loops, faces_way]}}\n"

// Where a client shows its player, as seen from the walls that it shows.
static stoa_vec2 place_on_deck(partner *who) {
    stoa_link link = stoa_group_link(stoa_space_of(who->game->world, who->game->map->level), 1);
    link = stoa_link_inverse(&link);
    return stoa_xy(stoa_link_point(&link, SEEN(who, who, stoa_position)->at));
}

static uint32_t corrections(const partner *who) {
    return stoa_client_stats_of(who->client).corrections;
}

PARTY_TEST(riding, a_walk_on_a_turning_ferry_is_predicted_exactly) {
    party_open(FERRY);
    partner *ada = party_join("Ada");
    ada->relay.weather = far;
    party_run(20);
    uint32_t before = corrections(ada);
    stoa_vec2 start = place_on_deck(ada);
    float furthest = 0, most_turn = 0;
    for (int tick = 0; tick < 300; tick++) {
        ada->input =
            (stoa_input){.forward = 0.6f, .yaw = 6.0f * (float)tick, .jump = tick % 90 == 0};
        party_run(1);
        furthest = fmaxf(furthest, stoa_distance(place_on_deck(ada), start));
        most_turn = fmaxf(most_turn, fabsf(SEEN(ada, ada, stoa_player)->turn));
    }
    cr_expect(furthest > 30 && furthest < 180 && most_turn > 180, "%g, %g", furthest, most_turn);
    cr_expect_eq(corrections(ada), before);
}

PARTY_TEST(riding, a_rider_stays_put_on_the_deck_though_states_are_lost) {
    party_open(FERRY);
    partner *ada = party_join("Ada");
    ada->relay.weather = foul;
    party_run(40);
    stoa_client_stats before = stoa_client_stats_of(ada->client);
    stoa_vec2 start = place_on_deck(ada);
    for (int tick = 0; tick < 400; tick++) {
        party_run(1);
        cr_assert_lt(stoa_distance(place_on_deck(ada), start), 0.05, "at tick %d", tick);
    }
    cr_expect_gt(stoa_client_stats_of(ada->client).ticks_filled, before.ticks_filled + 10);
    cr_expect_eq(corrections(ada), before.corrections);
}

PARTY_TEST(riding, a_door_pushes_a_client_without_corrections) {
    party_open("- {at: [-100, -60], box: [0, -4, 400, 4], solid: true,\n"
               "   trigger: {action: swing, angle: 170, speed: 40, delay: 2, when: starting}}\n");
    partner *ada = party_join("Ada");
    ada->relay.weather = far;
    party_run(20);
    uint32_t before = corrections(ada);
    for (int tick = 0; tick < 200; tick++) {
        party_run(1);
        cr_assert_gt(place_on_deck(ada).y, -56 + 15.9, "at tick %d", tick);
    }
    cr_expect_lt(SEEN(ada, ada, stoa_position)->at.x, -100);
    cr_expect_eq(corrections(ada), before);
}

PARTY_TEST(riding, an_item_of_a_deathmatch_comes_back_on_the_deck_that_it_was_taken_from) {
    party.given.mode = MODE_DEATHMATCH;
    party_open(FERRY "- {actor: health_bonus, at: [8, 0]}\n");
    partner *ada = party_join("Ada");
    PARTY_AWAIT(SERVED(ada, stoa_health)->points == 101);
    uint64_t taken = party.ticks;
    PARTY_AWAIT(SERVED(ada, stoa_health)->points == 102);
    cr_expect_lt(party.ticks - taken, 30 * 35 + 5, "it came back beside the player");
}
