// One Lua state with the scripts loaded, and the call that it is making.
#pragma once

#include "scripts.h"

enum {
    LONGEST_LUA_STRING = 1 << 20, // Bytes.
    MOST_HANDLES = 2 << 20,       // In one call.
    CALL_SECONDS = 5,             // Of processor time, for instructions that are each very slow.
};

// What a script's vector, or its reference to a part of a value, leads to. See values/values.h.
typedef struct root {
    union {
        double vector[3];
        struct {
            unsigned char *address;
            stoa_entity entity; // Whose component it is, or none.
        } direct;
        struct {
            uint64_t sequence; // The handle of the array or the list.
            uint32_t index;
        } item;
    };
    bool is_item, is_writable;
    bool has_moved; // It is a position whose sector has yet to follow.
} root;

typedef struct script_call {
    stoa_scripts *scripts; // Those that the world has.
    const handler *declared;
    stoa_tick *tick;
    const stoa_action_call *action; // Or NULL, like the next.
    const stoa_script_frame *frame;
    // Pushes the arguments, and returns how many. May be NULL, like the next.
    int (*push)(lua_State *lua, void *context);
    void (*take)(lua_State *lua, void *context); // The result is on top of the stack.
    void *context;
} script_call;

typedef struct interpreter {
    lua_State *lua;
    stoa_scripts *scripts;
    struct interpreter *next_idle;

    declarations *declaring; // While it loads.
    uint32_t file;           // That is loading, or whose function was called.

    script_call call; // Its `tick` is NULL while it loads.
    const node *nodes;
    const stoa_system_desc *access; // NULL if the call may touch anything, or draws.
    uint32_t calls;                 // With it: a bit for each api_group.

    STOA_ARRAY(root) roots;
    uint32_t loaded_roots;      // The vectors that the scripts made as they loaded.
    STOA_ARRAY(uint32_t) moved; // Roots that have `has_moved`.
    stoa_arena scratch;         // For the call.
    size_t scratch_bytes;
    stoa_path path;
    stoa_broad_phase *bodies; // Once the call has asked for it.
    bool has_new_metatables;

    int64_t spent, allowed; // Instructions.
    uint64_t added;         // Bytes, to the world.
    uint64_t deadline;      // On the thread's clock, or 0 until it is first read.
    uint32_t hooks, refusals;
    size_t memory;
    const char *shortage; // The limit on memory that was last met.
    const char *overrun;  // The budget that the call has gone past, or NULL. No pcall hides this.
} interpreter;

static inline interpreter *interpreter_of(lua_State *lua) {
    return *(interpreter **)lua_getextraspace(lua);
}

// interpreter.c

// Loads the scripts. Only the first interpreter's declarations are kept. On failure, fills err and
// returns NULL.
interpreter *stoa__interpreter_create(stoa_scripts *scripts, bool is_first, stoa_error *err);
void stoa__interpreter_destroy(interpreter *self);

// Calls the function on the stack, with the interpreter's budgets as they are set.
bool stoa__protected_call(interpreter *self, lua_CFunction function, stoa_error *err);

// Raises an error at the line of the script that is running. The format is printf's.
__attribute__((format(printf, 2, 3))) _Noreturn void stoa__raise(lua_State *lua, const char *format,
                                                                 ...);

// The nearest function that is a script's, from `level` up. False if there is none.
bool stoa__find_script(lua_State *lua, int *level, lua_Debug *info);

// Zeroed memory that lasts as long as the call.
void *stoa__scratch(lua_State *lua, size_t count, size_t size);

// budgets.c

void *stoa__lua_allocate(void *context, void *old, size_t old_size, size_t size);
void stoa__begin_budgets(interpreter *self, int64_t instructions);
// For work that C does, in instructions of about the same cost.
void stoa__charge(lua_State *lua, uint64_t instructions);
// For what is added to the world.
void stoa__charge_growth(lua_State *lua, size_t bytes);
// Raises the error of a budget again, if one has run out. `status` is that of a protected call.
void stoa__check_budgets(lua_State *lua, int status);

// calls.c

// Calls a function of the acting scripts: `declared`, or their own of its kind and name.
void stoa__call_script(const script_call *given);
