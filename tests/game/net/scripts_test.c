// Scripts run on the server, and their components reach its clients.
#include "party.h"

#include <stoa/inspect.h>

static const char *text_of(const stoa_world *world, const char *singleton) {
    const stoa_type *type = stoa_world_find_type(world, singleton);
    return stoa_value_yaml(
        world, stoa_value_of(type, stoa_scope_read_all(stoa_scope_of(world), type, NULL)),
        &party.folder.arena);
}

PARTY_TEST(scripts, the_example_s_clients_have_the_server_s_state) {
    party.given.files = (word_list){{TEST_SOURCE_DIR "/docs/examples/arena"}, 1};
    party.given.god = true;
    party_open(NULL);
    partner *ada = party_join("Ada"), *bob = party_join("Bob");
    ada->input = (stoa_input){.forward = 1, .fire = true, .buttons = UINT32_MAX};
    party_run(600);
    cr_expect(ada->audits > 100 && bob->audits > 100);
    cr_expect_gt(stoa_read_singleton(bob->game->world, stoa_totals)->kills, 2);
}

PARTY_TEST(scripts, a_client_s_button_reaches_a_script_and_other_scripts_are_refused) {
    test_scratch_text(
        &party.folder, "pack/scripts/a.lua",
        "stoa.button('wave') stoa.singleton('seen', {who = stoa.list('')})\n"
        "stoa.component('own', {}, {players = true})\n"
        "stoa.system('t', {phase = 'input'}, function() for e in stoa.each('own') do stoa.held(e, "
        "'wave') end\n"
        "  for _, p in ipairs(stoa.players()) do assert(p.own) end end)\n"
        "stoa.system('s', function() for _, p in ipairs(stoa.players()) do\n"
        "  if stoa.held(p, 'wave') then stoa.world.seen.who = {p.guest.name} end end end)");
    party_open("");
    partner *ada = party_join("Ada"), *bob = party_join("Bob");
    bob->input.buttons = 1u << entry_index(&bob->game->modules->input_actions, "wave");
    PARTY_AWAIT(!strcmp(text_of(ada->game->world, "seen"), "{who: [\"Bob\"]}"));
    party_leave(bob);
    party_run(10);

    test_scratch_text(&party.folder, "pack/scripts/a.lua",
                      "stoa.button('wave') stoa.singleton('seen', {who = stoa.list('')})");
    partner *eve = party_connect("Eve", NULL);
    PARTY_AWAIT(eve->ending.code);
    cr_expect(strstr(eve->ending.message, "scripts"), "%s", eve->ending.message);
}
