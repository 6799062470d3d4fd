// The Lua scripts of a stack of packs, and their place in a world. docs/scripts.md describes what
// they can do. A game that is a list of modules needs only stoa_lua_module, of stoa/lua.h.
#pragma once

#include <stoa/components.h>
#include <stoa/linkage.h>
#include <stoa/navigation.h>
#include <stoa/packs.h>
#include <stoa/rules.h>
#include <stoa/widgets.h>

STOA_BEGIN_DECLS

#define STOA_SCRIPT_INSTRUCTIONS 50000000 // For each file: in a tick, in a frame, and as it loads.
#define STOA_SCRIPT_MEMORY (64 << 20)     // Bytes that Lua may hold during a call.

typedef struct stoa_scripts stoa_scripts;

typedef struct stoa_scripts_desc {
    stoa_packs *packs;
    uint32_t tick_rate;
} stoa_scripts_desc;

// Reads the scripts, and runs what lies outside their functions. If the packs have none, it
// succeeds and *scripts is NULL.
bool stoa_scripts_load(const stoa_scripts_desc *desc, stoa_scripts **scripts, stoa_error *err);
// They go when the last of their users releases them. Use both on one thread; NULL is allowed.
stoa_scripts *stoa_scripts_retain(stoa_scripts *scripts);
void stoa_scripts_release(stoa_scripts *scripts);

// Of their names and their text, whatever its line endings.
uint64_t stoa_scripts_digest(const stoa_scripts *scripts);

// What the program offers them. It must all outlast the world.
typedef struct stoa_script_host {
    stoa_world *world;
    stoa_rules *rules;
    const stoa_action_registry *actions;
    stoa_art *art;
    void *context;
    bool (*is_held)(void *context, stoa_tick *tick, uint32_t slot, const char *button);
    void (*print)(void *context, const char *line); // From any thread.
} stoa_script_host;

// For the registry. An entry of {0} ends them.
const stoa_action_def *stoa_scripts_actions(const stoa_scripts *scripts);

// Bringing them into a world takes these two calls. The first defines their types and adds their
// systems: make it after all other systems are added, and before stoa_actors_attach. The second
// follows that; `navigation` is needed only if the world now has stoa_path_follower.
bool stoa_scripts_attach(stoa_scripts *scripts, const stoa_script_host *host, stoa_error *err);
bool stoa_scripts_start(stoa_scripts *scripts, const stoa_navigation *navigation, stoa_error *err);

// Adds the components that every player has, where this one lacks them. Call it between ticks.
void stoa_scripts_set_up_player(const stoa_scripts *scripts, stoa_entity player);

typedef enum stoa_script_entry_kind {
    STOA_SCRIPT_NO_ENTRY,
    STOA_SCRIPT_SYSTEM, // The program may want to check its name.
    STOA_SCRIPT_BUTTON,
    STOA_SCRIPT_COMMAND,
    STOA_SCRIPT_HUD,
} stoa_script_entry_kind;

// Something that a script has declared, and that only the program can put to use.
typedef struct stoa_script_entry {
    stoa_script_entry_kind kind;
    const char *name;
    const char *place;    // "FILE:LINE"
    const char *label;    // Of a button, or the help of a command.
    const char *keys[4];  // Of a button.
    const char *usage;    // Of a command, like the next two.
    uint32_t least, most; // Arguments.
} stoa_script_entry;

// From NULL to the first, and on to the next. NULL after the last.
const stoa_script_entry *stoa_scripts_next_entry(const stoa_scripts *scripts,
                                                 const stoa_script_entry *entry);

// Has the coming tick run a line whose first word is a command of theirs. Call it between ticks.
void stoa_scripts_command(stoa_scripts *scripts, stoa_entity player, const char *line);

typedef struct stoa_script_frame {
    stoa_tick *tick; // Of a presentation system.
    stoa_entity player;
    stoa_draw_list *list;
    stoa_printer caption; // If it has a `text`, words go there and nothing is drawn.
} stoa_script_frame;

void stoa_scripts_draw(const stoa_script_entry *hud, const stoa_script_frame *frame);

// Whether one of them waits for a signal, or names it anywhere.
bool stoa_scripts_mention(const stoa_scripts *scripts, const char *text);

// Copies the components of a player, and the singletons, that were declared as `carried`. With no
// player, it copies the singletons.
void stoa_scripts_carry(const stoa_scripts *to, stoa_entity player, const stoa_world *from,
                        stoa_entity old);

// An error in a script fails the tick, unless this has been called. Then the `earlier` scripts,
// which may be NULL, take over the work; or else that one file stops. Call it between ticks, once
// the world that `earlier` was in has gone.
void stoa_scripts_survive_errors(stoa_scripts *scripts, stoa_scripts *earlier);
bool stoa_scripts_have_failed(const stoa_scripts *scripts);
// Gives each such error once. Any thread may ask.
bool stoa_scripts_take_error(stoa_scripts *scripts, stoa_error *err);

// A file for the Lua Language Server, with the API, the world's types and the registry's actions.
// It begins with STOA_SCRIPT_ANNOTATIONS. Release it with free. NULL if there is no memory.
#define STOA_SCRIPT_ANNOTATIONS "---@meta"
char *stoa_script_annotations(const stoa_world *world, const stoa_action_registry *actions,
                              const stoa_actor_library *actors);

STOA_END_DECLS
