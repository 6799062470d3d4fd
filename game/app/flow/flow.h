// The game's way from state to state, the same with a window as without:
//
//     level -> intermission -> finale, if there is a story -> the next level, or the end
//
// Tickers set stoa_game.action; a run stops there; flow_apply carries it out between ticks.
#pragma once

#include "session.h"

#include <stoa/components/game.h>
#include <stoa/game_flow.h>
#include <stoa/system.h>

typedef enum game_outcome {
    OUTCOME_RUNNING,
    OUTCOME_EXITED,
    OUTCOME_DIED,
    OUTCOME_WON,
} game_outcome;

// What an action came to, beyond any change of state in the same world.
typedef struct flow_step {
    stoa_session *next; // Takes the place of this session, unless it is NULL.
    bool over;          // There is nowhere to go: the episode or the title page has ended.
} flow_step;

// A failure, such as a next map that cannot be read, leaves the action waiting.
bool flow_apply(const options *given, stoa_session *game, flow_step *step, stoa_error *err);

game_outcome flow_outcome(const stoa_session *game);

// The way out that was taken.
const stoa_route *flow_route(const stoa_session *game);

// Since the game began, in all its levels.
uint64_t flow_ticks(const stoa_session *game);

// The same game in another map, with the player at its start.
stoa_scenario flow_scenario_for(const stoa_session *game, const char *map);

// Gives a player of the next level what `old` takes there. flow_apply does so for those in a slot.
typedef bool player_carrier(const stoa_session *from, stoa_entity old, stoa_session *to,
                            stoa_entity player, stoa_error *err);
player_carrier flow_carry_player;

// Does so for the player of each slot.
bool carry_players(const stoa_session *from, stoa_session *to, player_carrier *carry,
                   stoa_error *err);

// What the kind and the modules carry for the whole game.
bool carry_game(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err);

// belongings.c

// Copies one component, if `old` has it. Assets go by their names.
bool carry_component(const stoa_session *from, stoa_entity old, stoa_session *to,
                     stoa_entity player, const stoa_type *type, stoa_error *err);

// All that the kind and the modules list as carried, the items for locks, and the weapon in hand.
player_carrier carry_possessions;

// tickers.c

// Whether `use` would now end the level for a player who has died.
bool flow_awaits_the_dead(const stoa_game *game);

// "referee" ends the level when an exit is reached, or when the dead player presses `use`, and
// "title" turns the title's page after some seconds.
bool add_flow_systems(stoa_session *game, stoa_error *err);
