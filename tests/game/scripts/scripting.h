// Scripts in the room of ring.h. They check what they see with Lua's `assert`.
#pragma once

#include "ring.h"

#include <stoa/widgets.h>

#include <string.h>

#define SCRIPT_TEST(suite, name) RING_TEST(suite, name)

// Writes scripts/NAME.lua into the pack.
void write_script(const char *name, const char *text);

// Opens the room with this as scripts/test.lua, and runs some ticks. Gives the error, or "".
const char *try_script(const char *text, const char *items, uint32_t ticks);

// The same with the code as the body of stoa.on_start, in which `player` is the player.
const char *try_in_tick(const char *declarations, const char *code);

#define expect_passes(call) expect_error(call, "")
// With "", there must be no error.
#define expect_error(call, words)                                                                  \
    do {                                                                                           \
        const char *error_ = (call), *words_ = (words);                                            \
        cr_expect(*words_ ? strstr(error_, words_) != NULL : !*error_,                             \
                  "expected \"%s\", not \"%s\"", words_, error_);                                  \
    } while (0)

// A number in a script's singleton, by a path such as "items[0].n".
double singleton_number(const stoa_world *world, const char *name, const char *path);
