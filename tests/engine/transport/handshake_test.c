// Hosts in this process, with a relay between them.
#include "await.h"
#include "net/datagram.h"
#include "relay.h"

#include <criterion/criterion.h>
#include <stoa/host.h>

#include <stdio.h>
#include <string.h>

typedef struct end {
    stoa_host *host;
    uint32_t events[3]; // By kind.
    char refusal[256];
} end;

static end server, client;
static test_relay relay;

static void note_refusal(void *context, const char *address, const char *why) {
    snprintf(((end *)context)->refusal, sizeof server.refusal, "%s: %s", address, why);
}

static void listen_with(const char *password) {
    server.host = stoa_host_listen(&(stoa_host_desc){.address = ":0",
                                                     .timeout = 600 * STOA_SECOND,
                                                     .password = password,
                                                     .refused = note_refusal,
                                                     .context = &server},
                                   NULL);
    cr_assert(server.host);
    relay = test_relay_open(stoa_host_address(server.host).text, (test_weather){0}, 1);
    relay.records = true;
}

static void connect_with(const char *address, const char *password) {
    stoa_host_close(client.host);
    stoa_host_desc desc = {.address = address, .timeout = 600 * STOA_SECOND, .password = password};
    client = (end){.host = stoa_host_connect(&desc, NULL)};
    cr_assert(client.host);
}

static void poll_end(end *one) {
    for (stoa_host_event event; one->host && stoa_host_poll(one->host, &event);) {
        one->events[event.kind]++;
        if (event.refusal) note_refusal(one, "", event.refusal->message);
    }
}

static void exchange(void) {
    poll_end(&client);
    if (server.host) test_relay_pump(&relay, stoa_clock_now());
    poll_end(&server);
}

#define AWAIT(condition) TEST_AWAIT((exchange(), condition))

static void close_all(void) {
    stoa_host_close(client.host);
    if (server.host) test_relay_close(&relay);
    stoa_host_close(server.host);
}

TestSuite(handshake, .fini = close_all);

Test(handshake, a_recording_of_a_whole_visit_takes_no_place) {
    listen_with("word");
    connect_with(relay.address, "word");
    AWAIT(client.events[STOA_PEER_ARRIVED] && server.events[STOA_PEER_ARRIVED]);
    stoa_host_send(client.host, 0, "once", 4, true);
    AWAIT(server.events[STOA_PEER_SPOKE]);
    stoa_host_dismiss(client.host, 0);
    AWAIT(server.events[STOA_PEER_GONE]);
    for (int round = 0; round < 3; round++, exchange()) test_relay_replay(&relay);

    connect_with(relay.address, "word"); // The server has room for one.
    AWAIT(client.events[STOA_PEER_ARRIVED] || client.events[STOA_PEER_GONE]);
    AWAIT(server.events[STOA_PEER_ARRIVED] >= 2);
    test_relay_replay(&relay); // With the first visit's farewell, from the address of the second.
    stoa_host_send(client.host, 0, "again", 5, true);
    AWAIT(server.events[STOA_PEER_SPOKE] >= 2);
    cr_expect_arr_eq(server.events, ((uint32_t[]){2, 2, 1}), sizeof server.events);
    cr_expect_eq(client.events[STOA_PEER_GONE], 0);
}

Test(handshake, it_survives_heavy_loss) {
    listen_with(NULL);
    relay.weather.loss = 0.3;
    connect_with(relay.address, NULL);
    AWAIT(client.events[STOA_PEER_ARRIVED] && server.events[STOA_PEER_ARRIVED] && relay.passed);
    cr_expect_gt(relay.lost, 0);
}

Test(handshake, a_client_with_a_password_never_settles_for_a_server_without) {
    listen_with(NULL);
    connect_with(relay.address, "word");
    AWAIT(client.events[STOA_PEER_GONE]);
    cr_expect(strstr(client.refusal, "the server has no password"), "%s", client.refusal);
    cr_expect(strstr(server.refusal, "it gave a password"), "%s", server.refusal);
    cr_expect_eq(server.events[STOA_PEER_ARRIVED], 0);
}

Test(handshake, one_too_many_is_told_so) {
    listen_with(NULL);
    connect_with(relay.address, NULL);
    AWAIT(server.events[STOA_PEER_ARRIVED]);
    stoa_host *first = client.host;
    client.host = NULL;
    connect_with(stoa_host_address(server.host).text, NULL);
    AWAIT(client.events[STOA_PEER_GONE]);
    cr_expect(strstr(client.refusal, "the server is full"), "%s", client.refusal);
    stoa_host_close(first);
}

Test(handshake, junk_of_any_kind_and_size_gets_no_longer_answer_and_no_place) {
    listen_with(NULL);
    connect_with(relay.address, NULL);
    AWAIT(relay.passed);
    test_random random = {2};
    static const size_t sizes[] = {0,
                                   1,
                                   sizeof(connect_request),
                                   sizeof(initiation),
                                   sizeof(response),
                                   SEALING_SIZE,
                                   LARGEST_DATAGRAM,
                                   2000};
    for (int round = 0; round < 2000; round++) {
        uint8_t bytes[2000];
        size_t size = sizes[test_below(&random, sizeof sizes / sizeof *sizes)];
        for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)test_below(&random, i ? 256 : 7);
        test_relay_inject(&relay, true, bytes, size);
        test_relay_inject(&relay, false, bytes, size);
        exchange();
    }
    AWAIT(client.events[STOA_PEER_ARRIVED] && server.events[STOA_PEER_ARRIVED]);
    cr_expect_arr_eq(server.events, ((uint32_t[]){1, 0, 0}), sizeof server.events);
    for (const test_datagram *seen = relay.recorded; seen; seen = seen->next)
        if (!seen->to_server && seen->bytes[0] != DATAGRAM_SEALED)
            cr_assert_leq(seen->size, sizeof(connect_request));
}

// Version 1 was plain ENet.
static ENetHost *old_host(bool listens) {
    ENetAddress address = {0};
    cr_assert(!enet_initialize() && !enet_address_set_host_ip(&address, "127.0.0.1"));
    ENetHost *old = enet_host_create(listens ? &address : NULL, 1, 2, 0, 0);
    cr_assert(old);
    return old;
}

Test(handshake, an_older_server_is_named) {
    ENetHost *old = old_host(true);
    char address[24];
    snprintf(address, sizeof address, ":%u", old->address.port);
    connect_with(address, "word");
    AWAIT(enet_host_service(old, NULL, 0) >= 0 && client.events[STOA_PEER_GONE]);
    cr_expect(strstr(client.refusal, "runs an older Stoa"), "%s", client.refusal);
    enet_host_destroy(old);
}

Test(handshake, an_older_client_is_named_and_never_led_to_send_its_password) {
    listen_with(NULL);
    ENetHost *old = old_host(false);
    ENetAddress address = {.port = relay.ports[1]};
    enet_address_set_host_ip(&address, "127.0.0.1");
    cr_assert(enet_host_connect(old, &address, 2, 0));
    AWAIT(enet_host_service(old, NULL, 0) >= 0 && *server.refusal);
    cr_expect(strstr(server.refusal, "runs an older Stoa"), "%s", server.refusal);
    enet_host_service(old, NULL, 0);
    cr_expect_eq(old->totalReceivedPackets, 0);
    enet_host_destroy(old);
}
