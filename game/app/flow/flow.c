#include "flow/flow.h"

#include "campaign/kinds.h"
#include "saves/hub.h"

#include <stoa/components.h>
#include <stoa/components/level_events.h>
#include <stoa/text.h>

#include <stdio.h>

const stoa_route *flow_route(const stoa_session *game) {
    return stoa_route_at(
        game->chapter,
        stoa_route_taken(game->chapter, stoa_read_singleton(game->world, stoa_level_end)));
}

uint64_t flow_ticks(const stoa_session *game) {
    return (uint64_t)game->start.ticks_before + stoa_world_tick(game->world);
}

static bool has_more_to_tell(const stoa_session *game) {
    return stoa_read_singleton(game->world, stoa_game)->state == STOA_STATE_INTERMISSION &&
           flow_route(game)->story && !game->start.deathmatch;
}

game_outcome flow_outcome(const stoa_session *game) {
    const stoa_game *now = stoa_read_singleton(game->world, stoa_game);
    if (!stoa_read_singleton(game->world, stoa_level_end)->reached)
        return now->ticks_dead ? OUTCOME_DIED : OUTCOME_RUNNING;
    return now->state == STOA_STATE_LEVEL || *flow_route(game)->to.map ? OUTCOME_EXITED
                                                                       : OUTCOME_WON;
}

stoa_scenario flow_scenario_for(const stoa_session *game, const char *map) {
    stoa_scenario start = game->start;
    if (!stoa_same_name(map, start.map)) start.entrance = 0;
    snprintf(start.map, sizeof start.map, "%s", map);
    start.at = (stoa_optional_point){0};
    start.angle = start.pitch = (stoa_optional_number){0};
    start.ticks_before = (uint32_t)flow_ticks(game);
    return start;
}

// The dead start afresh, and keys open only the doors of their own level or hub.
static bool carry_belongings(const stoa_session *from, stoa_entity old, stoa_session *to,
                             stoa_entity player, stoa_error *err) {
    const stoa_health *health = stoa_read(from->world, old, stoa_health);
    if (health && health->points <= 0) return true;
    if (!carry_possessions(from, old, to, player, err)) return false;
    stoa_inventory *inventory = stoa_write(to->world, player, stoa_inventory);
    if (inventory && !is_same_hub(from, to)) inventory->keys = 0;
    return true;
}

bool flow_carry_player(const stoa_session *from, stoa_entity old, stoa_session *to,
                       stoa_entity player, stoa_error *err) {
    if (!carry_belongings(from, old, to, player, err)) return false;
    if (from->kind->carry_player) from->kind->carry_player(from, old, to, player, false);
    return true;
}

bool carry_players(const stoa_session *from, stoa_session *to, player_carrier *carry,
                   stoa_error *err) {
    for (uint32_t slot = 0; slot < stoa_world_players(to->world); slot++) {
        stoa_entity old = stoa_find_player(from->world, slot);
        if (old.bits && !carry(from, old, to, stoa_find_player(to->world, slot), err)) return false;
    }
    return true;
}

bool carry_game(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err) {
    if (from->kind->carry && !from->kind->carry(from, to, is_restart, err)) return false;
    FOR_EACH_MODULE (module, from->modules) {
        if (module->carry && !module->carry(from, to, is_restart, err))
            return stoa_fail_in(err, "module %s", module->name);
    }
    return true;
}

static bool open_level(const options *given, stoa_session *game, const char *map, flow_step *step,
                       stoa_error *err) {
    stoa_scenario start = flow_scenario_for(game, map);
    const stoa_level_end *end = stoa_read_singleton(game->world, stoa_level_end);
    if (end->reached) start.entrance = end->entrance;
    // With no second chance, a game must not be stopped by a pack that is half saved on disk.
    // Nor must one in play, where hot reload brings in the changes.
    step->next = game->kind->is_one_life || given->command == COMMAND_PLAY
                     ? session_open_in_same_packs(game, &start, NULL, err)
                     : stoa_session_open_beside(given, game, &start, err);
    return step->next || stoa_fail_in(err, "cannot go on to %s", map);
}

static bool abandon(flow_step *step) {
    stoa_session_close(step->next);
    step->next = NULL;
    return false;
}

static bool leave_world(const options *given, stoa_session *game, flow_step *step,
                        stoa_error *err) {
    const char *map = flow_route(game)->to.map;
    step->over = !*map || stoa_read_singleton(game->world, stoa_game)->state == STOA_STATE_TITLE;
    if (step->over) return true;
    const char *origin = flow_route(game)->origin;
    if (!open_level(given, game, map, step, err)) return origin && stoa_fail_in(err, "%s", origin);
    if (game->start.deathmatch) return true; // Each level is a new match.
    return (hub_travel(game, step->next, err) &&
            carry_players(game, step->next, flow_carry_player, err) &&
            carry_game(game, step->next, false, err) && hub_note_arrival(step->next, err)) ||
           abandon(step);
}

static bool try_again(const options *given, stoa_session *game, flow_step *step, stoa_error *err) {
    return open_level(given, game, game->start.map, step, err) &&
           (hub_return_to_arrival(game, &step->next, err) || abandon(step));
}

// No tick makes this change, so none before it can be run again to the same end.
static void enter_state(stoa_session *game, stoa_game_state state) {
    stoa_enter_state(game->world, state);
    rewind_restart(game);
}

// A finale with no story ends at once. A match always shows its score.
static stoa_game_state state_after_level(const stoa_session *game) {
    return flow_route(game)->skips_intermission && !game->start.deathmatch
               ? STOA_STATE_FINALE
               : STOA_STATE_INTERMISSION;
}

bool flow_apply(const options *given, stoa_session *game, flow_step *step, stoa_error *err) {
    *step = (flow_step){0};
    switch (stoa_read_singleton(game->world, stoa_game)->action) {
    case STOA_GAME_NOTHING: break;
    case STOA_GAME_COMPLETED: enter_state(game, state_after_level(game)); break;
    case STOA_GAME_WORLD_DONE:
        if (!has_more_to_tell(game)) return leave_world(given, game, step, err);
        enter_state(game, STOA_STATE_FINALE);
        break;
    case STOA_GAME_LOST:
        step->over = game->kind->is_one_life;
        return step->over || try_again(given, game, step, err);
    default: return stoa_fail(err, STOA_ERR_BAD_DATA, "the game asks for an unknown action");
    }
    return true;
}
