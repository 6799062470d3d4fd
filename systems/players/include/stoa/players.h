// Players: where they start, how they die and respawn, and their frags.
#pragma once

#include <stoa/linkage.h>
#include <stoa/pickups.h>

STOA_BEGIN_DECLS

// "landings" makes a player who lands hard grunt and squat.
stoa_system_desc stoa_fall_system(void);
// "players" bobs the view, and lets the dead fall and respawn.
stoa_system_desc stoa_player_system(stoa_rules *rules);
// "umpire" announces deaths, and ends a deathmatch at its frag limit.
stoa_system_desc stoa_frag_system(stoa_rules *rules);

// Kills of other players, less deaths by one's own hand or the level's.
int64_t stoa_frags_of(const stoa_tally *tally, uint32_t slot);

// Spawns the player of a slot at a place, with what their actor carries.
stoa_entity stoa_spawn_player(stoa_scope *scope, const stoa_rules *rules, uint32_t slot,
                              stoa_place place, float yaw);

typedef struct stoa_player_start {
    const stoa_thing *start;
    stoa_place place; // The start's, or one beside it.
} stoa_player_start;

// Where a slot begins: its own start, or in a deathmatch one at random, and if it can, where no
// other body is. A system reads stoa_body, stoa_position and stoa_sector_state.
stoa_player_start stoa_find_player_start(const stoa_scope *scope, const stoa_rules *rules,
                                         uint32_t slot, stoa_random *random);

STOA_END_DECLS
