// What players keep while they are away, and while the server is.
#include "party.h"
#include "undercroft/run/components.h"

#include <stoa/file.h>

static void await_leaving(partner *who) {
    party_leave(who);
    PARTY_AWAIT(!player_of(who).bits);
}

static int32_t shells_of(const partner *who) {
    return SERVED(who, stoa_inventory)->ammo[STOA_AMMO_SHELLS];
}

static uint32_t shotgun(void) {
    const stoa_actor_library *library = &party.host.game->actors;
    return (uint32_t)(stoa_weapons_named(library, "shotgun") - library->actors);
}

PARTY_TEST(absence, belongings_outlast_a_level_and_a_server_in_any_order_of_return) {
    party_open("- {actor: shotgun, at: [500, 500]}\n");
    party_keep();
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    SERVED(bo, stoa_position)->at = (stoa_vec3){500, 500, 0};
    PARTY_AWAIT(SERVED(bo, stoa_view_model)->weapon == shotgun());
    SERVED(ada, stoa_inventory)->ammo[STOA_AMMO_SHELLS] = 1;
    SERVED(bo, stoa_inventory)->ammo[STOA_AMMO_SHELLS] = 2;
    await_leaving(bo);
    stoa_emit(served_world(), stoa_exit, .secret = false);
    ada->input.pressed = true;
    PARTY_AWAIT(is_in(ada, "second"));
    SERVED(ada, stoa_position)->at = (stoa_vec3){300, -200, 0};

    party.given.players = 3;
    party_restart();
    partner *cy = party_join("Cy");
    bo = party_join("Bo");
    ada = party_join("Ada");
    cr_expect(is_in(bo, "second"));
    cr_expect(shells_of(ada) == 1 && shells_of(bo) == 2 && shells_of(cy) == 0);
    cr_expect(stoa_owns_weapon(SERVED(bo, stoa_inventory), shotgun()));
    PARTY_AWAIT(SERVED(bo, stoa_view_model)->weapon == shotgun());
    cr_expect_eq(SERVED(ada, stoa_position)->at.x, 300);
}

static void begin_run(void) {
    party.given.chosen = (stoa_scenario){.kind = "undercroft", .seed = {true, 5}};
    party.given.no_monsters = true;
    party_open(NULL);
    party_keep();
}

PARTY_TEST(absence, a_run_stopped_at_the_choice_of_relics_costs_nobody_theirs) {
    begin_run();
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    stoa_emit(served_world(), stoa_exit, .secret = false);
    party_run(10);
    uint32_t for_ada = SERVED(ada, relic_offer)->relics[2];
    uint32_t for_bo = SERVED(bo, relic_offer)->relics[0];
    party_restart();
    party_run(100);
    ada = party_join("Ada");
    ada->input.weapon = 3;
    PARTY_AWAIT(is_in(ada, "floor2"));
    bo = party_join("Bo");
    cr_expect(for_ada && SEEN(bo, ada, run_player)->relics[0] == for_ada);
    cr_expect(for_bo && SEEN(bo, bo, run_player)->relics[0] == for_bo);
}

PARTY_TEST(absence, a_run_waits_for_its_last_living_player_and_is_removed_when_lost) {
    begin_run();
    partner *ada = party_join("Ada");
    party_join("Bo");
    slay(ada, ada);
    party_restart();
    ada = party_join("Ada");
    cr_expect_leq(SERVED(ada, stoa_health)->points, 0);
    party_run(12 * 35);
    cr_assert_eq(party.host.game->start.seed.value, 5);
    cr_expect_str_eq(awaited_name(ada->game->world), "Bo");
    partner *bo = party_join("Bo");
    cr_assert_eq(party.host.game->start.seed.value, 5);
    slay(bo, bo);
    cr_expect_eq(stoa_file_kind_of(party.kept.where.file), STOA_FILE_REGULAR);
    cr_assert(saved_game_update(&party.kept, &party.host, NULL));
    cr_expect_eq(stoa_file_kind_of(party.kept.where.file), STOA_FILE_MISSING);
}

PARTY_TEST(absence, a_next_level_that_cannot_be_read_does_not_start_the_game_again) {
    party_open("");
    party_join("Ada");
    test_scratch_text(&party.folder, "pack/levels/second.yaml", "items: [");
    stoa_write_singleton(served_world(), stoa_game)->action = STOA_GAME_WORLD_DONE;
    const stoa_session *game = party.host.game;
    stoa_error err;
    cr_assert_not(hosting_follow_flow(&party.host, &err));
    cr_expect(strstr(err.message, "cannot go on to second") && party.host.game == game);
}
