// What scripts have declared as they loaded. It does not change afterwards.
#pragma once

#include <stoa/array.h>
#include <stoa/script.h>

#include <lauxlib.h>

enum {
    LONGEST_SCRIPT_NAME = 63, // Bytes.
    MOST_DECLARATIONS = 4096,
    MOST_SCRIPT_SYSTEMS = 256,
    MOST_DECLARED_BYTES = 16 << 20,
};

// Functions of the API that touch components of their own. A system lists those that it calls.
typedef enum api_group {
    CALLS_SPAWN,
    CALLS_NAMED,
    CALLS_PLAYERS,
    CALLS_ACTOR,
    CALLS_SIGNAL,
    CALLS_SAY,
    CALLS_SOUND,
    CALLS_NEAR,
    CALLS_SEES,
    CALLS_TRACE,
    CALLS_FIND_PATH,
    CALLS_LIGHT_AT,
    CALLS_FLOOR_AT,
    CALLS_HAS_ROOM,
    CALLS_COUNT
} api_group;
extern const char *const stoa__api_groups[]; // Their names. NULL ends them.

typedef struct declared_type {
    stoa_type desc;                 // For stoa_world_define, once the structs in it are defined.
    struct declared_type **nested;  // By field, or NULL for one that is no struct.
    const stoa_yaml_node *defaults; // Or NULL.
    const char *place;              // "FILE:LINE"
    bool is_carried, is_for_players;
    const stoa_type *defined; // In the world in hand.
} declared_type;

typedef enum handler_kind {
    HANDLER_SYSTEM,
    HANDLER_ACTION,
    HANDLER_START,
    HANDLER_SIGNAL,
    HANDLER_EVENT,
    HANDLER_STEP, // Of a sequence. A sequence's steps are in a row, and have its name.
    HANDLER_COMMAND,
    HANDLER_HUD,
    HANDLER_BUTTON, // It has no function.
} handler_kind;

typedef enum step_kind {
    STEP_CALL,
    STEP_WAIT_TICKS,
    STEP_WAIT_SIGNAL,
    STEP_WAIT_UNTIL,
} step_kind;

// A function of a script, and what it is for. Every interpreter has the function under its index.
typedef struct handler {
    stoa_script_entry
        entry; // First, so that one leads to the other. Every kind has a name and a place.
    handler_kind kind;
    uint32_t index, file;
    stoa_scripts *scripts;
    struct {
        stoa_system_desc desc; // Its types are those of the world in hand.
        const char *reads[STOA_MAX_ACCESS], *writes[STOA_MAX_ACCESS], *sends[STOA_MAX_ACCESS];
        uint32_t calls; // A bit for each api_group.
        uint32_t every; // Ticks.
    } * system;
    struct {
        stoa_action_def def;
        declared_type *args; // Or NULL.
        uint32_t args_node;
    } * action;
    struct {
        step_kind kind;
        uint32_t ticks;
        const char *signal;
    } step;
} handler;

// One of the game's actions with its arguments, from stoa.bind.
typedef struct declared_call {
    const stoa_yaml_node *mapping;
    stoa_bound_action for_weapons, for_actors, for_triggers; // In the world in hand.
    const char *refusal; // Why it is not bound for triggers, or NULL.
} declared_call;

typedef struct declared_asset {
    const char *kind, *name, *place;
    uint32_t number; // In the world in hand.
} declared_asset;

typedef struct declarations {
    STOA_ARRAY(declared_type *) types;
    STOA_ARRAY(handler *) handlers;
    STOA_ARRAY(declared_call) calls;
    STOA_ARRAY(declared_asset) assets;
    STOA_ARRAY(const char *) constants; // The strings in their code. Sorted, once all have loaded.
    uint32_t system_count;
    size_t bytes;
    stoa_arena arena;
} declarations;

void stoa__declarations_release(declarations *declared);

// The first of a kind and a name, or NULL.
handler *stoa__find_handler(const declarations *declared, handler_kind kind, const char *name);

// Each adds its functions to the table on top of the stack.
void stoa__open_handlers(lua_State *lua);
void stoa__open_types(lua_State *lua);

// reading.c. These are for functions that run as a script loads, and raise Lua's errors.

// It is an error to ask later.
declarations *stoa__declaring(lua_State *lua);
void *stoa__declare_memory(lua_State *lua, size_t size); // Zeroed.
const char *stoa__declare_text(lua_State *lua, int index, const char *what);
// Of letters, digits and `_`.
const char *stoa__declare_name(lua_State *lua, int index, const char *what);
const char *stoa__declare_place(lua_State *lua);

// Options are a table, or nothing at `index`. NULL ends the keys that it may have.
void stoa__check_options(lua_State *lua, int index, const char *const known[]);
// Pushes one and returns true, or pushes nothing.
bool stoa__push_option(lua_State *lua, int index, const char *key);
const char *stoa__text_option(lua_State *lua, int index, const char *key); // Or NULL.
bool stoa__flag_option(lua_State *lua, int index, const char *key, bool usual);
uint32_t stoa__count_option(lua_State *lua, int index, const char *key, uint32_t usual);
// A string or a list of them. Returns how many.
uint32_t stoa__texts_option(lua_State *lua, int index, const char *key, const char **texts,
                            uint32_t most);
// The place of a word in a list that NULL ends.
uint32_t stoa__choice(lua_State *lua, const char *word, const char *what,
                      const char *const choices[]);

// A value as the node that YAML would give for it.
stoa_yaml_node stoa__declare_yaml(lua_State *lua, int index);

// types.c. A struct, from a table of fields.
declared_type *stoa__declare_struct(lua_State *lua, int index, const char *name);
