// A server and its clients in the test's own process, joined by sockets on loopback. All take their
// ticks in turn, and the relays keep time by those, so a slow machine changes nothing. It needs
// Freedoom.
#pragma once

#include "net/saved_game.h"
#include "relay.h"
#include "scratch.h"

#include <criterion/criterion.h>
#include <stoa/components.h>

#include <string.h>

#define PARTY_TEST(suite, name) Test(suite, name, .init = party_prepare, .fini = party_clear)

#define TICK (STOA_SECOND / 35)

typedef struct partner {
    stoa_client *client; // NULL once it has left.
    test_relay relay;
    options given;
    stoa_session *game;
    stoa_input input; // Until it is changed.
    bool stalled;
    stoa_error ending;
    char notices[4096]; // Each followed by a line feed.
    uint32_t sounds;
    uint32_t audits; // States that were found to equal the server's. Any other fails the test.
} partner;

enum {
    MOST_PARTNERS = 20,
    AUDITED_TICKS = 256,
};

typedef struct party_state {
    test_scratch folder;
    options given; // The server's. Change it before party_open.
    hosting host;
    saved_game kept;
    partner partners[MOST_PARTNERS];
    uint32_t partner_count;
    uint64_t ticks;
    uint64_t hashes[STOA_PLAYER_SLOTS][AUDITED_TICKS];
    char log[8192];
} party_state;
extern party_state party;

void party_prepare(void);
void party_clear(void);

// Serves a room 2,048 units square with one start in the middle, facing east, and more items as a
// level's file lists them. A second room follows it. With NULL, it serves what the options say.
void party_open(const char *items);

// Gives the game a file, as `stoa serve` does. Call it before anyone joins.
void party_keep(void);
// Saves the game as a server that stops does, and opens another server, which resumes it.
void party_restart(void);

// Begins to connect, with the server's options. `password` may be NULL.
partner *party_connect(const char *name, const char *password);
// The same, and waits until its player is in the game.
partner *party_join(const char *name);
void party_leave(partner *who);

void party_run(uint32_t ticks);

// It fails the test after both a minute and 3,000 ticks, as ENet keeps its own time.
#define PARTY_AWAIT(condition)                                                                     \
    for (uint64_t deadline_ = stoa_clock_now() + 60 * STOA_SECOND, last_ = party.ticks + 3000;     \
         !(condition); party_run(1))                                                               \
    cr_assert(stoa_clock_now() < deadline_ || party.ticks < last_, "never so: %s", #condition)

stoa_world *served_world(void);
stoa_entity player_of(const partner *who); // By the server.

void slay(const partner *victim, const partner *killer);
bool is_in(const partner *who, const char *map); // And playing.

// A component that must be there: of a partner's player at the server, and of any as one sees it.
#define SERVED(who, T) ((T *)party_part(served_world(), player_of(who), stoa_type_of(T)))
#define SEEN(by, who, T) ((T *)party_part((by)->game->world, player_of(who), stoa_type_of(T)))
void *party_part(stoa_world *world, stoa_entity entity, const stoa_type *type);
