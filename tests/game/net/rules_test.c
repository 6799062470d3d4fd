// Co-op and deathmatch.
#include "party.h"
#include "undercroft/run/components.h"

#include <stoa/names.h>

#include <math.h>

static stoa_game_state state_seen_by(const partner *who) {
    return stoa_read_singleton(who->game->world, stoa_game)->state;
}

PARTY_TEST(rules, sixteen_begin_clear_of_each_other_at_one_start) {
    party_open("- {box: [-200, -200, -40, 200], floor: -128}\n");
    stoa_error err;
    for (uint32_t slot = 0; slot < STOA_PLAYER_SLOTS; slot++)
        cr_assert(add_net_player(party.host.game, slot, &(stoa_net_player){.name = ""}, &err));
    stoa_vec3 places[STOA_PLAYER_SLOTS];
    for (uint32_t slot = 0; slot < STOA_PLAYER_SLOTS; slot++) {
        stoa_entity player = stoa_find_player(served_world(), slot);
        stoa_vec3 at = places[slot] = stoa_read(served_world(), player, stoa_position)->at;
        cr_expect_eq(at.z, 0, "slot %u is in the pit", slot);
        for (uint32_t other = 0; other < slot; other++)
            cr_expect_geq(hypotf(at.x - places[other].x, at.y - places[other].y), 32);
    }
}

PARTY_TEST(rules, one_who_rejoins_is_as_they_left_and_a_stranger_starts_afresh) {
    party.given.players = 2;
    party_open("");
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    stoa_entity body = player_of(ada);
    SERVED(ada, stoa_health)->points = 77;
    party_leave(ada);
    PARTY_AWAIT(!stoa_read(bo->game->world, body, stoa_position) &&
                strstr(bo->notices, "Ada left"));
    ada = party_join("Ada");
    cr_expect_eq(SEEN(bo, ada, stoa_health)->points, 77);
    cr_expect_str_eq(SEEN(bo, ada, stoa_net_player)->name, "Ada");
    party_leave(ada);
    PARTY_AWAIT(!player_of(ada).bits);
    cr_expect_eq(SEEN(bo, party_join("Cy"), stoa_health)->points, 100);
    party_leave(bo);
    PARTY_AWAIT(!player_of(bo).bits);
    ada = party_join("Ada"); // In Bo's slot, as Cy has hers.
    cr_expect_eq(SEEN(ada, ada, stoa_health)->points, 77);
    cr_expect_eq(SEEN(ada, ada, stoa_camera)->slot, bo->game->start.slot);
}

PARTY_TEST(rules, allies_go_on_together_with_what_they_have_and_begin_again_at_the_end) {
    party_open("");
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    SERVED(bo, stoa_inventory)->ammo[STOA_AMMO_SHELLS] = 7;
    stoa_emit(served_world(), stoa_exit, .secret = false);
    ada->input.pressed = true;
    party_run(100);
    cr_expect_eq(state_seen_by(bo), STOA_STATE_INTERMISSION, "one key took the score from all");
    cr_expect_eq(stoa_read_singleton(bo->game->world, stoa_game)->mode, STOA_MODE_COOP);
    PARTY_AWAIT(is_in(ada, "second") && is_in(bo, "second"));
    cr_expect_eq(SEEN(bo, bo, stoa_inventory)->ammo[STOA_AMMO_SHELLS], 7);

    ada->input.pressed = false; // Nobody need press anything.
    stoa_emit(served_world(), stoa_exit, .secret = false);
    PARTY_AWAIT(is_in(ada, "first") && is_in(bo, "first"));
    cr_expect_eq(SEEN(bo, bo, stoa_inventory)->ammo[STOA_AMMO_SHELLS], 0);
}

PARTY_TEST(rules, a_deathmatch_has_respawning_and_ends_at_its_limit) {
    party.given.mode = MODE_DEATHMATCH;
    party.given.frag_limit = 2;
    party_open("");
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    slay(ada, bo);
    cr_expect_str_eq(SEEN(ada, ada, stoa_inbox)->lines[0].text, "Bo fragged Ada");
    ada->input.use = true;
    party_run(50);
    cr_expect_eq(SEEN(bo, ada, stoa_health)->points, 100);
    cr_expect_eq(SEEN(bo, bo, stoa_health)->points, 100, "the one start was taken");
    cr_expect_eq(state_seen_by(ada), STOA_STATE_LEVEL);
    slay(ada, bo);
    party_run(5);
    cr_expect_eq(state_seen_by(ada), STOA_STATE_INTERMISSION);
    cr_expect_eq(stoa_read_singleton(ada->game->world, stoa_game)->mode, STOA_MODE_DEATHMATCH);
    standing rows[STOA_PLAYER_SLOTS];
    cr_assert_eq(list_standings(ada->game->world, rows), 2);
    cr_expect(!strcmp(rows[0].net_player.name, "Bo") && rows[0].frags == 2 && rows[1].frags == 0);
    SERVED(bo, stoa_inventory)->ammo[STOA_AMMO_SHELLS] = 7;
    bo->input.pressed = true;
    PARTY_AWAIT(is_in(bo, "second"));
    cr_expect_eq(SERVED(bo, stoa_inventory)->ammo[STOA_AMMO_SHELLS], 0);
}

PARTY_TEST(rules, items_come_back_in_a_deathmatch) {
    party.given.mode = MODE_DEATHMATCH;
    party_open("- {actor: bullets, at: [10, 0]}\n");
    partner *ada = party_join("Ada");
    int32_t bullets = SERVED(ada, stoa_inventory)->ammo[STOA_AMMO_BULLETS];
    party_run(29 * 35);
    cr_expect_eq(SERVED(ada, stoa_inventory)->ammo[STOA_AMMO_BULLETS], bullets);
    party_run(2 * 35);
    cr_expect_eq(SERVED(ada, stoa_inventory)->ammo[STOA_AMMO_BULLETS], bullets + 10);
}

PARTY_TEST(rules, in_undercroft_each_takes_a_relic_down_and_the_last_death_begins_a_new_run) {
    party.given.chosen = (stoa_scenario){.kind = "undercroft", .seed = {true, 5}};
    party.given.no_monsters = true;
    party_open(NULL);
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    slay(bo, bo);
    bo->input.use = true;
    party_run(50);
    cr_expect_leq(SERVED(bo, stoa_health)->points, 0, "nobody comes back within a floor");
    stoa_emit(served_world(), stoa_exit, .secret = false);
    party_run(10);
    uint32_t wanted = SEEN(bo, bo, relic_offer)->relics[1];
    ada->input.weapon = 1;
    bo->input.weapon = 2;
    PARTY_AWAIT(is_in(ada, "floor2") && is_in(bo, "floor2"));
    cr_expect(wanted && SEEN(bo, bo, run_player)->relics[0] == wanted);
    cr_expect_gt(SEEN(ada, bo, stoa_health)->points, 0);
    slay(ada, ada);
    slay(bo, bo);
    ada->stalled = bo->stalled = true; // It spares making the floor twice more.
    PARTY_AWAIT(!strcmp(party.host.game->map->name, "floor1"));
    cr_expect_eq(party.host.game->start.seed.value, 6);
}

PARTY_TEST(rules, one_players_key_starts_a_sequence_that_another_sees) {
    party.given.players = 2;
    test_scratch_text(&party.folder, "pack/actors/token.yaml", "gives: {}\n");
    party_open("- {actor: token}\n- {name: spot, at: [-600, 0]}\n"
               "- {box: [40, -64, 56, 64], solid: true, trigger: {needs: token, steps: [\n"
               "    {action: spawn, actor: token, at: spot, delay: 0.2}, {action: remove, target: "
               "spot}]}}\n");
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    PARTY_AWAIT(stoa_find_named(bo->game->world, "spot").bits &&
                stoa_read(ada->game->world, player_of(ada), stoa_lock_items) &&
                stoa_read(ada->game->world, player_of(ada), stoa_lock_items)->kinds.count);
    size_t items;
    stoa_read_all(served_world(), stoa_item, &items);
    cr_expect_eq(items, 1, "it stays for the others");
    ada->input.use = true;
    PARTY_AWAIT(!stoa_find_named(bo->game->world, "spot").bits);
    stoa_read_all(served_world(), stoa_item, &items);
    cr_expect_eq(items, 2);
}
