// A client of stoa/server.h. Its world is a replica, in which its own player's movement is
// predicted. A game runs it so:
//
//     stoa_client_receive, until a level is offered;
//     build the world from the note as the server did, and stoa_client_enter;
//     stoa_client_feed before each tick, for as long as that returns true.
#pragma once

#include <stoa/level.h>
#include <stoa/linkage.h>
#include <stoa/server.h>

STOA_BEGIN_DECLS

#define STOA_NOTICE_SIZE 256 // Bytes, with the zero.

typedef struct stoa_client stoa_client;

typedef struct stoa_client_desc {
    const char *address;  // As in stoa_host_desc.
    const char *name;     // Cut to fit. NULL leaves it to the server.
    const char *password; // Or NULL.
    uint64_t timeout;     // As in stoa_host_desc.
    stoa_auditor *audit;  // For each state received, on the thread that feeds. May be NULL.
    void *context;

    // A secret text, cut to fit STOA_PLAYER_KEY_SIZE, by which a server knows this player again.
    // No two clients that run at once should have the same. May be NULL.
    const char *key;
} stoa_client_desc;

// Begins to connect. On failure, fills err and returns NULL.
stoa_client *stoa_client_create(const stoa_client_desc *desc, stoa_error *err);
void stoa_client_destroy(stoa_client *client); // Tells the server.

typedef enum stoa_client_status {
    STOA_CLIENT_CONNECTING,
    STOA_CLIENT_OFFERED, // A level waits to be entered.
    STOA_CLIENT_ENTERED, // The world is as it was built, until the first state comes.
    STOA_CLIENT_PLAYING,
    STOA_CLIENT_ENDED,
} stoa_client_status;

typedef struct stoa_level_offer {
    uint32_t level; // Counts from 1.
    uint32_t slot;  // The client's.
    char note[STOA_LEVEL_NOTE_SIZE];
} stoa_level_offer;

// Turns a world into the replica for an offer, and adds the systems "prediction", "net_receive" and
// "net_send". Call it between runs. It lets go of the last world. The level must outlive this one.
bool stoa_client_enter(stoa_client *client, const stoa_level_offer *offer, stoa_world *world,
                       const stoa_level *level, stoa_game_data data, stoa_error *err);

// After that, for a game with the systems "friction" and "conveyors", so that they are predicted
// too. The specials must outlive the world.
struct stoa_specials;
void stoa_client_predict_forces(stoa_client *client, const struct stoa_specials *specials);

// Takes the input of the client's slot for the server, and brings the world up to date. Returns
// false if another level is offered or the game has ended.
bool stoa_client_feed(stoa_client *client, stoa_world *world);

// Any thread may call the rest.

// If the game has ended, fills `why`, which may be NULL, with plain UTF-8.
stoa_client_status stoa_client_status_of(stoa_client *client, stoa_error *why);
void stoa_client_offer(stoa_client *client, stoa_level_offer *offer); // The latest.

// Sends a line of chat, cut to fit.
void stoa_client_say(stoa_client *client, const char *text);

// Takes the oldest line of chat or news, in plain UTF-8. The latest 16 are kept.
bool stoa_client_next_notice(stoa_client *client, char line[STOA_NOTICE_SIZE]);

// Since it was created.
typedef struct stoa_client_stats {
    uint64_t bytes_received; // See stoa_host_bytes_received.
    uint32_t round_trip;     // Milliseconds, of late.
    uint32_t states;         // Received.
    uint32_t ticks;          // Played. In some of them:
    uint32_t ticks_filled;   // a state was lost, and the world was put between its neighbours;
    uint32_t ticks_starved;  // no newer state had come, and all but the player stood still;
    uint32_t corrections;    // the player turned out not to be where they had been predicted.
} stoa_client_stats;

stoa_client_stats stoa_client_stats_of(stoa_client *client);

// What the two network systems do, for when no runner is running them.
void stoa_client_receive(stoa_client *client);
void stoa_client_send(stoa_client *client);

STOA_END_DECLS
