// The library `table`. Lua's own runs its loops where no budget sees them, and its sort is unstable
// and looks at the clock. These also take the lists and arrays of components.
#include "sandbox/sandbox.h"
#include "values/values.h"

enum {
    ITEM_COST = 4 // Instructions.
};

static lua_Integer length_of(lua_State *lua) {
    if (!lua_islightuserdata(lua, 1)) luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < INT32_MAX, 1, "its length is out of range");
    return length;
}

static void copy_item(lua_State *lua, int from, lua_Integer source, int to, lua_Integer target) {
    stoa__charge(lua, ITEM_COST);
    lua_geti(lua, from, source);
    lua_seti(lua, to, target);
}

static int insert(lua_State *lua) {
    lua_Integer end = length_of(lua) + 1;
    int count = lua_gettop(lua);
    if (count != 2 && count != 3)
        stoa__raise(lua, "table.insert takes a list, perhaps a position, and a value");
    lua_Integer at = count == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    for (lua_Integer i = end; i > at; i--) copy_item(lua, 1, i - 1, 1, i);
    lua_seti(lua, 1, at);
    return 0;
}

static int remove_item(lua_State *lua) {
    lua_Integer length = length_of(lua), at = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, at == length || (at >= 1 && at <= length + 1), 2, "position out of bounds");
    lua_geti(lua, 1, at);
    if (at < 1 || at > length) return 1;
    if (lua_islightuserdata(lua, 1)) stoa__detach_part(lua);
    for (; at < length; at++) copy_item(lua, 1, at + 1, 1, at);
    lua_pushnil(lua);
    lua_seti(lua, 1, length);
    return 1;
}

// How many there are from one index to another, once they have been paid for.
static lua_Integer charge_range(lua_State *lua, lua_Integer first, lua_Integer last) {
    if (last < first) return 0;
    uint64_t span = (uint64_t)last - (uint64_t)first;
    stoa__charge(lua, span < UINT32_MAX ? (span + 1) * ITEM_COST : UINT64_MAX);
    return (lua_Integer)span + 1;
}

static int move(lua_State *lua) {
    lua_Integer first = luaL_checkinteger(lua, 2), target = luaL_checkinteger(lua, 4);
    lua_Integer count = charge_range(lua, first, luaL_checkinteger(lua, 3));
    int to = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_argcheck(lua, target <= LUA_MAXINTEGER - count, 4, "destination wraps around");
    bool goes_back = target > first && lua_rawequal(lua, 1, to);
    for (lua_Integer i = 0; i < count; i++) {
        lua_Integer offset = goes_back ? count - 1 - i : i;
        copy_item(lua, 1, first + offset, to, target + offset);
    }
    lua_pushvalue(lua, to);
    return 1;
}

static int unpack(lua_State *lua) {
    lua_Integer first = luaL_optinteger(lua, 2, 1);
    lua_Integer count = charge_range(
        lua, first, lua_isnoneornil(lua, 3) ? length_of(lua) : luaL_checkinteger(lua, 3));
    luaL_checkstack(lua, (int)count, "too many results to unpack");
    for (lua_Integer i = 0; i < count; i++) lua_geti(lua, 1, first + i);
    return (int)count;
}

static int pack(lua_State *lua) {
    int count = lua_gettop(lua);
    charge_range(lua, 1, count);
    lua_createtable(lua, count, 1);
    lua_insert(lua, 1);
    for (int i = count; i; i--) lua_rawseti(lua, 1, i);
    lua_pushinteger(lua, count);
    lua_setfield(lua, 1, "n");
    return 1;
}

static int concat(lua_State *lua) {
    size_t gap;
    const char *separator = luaL_optlstring(lua, 2, "", &gap);
    lua_Integer first = luaL_optinteger(lua, 3, 1);
    lua_Integer count = charge_range(lua, first, luaL_optinteger(lua, 4, length_of(lua)));
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (lua_Integer i = 0; i < count; i++) {
        if (i) luaL_addlstring(&text, separator, gap);
        lua_geti(lua, 1, first + i);
        if (!lua_isstring(lua, -1))
            stoa__raise(lua, "table.concat: item %lld is a %s", (long long)first + i,
                        luaL_typename(lua, -1));
        luaL_addvalue(&text);
    }
    luaL_pushresult(&text);
    return 1;
}

// Places on the stack, in a sort.
enum {
    LIST = 1,
    ORDER,
    FROM,
    TO
};

static bool is_less(lua_State *lua, lua_Integer a, lua_Integer b) {
    bool has_order = !lua_isnil(lua, ORDER);
    stoa__charge(lua, 2 * (uint64_t)ITEM_COST);
    if (has_order) lua_pushvalue(lua, ORDER);
    lua_rawgeti(lua, FROM, a);
    lua_rawgeti(lua, FROM, b);
    if (has_order) lua_call(lua, 2, 1);
    if (lua_type(lua, -1) == LUA_TSTRING) stoa__charge(lua, lua_rawlen(lua, -1) / 32);
    bool less = has_order ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, TO);
    return less;
}

static void merge(lua_State *lua, lua_Integer first, lua_Integer middle, lua_Integer end) {
    for (lua_Integer left = first, right = middle, next = first; next < end; next++) {
        bool takes_right = left == middle || (right < end && is_less(lua, right, left));
        lua_rawgeti(lua, FROM, takes_right ? right++ : left++);
        lua_rawseti(lua, TO, next);
    }
}

static int sort(lua_State *lua) {
    lua_Integer count = charge_range(lua, 1, length_of(lua));
    if (!lua_isnoneornil(lua, ORDER)) luaL_checktype(lua, ORDER, LUA_TFUNCTION);
    lua_settop(lua, ORDER);
    lua_createtable(lua, (int)count, 0);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, LIST, i);
        if (lua_islightuserdata(lua, LIST)) stoa__detach_part(lua);
        lua_rawseti(lua, FROM, i);
    }
    for (lua_Integer run = 1; run < count; run *= 2) {
        for (lua_Integer first = 1; first <= count; first += 2 * run)
            merge(lua, first, first + run > count ? count + 1 : first + run,
                  first + 2 * run > count ? count + 1 : first + 2 * run);
        lua_insert(lua, FROM);
    }
    for (lua_Integer i = 1; i <= count; i++) copy_item(lua, FROM, i, LIST, i);
    return 0;
}

void stoa__open_table_library(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"insert", insert}, {"remove", remove_item}, {"move", move}, {"unpack", unpack},
        {"pack", pack},     {"concat", concat},      {"sort", sort}, {0}};
    luaL_newlib(lua, functions);
}
