// A session in which to make floors, with a pack of the test's own on top of the game's.
#pragma once

#include "scratch.h"
#include "session.h"
#include "undercroft/floor/floor.h"

#include <criterion/criterion.h>

#define FLOOR_TEST(suite, name) Test(suite, name, .init = site_prepare, .fini = site_clear)

extern stoa_session *site; // NULL until it is first needed.
void site_prepare(void);
void site_clear(void);

// Puts a file such as "undercroft/rooms/mine.yaml" in the test's pack.
void site_write(const char *path, const char *text);

// The same for a copy of a built-in file, with the first `old` replaced.
void site_edit(const char *path, const char *old, const char *replacement);

// The text lasts until the next call.
bool site_try(uint64_t seed, uint32_t depth, floor_text *floor, stoa_error *err);
floor_text site_generate(uint64_t seed, uint32_t depth);

// Enters a floor of a run, as `stoa check --seed N --floor N` does.
void site_visit(uint64_t seed, uint32_t depth);

// Enters a YAML level, and looks for faults as `stoa check` does.
void site_enter(const char *yaml);
