// Whom a server refuses, and what a client cannot do.
#include "party.h"

// Version 2 of the protocol. A server must understand these bytes, or refuse them by name.
#define HELLO "\1STOA\2\0\0\0Eve\0\0"

static struct {
    stoa_host *host;
    bool arrived, gone;
    char farewell[512];
} stranger;

static bool stranger_is(const bool *what) {
    for (stoa_host_event event; stoa_host_poll(stranger.host, &event);) {
        stranger.arrived |= event.kind == STOA_PEER_ARRIVED;
        stranger.gone |= event.kind == STOA_PEER_GONE;
        if (event.kind == STOA_PEER_SPOKE && *(const char *)event.bytes == 5)
            snprintf(stranger.farewell, sizeof stranger.farewell, "%s", (char *)event.bytes + 1);
    }
    return *what;
}

static void stranger_arrives(void) {
    stoa_address_text address = stoa_server_address(party.host.server);
    memset(&stranger, 0, sizeof stranger);
    stranger.host = stoa_host_connect(
        &(stoa_host_desc){.address = address.text, .password = party.given.password}, NULL);
    PARTY_AWAIT(stranger_is(&stranger.arrived));
}

#define STRANGER_SAYS(bytes) stoa_host_send(stranger.host, 0, bytes, sizeof(bytes) - 1, true)

static void expect_farewell(const char *words) {
    PARTY_AWAIT(stranger_is(&stranger.gone));
    cr_expect(strstr(stranger.farewell, words), "\"%s\" lacks \"%s\"", stranger.farewell, words);
    stoa_host_close(stranger.host);
}

static void expect_ending(partner *who, const char *words) {
    PARTY_AWAIT(who->ending.code);
    cr_expect(strstr(who->ending.message, words), "\"%s\" lacks \"%s\"", who->ending.message,
              words);
}

PARTY_TEST(manners, a_refusal_gives_its_reason) {
    party.given.password = "open sesame";
    party.given.players = 2;
    party_open("");
    expect_ending(party_connect("Ada", NULL), "refused: the server needs a password");
    expect_ending(party_connect("Ada", "open sesam"), "refused: the password is wrong");
    expect_ending(party_connect("Ada", "open sesame!"), "refused: the password is wrong");

    stranger_arrives();
    STRANGER_SAYS("\1STOA\7\0\0\0whatever comes next in that version");
    expect_farewell("the server speaks protocol 2, and the client protocol 7");

    test_scratch_text(&party.folder, "other/levels/first.yaml",
                      "items: [{box: [-64, -64, 64, 64]}, {start: 1}]\n");
    partner *different = party_connect("Ada", "open sesame");
    different->given.files.words[0] = test_scratch_path(&party.folder, "other");
    expect_ending(different, "the data differ: the server has freedoom2.wad, pack");
    partner *lacking = party_connect("Ada", "open sesame");
    lacking->given.files.count = 0;
    expect_ending(lacking, "the server, which plays first");
    party_leave(lacking);
    cr_expect_not(strstr(party.log, "joined"));

    party_run(2);
    party_join("Ada");
    party_join("Bo");
    expect_ending(party_connect("Cy", "open sesame"), "refused: the server is full");
}

PARTY_TEST(manners, nonsense_and_floods_end_only_their_own_connection) {
    party_open("");
    partner *ada = party_join("Ada");
    uint64_t since = party.ticks - ada->audits;
    stranger_arrives();
    STRANGER_SAYS("\4chat before hello\0");
    expect_farewell("makes no sense");

    stranger_arrives();
    STRANGER_SAYS(HELLO);
    STRANGER_SAYS("\10a notice, which only a server sends\0");
    expect_farewell("makes no sense");

    stranger_arrives();
    STRANGER_SAYS(HELLO);
    for (uint32_t burst = 0; !*stranger.farewell; burst++) {
        cr_assert_lt(burst, 1000);
        for (int i = 0; i < 200; i++) STRANGER_SAYS("\4a\0");
        stranger_is(&stranger.gone);
        party_run(1);
    }
    expect_farewell("more than 100 messages a second");
    cr_expect_eq(party.ticks - ada->audits, since, "Ada missed a tick");
}

PARTY_TEST(manners, a_message_over_the_limit_is_never_read) {
    party_open("");
    stranger_arrives();
    char hello[513] = "\1STOA\7"; // It would be refused by name.
    stoa_host_send(stranger.host, 0, hello, sizeof hello, false);
    for (int i = 0; i < 10 && !stranger_is(&stranger.gone); i++) party_run(1);
    cr_expect_str_eq(party.log, "");
    stoa_host_send(stranger.host, 0, hello, sizeof hello - 1, false);
    expect_farewell("protocol 7");
}

PARTY_TEST(manners, a_client_can_neither_command_nor_hurry) {
    party_open("");
    partner *ada = party_join("Ada"), *bo = party_join("Bo");
    *SERVED(bo, stoa_position) = (stoa_position){{0, 500, 0}, 0};
    ada->input = (stoa_input){.forward = 1e9f, .toggle_ghost = true, .command = "god"};
    bo->input.forward = 1;
    for (int tick = 0; tick < 35; tick++) {
        stoa_world *world = ada->game->world;
        for (int extra = 0; extra < 3; extra++) {
            stoa_write_all(world, stoa_input, NULL)[ada->game->start.slot] = ada->input;
            cr_assert(stoa_client_feed(ada->client, world));
        }
        party_run(1);
    }
    cr_expect(!SERVED(ada, stoa_health)->immortal && !SERVED(ada, stoa_body)->ghost);
    cr_expect_gt(SERVED(ada, stoa_position)->at.x, 100);
    cr_expect_eq(SERVED(ada, stoa_position)->at.x, SERVED(bo, stoa_position)->at.x);
}

PARTY_TEST(manners, names_and_chat_stay_text) {
    party_open("");
    partner *bo = party_join(NULL);
    partner *ada = party_join(" \033[2JZo\xc3\xab\r\n\xc2\x9b\xe2\x80\xae%s\xff, of a long name");
    cr_expect_str_eq(SEEN(bo, bo, stoa_net_player)->name, "Player 1");
    cr_expect_str_eq(SEEN(bo, ada, stoa_net_player)->name,
                     "[2JZo\xc3\xab%s\xef\xbf\xbd, of a long");
    stoa_client_say(bo->client, "\033]0;title\a%n\nPlayer 2 left");
    PARTY_AWAIT(strstr(ada->notices, "Player 1: ]0;title%nPlayer 2 left\n"));
    cr_expect(strstr(party.log, "Player 1: ]0;title%nPlayer 2 left\n"));

    uint64_t began = stoa_clock_now();
    for (int i = 0; i < 40; i++) stoa_client_say(bo->client, "spam");
    PARTY_AWAIT(strstr(ada->notices, "spam"));
    party_run(5);
    uint64_t lines = 0;
    for (const char *at = party.log; (at = strstr(at, "spam")); at++) lines++;
    cr_expect_leq(lines, 6 + (stoa_clock_now() - began) / STOA_SECOND);
    PARTY_AWAIT(strstr(bo->notices, "Not sent"));
}
