// Calling a function of a script, from any thread.
#include "sandbox/sandbox.h"
#include "values/values.h"

enum {
    DEEPEST_CALL = 8 // Of scripts, through the game's actions.
};

static int run(lua_State *lua) {
    interpreter *self = interpreter_of(lua);
    const script_call *call = &self->call;
    stoa__charge(lua, 0);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_FUNCTIONS);
    lua_rawgeti(lua, -1, call->declared->index + 1);
    lua_call(lua, call->push ? call->push(lua, call->context) : 0, 1);
    if (call->take) call->take(lua, call->context);
    stoa__check_new_metatables(lua);
    stoa__charge(lua, 0);
    return 0;
}

// False if the file is stopped. *found is NULL if no interpreter is idle.
static bool begin(stoa_scripts *acting, const script_call *call, interpreter **found,
                  int64_t *allowed) {
    script_file *file = &acting->files.items[call->declared->file];
    pthread_mutex_lock(&acting->lock);
    bool runs = !file->is_stopped;
    if (!call->frame && file->tick != stoa_tick_number(call->tick)) {
        file->tick = stoa_tick_number(call->tick);
        file->spent = 0;
    }
    *allowed = STOA_SCRIPT_INSTRUCTIONS - (call->frame ? 0 : file->spent);
    *found = runs ? acting->idle : NULL;
    if (*found) acting->idle = (*found)->next_idle;
    pthread_mutex_unlock(&acting->lock);
    return runs;
}

// False if calls on other threads have spent what this one was counting on.
static bool end(interpreter *self) {
    stoa_scripts *acting = self->scripts;
    script_file *file = &acting->files.items[self->file];
    bool draws = self->call.frame;
    self->roots.count = self->loaded_roots;
    pthread_mutex_lock(&acting->lock);
    if (!draws) file->spent += self->spent;
    file->added += self->added;
    bool is_within = draws || file->spent <= STOA_SCRIPT_INSTRUCTIONS;
    self->next_idle = acting->idle;
    acting->idle = self;
    pthread_mutex_unlock(&acting->lock);
    return is_within;
}

static bool call_in(interpreter *self, const script_call *call, int64_t allowed, stoa_error *err) {
    self->call = *call;
    self->bodies = NULL;
    self->file = call->declared->file;
    self->nodes = self->scripts->stage->tree.nodes.items;
    const char *path = self->scripts->files.items[self->file].path;
    stoa__begin_budgets(self, allowed);
    bool has_run = stoa__protected_call(self, run, err);
    stoa__settle_positions(self);
    bool is_within = end(self);
    return has_run && (is_within || stoa_fail(err, STOA_ERR_LIMIT,
                                              "%s: it has gone past its budget of %d instructions",
                                              path, STOA_SCRIPT_INSTRUCTIONS));
}

static bool name_caller(const handler *declared, stoa_error *err) {
    static const char *const kinds[] = {
        "system",   "action",  "handler of the", "handler of the signal", "handler of the event",
        "sequence", "command", "HUD layer"};
    return stoa_fail(
        err, err->code, "%.1800s; in the %s %s of %s", (stoa_error[]) { *err } -> message,
        kinds[declared->kind], declared->entry.name, declared->entry.place);
}

void stoa__call_script(const script_call *given) {
    static _Thread_local uint32_t depth;
    stoa_scripts *acting = acting_scripts(given->scripts);
    script_call call = *given;
    const handler *asked = given->declared;
    if (asked->scripts != acting)
        call.declared = stoa__find_handler(&acting->declared, asked->kind, asked->entry.name);
    interpreter *self;
    int64_t allowed;
    if (!call.declared || !begin(acting, &call, &self, &allowed)) return;
    stoa_error why;
    if (self || (self = stoa__interpreter_create(acting, false, &why))) {
        self->access =
            asked->system && !asked->system->desc.exclusive ? &asked->system->desc : NULL;
        self->calls = asked->system ? asked->system->calls : 0;
        depth++;
        bool has_run = call_in(self, &call, depth > DEEPEST_CALL ? 0 : allowed, &why);
        if (depth-- > DEEPEST_CALL)
            stoa_fail(&why, STOA_ERR_LIMIT, "%s: actions call each other more than %d deep",
                      call.declared->entry.place, DEEPEST_CALL);
        if (has_run) return;
    }
    name_caller(call.declared, &why);
    stoa__script_failed(given->scripts, acting, call.declared->file, call.tick, &why);
}
