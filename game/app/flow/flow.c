#include "flow/flow.h"

#include "campaign/kind.h"

#include <stoa/components.h>
#include <stoa/components/level_events.h>

#include <stdio.h>

const stoa_route *flow_route(const session *game) {
    return stoa_read_singleton(game->world, stoa_level_end)->secret ? &game->chapter->secret_exit
                                                                    : &game->chapter->exit;
}

uint64_t flow_ticks(const session *game) {
    return (uint64_t)game->start.ticks_before + stoa_world_tick(game->world);
}

static bool has_more_to_tell(const session *game) {
    return stoa_read_singleton(game->world, stoa_game)->state == STOA_STATE_INTERMISSION &&
           flow_route(game)->story && !game->start.deathmatch;
}

game_outcome flow_outcome(const session *game) {
    const stoa_game *now = stoa_read_singleton(game->world, stoa_game);
    if (!stoa_read_singleton(game->world, stoa_level_end)->reached)
        return now->ticks_dead ? OUTCOME_DIED : OUTCOME_RUNNING;
    return now->state == STOA_STATE_LEVEL || *flow_route(game)->to.map ? OUTCOME_EXITED
                                                                       : OUTCOME_WON;
}

scenario flow_scenario_for(const session *game, const char *map) {
    scenario start = game->start;
    snprintf(start.map, sizeof start.map, "%s", map);
    start.at = (place){0};
    start.angle = start.pitch = (optional_number){0};
    start.ticks_before = (uint32_t)flow_ticks(game);
    return start;
}

// The dead start afresh, and keys open only their own level's doors.
static bool carry_belongings(const session *from, stoa_entity old, session *to, stoa_entity player,
                             stoa_error *err) {
    const stoa_health *health = stoa_read(from->world, old, stoa_health);
    if (health && health->points <= 0) return true;
    for (const stoa_type *const *type = from->kind->carried; *type; type++) {
        const void *value = stoa_scope_read(stoa_scope_of(from->world), old, *type);
        if (value) stoa_scope_add(stoa_scope_of(to->world), player, *type, value);
    }
    stoa_inventory *inventory = stoa_write(to->world, player, stoa_inventory);
    if (!inventory) return true;
    inventory->keys = 0;
    // The new level has loaded only the weapons that lie in it.
    for (size_t i = 0; i < STOA_MAX_WEAPONS && inventory->weapons[i]; i++)
        if (!stoa_actor_prepare(&to->actors, &to->actors.actors[inventory->weapons[i]], err))
            return false;
    const stoa_hands *hands = stoa_read(from->world, old, stoa_hands);
    stoa_weapon_state *work = stoa_write(to->world, player, stoa_weapon_state);
    if (hands && work && stoa_owns_weapon(inventory, hands->weapon)) work->wanted = hands->weapon;
    return true;
}

bool flow_carry_player(const session *from, stoa_entity old, session *to, stoa_entity player,
                       stoa_error *err) {
    if (!carry_belongings(from, old, to, player, err)) return false;
    if (from->kind->carry_player) from->kind->carry_player(from, old, to, player);
    return true;
}

bool carry_players(const session *from, session *to, player_carrier *carry, stoa_error *err) {
    for (uint32_t slot = 0; slot < stoa_world_players(to->world); slot++) {
        stoa_entity old = find_player_in_slot(from->world, slot);
        if (old.bits && !carry(from, old, to, find_player_in_slot(to->world, slot), err))
            return false;
    }
    return true;
}

static bool open_level(const options *given, session *game, const char *map, flow_step *step,
                       stoa_error *err) {
    scenario start = flow_scenario_for(game, map);
    // With no second chance, a game must not be stopped by a pack that is half saved on disk.
    // Nor must one in play, where hot reload brings in the changes.
    step->next = game->kind->is_one_life || given->command == COMMAND_PLAY
                     ? session_open_beside(game, &start, NULL, err)
                     : session_open(given, &start, err);
    return step->next || stoa_fail_in(err, "cannot go on to %s", map);
}

static bool leave_world(const options *given, session *game, flow_step *step, stoa_error *err) {
    const char *map = flow_route(game)->to.map;
    step->over = !*map || stoa_read_singleton(game->world, stoa_game)->state == STOA_STATE_TITLE;
    if (step->over) return true;
    const char *origin = flow_route(game)->origin;
    if (!open_level(given, game, map, step, err)) return origin && stoa_fail_in(err, "%s", origin);
    if (game->start.deathmatch) return true; // Each level is a new match.
    if (carry_players(game, step->next, flow_carry_player, err) &&
        (!game->kind->carry || game->kind->carry(game, step->next, err)))
        return true;
    session_close(step->next);
    step->next = NULL;
    return false;
}

bool flow_apply(const options *given, session *game, flow_step *step, stoa_error *err) {
    *step = (flow_step){0};
    switch (stoa_read_singleton(game->world, stoa_game)->action) {
    case STOA_GAME_NOTHING: break;
    case STOA_GAME_COMPLETED: stoa_enter_state(game->world, STOA_STATE_INTERMISSION); break;
    case STOA_GAME_WORLD_DONE:
        if (!has_more_to_tell(game)) return leave_world(given, game, step, err);
        stoa_enter_state(game->world, STOA_STATE_FINALE);
        break;
    case STOA_GAME_LOST:
        step->over = game->kind->is_one_life;
        return step->over || open_level(given, game, game->start.map, step, err);
    default: return stoa_fail(err, STOA_ERR_BAD_DATA, "the game asks for an unknown action");
    }
    return true;
}
