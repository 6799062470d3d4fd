// Usage: bad_relay 127.0.0.1:PORT COUNT
// Prints COUNT addresses, each for one client, that lead to the server with a round trip of 100 ms,
// 10% loss each way and reordering. It runs until it is killed.
#include "relay.h"

#include <stoa/clock.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_RELAYS = 16
};

int main(int argc, char **argv) {
    unsigned long count = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    if (!count || count > MOST_RELAYS || !strchr(argv[1], ':')) {
        fputs("Usage: bad_relay 127.0.0.1:PORT COUNT, from 1 to 16\n", stderr);
        return 2;
    }
    test_relay relays[MOST_RELAYS];
    for (size_t i = 0; i < count; i++) {
        test_weather weather = {50 * STOA_MILLISECOND, 20 * STOA_MILLISECOND, 0.1};
        relays[i] = test_relay_open(argv[1], weather, i + 1);
        puts(relays[i].address);
    }
    fflush(stdout);
    for (;; stoa_clock_sleep(2 * STOA_MILLISECOND))
        for (size_t i = 0; i < count; i++) test_relay_pump(&relays[i], stoa_clock_now());
}
