// Spawning actors, asking about them, and calling the game's actions.
#include "api/api.h"
#include "sandbox/sandbox.h"

#include <stoa/text.h>

enum {
    SPAWN_BYTES = 2048, // That an actor is taken to add to the world.
    ACTION_COST = 2000, // Instructions.
};

static const stoa_actor *check_actor(lua_State *lua, int index) {
    const interpreter *self = interpreter_of(lua);
    const char *name = luaL_checkstring(lua, index);
    const stoa_actor *kind = stoa_actors_named(self->scripts->stage->host.rules->actors, name);
    if (!kind) stoa__raise(lua, "there is no actor \"%.64s\"", name);
    if (!kind->loaded || (kind->built_in && !kind->required))
        stoa__raise(
            lua,
            "write \"%s\" out in full somewhere in a script, so that it is loaded with the level",
            kind->name);
    return kind;
}

static void add_components(lua_State *lua, stoa_entity entity, const stoa_actor *kind, int table) {
    if (!lua_istable(lua, table)) stoa__raise(lua, "`components` is a table of components by name");
    for (lua_Integer i = 1, count = stoa__push_keys(lua, table); i <= count; i++) {
        int keys = lua_gettop(lua);
        const char *name =
            lua_rawgeti(lua, keys, i) == LUA_TSTRING ? lua_tostring(lua, -1) : "(not a name)";
        uint32_t number = stoa__type_named(lua, name, STOA_ROLE_COMPONENT);
        lua_gettable(lua, table);
        stoa__add_component(
            lua, entity, number, keys + 1,
            kind ? stoa_actor_find_part(&kind->parts, interpreter_of(lua)->nodes[number].type)
                 : NULL);
        lua_settop(lua, keys);
    }
}

// [ACTOR [PLACE [OPTIONS]]]
static int spawn(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_SPAWN);
    const stoa_rules *rules = interpreter_of(lua)->scripts->stage->host.rules;
    lua_settop(lua, 3);
    stoa__check_options(lua, 3, (const char *const[]){"yaw", "target", "components", NULL});
    const stoa_actor *kind = lua_isnil(lua, 1) ? NULL : check_actor(lua, 1);
    bool has_place = kind || !lua_isnil(lua, 2);
    stoa_place place = has_place ? stoa__check_place(lua, 2) : (stoa_place){0};
    if (place.sector == STOA_NONE)
        stoa__raise(lua, "that is outside the level; stoa.has_room tells");
    float yaw = stoa__push_option(lua, 3, "yaw") ? stoa__check_length(lua, -1, 0) : 0;
    stoa_entity target = stoa__push_option(lua, 3, "target")
                             ? stoa__check_entity(lua, lua_gettop(lua))
                             : (stoa_entity){0};
    stoa__charge_growth(lua, kind ? SPAWN_BYTES : 128);
    stoa_entity entity =
        kind ? stoa_rules_spawn(stoa_scope_of(tick), rules, kind, place, yaw, target)
             : stoa_spawn(tick);
    if (kind && kind->monster && kind->counts) stoa_write_singleton(tick, stoa_totals)->kills++;
    if (!kind && has_place) {
        stoa_add(tick, entity, stoa_position, .at = place.position, .sector = place.sector);
        stoa_add(tick, entity, stoa_orientation, .yaw = yaw);
    }
    if (stoa__push_option(lua, 3, "components")) add_components(lua, entity, kind, lua_gettop(lua));
    stoa__push_entity(lua, entity);
    return 1;
}

// Gives the names of its actor and its state.
static int actor(lua_State *lua) {
    const interpreter *self = interpreter_of(lua);
    stoa_tick *tick = self->call.frame ? self->call.tick : stoa__use(lua, CALLS_ACTOR);
    const stoa_actor_library *library = self->scripts->stage->host.rules->actors;
    stoa_entity entity = stoa__check_entity(lua, 1);
    const stoa_actor *kind = stoa_actor_of(tick, library, entity);
    const stoa_actor_state *state =
        self->call.frame ? NULL : stoa_read(tick, entity, stoa_actor_state);
    lua_pushstring(lua, kind ? kind->name : NULL);
    lua_pushstring(lua, state && state->frame ? library->frames[state->frame].state : NULL);
    return 2;
}

// For what runs the game's own code, which may touch anything. It gives the context of the action
// that the script is in, or else fills `own`.
static stoa_rules_context *rules_for_actions(lua_State *lua, stoa_rules_context *own) {
    interpreter *self = interpreter_of(lua);
    stoa_tick *tick = stoa__tick_of(lua, true);
    if (self->access)
        stoa__raise(lua,
                    "this may touch anything, so the system %s cannot have `reads`, `writes`, "
                    "`sends` or `calls`",
                    self->access->name);
    stoa__charge_growth(lua, 2 * (size_t)ACTION_COST);
    stoa__settle_positions(self);
    self->bodies = NULL; // It may move them.
    if (self->call.action && self->call.action->ctx) return self->call.action->ctx;
    *own = stoa_rules_context_of(tick, self->scripts->stage->host.rules);
    return own;
}

// ENTITY STATE
static int enter(lua_State *lua) {
    stoa_rules_context own, *ctx = rules_for_actions(lua, &own);
    stoa_entity entity = stoa__check_entity(lua, 1);
    const stoa_actor *caller = ctx->actor;
    lua_pushboolean(lua, stoa_actor_goto(ctx, entity, luaL_checkstring(lua, 2)));
    ctx->actor = caller;
    return 1;
}

// [SELF]
static int call_bound(lua_State *lua) {
    stoa_rules_context own, *ctx = rules_for_actions(lua, &own);
    const interpreter *self = interpreter_of(lua);
    const declared_call *bound =
        &self->scripts->declared.calls.items[lua_tointeger(lua, lua_upvalueindex(1))];
    const stoa_action_call *outer = self->call.action;
    stoa_action_call call = {.tick = ctx->tick, .self = stoa__to_entity(lua, 1), .ctx = ctx};
    if (!call.self.bits && !lua_isnoneornil(lua, 1)) luaL_typeerror(lua, 1, "entity or nil");
    const stoa_actor *caller = ctx->actor, *kind = stoa_actor_of(ctx->tick, ctx->actors, call.self);
    const stoa_position *position = stoa_read(ctx->tick, call.self, stoa_position);
    bool is_actor = kind && position && position->sector != STOA_NONE;
    stoa_bound_action action = bound->for_triggers;
    if (bound->for_weapons.def && outer && outer->user == STOA_FOR_WEAPONS &&
        stoa_same_entity(outer->self, call.self)) {
        action = bound->for_weapons;
        call.user = STOA_FOR_WEAPONS;
    } else if (bound->for_actors.def && (is_actor || bound->for_actors.def->any_caller)) {
        action = bound->for_actors;
        call.user = STOA_FOR_ACTORS;
        ctx->actor = kind;
    } else if (action.def) {
        call.user = STOA_FOR_TRIGGERS;
        call.ctx = NULL;
    } else {
        stoa__raise(lua, "%s",
                    bound->refusal ? bound->refusal
                    : bound->for_actors.def
                        ? "this action needs an actor that is in the level, as its argument"
                        : "this action is for a weapon's own action to call, with its player");
    }
    const char *result = stoa_action_run(action, call);
    ctx->actor = caller;
    lua_pushstring(lua, result);
    return 1;
}

int stoa__bind(lua_State *lua) {
    declarations *declared = stoa__declaring(lua);
    if (!stoa__push_option(lua, 1, "action") || lua_type(lua, -1) != LUA_TSTRING)
        stoa__raise(lua, "stoa.bind takes a table with an `action` and its arguments");
    stoa_yaml_node *mapping = stoa__declare_memory(lua, sizeof *mapping);
    *mapping = stoa__declare_yaml(lua, 1);
    if (!stoa_yaml_find(mapping, "action"))
        stoa__raise(lua, "the table itself must hold the `action`");
    lua_pushinteger(lua, declared->calls.count);
    if (!stoa_array_add(declared->calls, (declared_call){.mapping = mapping}))
        stoa__check_budgets(lua, LUA_ERRMEM);
    lua_pushcclosure(lua, call_bound, 1);
    return 1;
}

void stoa__open_actor_api(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"spawn", spawn}, {"actor", actor}, {"enter", enter}, {"bind", stoa__bind}, {0}};
    luaL_setfuncs(lua, functions, 0);
}
