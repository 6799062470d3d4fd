// The file in which a server keeps its co-op game. Its name follows from the command line: the seed
// or first map, the rules and the names of the packs. So the same command goes on with the same
// game.
#pragma once

#include "identity.h"
#include "net/net.h"

#include <stoa/file_lock.h>

// {0} keeps nothing, as for a deathmatch.
typedef struct saved_game {
    stoa_data_path where;
    stoa_file_lock *lock;
} saved_game;

// Locks the file for a host that has just opened, and resumes the game in it, if any. It reports
// which. Close it even if this fails.
bool saved_game_open(saved_game *kept, hosting *host, stoa_error *err);
void saved_game_close(saved_game *kept);

// Saves the game. One that is lost, or that nobody has joined, has its file removed.
bool saved_game_update(const saved_game *kept, const hosting *host, stoa_error *err);
