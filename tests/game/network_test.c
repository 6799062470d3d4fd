// A server and its clients as real processes, on loopback.
#include "at_terminal.h"
#include "relay.h"
#include "serving.h"

#include <stoa/file.h>

#include <signal.h>
#include <string.h>
#include <unistd.h>

// Returns how many lines the client's file has.
static uint32_t expect_among(const char *server_path, const char *client_path) {
    size_t size;
    char *sent = stoa_file_read(server_path, 1 << 26, &size, NULL);
    char *had = stoa_file_read(client_path, 1 << 26, &size, NULL), *rest = had;
    cr_assert(sent && had);
    uint32_t count = 0;
    const char *at = sent;
    for (const char *line; at && *(line = strsep(&rest, "\n")); count++)
        cr_expect((at = strstr(at, line)), "the server never had \"%s\"", line);
    free(sent);
    free(had);
    return count;
}

USER_TEST(network, clients_have_what_the_server_has_through_a_bad_relay) {
    user_write_room(lively_items);
    test_program server = test_start(SERVE("--hashes", "server.txt", PATIENT));
    stoa_address_text address = await_address(&server);
    const char *const files[] = {"a.txt", "b.txt"}, *const layouts[] = {"dual", "single"};
    test_relay relays[2];
    test_program clients[2];
    for (uint32_t i = 0; i < 2; i++) {
        relays[i] = test_relay_open(
            address.text, (test_weather){50 * STOA_MILLISECOND, 30 * STOA_MILLISECOND, 0.1}, i + 1);
        clients[i] = test_start(CLIENT(relays[i].address, "--input", i ? "random:1" : "bot",
                                       "--hashes", files[i], "--layout", layouts[i], "--until",
                                       test_full() ? "1000" : "50", PATIENT));
    }
    for (uint64_t deadline = stoa_clock_now() + 100 * STOA_SECOND;
         !lseek(clients[0].out_file, 0, SEEK_END) || !lseek(clients[1].out_file, 0, SEEK_END);
         stoa_clock_sleep(2 * STOA_MILLISECOND)) {
        cr_assert_lt(stoa_clock_now(), deadline);
        for (uint32_t i = 0; i < 2; i++) test_relay_pump(&relays[i], stoa_clock_now());
    }
    for (uint32_t i = 0; i < 2; i++) expect_end(&clients[i], 0, "\"bytes_per_second\"");
    kill(server.pid, SIGINT);
    expect_end(&server, 0, "\"ticks_per_second\"");
    for (uint32_t i = 0; i < 2; i++) {
        cr_expect(expect_among("server.txt", files[i]) > 0 && relays[i].lost > 0);
        test_relay_close(&relays[i]);
    }
}

USER_TEST(network, the_game_goes_on_when_clients_are_killed_or_stall) {
    test_program server = test_start(SERVE(PATIENT));
    stoa_address_text at = await_address(&server);
    test_program killed = test_start(CLIENT(at.text, "--name", "killed", FOR_EVER, PATIENT));
    test_program stalled = test_start(CLIENT(at.text, "--name", "stalled", FOR_EVER, PATIENT));
    TEST_AWAIT(find_in_log(&server, "killed joined") && find_in_log(&server, "stalled joined"));
    kill(killed.pid, SIGKILL);
    kill(stalled.pid, SIGSTOP);
    test_program third = test_start(CLIENT(at.text, "--name", "third", "--until", "20", PATIENT));
    expect_end(&third, 0, "\"slot\": 2");
    TEST_AWAIT(find_in_log(&server, "third left"));
    kill(stalled.pid, SIGCONT);
    TEST_AWAIT(find_in_log(&stalled, "third left"));
    kill(server.pid, SIGTERM);
    expect_end(&server, 0, "\"ticks_per_second\"");
    expect_end(&stalled, 1, "the server has stopped");
    expect_end(&killed, 128 + SIGKILL, "");
}

USER_TEST(network, a_peer_that_falls_silent_is_gone) {
    stoa_host *server = stoa_host_listen(
        &(stoa_host_desc){.address = ":0", .timeout = 200 * STOA_MILLISECOND}, NULL);
    stoa_address_text at = stoa_host_address(server);
    cr_expect(!strncmp(at.text, "127.0.0.1:", 10), "it must keep to loopback unless told");
    stoa_host *client = stoa_host_connect(&(stoa_host_desc){.address = at.text}, NULL);
    stoa_host_event event;
    TEST_AWAIT(!stoa_host_poll(client, &event) && stoa_host_poll(server, &event));
    cr_expect_eq(event.kind, STOA_PEER_ARRIVED);
    TEST_AWAIT(stoa_host_poll(server, &event));
    cr_expect_eq(event.kind, STOA_PEER_GONE);
    stoa_host_close(server);
    stoa_host_close(client);
}

USER_TEST(network, time_spent_loading_is_not_taken_for_silence) {
    stoa_host_desc desc = {.address = ":0", .timeout = 200 * STOA_MILLISECOND};
    stoa_host *server = stoa_host_listen(&desc, NULL);
    stoa_address_text at = stoa_host_address(server);
    desc.address = at.text;
    stoa_host *client = stoa_host_connect(&desc, NULL);
    stoa_host_event event;
    TEST_AWAIT(!stoa_host_poll(client, &event) && stoa_host_poll(server, &event));
    stoa_host_set_timeout(server, event.peer, 600 * STOA_SECOND);
    for (int i = 0; i < 25; i++, stoa_clock_sleep(10 * STOA_MILLISECOND))
        cr_assert_not(stoa_host_poll(server, &event), "the server has given up");
    cr_expect_not(stoa_host_poll(client, &event), "the client has given up");
    stoa_host_close(client);
    stoa_host_close(server);
}

USER_TEST(network, a_player_joins_from_the_menu_chats_and_is_told_when_the_server_is_gone) {
    test_program server = test_start(SERVE("--password", "word", PATIENT));
    stoa_address_text at = await_address(&server);
    terminal =
        test_terminal_start(160, 30,
                            STOA("--terminal", "--colors", "24bit", "--max-fps", "30", "--file",
                                 "pack", "--connect", at.text, "--name", "\033[2JAda", PATIENT));
    AWAIT(screen_says("refused: the server needs a password") && screen_says("Join"));
    press("j", "Address");
    tap("\033[B");
    press("\033[B", "if it has one");
    tap("\r");
    press("word\r", "******");
    press("c", "[2JAda joined");
    AWAIT(hue_ahead() == RED);
    press("t", "Say: _");
    press("100%s\r", "Ada: 100%s");
    press("b", "Ping");
    press("`", "`help`");
    command("god", "this game is the server's");
    command("rewind", "rewinding is off in a server's game");
    command("watch player health", "watching is off in a server's game");
    tap("`");
    kill(server.pid, SIGINT);
    AWAIT(screen_says("disconnected: the server has stopped") && screen_says("New game"));
    quit("q");
    expect_end(&server, 0, "\"name\": \"[2JAda\"");
}

enum {
    SEALED = 5 // The first byte of every datagram after the handshake.
};

// Each sealed datagram that passes is followed by itself, and by a copy with one bit changed.
static void meddle(test_relay *relay) {
    const test_datagram *last = relay->recorded;
    test_relay_pump(relay, stoa_clock_now());
    for (const test_datagram *seen = relay->recorded; seen != last; seen = seen->next) {
        if (seen->bytes[0] != SEALED) continue;
        test_datagram copy = *seen;
        test_relay_inject(relay, copy.to_server, copy.bytes, copy.size);
        copy.bytes[test_below(&relay->random, (uint32_t)copy.size)] ^= 4;
        test_relay_inject(relay, copy.to_server, copy.bytes, copy.size);
    }
}

static uint32_t count_in_log(const test_program *program, const char *words) {
    uint32_t count = 0;
    for (const char *at = find_in_log(program, words); at; at = strstr(at + 1, words)) count++;
    return count;
}

static void expect_secrecy(const char *password) {
    test_program server = test_start(SERVE(UNLESS_EMPTY("--password", password), PATIENT));
    stoa_address_text at = await_address(&server);
    test_relay relay = test_relay_open(at.text, (test_weather){0}, 1);
    relay.records = true;
    terminal = test_terminal_start(160, 30,
                                   STOA("--terminal", "--max-fps", "30", "--file", "pack",
                                        "--connect", relay.address, "--name", "Lovelace",
                                        UNLESS_EMPTY("--password", password), PATIENT));
    AWAIT((meddle(&relay), screen_says("Lovelace joined")));
    tap("t");
    AWAIT((meddle(&relay), screen_says("Say: _")));
    tap("behind the door\r");
    AWAIT((meddle(&relay), screen_says("Lovelace: behind the door")));
    test_relay_replay(&relay);
    tap("t");
    AWAIT((meddle(&relay), screen_says("Say: _")));
    tap("still here\r");
    AWAIT((meddle(&relay), screen_says("Lovelace: still here")));
    cr_expect_eq(count_in_log(&server, "behind the door"), 1);
    cr_expect_eq(count_in_log(&server, "joined"), 1);
    cr_expect_not(find_in_log(&server, " left") || find_in_log(&server, "refused"));
    kill(server.pid, SIGTERM);
    AWAIT((meddle(&relay), screen_says("the server has stopped") && screen_says("New game")));
    quit("q");
    expect_end(&server, 0, "\"ticks_per_second\"");

    const char *const secrets[] = {"open sesame", "Lovelace", "behind", "map room", "stopped"};
    cr_expect_gt(relay.passed, 10);
    for (const test_datagram *seen = relay.recorded; seen; seen = seen->next)
        for (size_t i = 0; i < sizeof secrets / sizeof *secrets; i++)
            cr_assert_null(memmem(seen->bytes, seen->size, secrets[i], strlen(secrets[i])),
                           "\"%s\" is on the wire", secrets[i]);
    test_relay_close(&relay);
}

USER_TEST(network, nothing_can_be_read_altered_or_replayed_on_the_way) {
    expect_secrecy("open sesame");
}

USER_TEST(network, the_same_holds_with_no_password) {
    expect_secrecy("");
}

USER_TEST(network, mistakes_are_named) {
    stoa_host *deaf = stoa_host_listen(&(stoa_host_desc){.address = ":0"}, NULL);
    stoa_address_text at = stoa_host_address(deaf);
    expect_refusal(
        1, "there is no answer from 127.0.0.1:", CLIENT(at.text, "--timeout", "1", FOR_EVER));
    expect_refusal(1, "Address already in use", STOA("serve", "--level", "0", "--listen", at.text));
    stoa_host_close(deaf);
    expect_refusal(1, "is not HOST:PORT", CLIENT("127.0.0.1:70000", FOR_EVER));
    expect_refusal(2, "the server chooses the game", CLIENT(at.text, "--map", "room", FOR_EVER));
    expect_refusal(2, "needs --mode deathmatch", SERVE("--frag-limit", "3"));

    test_program server = test_start(SERVE(PATIENT));
    at = await_address(&server);
    user_write_room(lively_items);
    expect_refusal(1, "refused: the data differ", CLIENT(at.text, FOR_EVER, PATIENT));
    const char *folder = test_scratch_path(&user_folder, "pack/");
    expect_refusal(1, "the client pack/ (",
                   STOA("sim", "--connect", at.text, "--file", folder, FOR_EVER, PATIENT));
    kill(server.pid, SIGINT);
    expect_end(&server, 0, "\"players\": []");
}

USER_TEST(network, a_lost_run_shows_its_summary_alone_and_asks_for_no_key) {
    user_install_freedoom();
    test_scratch_text(&user_folder, "pack/actors/player.yaml",
                      "body: {}\nvelocity: {}\nhealth: {points: 0}\n");
    test_program server = test_start(SERVE("--seed", "7", PATIENT));
    terminal = test_terminal_start(160, 30,
                                   STOA("--terminal", "--max-fps", "30", "--file", "pack",
                                        "--connect", await_address(&server).text, PATIENT));
    AWAIT(screen_says("a new run begins"));
    cr_expect_not(screen_says("Ping") || screen_says("to go on"));
    quit("\x03");
    kill(server.pid, SIGINT);
    expect_end(&server, 0, "tick");
}
