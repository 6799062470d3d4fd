// Running a script's file, once in each interpreter, with globals of its own.
#include "sandbox/sandbox.h"

#include <stoa/text.h>

static void push_environment(lua_State *lua) {
    lua_newtable(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_GLOBALS);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -5);
    }
    lua_pop(lua, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, "_G");
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_ENVIRONMENTS);
    lua_pushvalue(lua, -2);
    lua_pushboolean(lua, true);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void stoa__run_script_file(lua_State *lua, uint32_t number) {
    interpreter *self = interpreter_of(lua);
    const script_file *file = &self->scripts->files.items[number];
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_MODULES);
    int modules = lua_gettop(lua);
    if (lua_rawgeti(lua, modules, number) == LUA_TNIL) {
        if (!self->declaring)
            stoa__raise(lua,
                        "require \"%s\" outside any function, so that it runs as the scripts load",
                        file->module);
        lua_pushvalue(lua, modules); // It stands for a file that is running.
        lua_rawseti(lua, modules, number);
        uint32_t outer = self->file;
        self->file = number;
        size_t first_line = *file->text == '#' ? strcspn(file->text, "\r\n") : 0;
        int status = luaL_loadbufferx(lua, file->text + first_line, file->size - first_line,
                                      lua_pushfstring(lua, "@%s", file->path), "t");
        stoa__check_budgets(lua, status);
        if (status != LUA_OK) lua_error(lua);
        if (self->declaring == &self->scripts->declared) stoa__note_constants(lua);
        push_environment(lua);
        lua_setupvalue(lua, -2, 1);
        lua_call(lua, 0, 1);
        self->file = outer;
        if (lua_isnil(lua, -1)) lua_pushboolean(lua, true);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, modules, number);
    } else if (lua_rawequal(lua, -1, modules)) {
        stoa__raise(lua, "%s is required while it is still loading", file->path);
    }
    lua_replace(lua, modules);
    lua_settop(lua, modules);
}

int stoa__require(lua_State *lua) {
    const char *name = luaL_gsub(lua, luaL_checkstring(lua, 1), "/", ".");
    const stoa_scripts *scripts = interpreter_of(lua)->scripts;
    stoa__charge(lua, scripts->files.count);
    for (uint32_t i = 0; i < scripts->files.count; i++) {
        if (!stoa_same_name(scripts->files.items[i].module, name)) continue;
        stoa__run_script_file(lua, i);
        return 1;
    }
    stoa__raise(lua, "no pack has scripts/%.80s.lua", luaL_gsub(lua, name, ".", "/"));
}
