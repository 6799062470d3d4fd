// A demo is the input of each tick, with hashes of the state that followed. Give one to
// stoa_runner_run to record or replay it. A replay starts from the same state as the recording did;
// the note can say how to build it. One thread uses a demo at a time.
#pragma once

#include <stoa/linkage.h>
#include <stoa/world.h>

STOA_BEGIN_DECLS

typedef struct stoa_demo stoa_demo;

// An empty demo to record into, in memory. note may be NULL. On failure, these three fill err and
// return NULL.
stoa_demo *stoa_demo_create(const char *note, stoa_error *err);

// The same, but it goes to the file each second and is not kept in memory, so a crash loses a
// second at most. The file is replaced when the first run begins. End it with stoa_demo_finish.
stoa_demo *stoa_demo_create_file(const char *path, const char *note, stoa_error *err);

stoa_demo *stoa_demo_open(const char *path, stoa_error *err);
void stoa_demo_destroy(stoa_demo *demo);

// For a demo in memory: replaces the file in one step. world is the one that was recorded.
bool stoa_demo_save(stoa_demo *demo, const stoa_world *world, const char *path, stoa_error *err);

// For a demo in a file: marks it as whole, and waits until it is on the disk.
bool stoa_demo_finish(stoa_demo *demo, const stoa_world *world, stoa_error *err);

// For a demo in a file. If that cannot be written, the run goes on unrecorded, and it is
// stoa_demo_finish that fails.
void stoa_demo_defer_failure(stoa_demo *demo);

// Has a replay pass its inputs through a function first, many at a time. It is for a change of
// meaning that matching fields by name cannot follow.
typedef void stoa_demo_adapter(const stoa_demo *demo, void *inputs, size_t count, void *context);
void stoa_demo_adapt_input(stoa_demo *demo, stoa_demo_adapter *adapt, void *context);

// Whether its file was never finished, or has lost its end. It plays as far as it goes.
bool stoa_demo_is_cut_short(const stoa_demo *demo);

// Marks are texts that a recording gains as it goes, such as one for each level. Add them between
// runs; those after the last tick are not saved. A replay takes them in the same order: each lasts
// until another is added, and NULL follows the last.
bool stoa_demo_add_mark(stoa_demo *demo, const char *text, stoa_error *err);
const char *stoa_demo_next_mark(stoa_demo *demo);

const char *stoa_demo_note(const stoa_demo *demo); // Lasts as long as the demo.
uint64_t stoa_demo_ticks(const stoa_demo *demo);
uint64_t stoa_demo_ticks_left(const stoa_demo *demo); // Not yet replayed.

// False if the demo has another rules version, or its file is of version 1. It then plays
// unchecked: warn the user.
bool stoa_demo_verifiable(const stoa_demo *demo, const stoa_world *world);

STOA_END_DECLS
