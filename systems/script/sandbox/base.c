// The global functions.
#include "sandbox/sandbox.h"

#include <lualib.h>

#include <math.h>

enum {
    PRINT_COST = 50000, // Instructions, so that a tick prints at most a thousand lines.
    LONGEST_LINE = 1000,
};

const char *stoa__to_text(lua_State *lua, int index, size_t *length) {
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index))) { // Its sign is the processor's.
        lua_pushliteral(lua, "nan");
    } else if (type != LUA_TTABLE && type != LUA_TFUNCTION) {
        return luaL_tolstring(lua, index, length);
    } else if (!luaL_callmeta(lua, index, "__tostring")) {
        lua_pushstring(lua, lua_typename(lua, type)); // With no address.
    } else if (lua_type(lua, -1) != LUA_TSTRING) {
        stoa__raise(lua, "__tostring must return a string");
    }
    return lua_tolstring(lua, -1, length);
}

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    stoa__to_text(lua, 1, NULL);
    return 1;
}

static int print(lua_State *lua) {
    interpreter *self = interpreter_of(lua);
    stoa_scripts *scripts = self->scripts;
    stoa__charge(lua, PRINT_COST);
    char line[LONGEST_LINE] = "";
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        stoa_print((stoa_printer){.text = line, .size = sizeof line}, "%s%.*s", i > 1 ? " " : "",
                   LONGEST_LINE, stoa__to_text(lua, i, NULL));
        lua_pop(lua, 1);
        stoa__charge(lua, 256);
    }
    if (!self->declaring) {
        scripts->stage->host.print(scripts->stage->host.context, line);
    } else if (self->declaring == &scripts->declared) {
        char *kept = stoa__declare_memory(lua, sizeof line);
        if (!stoa_array_add(scripts->printed, strcpy(kept, line)))
            stoa__check_budgets(lua, LUA_ERRMEM);
    }
    return 0;
}

// The stack has the function and its arguments, and before them any handler.
static int call_protected(lua_State *lua, int handler) {
    int status = lua_pcall(lua, lua_gettop(lua) - handler - 1, LUA_MULTRET, handler);
    stoa__check_budgets(lua, status);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, status == LUA_OK);
    lua_insert(lua, handler + 1);
    return lua_gettop(lua) - handler;
}

static int protected_call(lua_State *lua) {
    luaL_checkany(lua, 1);
    return call_protected(lua, 0);
}

// An error from the hook that counts instructions reaches the handler with that hook turned off.
static int handle_error(lua_State *lua) {
    if (interpreter_of(lua)->overrun) return 1;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, 1, 1);
    return 1;
}

static int protected_call_with_handler(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handle_error, 1);
    lua_insert(lua, 1);
    lua_remove(lua, 3);
    return call_protected(lua, 1);
}

// Both would let a script see when the collector runs.
static void check_metatable(lua_State *lua, int table) {
    static const char *const refused[] = {"__gc", "__mode"};
    for (size_t i = 0; i < 2; i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, table) != LUA_TNIL)
            stoa__raise(
                lua, "%s: scripts have no finalisers or weak tables, so a metatable cannot have %s",
                interpreter_of(lua)->scripts->files.items[interpreter_of(lua)->file].path,
                refused[i]);
        lua_pop(lua, 1);
    }
}

void stoa__check_new_metatables(lua_State *lua) {
    interpreter *self = interpreter_of(lua);
    if (!self->has_new_metatables) return;
    self->has_new_metatables = false;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_NEW_METATABLES);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SLOT_NEW_METATABLES);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        check_metatable(lua, lua_gettop(lua) - 1);
    lua_pop(lua, 1);
}

static int set_metatable(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_istable(lua, 2) || lua_isnil(lua, 2), 2, "nil or table");
    lua_settop(lua, 2);
    stoa__push_contents(lua, 1);
    if (!lua_rawequal(lua, 1, 3) || luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL)
        stoa__raise(lua, "this table's metatable cannot be changed");
    lua_pop(lua, 1);
    if (lua_istable(lua, 2)) {
        stoa__push_contents(lua, 2); // Lua finds metamethods only there.
        check_metatable(lua, 3);
    }
    if (lua_rawequal(lua, 2, 3)) {
        interpreter_of(lua)->has_new_metatables = true;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_NEW_METATABLES);
        lua_pushvalue(lua, 2);
        lua_pushboolean(lua, true);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

static int get_metatable(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (!lua_istable(lua, 1) || !lua_getmetatable(lua, 1)) return lua_pushnil(lua), 1;
    if (luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL) return 1;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_SHOWN);
    lua_pushvalue(lua, -2);
    int shown = lua_rawget(lua, -2);
    if (shown == LUA_TNIL) lua_pop(lua, 2);
    if (shown == LUA_TBOOLEAN) lua_pushnil(lua);
    return 1;
}

static int raw_get(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    stoa__push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, -2);
    return 1;
}

static int raw_set(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkany(lua, 3);
    lua_settop(lua, 3);
    stoa__push_contents(lua, 1);
    bool is_frozen = !lua_rawequal(lua, 1, 4);
    lua_pop(lua, 1);
    (is_frozen ? lua_settable : lua_rawset)(lua, 1); // The first explains the refusal.
    return 1;
}

static int raw_length(lua_State *lua) {
    if (lua_type(lua, 1) != LUA_TSTRING) luaL_checktype(lua, 1, LUA_TTABLE);
    stoa__push_contents(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

void stoa__open_sandbox(lua_State *lua) {
    static const char *const kept[] = {"assert",   "error",    "ipairs", "select",
                                       "rawequal", "tonumber", "type",   "_VERSION"};
    static const luaL_Reg own[] = {{"pairs", stoa__pairs},
                                   {"next", stoa__next},
                                   {"pcall", protected_call},
                                   {"xpcall", protected_call_with_handler},
                                   {"setmetatable", set_metatable},
                                   {"getmetatable", get_metatable},
                                   {"rawget", raw_get},
                                   {"rawset", raw_set},
                                   {"rawlen", raw_length},
                                   {"tostring", to_string},
                                   {"print", print},
                                   {"require", stoa__require},
                                   {0}};
    for (int slot = SLOT_GLOBALS; slot <= SLOT_FIELD_MARK; slot++) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
    }
    luaL_requiref(lua, "_G", luaopen_base, false);
    lua_newtable(lua);
    for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
        lua_getfield(lua, -2, kept[i]);
        lua_setfield(lua, -2, kept[i]);
    }
    lua_remove(lua, -2);
    luaL_setfuncs(lua, own, 0);
    stoa__open_table_library(lua);
    lua_setfield(lua, -2, "table");
    stoa__open_string_library(lua);
    lua_setfield(lua, -2, "string");
    stoa__open_math_library(lua);
    lua_setfield(lua, -2, "math");
    luaopen_utf8(lua);
    lua_setfield(lua, -2, "utf8");
}
