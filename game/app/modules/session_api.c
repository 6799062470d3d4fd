// What a module sees of a session.
#include "flow/flow.h"

const stoa_scenario *stoa_session_scenario(const stoa_session *game) {
    return &game->start;
}

stoa_world *stoa_session_world(const stoa_session *game) {
    return game->world;
}

const stoa_map *stoa_session_map(const stoa_session *game) {
    return game->map;
}

const stoa_chapter *stoa_session_chapter(const stoa_session *game) {
    return game->chapter;
}

stoa_packs *stoa_session_packs(const stoa_session *game) {
    return game->stack.packs;
}

stoa_art *stoa_session_art(const stoa_session *game) {
    return game->stack.art;
}

stoa_catalog *stoa_session_catalog(const stoa_session *game) {
    return game->catalog;
}

const stoa_machinery *stoa_session_machinery(const stoa_session *game) {
    return game->machinery;
}

stoa_actor_library *stoa_session_actors(const stoa_session *game) {
    return game->rules.actors;
}

stoa_rules *stoa_session_rules(const stoa_session *game) {
    return (stoa_rules *)&game->rules;
}

stoa_console *stoa_session_console(const stoa_session *game) {
    return game->console;
}

bool stoa_session_is_replica(const stoa_session *game) {
    return game->is_replica;
}

bool stoa_session_is_lost(const stoa_session *game) {
    return flow_outcome(game) == OUTCOME_DIED;
}

const char *stoa_session_notice(const stoa_session *game) {
    return game->notice;
}

void stoa_session_set_saves_itself(stoa_session *game, bool saves_itself) {
    game->start.saves_itself = saves_itself;
}

bool stoa_session_add_system(stoa_session *game, const stoa_system_desc *desc, stoa_error *err) {
    stoa_system_desc system = stoa_only_in_level(*desc);
    if (!system.context) system.context = game;
    return stoa_world_add_system(game->world, &system, err);
}

bool stoa_session_is_held(const stoa_session *game, stoa_tick *tick, uint32_t slot,
                          const char *action) {
    uint32_t button = entry_index(&game->given->modules->input_actions, action);
    if (button == STOA_NONE) {
        stoa_error err;
        stoa_fail(&err, STOA_ERR_NOT_FOUND, "no module has the input action \"%s\"", action);
        stoa_tick_fail(tick, &err);
        return false;
    }
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    return slot < slots && inputs[slot].buttons >> button & 1;
}
