// Reading the arguments of a declaration.
#include "sandbox/sandbox.h"
#include "values/values.h"

#include <stoa/text.h>

#include <stdio.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

enum {
    LONGEST_TEXT = 4095, // Bytes.
    DEEPEST_VALUE = 16,
};

void stoa__declarations_release(declarations *declared) {
    free(declared->types.items);
    free(declared->handlers.items);
    free(declared->calls.items);
    free(declared->assets.items);
    free(declared->constants.items);
    stoa_arena_release(&declared->arena);
}

declarations *stoa__declaring(lua_State *lua) {
    declarations *declared = interpreter_of(lua)->declaring;
    if (!declared)
        stoa__raise(lua,
                    "declare this outside any function, so that it is done as the script loads");
    if (declared->types.count + declared->handlers.count + declared->calls.count +
            declared->assets.count >=
        MOST_DECLARATIONS)
        stoa__raise(lua, "the scripts may declare at most %d things", MOST_DECLARATIONS);
    return declared;
}

void *stoa__declare_memory(lua_State *lua, size_t size) {
    interpreter *self = interpreter_of(lua);
    self->shortage = "the limit of 16 MiB on what scripts declare";
    self->declaring->bytes += size + 16;
    void *memory = self->declaring->bytes > MOST_DECLARED_BYTES
                       ? NULL
                       : stoa_arena_zeroed(&self->declaring->arena, 1, size);
    if (!memory) stoa__check_budgets(lua, LUA_ERRMEM);
    return memory;
}

const char *stoa__declare_text(lua_State *lua, int index, const char *what) {
    size_t length = 0;
    const char *text =
        lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : NULL;
    if (!text || length > LONGEST_TEXT || strlen(text) != length)
        stoa__raise(lua, "%s must be a string of up to %d bytes", what, LONGEST_TEXT);
    return memcpy(stoa__declare_memory(lua, length + 1), text, length);
}

const char *stoa__declare_name(lua_State *lua, int index, const char *what) {
    const char *name = stoa__declare_text(lua, index, what);
    if (!strspn(name, LETTERS) || name[strspn(name, LETTERS "0123456789")] ||
        strlen(name) > LONGEST_SCRIPT_NAME)
        stoa__raise(
            lua, "%s must be a letter and then letters, digits and `_`, %d at most; not \"%.80s\"",
            what, LONGEST_SCRIPT_NAME, name);
    return name;
}

const char *stoa__declare_place(lua_State *lua) {
    lua_Debug info;
    if (stoa__find_script(lua, &(int){0}, &info))
        lua_pushfstring(lua, "%s:%d", info.short_src, info.currentline);
    else // It was a tail call from the top of a file.
        lua_pushstring(lua,
                       interpreter_of(lua)->scripts->files.items[interpreter_of(lua)->file].path);
    const char *place = stoa__declare_text(lua, -1, "a script's path");
    lua_pop(lua, 1);
    return place;
}

uint32_t stoa__choice(lua_State *lua, const char *word, const char *what,
                      const char *const choices[]) {
    char names[400] = "";
    for (uint32_t i = 0; choices[i]; i++)
        if (stoa_same_name(word, choices[i])) return i;
    for (uint32_t i = 0; choices[i]; i++)
        stoa_print((stoa_printer){.text = names, .size = sizeof names}, "%s%s", i ? ", " : "",
                   choices[i]);
    stoa__raise(lua, "there is no %s `%.64s` here; there are %s", what, word, names);
}

void stoa__check_options(lua_State *lua, int index, const char *const known[]) {
    if (!index || lua_isnoneornil(lua, index)) return;
    luaL_checktype(lua, index, LUA_TTABLE);
    for (lua_Integer i = 1, count = stoa__push_keys(lua, index); i <= count; i++, lua_pop(lua, 1)) {
        const char *key =
            lua_rawgeti(lua, -1, i) == LUA_TSTRING ? lua_tostring(lua, -1) : "(not a name)";
        if (strcmp(known[stoa__choice(lua, key, "option", known)], key) != 0)
            stoa__raise(lua, "write the option `%s` in small letters", key);
    }
    lua_pop(lua, 1);
}

bool stoa__push_option(lua_State *lua, int index, const char *key) {
    if (!index || !lua_istable(lua, index)) return false;
    if (lua_getfield(lua, index, key) != LUA_TNIL) return true;
    lua_pop(lua, 1);
    return false;
}

const char *stoa__text_option(lua_State *lua, int index, const char *key) {
    if (!stoa__push_option(lua, index, key)) return NULL;
    const char *text = stoa__declare_text(lua, -1, key);
    lua_pop(lua, 1);
    return text;
}

bool stoa__flag_option(lua_State *lua, int index, const char *key, bool usual) {
    if (!stoa__push_option(lua, index, key)) return usual;
    if (!lua_isboolean(lua, -1)) stoa__raise(lua, "%s must be true or false", key);
    bool flag = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return flag;
}

uint32_t stoa__count_option(lua_State *lua, int index, const char *key, uint32_t usual) {
    if (!stoa__push_option(lua, index, key)) return usual;
    int is_whole;
    lua_Integer count = lua_tointegerx(lua, -1, &is_whole);
    if (!is_whole || count < 0 || count > INT32_MAX)
        stoa__raise(lua, "%s must be a whole number, from 0", key);
    lua_pop(lua, 1);
    return (uint32_t)count;
}

uint32_t stoa__texts_option(lua_State *lua, int index, const char *key, const char **texts,
                            uint32_t most) {
    if (!stoa__push_option(lua, index, key)) return 0;
    size_t count = lua_istable(lua, -1) ? lua_rawlen(lua, -1) : 1;
    if (count > most) stoa__raise(lua, "%s may list at most %u", key, most);
    for (size_t i = 0; i < count; i++, lua_pop(lua, 1)) {
        if (lua_istable(lua, -1))
            lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        else
            lua_pushvalue(lua, -1);
        texts[i] = stoa__declare_text(lua, -1, key);
    }
    lua_pop(lua, 1);
    return (uint32_t)count;
}

static const char *text_of_scalar(lua_State *lua, int index) {
    char number[32];
    if (lua_type(lua, index) == LUA_TNUMBER && !lua_isinteger(lua, index)) {
        snprintf(number, sizeof number, "%.17g", lua_tonumber(lua, index));
        lua_pushstring(lua, number);
    } else if (lua_isstring(lua, index) || lua_isboolean(lua, index)) {
        luaL_tolstring(lua, index, NULL);
    } else {
        stoa__raise(lua, "expected a number, a string, a boolean, a vector or a table, not a %s",
                    luaL_typename(lua, index));
    }
    const char *text = stoa__declare_text(lua, -1, "a value");
    lua_pop(lua, 1);
    return text;
}

static stoa_yaml_node node_of_value(lua_State *lua, int index, stoa_yaml_node place, int depth) {
    if (depth > DEEPEST_VALUE) stoa__raise(lua, "tables nest at most %d deep here", DEEPEST_VALUE);
    luaL_checkstack(lua, 8, NULL);
    stoa_yaml_node made = place;
    int top = lua_gettop(lua);
    if (lua_islightuserdata(lua, index)) {
        stoa__check_vector(lua, index);
        stoa__push_part_names(lua, index);
        made.count = 3;
    } else if (lua_istable(lua, index)) {
        made.count = (uint32_t)stoa__push_keys(lua, index);
    } else {
        made.text = text_of_scalar(lua, index);
        return made;
    }
    bool is_list = !lua_istable(lua, index) || lua_rawlen(lua, index) == made.count;
    stoa_yaml_node *items = stoa__declare_memory(lua, made.count * sizeof *items);
    made.kind = is_list ? STOA_YAML_LIST : STOA_YAML_MAP;
    made.items = items;
    for (uint32_t i = 0; i < made.count; i++, lua_settop(lua, top + 1)) {
        lua_rawgeti(lua, top + 1, i + 1);
        place.key = is_list ? NULL : stoa__declare_text(lua, -1, "a key");
        lua_gettable(lua, index);
        items[i] = node_of_value(lua, top + 2, place, depth + 1);
    }
    lua_settop(lua, top);
    return made;
}

stoa_yaml_node stoa__declare_yaml(lua_State *lua, int index) {
    char *file = (char *)stoa__declare_place(lua), *colon = strrchr(file, ':');
    stoa_yaml_node place = {.file = file, .text = ""};
    if (colon) {
        *colon = '\0';
        place.line = (uint32_t)strtoul(colon + 1, NULL, 10);
    }
    return node_of_value(lua, lua_absindex(lua, index), place, 0);
}
