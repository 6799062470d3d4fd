// The declarations that take a function: stoa.KIND(NAME, [OPTIONS,] FUNCTION).
#include "api/api.h"
#include "sandbox/sandbox.h"

#include <stoa/text.h>

#include <math.h>

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    OPTIONS_AT = 2, // Places on the stack, once `begin` has filled in what was left out.
    FUNCTION_AT,
    LONGEST_ENTRY_NAME = 31, // Of a command, a layer or a button.
};

handler *stoa__find_handler(const declarations *declared, handler_kind kind, const char *name) {
    for (uint32_t i = 0; i < declared->handlers.count; i++) {
        handler *one = declared->handlers.items[i];
        if (one->kind == kind && stoa_same_name(one->entry.name, name)) return one;
    }
    return NULL;
}

static handler *draft(lua_State *lua, handler_kind kind, const char *name) {
    interpreter *self = interpreter_of(lua);
    handler *made = stoa__declare_memory(lua, sizeof *made);
    *made = (handler){.entry.name = name,
                      .kind = kind,
                      .file = self->file,
                      .entry.place = stoa__declare_place(lua),
                      .scripts = self->scripts};
    return made;
}

// Last, so that an error which a pcall catches leaves nothing half declared.
static int finish(lua_State *lua, handler *made, int function) {
    declarations *declared = stoa__declaring(lua);
    made->index = declared->handlers.count;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_FUNCTIONS);
    lua_pushvalue(lua, function);
    lua_rawseti(lua, -2, made->index + 1);
    lua_pop(lua, 1);
    if (!stoa_array_add(declared->handlers, made)) stoa__check_budgets(lua, LUA_ERRMEM);
    return 0;
}

static const char *unique_name(lua_State *lua, handler_kind kind) {
    const declarations *declared = stoa__declaring(lua);
    const char *name = stoa__declare_name(lua, 1, "the name");
    const handler *other = stoa__find_handler(declared, kind, name);
    if (other) stoa__raise(lua, "%s is already declared, at %s", name, other->entry.place);
    return name;
}

static handler *begin(lua_State *lua, handler_kind kind, const char *const options[]) {
    const char *name = unique_name(lua, kind);
    if (kind >= HANDLER_COMMAND && strlen(name) > LONGEST_ENTRY_NAME)
        stoa__raise(lua, "this name may have at most %d letters", LONGEST_ENTRY_NAME);
    if (lua_isfunction(lua, OPTIONS_AT)) {
        lua_pushnil(lua);
        lua_insert(lua, OPTIONS_AT);
    }
    lua_settop(lua, FUNCTION_AT);
    if (kind != HANDLER_BUTTON) luaL_checktype(lua, FUNCTION_AT, LUA_TFUNCTION);
    stoa__check_options(lua, OPTIONS_AT, options);
    return draft(lua, kind, name);
}

static int declare_system(lua_State *lua) {
    handler *made =
        begin(lua, HANDLER_SYSTEM,
              OPTIONS("phase", "after", "before", "reads", "writes", "sends", "calls", "every"));
    if (interpreter_of(lua)->declaring->system_count++ >= MOST_SCRIPT_SYSTEMS)
        stoa__raise(lua, "the scripts may declare at most %d systems", MOST_SCRIPT_SYSTEMS);
    made->entry.kind = STOA_SCRIPT_SYSTEM;
    made->system = stoa__declare_memory(lua, sizeof *made->system);
    stoa_system_desc *desc = &made->system->desc;
    const char *phase = stoa__text_option(lua, OPTIONS_AT, "phase"), *calls[CALLS_COUNT];
    if (phase)
        desc->phase =
            1 + stoa__choice(lua, phase, "phase",
                             OPTIONS("input", "move", "think", "attack", "level", "consequences"));
    desc->after = stoa__text_option(lua, OPTIONS_AT, "after");
    desc->before = stoa__text_option(lua, OPTIONS_AT, "before");
    uint32_t call_count = stoa__texts_option(lua, OPTIONS_AT, "calls", calls, CALLS_COUNT);
    for (uint32_t i = 0; i < call_count; i++)
        made->system->calls |=
            1u << stoa__choice(lua, calls[i], "call to declare", stoa__api_groups);
    uint32_t count =
        stoa__texts_option(lua, OPTIONS_AT, "reads", made->system->reads, STOA_MAX_ACCESS);
    count += stoa__texts_option(lua, OPTIONS_AT, "writes", made->system->writes, STOA_MAX_ACCESS);
    count += stoa__texts_option(lua, OPTIONS_AT, "sends", made->system->sends, STOA_MAX_ACCESS);
    desc->exclusive = !count && !call_count;
    if (!(made->system->every = stoa__count_option(lua, OPTIONS_AT, "every", 1)))
        stoa__raise(lua, "every must be at least 1 tick");
    return finish(lua, made, FUNCTION_AT);
}

static int declare_action(lua_State *lua) {
    handler *made = begin(lua, HANDLER_ACTION, OPTIONS("args", "users", "results"));
    made->action = stoa__declare_memory(lua, sizeof *made->action);
    stoa_action_def *def = &made->action->def;
    def->name = made->entry.name;
    const char *users[3];
    for (uint32_t i = stoa__texts_option(lua, OPTIONS_AT, "users", users, 3); i--;)
        def->users |=
            1u << stoa__choice(lua, users[i], "user", OPTIONS("actors", "weapons", "triggers"));
    stoa__texts_option(lua, OPTIONS_AT, "results", def->results, STOA_MAX_ACTION_RESULTS);
    if (stoa__push_option(lua, OPTIONS_AT, "args"))
        made->action->args = stoa__declare_struct(lua, -1, def->name);
    return finish(lua, made, FUNCTION_AT);
}

static int declare_command(lua_State *lua) {
    handler *made = begin(lua, HANDLER_COMMAND, OPTIONS("help", "usage", "least", "most"));
    made->entry.kind = STOA_SCRIPT_COMMAND;
    made->entry.label = stoa__text_option(lua, OPTIONS_AT, "help");
    made->entry.usage = stoa__text_option(lua, OPTIONS_AT, "usage");
    made->entry.least = stoa__count_option(lua, OPTIONS_AT, "least", 0);
    made->entry.most = stoa__count_option(lua, OPTIONS_AT, "most", 7);
    return finish(lua, made, FUNCTION_AT);
}

static int declare_hud(lua_State *lua) {
    handler *made = begin(lua, HANDLER_HUD, (const char *const[]){NULL});
    made->entry.kind = STOA_SCRIPT_HUD;
    return finish(lua, made, FUNCTION_AT);
}

static int declare_button(lua_State *lua) {
    handler *made = begin(lua, HANDLER_BUTTON, OPTIONS("label", "keys"));
    const char *label = stoa__text_option(lua, OPTIONS_AT, "label");
    made->entry.kind = STOA_SCRIPT_BUTTON;
    made->entry.label = label ? label : made->entry.name;
    stoa__texts_option(lua, OPTIONS_AT, "keys", made->entry.keys, 4);
    return finish(lua, made, FUNCTION_AT);
}

static int on_start(lua_State *lua) {
    stoa__declaring(lua);
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    return finish(lua, draft(lua, HANDLER_START, "start"), 1);
}

static int listen_for(lua_State *lua, handler_kind kind) {
    stoa__declaring(lua);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    return finish(lua, draft(lua, kind, stoa__declare_text(lua, 1, "the name")), 2);
}

static int on_signal(lua_State *lua) {
    return listen_for(lua, HANDLER_SIGNAL);
}

static int on_event(lua_State *lua) {
    return listen_for(lua, HANDLER_EVENT);
}

// Replaces the step on top of the stack with its function, if it has one.
static void read_step(lua_State *lua, handler *step) {
    int at = lua_gettop(lua);
    if (lua_isfunction(lua, at)) return;
    if (stoa__push_option(lua, at, "action")) {
        lua_pushcfunction(lua, stoa__bind);
        lua_pushvalue(lua, at);
        lua_call(lua, 1, 1);
    } else if (stoa__push_option(lua, at, "wait")) {
        stoa__check_options(lua, at, OPTIONS("wait"));
        bool is_time = lua_type(lua, -1) == LUA_TNUMBER;
        double ticks =
            is_time ? floor(lua_tonumber(lua, -1) * interpreter_of(lua)->scripts->tick_rate + 0.5)
                    : 0;
        if (!(ticks >= 0 && ticks <= INT32_MAX)) stoa__raise(lua, "a wait is of 0 seconds or more");
        step->step.kind = is_time                   ? STEP_WAIT_TICKS
                          : lua_isfunction(lua, -1) ? STEP_WAIT_UNTIL
                                                    : STEP_WAIT_SIGNAL;
        step->step.ticks = (uint32_t)ticks;
        if (step->step.kind == STEP_WAIT_SIGNAL)
            step->step.signal = stoa__declare_text(lua, -1, "a signal's name");
    } else {
        stoa__raise(lua, "a step is a function, {wait = ...} or {action = ...}");
    }
    lua_replace(lua, at);
    lua_settop(lua, at);
}

static int declare_sequence(lua_State *lua) {
    const char *name = unique_name(lua, HANDLER_STEP);
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 2);
    size_t count = lua_rawlen(lua, 2);
    if (!count || count > MOST_DECLARATIONS)
        stoa__raise(lua, "a sequence is a list of 1 to %d steps", MOST_DECLARATIONS);
    handler **steps = stoa__declare_memory(lua, count * sizeof(handler *));
    luaL_checkstack(lua, (int)count + LUA_MINSTACK, NULL);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, 2, (lua_Integer)i + 1);
        read_step(lua, steps[i] = draft(lua, HANDLER_STEP, name));
    }
    for (size_t i = 0; i < count; i++) finish(lua, steps[i], 3 + (int)i);
    return 0;
}

// KIND NAME...
static int preload(lua_State *lua) {
    stoa__declaring(lua);
    const char *kind = stoa__declare_name(lua, 1, "the kind of asset");
    for (int i = 2; i <= lua_gettop(lua); i++) {
        declarations *declared = stoa__declaring(lua);
        declared_asset asset = {.kind = kind,
                                .name = stoa__declare_text(lua, i, "an asset's name")};
        asset.place = stoa__declare_place(lua);
        if (!stoa_array_add(declared->assets, asset)) stoa__check_budgets(lua, LUA_ERRMEM);
    }
    return 0;
}

void stoa__open_handlers(lua_State *lua) {
    static const luaL_Reg functions[] = {{"system", declare_system},
                                         {"action", declare_action},
                                         {"command", declare_command},
                                         {"hud", declare_hud},
                                         {"button", declare_button},
                                         {"on_start", on_start},
                                         {"on_signal", on_signal},
                                         {"on_event", on_event},
                                         {"sequence", declare_sequence},
                                         {"preload", preload},
                                         {0}};
    luaL_setfuncs(lua, functions, 0);
}
