// The library `string`: Lua's own, but for what takes a pattern, prints an address or makes code.
#include "sandbox/sandbox.h"

#include <lualib.h>

#include <math.h>

typedef struct pattern_search {
    matcher inner;
    const char *pattern;
    const char *start, *end; // Of the last match.
    bool is_anchored;
} pattern_search;

static void begin_search(pattern_search *search, lua_State *lua, int text, int pattern,
                         bool may_anchor) {
    size_t text_length, pattern_length;
    search->inner.lua = lua;
    search->inner.text = luaL_checklstring(lua, text, &text_length);
    search->pattern = luaL_checklstring(lua, pattern, &pattern_length);
    search->inner.text_end = search->inner.text + text_length;
    search->inner.pattern_end = search->pattern + pattern_length;
    search->is_anchored = may_anchor && *search->pattern == '^';
    search->pattern += search->is_anchored;
    search->end = NULL;
}

// The next match from an offset on. An empty one just after the last does not count.
static bool find_from(pattern_search *search, size_t offset) {
    matcher *inner = &search->inner;
    if (offset > (size_t)(inner->text_end - inner->text)) return false;
    for (const char *at = inner->text + offset; at <= inner->text_end; at++) {
        inner->depth = inner->capture_count = 0;
        const char *end = stoa__match(inner, at, search->pattern);
        if (end && end != search->end) {
            search->start = at;
            search->end = end;
            return true;
        }
        if (search->is_anchored) break;
    }
    return false;
}

// With no captures, the first is the whole match.
static void push_capture(const pattern_search *search, int number) {
    const matcher *inner = &search->inner;
    if (number >= inner->capture_count && number)
        stoa__raise(inner->lua, "the pattern has no capture %d", number + 1);
    if (!inner->capture_count)
        lua_pushlstring(inner->lua, search->start, (size_t)(search->end - search->start));
    else if (inner->captures[number].length == CAPTURE_OPEN)
        stoa__raise(inner->lua, "malformed pattern: a ( is not closed");
    else if (inner->captures[number].length == CAPTURE_POSITION)
        lua_pushinteger(inner->lua, inner->captures[number].start - inner->text + 1);
    else
        lua_pushlstring(inner->lua, inner->captures[number].start,
                        (size_t)inner->captures[number].length);
}

static int push_captures(const pattern_search *search, int least) {
    int count = search->inner.capture_count ? search->inner.capture_count : least;
    luaL_checkstack(search->inner.lua, count, NULL);
    for (int i = 0; i < count; i++) push_capture(search, i);
    return count;
}

// From the third argument, which counts from 1, or back from the end.
static size_t first_offset(lua_State *lua) {
    lua_Integer first = luaL_optinteger(lua, 3, 1), length = (lua_Integer)lua_rawlen(lua, 1);
    return (size_t)(first > 0 ? first - 1 : first && first >= -length ? length + first : 0);
}

static bool find_plain(pattern_search *search, size_t offset) {
    const matcher *inner = &search->inner;
    size_t length = (size_t)(inner->text_end - inner->text),
           wanted = (size_t)(inner->pattern_end - search->pattern);
    search->inner.capture_count = 0;
    search->start = offset > length
                        ? NULL
                        : memmem(inner->text + offset, length - offset, search->pattern, wanted);
    if (search->start) search->end = search->start + wanted;
    if (offset <= length)
        stoa__charge(inner->lua,
                     ((size_t)((search->start ? search->end : inner->text_end) - inner->text) -
                      offset + wanted) /
                         8);
    return search->start;
}

static int find(lua_State *lua) {
    pattern_search search;
    bool is_plain = lua_toboolean(lua, 4);
    begin_search(&search, lua, 1, 2, !is_plain);
    if (!(is_plain ? find_plain : find_from)(&search, first_offset(lua)))
        return lua_pushnil(lua), 1;
    lua_pushinteger(lua, search.start - search.inner.text + 1);
    lua_pushinteger(lua, search.end - search.inner.text);
    return 2 + push_captures(&search, 0);
}

static int match(lua_State *lua) {
    pattern_search search;
    begin_search(&search, lua, 1, 2, true);
    return find_from(&search, first_offset(lua)) ? push_captures(&search, 1)
                                                 : (lua_pushnil(lua), 1);
}

// Its upvalues are the text, the pattern, the offset to go on from, and whether a match ended
// there.
static int next_match(lua_State *lua) {
    pattern_search search;
    begin_search(&search, lua, lua_upvalueindex(1), lua_upvalueindex(2), false);
    size_t offset = (size_t)lua_tointeger(lua, lua_upvalueindex(3));
    if (lua_toboolean(lua, lua_upvalueindex(4))) search.end = search.inner.text + offset;
    if (!find_from(&search, offset)) return 0;
    lua_pushinteger(lua, search.end - search.inner.text);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(4));
    return push_captures(&search, 1);
}

static int each_match(lua_State *lua) {
    luaL_checkstring(lua, 1);
    luaL_checkstring(lua, 2);
    lua_Integer offset = (lua_Integer)first_offset(lua);
    lua_settop(lua, 2);
    lua_pushinteger(lua, offset);
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

enum {
    REPLACEMENT = 3 // Its place on the stack.
};

static void add_template(luaL_Buffer *out, const pattern_search *search) {
    lua_State *lua = search->inner.lua;
    size_t length;
    const char *at = lua_tolstring(lua, REPLACEMENT, &length);
    stoa__charge(lua, length);
    for (const char *end = at + length; at < end; at++) {
        if (*at != '%' || *++at == '%') {
            luaL_addlstring(out, at, 1);
        } else if (*at == '0') {
            luaL_addlstring(out, search->start, (size_t)(search->end - search->start));
        } else if (*at >= '1' && *at <= '9') {
            push_capture(search, *at - '1');
            luaL_addvalue(out);
        } else {
            stoa__raise(lua, "in a replacement, %% must be followed by a digit or %%");
        }
    }
}

static void add_replacement(luaL_Buffer *out, const pattern_search *search) {
    lua_State *lua = search->inner.lua;
    if (lua_isstring(lua, REPLACEMENT)) {
        add_template(out, search);
        return;
    }
    if (lua_isfunction(lua, REPLACEMENT)) {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(search, 1), 1);
    } else {
        push_capture(search, 0);
        lua_gettable(lua, REPLACEMENT);
    }
    if (lua_isstring(lua, -1)) {
        luaL_addvalue(out);
    } else if (lua_toboolean(lua, -1)) {
        stoa__raise(lua, "a replacement cannot be a %s", luaL_typename(lua, -1));
    } else {
        lua_pop(lua, 1);
        luaL_addlstring(out, search->start, (size_t)(search->end - search->start));
    }
}

static int substitute(lua_State *lua) {
    pattern_search search;
    begin_search(&search, lua, 1, 2, true);
    luaL_argexpected(lua,
                     lua_isstring(lua, REPLACEMENT) || lua_isfunction(lua, REPLACEMENT) ||
                         lua_istable(lua, REPLACEMENT),
                     REPLACEMENT, "string, function or table");
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER), count = 0;
    if (search.is_anchored && most > 1) most = 1;
    const char *rest = search.inner.text;
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    for (; count < most && find_from(&search, (size_t)(rest - search.inner.text)); count++) {
        luaL_addlstring(&out, rest, (size_t)(search.start - rest));
        add_replacement(&out, &search);
        rest = search.end;
    }
    luaL_addlstring(&out, rest, (size_t)(search.inner.text_end - rest));
    luaL_pushresult(&out);
    lua_pushinteger(lua, count);
    return 2;
}

// For the two below, whose upvalue is Lua's own.
static int call_original(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int repeat(lua_State *lua) {
    lua_Integer times = luaL_checkinteger(lua, 2);
    stoa__charge(lua, times > 0 ? (uint64_t)times : 0);
    return call_original(lua);
}

static int format(lua_State *lua) {
    size_t length;
    const char *text = luaL_checklstring(lua, 1, &length), *end = text + length;
    stoa__charge(lua, length / 4);
    for (const char *at = text; at < end && (at = memchr(at, '%', (size_t)(end - at))); at++) {
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        if (*at == 'p')
            stoa__raise(lua, "scripts cannot print addresses, which differ from run to run");
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_istable(lua, i) || lua_isfunction(lua, i))
            stoa__to_text(lua, i, NULL);
        else if (lua_type(lua, i) == LUA_TNUMBER && isnan(lua_tonumber(lua, i)))
            lua_pushnumber(lua, NAN); // Without the sign that some processors give it.
        else
            continue;
        lua_replace(lua, i);
    }
    return call_original(lua);
}

static void wrap(lua_State *lua, const char *name, lua_CFunction wrapper) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

void stoa__open_string_library(lua_State *lua) {
    static const luaL_Reg own[] = {
        {"find", find}, {"match", match}, {"gmatch", each_match}, {"gsub", substitute}, {0}};
    static const char *const dropped[] = {"dump", "pack", "packsize", "unpack"};
    luaopen_string(lua);
    luaL_setfuncs(lua, own, 0);
    wrap(lua, "rep", repeat);
    wrap(lua, "format", format);
    for (size_t i = 0; i < sizeof dropped / sizeof *dropped; i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, dropped[i]);
    }
}
