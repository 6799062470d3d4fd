// Turning a map's records into entities.
#pragma once

#include "session.h"

#include <stoa/spawn.h>

// Fills a session's empty world: a state for each sector, the player, the things and any added
// lights. Notes in the map whatever in it has no effect here.
bool populate(stoa_session *game, stoa_error *err);

// Gives the world of a save from before there were machines the state that they start with.
void complete_old_save(stoa_session *game);

// Calls each module's `set_up_player` in a world that has come from a save, or from another
// session.
void set_up_restored_players(stoa_session *game);

// Spawns the player of a slot where they begin, as the scenario and that start have them.
bool admit_player(stoa_session *game, uint32_t slot, stoa_random *random, stoa_error *err);

// Adds seeded, coloured lights that circle in the open space around a point.
void spawn_circling_lights(stoa_world *world, const stoa_level *level, stoa_vec3 feet,
                           uint32_t sector, uint32_t count);
