// The secret by which servers know a player again; see stoa_member. Each name has its own, in the
// data folder. A client locks the one that it uses, so a second client on this machine takes
// another, while one that is started after a crash finds the first free.
#pragma once

#include <stoa/file_lock.h>
#include <stoa/server.h>

typedef struct player_key {
    char text[STOA_PLAYER_KEY_SIZE];
    stoa_file_lock *lock;
} player_key;

// `name` may be NULL. A failure leaves the key empty, and one can play without.
bool player_key_take(player_key *key, const char *name, stoa_error *err);
void player_key_release(player_key *key);
