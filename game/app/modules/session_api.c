// What a module sees of a session.
#include "cli/report.h"
#include "flow/flow.h"

const stoa_scenario *stoa_session_scenario(const stoa_session *session) {
    return &session->start;
}

stoa_world *stoa_session_world(const stoa_session *session) {
    return session->world;
}

const stoa_map *stoa_session_map(const stoa_session *session) {
    return session->map;
}

const stoa_chapter *stoa_session_chapter(const stoa_session *session) {
    return session->chapter;
}

stoa_packs *stoa_session_packs(const stoa_session *session) {
    return session->stack.packs;
}

stoa_art *stoa_session_art(const stoa_session *session) {
    return session->stack.art;
}

stoa_catalog *stoa_session_catalog(const stoa_session *session) {
    return session->catalog;
}

const stoa_specials *stoa_session_specials(const stoa_session *session) {
    return session->specials;
}

const stoa_navigation *stoa_session_navigation(const stoa_session *session) {
    return session->navigation;
}

stoa_actor_library *stoa_session_actors(const stoa_session *session) {
    return session->rules.actors;
}

stoa_rules *stoa_session_rules(const stoa_session *session) {
    return (stoa_rules *)&session->rules;
}

const stoa_action_registry *stoa_session_actions(const stoa_session *session) {
    return &session->actions;
}

stoa_console *stoa_session_console(const stoa_session *session) {
    return session->console;
}

void stoa_session_print(const stoa_session *session, const char *line) {
    if (session->given->command == COMMAND_PLAY) stoa_console_print(session->console, "%s", line);
    if (!session->given->terminal) report("%s", line);
}

bool stoa_session_is_replica(const stoa_session *session) {
    return session->is_replica;
}

bool stoa_session_is_lost(const stoa_session *session) {
    return flow_outcome(session) == OUTCOME_DIED;
}

const char *stoa_session_notice(const stoa_session *session) {
    return session->notice;
}

void stoa_session_set_saves_itself(stoa_session *session, bool saves_itself) {
    session->start.saves_itself = saves_itself;
}

bool stoa_session_add_system(stoa_session *session, const stoa_system_desc *desc, stoa_error *err) {
    stoa_system_desc system = stoa_only_in_level(*desc);
    if (!system.context) system.context = session;
    return stoa_world_add_system(session->world, &system, err);
}

bool stoa_session_is_held(const stoa_session *session, stoa_tick *tick, uint32_t slot,
                          const char *action) {
    const entry_list *actions = &session->modules->input_actions;
    uint32_t button = entry_index(actions, action);
    if (button == STOA_NONE) {
        stoa_error err;
        stoa_fail(&err, STOA_ERR_NOT_FOUND, "no module has the input action \"%s\"", action);
        stoa_tick_fail(tick, &err);
        return false;
    }
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    if (slot >= slots) return false;
    const stoa_input_action *found = actions->items[button];
    return found->control == STOA_CONTROL_USE_ITEM ? inputs[slot].use_item
                                                   : inputs[slot].buttons >> button & 1;
}
