// This game over a network: what `stoa serve` and the two kinds of client share.
#pragma once

#include "flow/flow.h"

#include <stoa/client.h>

#include <stdio.h>

// joining.c

typedef struct data_text {
    char text[256];
} data_text;

// What a server and its clients must have alike. The description is written in `room`.
stoa_game_data describe_data(const stoa_session *game, data_text *room);

// With the name, password and timeout of the options.
stoa_client_desc chosen_client(const options *given);

// Opens the level that the server offers, as a replica. On failure, fills err and returns NULL.
stoa_session *join_level(const options *given, stoa_client *client, stoa_error *err);

// stoa_client_feed, with the buttons in the server's order.
bool feed_server(stoa_client *client, stoa_session *game);

// A stoa_auditor whose context is a hash_file.
void write_audit(void *file, uint32_t slot, uint32_t level, uint32_t tick, uint64_t hash);

// hosting.c: a session with a server.

typedef struct hosting {
    const options *given;
    stoa_server *server;
    stoa_session *game;
    stoa_scenario first; // It comes round again when the game has ended.
    uint32_t levels;     // Begun so far.
    stoa_client_slot
        slots[STOA_PLAYER_SLOTS]; // As the world has them: free where it has no player.
    stoa_error problem;           // That stopped the last tick, if it has a code.
} hosting;

// Takes `desc` as far as the options leave it open. Close it even if this fails.
bool hosting_open(hosting *host, const options *given, stoa_server_desc desc, stoa_error *err);
void hosting_close(hosting *host);

// Takes over a saved game, in place of the new one. All its players are away.
bool hosting_resume(hosting *host, stoa_session *game, stoa_error *err);

// Whether all have left a co-op game. Its world must stand still until someone is back.
bool hosting_is_deserted(const hosting *host);

// Whether a game of one life has nobody left alive to go on with it.
bool hosting_is_lost(const hosting *host);

// Adds and removes players, and takes their input. Returns false if there is a problem.
bool hosting_begin_tick(hosting *host);

// Carries out what the world asks for. It may replace the session, which must have no runner. A
// failure leaves the session as it was.
bool hosting_follow_flow(hosting *host, stoa_error *err);

// player_slots.c

// Gives a slot a player. One who comes back under the same name is as they left.
bool add_net_player(stoa_session *game, uint32_t slot, const stoa_net_player *net_player,
                    stoa_error *err);
void remove_net_player(stoa_session *game, uint32_t slot);

// Takes those who are away to the next level, whose players have their stoa_net_player.
bool carry_away_players(const stoa_session *from, stoa_session *to, player_carrier *carry,
                        stoa_error *err);

// Drops those whom the server has forgotten.
void forget_away_players(stoa_world *world, stoa_server *server);

// Of one who is alive and away, and without whom nobody has played on; or NULL.
const char *awaited_name(const stoa_world *world);
// Once a living player is there, nobody is awaited.
void play_on_without_away_players(stoa_world *world);

bool is_alive(const stoa_world *world, stoa_entity player);

// standings.c

typedef struct standing {
    uint32_t slot;
    stoa_net_player net_player;
    int64_t frags;
    uint32_t kills;
    bool dead;
} standing;

// The players of a world or a snapshot, best first. Returns how many there are.
uint32_t list_standings(const stoa_world *world, standing rows[STOA_PLAYER_SLOTS]);
