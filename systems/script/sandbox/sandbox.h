// Lua's own library, as scripts have it: with no way out, no state, no call that a budget cannot
// stop, and no result that differs between machines.
#pragma once

#include "interpreter.h"

// Tables in Lua's registry.
enum {
    SLOT_GLOBALS = 100, // What each file's own globals begin as.
    SLOT_FUNCTIONS,     // Of the handlers.
    SLOT_MODULES,       // What each file returned, by its number.
    SLOT_ENVIRONMENTS,  // Each file's globals.
    SLOT_CONTENTS,      // Of each frozen table.
    SLOT_SHOWN,         // For a metatable of ours, what getmetatable gives: a table, or false.
    SLOT_NEW_METATABLES,
    SLOT_FIELD_MARK, // The metatable of what stoa.field and its kin return.
};

// base.c. Pushes the table of globals.
void stoa__open_sandbox(lua_State *lua);
// Refuses weak tables and finalisers among those made since the last call of this.
void stoa__check_new_metatables(lua_State *lua);
// As tostring. Pushes the text.
const char *stoa__to_text(lua_State *lua, int index, size_t *length);

// modules.c. Pushes what the file returns, having run it if it has not run.
void stoa__run_script_file(lua_State *lua, uint32_t number);
int stoa__require(lua_State *lua);

// keys.c. Pushes a list of a table's keys, in order. Returns how many.
lua_Integer stoa__push_keys(lua_State *lua, int table);
int stoa__pairs(lua_State *lua);
int stoa__next(lua_State *lua);

// Each of these pushes a library.
void stoa__open_table_library(lua_State *lua);
void stoa__open_string_library(lua_State *lua);
void stoa__open_math_library(lua_State *lua);

// freeze.c

// Makes all that the scripts can still reach read-only. An iterator, which has two upvalues or
// more, is refused, and so is a function that assigns to a captured local.
void stoa__freeze(lua_State *lua);
// Pushes the table itself or, if it is frozen, the one that holds its contents.
void stoa__push_contents(lua_State *lua, int table);

// bytecode.c. Each takes the Lua function on top of the stack.

// Raises an error if it, or a function within it, assigns to one of its upvalues.
void stoa__check_upvalues(lua_State *lua);
// Adds its short strings to the `constants` that are being declared.
void stoa__note_constants(lua_State *lua);

// patterns.c

enum {
    MOST_CAPTURES = 32,
    CAPTURE_OPEN = -1, // Lengths.
    CAPTURE_POSITION = -2,
};

typedef struct matcher {
    lua_State *lua;
    const char *text, *text_end, *pattern_end;
    int depth, capture_count;
    struct {
        const char *start;
        ptrdiff_t length;
    } captures[MOST_CAPTURES];
} matcher;

// Where a match of a Lua pattern that starts at `at` ends, or NULL. Each step is charged.
const char *stoa__match(matcher *search, const char *at, const char *pattern);
