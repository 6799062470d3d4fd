// A bad network on loopback, between one client and a server: it delays, loses and reorders.
// It can also record, forge and replay.
#pragma once

#include "sampling.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct test_weather {
    uint64_t delay;  // Nanoseconds, each way,
    uint64_t jitter; // and up to this much more or less, which reorders.
    double loss;     // The share of datagrams, each way.
} test_weather;

typedef struct test_datagram {
    struct test_datagram *next;
    uint64_t due, serial;
    bool to_server;
    size_t size;
    uint8_t bytes[2048];
} test_datagram;

typedef struct test_relay {
    test_weather weather; // It may change at any time.
    char address[24];     // For the client to connect to.
    uint64_t passed, lost, reordered;
    test_datagram *recorded; // What it has passed while `records` was set, newest first.
    bool records;

    uint16_t ports[2];
    int sockets[2]; // Towards the client, and towards the server.
    test_random random;
    test_datagram *waiting; // In order of time.
    uint64_t serial, last_serials[2];
} test_relay;

// `server` is "127.0.0.1:PORT".
test_relay test_relay_open(const char *server, test_weather weather, uint64_t seed);
void test_relay_close(test_relay *relay);

// Takes in what has come, and passes on what is due. `now` is in nanoseconds, by any clock.
void test_relay_pump(test_relay *relay, uint64_t now);

// Sends bytes at once, as if from the other end.
void test_relay_inject(test_relay *relay, bool to_server, const void *bytes, size_t size);

// Sends all that is recorded again, in its order.
void test_relay_replay(test_relay *relay);
