// The insides of a server. The ticks see only the slots and the members, under the mutex; the rest
// belongs to the engine for the network.
#pragma once

#include "endpoint.h"
#include "protocol.h"
#include "server/input_queue.h"

#include <stoa/private/server.h>
#include <stoa/replication.h>

#include <pthread.h>

enum {
    MOST_CONNECTIONS = 2 * STOA_MAX_CLIENTS, // So that one too many can be told why.
    REMEMBERED_TICKS = 64,
};

typedef enum visit_stage {
    VISIT_NONE,
    VISIT_ARRIVED, // It has yet to say hello.
    VISIT_WAITING, // It may be a member who is still connected, and perhaps no longer alive.
    VISIT_LOADING, // It has a slot, and has been offered the level.
    VISIT_PLAYING,
} visit_stage;

typedef struct sent_state {
    uint32_t tick;
    stoa_capture *capture;
} sent_state;

typedef struct member {
    stoa_member shown; // Its name is empty while this is free.
    bool has_joined;   // Otherwise it is forgotten when its visitor goes.
    uint32_t slot;     // The last that they had, or STOA_NONE.
    uint64_t left;     // By stoa_clock_now; UINT64_MAX while they are connected.
} member;

// The other end of one connection.
typedef struct connection {
    visit_stage stage;
    uint64_t deadline;            // By stoa_clock_now, for leaving a stage before VISIT_PLAYING.
    uint64_t greeted, last_heard; // Likewise: its hello, and its latest message.
    stoa_member claim;            // From its hello. The name is its member's, once it has one.
    member *member;               // From VISIT_LOADING on, as is the slot.
    uint32_t slot;
    bool joined; // It has been ready for some level, and so has its slot.
    double messages_allowed, lines_allowed;
    bool is_muted; // Its last line of chat was dropped.

    sent_state base; // The latest that it is known to have.
    sent_state unacknowledged[MOST_UNACKNOWLEDGED_STATES];
    uint32_t unacknowledged_count;
    bool awaited; // The last state went reliably, and no other follows until it is acknowledged.
} connection;

typedef struct client_slot {
    stoa_client_slot shown;
    input_queue inputs;
    uint32_t taken_by[REMEMBERED_TICKS]; // For each tick, the last input that had been taken.
} client_slot;

struct stoa_server {
    stoa_server_desc desc;
    stoa_host *host;
    connection connections[MOST_CONNECTIONS];
    uint64_t last_received; // By stoa_clock_now.
    uint32_t joins;

    uint32_t level;
    char note[STOA_LEVEL_NOTE_SIZE];
    data_summary data;
    stoa_replicator *replicator;
    uint32_t last_tick_sent;

    pthread_mutex_t mutex;
    client_slot slots[STOA_MAX_CLIENTS];
    member members[STOA_MAX_MEMBERS];
};

static inline uint32_t peer_of(const stoa_server *server, const connection *who) {
    return (uint32_t)(who - server->connections);
}

// members.c
// Gives a visitor in VISIT_WAITING a member and a slot, or dismisses it, or leaves it waiting.
void stoa__identify(stoa_server *server, connection *who);
void stoa__note_joining(stoa_server *server, const connection *who);
void stoa__note_leaving(stoa_server *server, const connection *who);

// connections.c
void stoa__log_refusal(void *server, const char *who, const char *why);
void stoa__offer_level(stoa_server *server, connection *who);
// Tells it why, and frees its slot.
__attribute__((format(printf, 3, 4))) void stoa__dismiss(stoa_server *server, connection *who,
                                                         const char *format, ...);

// states.c
void stoa__acknowledge(connection *who, uint32_t tick);
void stoa__forget_states(connection *who);
// `events` is a tick or the world.
bool stoa__send_states(stoa_server *server, const stoa_scope *events, const stoa_world *world,
                       stoa_error *err);
