// The actions that scripts declare, for actors, weapons and triggers to call.
#include "values/values.h"

#include <stoa/text.h>

#include <stdio.h>

// The registry's user reads it at once, when the interpreter may already be another thread's.
static _Thread_local char result[LONGEST_SCRIPT_NAME + 1];

static int push_arguments(lua_State *lua, void *unused) {
    (void)unused;
    const stoa_action_call *call = interpreter_of(lua)->call.action;
    const handler *action = call->context;
    stoa__push_entity(lua, call->self);
    if (!action->action->args) return 1;
    stoa__push_part(lua, action->action->args_node, (void *)call->args, (stoa_entity){0}, false);
    return 2;
}

static void take_result(lua_State *lua, void *has_result) {
    if (lua_isnil(lua, -1)) return;
    const handler *action = interpreter_of(lua)->call.action->context;
    const char *const *known = action->action->def.results;
    const char *word = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1)
                       : !lua_isboolean(lua, -1)        ? NULL
                       : lua_toboolean(lua, -1)         ? "yes"
                                                        : "no";
    if (!word || strlen(word) > LONGEST_SCRIPT_NAME)
        stoa__raise(lua, "%s: an action returns a short string, a boolean or nothing",
                    action->entry.place);
    bool is_known = !known[0];
    for (size_t i = 0; i < STOA_MAX_ACTION_RESULTS && known[i]; i++)
        is_known |= stoa_same_name(known[i], word);
    if (!is_known)
        stoa__raise(lua, "%s: \"%s\" is not among its `results`", action->entry.place, word);
    snprintf(result, sizeof result, "%s", word);
    *(bool *)has_result = true;
}

static const char *run(const stoa_action_call *call) {
    const handler *action = call->context;
    bool has_result = false;
    stoa__call_script(&(script_call){.scripts = action->scripts,
                                     .declared = action,
                                     .tick = call->tick,
                                     .action = call,
                                     .push = push_arguments,
                                     .take = take_result,
                                     .context = &has_result});
    return has_result ? result : NULL;
}

// Each world has its own type for the arguments, so the registry cannot be given one.
static const void *read_args(void *context, const stoa_bind_desc *desc, stoa_error *err) {
    const handler *action = context;
    stoa_action_def def = action->action->def;
    def.run = run;
    def.args = action->action->args ? action->action->args->defined : NULL;
    stoa_action_registry only = {0};
    stoa_bound_action bound;
    bool is_bound =
        stoa_actions_add(&only, &def, err) && stoa_actions_bind(&only, desc, &bound, err);
    stoa_actions_release(&only);
    return !is_bound ? NULL : def.args ? bound.args : action;
}

const stoa_type *stoa__script_action_args(const stoa_action_def *def) {
    const handler *action = def->context;
    return def->run != run        ? def->args
           : action->action->args ? action->action->args->defined
                                  : NULL;
}

bool stoa__list_script_actions(stoa_scripts *scripts) {
    const declarations *declared = &scripts->declared;
    stoa_action_def *next = scripts->actions =
        stoa_arena_zeroed(&scripts->arena, declared->handlers.count + 1, sizeof *next);
    for (uint32_t i = 0; next && i < declared->handlers.count; i++) {
        handler *one = declared->handlers.items[i];
        if (!one->action) continue;
        *next = one->action->def;
        next->run = run;
        next->read_args = read_args;
        next++->context = one;
    }
    return next;
}

const stoa_action_def *stoa_scripts_actions(const stoa_scripts *scripts) {
    return scripts->actions;
}
