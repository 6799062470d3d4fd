// A session in which to make floors, with a pack of the test's own on top of the game's.
#pragma once

#include "scratch.h"
#include "session.h"
#include "undercroft/floor/floor.h"

#include <criterion/criterion.h>

#define FLOOR_TEST(suite, name) Test(suite, name, .init = fixture_prepare, .fini = fixture_clear)

extern stoa_session *fixture; // NULL until it is first needed.
void fixture_prepare(void);
void fixture_clear(void);

// Puts a file such as "undercroft/rooms/mine.yaml" in the test's pack.
void fixture_write(const char *path, const char *text);

// The same for a copy of a built-in file, with the first `old` replaced.
void fixture_edit(const char *path, const char *old, const char *replacement);

// The text lasts until the next call.
bool fixture_try(uint64_t seed, uint32_t depth, floor_text *floor, stoa_error *err);
floor_text fixture_generate(uint64_t seed, uint32_t depth);

// Enters a floor of a run, as `stoa check --seed N --floor N` does.
void fixture_visit(uint64_t seed, uint32_t depth);

// Enters a YAML level, and looks for faults as `stoa check` does.
void fixture_enter(const char *yaml);
