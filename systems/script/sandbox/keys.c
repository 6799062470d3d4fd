// Lua's own order of keys follows addresses and the time. Here it is booleans, numbers, strings and
// then entities, each kind from least to greatest.
#include "sandbox/sandbox.h"
#include "values/values.h"

static int rank_of(lua_State *lua, int key) {
    switch (lua_type(lua, key)) {
    case LUA_TBOOLEAN: return 0;
    case LUA_TNUMBER: return 1;
    case LUA_TSTRING: return 2;
    default:
        if (stoa__to_entity(lua, key).bits) return 3;
        stoa__raise(lua,
                    "a key that is a %s has no order that holds on every machine, so the table "
                    "cannot be gone through; keep such values in a list",
                    luaL_typename(lua, key));
    }
}

static bool comes_before(lua_State *lua, int a, int b) {
    int rank = rank_of(lua, a), other = rank_of(lua, b);
    if (rank != other) return rank < other;
    if (rank == 0) return lua_toboolean(lua, a) < lua_toboolean(lua, b);
    if (rank == 3) return stoa__to_entity(lua, a).bits < stoa__to_entity(lua, b).bits;
    return lua_compare(lua, a, b, LUA_OPLT);
}

static int by_key(const void *a, const void *b, void *lua) {
    lua_rawgeti(lua, -1, *(const uint32_t *)a);
    lua_rawgeti(lua, -2, *(const uint32_t *)b);
    bool is_before = comes_before(lua, -2, -1);
    lua_pop(lua, 2);
    return is_before ? -1 : 1;
}

lua_Integer stoa__push_keys(lua_State *lua, int table) {
    luaL_checkstack(lua, 8, NULL);
    stoa__push_contents(lua, table);
    int contents = lua_gettop(lua);
    uint32_t count = 0;
    uint64_t cost = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, contents);) {
        lua_pop(lua, 1);
        cost += 4 + (rank_of(lua, -1) == 2 ? lua_rawlen(lua, -1) / 32 : 0);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, contents + 1, ++count);
    }
    stoa__charge(lua, cost * (uint64_t)(32 - __builtin_clz(count | 1)));
    uint32_t *order = lua_newuserdatauv(lua, count * sizeof *order, 0);
    for (uint32_t i = 0; i < count; i++) order[i] = i + 1;
    lua_insert(lua, -2);
    qsort_r(order, count, sizeof *order, by_key, lua);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(lua, -2, order[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, contents);
    lua_settop(lua, contents);
    return count;
}

// Its upvalues are the table, its keys and how many have been visited.
static int next_pair(lua_State *lua) {
    lua_Integer visited = lua_tointeger(lua, lua_upvalueindex(3));
    do {
        stoa__charge(lua, 1);
        lua_settop(lua, 0);
        if (lua_rawgeti(lua, lua_upvalueindex(2), ++visited) == LUA_TNIL) return 1;
        lua_pushvalue(lua, 1);
    } while ((lua_istable(lua, lua_upvalueindex(1)) ? lua_rawget : lua_gettable)(
                 lua, lua_upvalueindex(1)) == LUA_TNIL);
    lua_pushinteger(lua, visited);
    lua_replace(lua, lua_upvalueindex(3));
    return 2;
}

int stoa__pairs(lua_State *lua) {
    if (lua_islightuserdata(lua, 1)) {
        lua_settop(lua, 1);
        stoa__push_part_names(lua, 1);
    } else if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    } else {
        luaL_checktype(lua, 1, LUA_TTABLE);
        stoa__push_contents(lua, 1);
        stoa__push_keys(lua, 1);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

// It looks at every key, so `pairs` is much quicker for more than the first.
int stoa__next(lua_State *lua) {
    enum {
        AFTER = 2,
        CONTENTS,
        LEAST,
        KEY
    };
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, AFTER);
    stoa__push_contents(lua, 1);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, CONTENTS);) {
        lua_pop(lua, 1);
        stoa__charge(lua, 8 + (rank_of(lua, KEY) == 2 ? lua_rawlen(lua, KEY) / 16 : 0));
        if ((lua_isnil(lua, AFTER) || comes_before(lua, AFTER, KEY)) &&
            (lua_isnil(lua, LEAST) || comes_before(lua, KEY, LEAST)))
            lua_copy(lua, KEY, LEAST);
    }
    if (lua_isnil(lua, LEAST)) return 1;
    lua_pushvalue(lua, LEAST);
    lua_rawget(lua, CONTENTS);
    return 2;
}
