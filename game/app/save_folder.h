// Each game has a folder of its own for saves, so that none overwrites another's:
// saves/FILES/GAME-NUMBER in the data folder. FILES is the names of the --file packs. GAME is the
// base pack and the campaign, and NUMBER tells apart packs of one name in different places.
#pragma once

#include "identity.h"
#include "session.h"

typedef struct game_name {
    char text[128];
} game_name;

// The GAME of a session.
game_name name_game(const options *given, const stoa_session *game);

typedef struct folder_name {
    char text[sizeof(game_name) + 16];
} folder_name;

// Its GAME-NUMBER.
folder_name name_folder(const options *given, const stoa_session *game);

// Finds saves/FILES, which holds every game of these options, or the folder of one game.
bool find_games_folder(const options *given, stoa_data_path *where, stoa_error *err);
bool find_game_folder(const options *given, const stoa_session *game, stoa_data_path *where,
                      stoa_error *err);

// Whether a folder in saves/FILES is one of that game, wherever its packs lay.
bool is_folder_of_game(const char *folder, const game_name *game);
