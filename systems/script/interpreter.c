#include "interpreter.h"

#include "api/api.h"
#include "sandbox/sandbox.h"
#include "values/values.h"

#include <stdio.h>

enum {
    MOST_TRACED = 8 // Calls.
};

bool stoa__find_script(lua_State *lua, int *level, lua_Debug *info) {
    for (; lua_getstack(lua, *level, info); ++*level)
        if (lua_getinfo(lua, "Sln", info) && info->currentline > 0) return true;
    return false;
}

void stoa__raise(lua_State *lua, const char *format, ...) {
    char reason[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    lua_Debug info;
    luaL_checkstack(lua, 2, NULL);
    if (stoa__find_script(lua, &(int){0}, &info))
        lua_pushfstring(lua, "%s:%d: %s", info.short_src, info.currentline, reason);
    else
        lua_pushstring(lua, reason);
    lua_error(lua);
    __builtin_unreachable();
}

void *stoa__scratch(lua_State *lua, size_t count, size_t size) {
    interpreter *self = interpreter_of(lua);
    stoa__charge(lua, count * size / 8);
    if ((self->scratch_bytes += count * size) > STOA_SCRIPT_MEMORY) {
        self->shortage = "its budget of 64 MiB of memory";
        stoa__check_budgets(lua, LUA_ERRMEM);
    }
    void *memory = stoa_arena_zeroed(&self->scratch, count, size);
    if (!memory) stoa__check_budgets(lua, LUA_ERRMEM);
    return memory;
}

// On one line, as a log needs it.
static int add_traceback(lua_State *lua) {
    char text[sizeof(stoa_error)] = "";
    stoa_printer out = {.text = text, .size = sizeof text};
    stoa_print(out, "%.1000s",
               lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1)
                                               : "an error that is no string");
    lua_Debug info;
    for (int level = 1, shown = 0; shown <= MOST_TRACED && stoa__find_script(lua, &level, &info);
         level++, shown++) {
        stoa_print(out, shown ? ", from " : "; traceback: ");
        if (shown == MOST_TRACED)
            stoa_print(out, "more");
        else
            stoa_print(out, "%s:%d", info.short_src, info.currentline);
        if (info.name && shown < MOST_TRACED) stoa_print(out, " in %.64s", info.name);
    }
    lua_pushstring(lua, text);
    return 1;
}

bool stoa__protected_call(interpreter *self, lua_CFunction function, stoa_error *err) {
    lua_State *lua = self->lua;
    locale_t before = uselocale(self->scripts->c_locale);
    lua_pushcfunction(lua, add_traceback);
    lua_pushcfunction(lua, function);
    int status = lua_pcall(lua, 0, 0, 1);
    uselocale(before);
    if (status == LUA_ERRMEM)
        stoa_fail(err, STOA_ERR_LIMIT, "%s: it has gone past %s",
                  self->scripts->files.items[self->file].path, self->shortage);
    else if (status != LUA_OK)
        stoa_fail(err, self->overrun ? STOA_ERR_LIMIT : STOA_ERR_BAD_DATA, "%s",
                  lua_tostring(lua, -1));
    lua_settop(lua, 0);
    if (self->scratch_bytes) stoa_arena_reset(&self->scratch);
    self->scratch_bytes = 0;
    return status == LUA_OK;
}

static int load_all(lua_State *lua) {
    interpreter *self = interpreter_of(lua);
    stoa__open_sandbox(lua);
    lua_newtable(lua);
    stoa__open_handlers(lua);
    stoa__open_types(lua);
    stoa__open_values(lua);
    stoa__open_api(lua);
    lua_setfield(lua, -2, "stoa");
    lua_rawseti(lua, LUA_REGISTRYINDEX, SLOT_GLOBALS);
    for (uint32_t i = 0; i < self->scripts->files.count; i++) {
        if (!self->scripts->files.items[i].is_main) continue;
        stoa__begin_budgets(self, STOA_SCRIPT_INSTRUCTIONS);
        stoa__run_script_file(lua, i);
        lua_pop(lua, 1);
    }
    stoa__begin_budgets(self, STOA_SCRIPT_INSTRUCTIONS);
    stoa__check_new_metatables(lua);
    stoa__freeze(lua);
    return 0;
}

interpreter *stoa__interpreter_create(stoa_scripts *scripts, bool is_first, stoa_error *err) {
    static const node own_nodes[] = {{.name = "vector", .count = 3, .shape = NODE_VECTOR},
                                     {.name = "world", .shape = NODE_WORLD}};
    interpreter *self = calloc(1, sizeof *self);
    if (!self || !(self->lua = lua_newstate(stoa__lua_allocate, self))) {
        free(self);
        stoa_fail_memory(err);
        return NULL;
    }
    *(interpreter **)lua_getextraspace(self->lua) = self;
    declarations again = {0};
    self->scripts = scripts;
    self->nodes = own_nodes;
    self->declaring = is_first ? &scripts->declared : &again;
    stoa__begin_budgets(self, STOA_SCRIPT_INSTRUCTIONS);
    bool has_loaded = stoa__protected_call(self, load_all, err);
    stoa__declarations_release(&again);
    self->declaring = NULL;
    self->loaded_roots = self->roots.count;
    for (uint32_t i = 0; i < self->roots.count; i++) self->roots.items[i].is_writable = false;
    if (has_loaded) return self;
    stoa__interpreter_destroy(self);
    return NULL;
}

void stoa__interpreter_destroy(interpreter *self) {
    lua_close(self->lua);
    free(self->roots.items);
    free(self->moved.items);
    stoa_arena_release(&self->scratch);
    stoa_path_release(&self->path);
    free(self);
}
