// An authoritative server. Clients send it their stoa_input; it sends each the replicated types of
// one world, as seen by the stoa_player of their slot. A game runs it so:
//
//     stoa_server_begin_level, for each new world;
//     stoa_server_feed before each tick, and a player for each of stoa_server_slots.
//
// The systems "net_receive" and "net_send" do the rest, on the layout's engine for the network.
#pragma once

#include <stoa/components/input.h>
#include <stoa/components/net_player.h>
#include <stoa/host.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

#define STOA_MAX_CLIENTS 16
#define STOA_PASSWORD_SIZE 65 // Bytes, each with its zero.
#define STOA_PLAYER_KEY_SIZE 33
#define STOA_CHAT_SIZE 121
#define STOA_LEVEL_NOTE_SIZE 4096

// What both ends must have alike, beyond the replicated types.
typedef struct stoa_game_data {
    uint64_t hash;
    const char *description; // For the message that refuses a client.
} stoa_game_data;

// Told the hash of what one client has at one tick; see stoa_replicator_hash. Levels count from 1.
typedef void stoa_auditor(void *context, uint32_t slot, uint32_t level, uint32_t tick,
                          uint64_t hash);

typedef struct stoa_server stoa_server;

typedef struct stoa_server_desc {
    const char *address;  // As in stoa_host_desc: loopback, unless it says otherwise.
    const char *password; // Or NULL.
    uint32_t slots;       // 0 means STOA_MAX_CLIENTS.
    uint64_t timeout;     // As in stoa_host_desc.

    // Either may be NULL. They are called on the engine for the network.
    void (*log)(void *context, const char *line); // Plain UTF-8: comings, goings and chat.
    stoa_auditor *audit;                          // For each state sent.
    void *context;
} stoa_server_desc;

// On failure, fills err and returns NULL.
stoa_server *stoa_server_create(const stoa_server_desc *desc, stoa_error *err);
void stoa_server_destroy(stoa_server *server); // Tells the clients.
stoa_address_text stoa_server_address(const stoa_server *server);

// Adds the two systems to a world that has all its types and an input slot for each client, and has
// every client build the same level from the note. Call it between runs. It lets go of the last
// world.
bool stoa_server_begin_level(stoa_server *server, stoa_world *world, const char *note,
                             stoa_game_data data, stoa_error *err);

// Sets the world's input. A client's inputs are taken one a tick, however fast they come.
void stoa_server_feed(stoa_server *server, stoa_world *world);

typedef struct stoa_client_slot {
    uint32_t serial; // Another for each client that takes it; 0 while it is free.
    stoa_net_player net_player;
    uint32_t ticks_silent; // In this level, since its client last sent an input.
} stoa_client_slot;

// By player slot. Any thread may call this.
void stoa_server_slots(stoa_server *server, stoa_client_slot slots[STOA_MAX_CLIENTS]);

// What the two systems do, for a world that is stepped with no runner.
void stoa_server_receive(stoa_server *server);
bool stoa_server_send(stoa_server *server, const stoa_world *world, stoa_error *err);

STOA_END_DECLS
