// This game over a network: what `stoa serve` and the two kinds of client share.
#pragma once

#include "session.h"

#include <stoa/client.h>

#include <stdio.h>

// joining.c

typedef struct data_text {
    char text[256];
} data_text;

// What a server and its clients must have alike. The description is written in `room`.
stoa_game_data describe_data(const session *game, data_text *room);

// With the name, password and timeout of the options.
stoa_client_desc chosen_client(const options *given);

// Opens the level that the server offers, as a replica. On failure, fills err and returns NULL.
session *join_level(const options *given, stoa_client *client, stoa_error *err);

// A stoa_auditor whose context is a FILE, for --hashes.
void write_audit(void *file, uint32_t slot, uint32_t level, uint32_t tick, uint64_t hash);

// hosting.c: a session with a server.

typedef struct hosting {
    const options *given;
    stoa_server *server;
    session *game;
    scenario first;                // It comes round again when the game has ended.
    uint32_t serials[MAX_PLAYERS]; // Of the seats, as the world has them.
    stoa_error problem;            // That stopped the last tick, if it has a code.
} hosting;

// Takes `desc` as far as the options leave it open. Close it even if this fails.
bool hosting_open(hosting *host, const options *given, stoa_server_desc desc, stoa_error *err);
void hosting_close(hosting *host);

// Seats the players and takes their input. Returns false if there is a problem.
bool hosting_begin_tick(hosting *host);

// Carries out what the world asks for. It may replace the session, which must have no runner.
bool hosting_follow_flow(hosting *host, stoa_error *err);

// seating.c

// Gives a slot a player. One who comes back to the level under the same name is as they left it,
// but at a start.
bool seat_guest(session *game, uint32_t slot, const stoa_guest *guest, stoa_error *err);
void unseat_guest(session *game, uint32_t slot);

// standings.c

typedef struct standing {
    uint32_t slot;
    stoa_guest guest;
    int64_t frags;
    uint32_t kills;
    bool dead;
} standing;

// The players of a world or a snapshot, best first. Returns how many there are.
uint32_t list_standings(const stoa_world *world, standing rows[MAX_PLAYERS]);
