// Helpers for the tests that start engines.
#pragma once

#include "colony.h"
#include "expect.h"

#include <stoa/clock.h>

#include <stdatomic.h>

static inline stoa_runner *start_runner(stoa_world *world, const char *yaml,
                                        stoa_runner_desc desc) {
    stoa_layout *layout;
    stoa_runner *runner;
    ASSERT_SUCCESS(desc.layout = layout = stoa_layout_parse("layout", yaml, &err));
    ASSERT_SUCCESS(runner = stoa_runner_create(world, &desc, &err));
    stoa_layout_destroy(layout);
    return runner;
}

static inline void run_ticks(stoa_runner *runner, uint64_t ticks) {
    ASSERT_SUCCESS(stoa_runner_run(runner, &(stoa_run_desc){.ticks = ticks}, &err));
}

static inline void finish(stoa_runner *runner, stoa_world *world) {
    stoa_runner_destroy(runner);
    stoa_world_destroy(world);
}

// Gives up after far longer than any machine needs, so that a fault fails and does not hang.
static inline bool reaches(atomic_int *counter, int value) {
    uint64_t deadline = stoa_clock_now() + 20 * STOA_SECOND;
    while (atomic_load(counter) < value && stoa_clock_now() < deadline) stoa_clock_sleep(50000);
    return atomic_load(counter) >= value;
}

static inline void do_nothing(stoa_tick *tick) {
    (void)tick;
}
