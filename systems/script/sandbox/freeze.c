// Scripts keep no state. Once they have loaded, each table that they can reach hands its contents
// to another, and reads them from there, so that every write meets a metamethod.
#include "sandbox/sandbox.h"

// Places on the stack.
enum {
    FOUND = 1, // A list of the tables and the functions.
    SEEN,      // The same, as keys.
    CONTENTS,
    SHOWN,
    ONE, // Of those found.
};

void stoa__push_contents(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_CONTENTS);
    lua_pushvalue(lua, table);
    if (lua_rawget(lua, -2) == LUA_TNIL) lua_copy(lua, table, -1);
    lua_remove(lua, -2);
}

static int refuse_write(lua_State *lua) {
    const char *key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : NULL;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_ENVIRONMENTS);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, -2) != LUA_TNIL && key)
        stoa__raise(
            lua,
            "`%.64s` is a global, which saves and replays would not keep. Write `local` "
            "before it or, if it must last, make it a field of a component or of a stoa.singleton",
            key);
    stoa__raise(lua,
                "this table was made as the script loaded, so it cannot change: saves and replays "
                "would not keep that. Keep %.64s in a component or a stoa.singleton",
                key ? key : "its items");
}

static int length_of_contents(lua_State *lua) {
    stoa__push_contents(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

// For a table whose own __index was a function, which is the upvalue. That must not see the
// contents.
static int index_by_function(lua_State *lua) {
    stoa__push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, -2) != LUA_TNIL) return 1;
    lua_settop(lua, 2);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, 2, 1);
    return 1;
}

// Pops a value.
static void note(lua_State *lua) {
    stoa__charge(lua, 4);
    int top = lua_gettop(lua);
    lua_pushvalue(lua, top);
    if ((lua_istable(lua, top) || lua_isfunction(lua, top)) && lua_rawget(lua, SEEN) == LUA_TNIL) {
        lua_pushvalue(lua, top);
        lua_pushboolean(lua, true);
        lua_rawset(lua, SEEN);
        lua_pushvalue(lua, top);
        lua_rawseti(lua, FOUND, (lua_Integer)lua_rawlen(lua, FOUND) + 1);
    }
    lua_settop(lua, top - 1);
}

static void look_into_function(lua_State *lua, bool checks_code) {
    if (lua_iscfunction(lua, ONE) && lua_getupvalue(lua, ONE, 2))
        stoa__raise(lua,
                    "%s: an iterator that was made as a script loaded would keep its place from "
                    "call to call; make it in the function that uses it",
                    interpreter_of(lua)->scripts->files.items[0].path);
    for (int i = 1; lua_getupvalue(lua, ONE, i); i++) note(lua);
    if (checks_code && !lua_iscfunction(lua, ONE)) stoa__check_upvalues(lua);
}

// Pushes a table with the same keys and values.
static void push_copy(lua_State *lua, int table) {
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        stoa__charge(lua, 4);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}

static void look_into_table(lua_State *lua) {
    if (lua_getmetatable(lua, ONE)) note(lua);
    for (lua_pushnil(lua); lua_next(lua, ONE);) {
        note(lua);
        lua_pushvalue(lua, -1);
        note(lua);
    }
    lua_pushvalue(lua, ONE);
    push_copy(lua, ONE);
    lua_pushvalue(lua, -1); // As a metatable, the copy stands for the table.
    lua_pushvalue(lua, ONE);
    lua_rawset(lua, SHOWN);
    lua_rawset(lua, CONTENTS);
}

static void freeze_table(lua_State *lua) {
    enum {
        OWN = ONE + 1, // Its contents.
        OLD,           // Its metatable, or false.
        NEW,
    };
    stoa__push_contents(lua, ONE);
    if (lua_getmetatable(lua, ONE)) {
        stoa__push_contents(lua, OLD);
        push_copy(lua, NEW);
        lua_remove(lua, NEW);
    } else {
        lua_pushboolean(lua, false);
        lua_newtable(lua);
    }
    int inherits = lua_getfield(lua, NEW, "__index");
    if (inherits == LUA_TFUNCTION) {
        lua_pushcclosure(lua, index_by_function, 1);
    } else {
        if (inherits != LUA_TNIL) {
            lua_createtable(lua, 0, 1);
            lua_pushvalue(lua, -2);
            lua_setfield(lua, -2, "__index");
            lua_setmetatable(lua, OWN);
        }
        lua_copy(lua, OWN, -1);
    }
    lua_setfield(lua, NEW, "__index");
    lua_pushcfunction(lua, refuse_write);
    lua_setfield(lua, NEW, "__newindex");
    if (lua_getfield(lua, NEW, "__len") == LUA_TNIL) lua_pushcfunction(lua, length_of_contents);
    lua_setfield(lua, NEW, "__len");
    lua_settop(lua, NEW);
    lua_pushvalue(lua, NEW);
    lua_pushvalue(lua, OLD);
    lua_rawset(lua, SHOWN);
    lua_setmetatable(lua, ONE);
    for (lua_pushnil(lua); lua_next(lua, ONE);) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, ONE);
    }
}

// The table of the registry itself stays as it is.
static void note_values_of(lua_State *lua, int slot) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, slot);
    for (lua_pushnil(lua); lua_next(lua, ONE);) note(lua);
    lua_pop(lua, 1);
}

void stoa__freeze(lua_State *lua) {
    const interpreter *self = interpreter_of(lua);
    lua_settop(lua, 0);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_CONTENTS);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_SHOWN);
    note_values_of(lua, SLOT_FUNCTIONS);
    note_values_of(lua, SLOT_MODULES);
    note_values_of(lua, SLOT_GLOBALS);
    for (lua_Integer i = 1; lua_rawgeti(lua, FOUND, i) != LUA_TNIL; i++, lua_settop(lua, SHOWN)) {
        if (lua_istable(lua, ONE))
            look_into_table(lua);
        else
            look_into_function(lua, self->declaring == &self->scripts->declared);
    }
    lua_settop(lua, SHOWN);
    for (lua_Integer i = 1; lua_rawgeti(lua, FOUND, i) != LUA_TNIL; i++, lua_settop(lua, SHOWN))
        if (lua_istable(lua, ONE)) freeze_table(lua);
    lua_settop(lua, 0);
}
