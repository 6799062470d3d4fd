#include "headless.h"

#include <stoa/clock.h>
#include <stoa/controls.h>

#include <inttypes.h>

stoa_runner *start_engines(stoa_world *world, const char *layout, stoa_runner_desc desc,
                           stoa_error *err) {
    stoa_layout *loaded = stoa_layout_load(layout ? layout : "dual", err);
    if (!loaded) return NULL;
    desc.layout = loaded;
    stoa_runner *runner = stoa_runner_create(world, &desc, err);
    stoa_layout_destroy(loaded);
    return runner;
}

hash_text print_hash(const stoa_world *world) {
    hash_text hash;
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64, stoa_world_hash(world));
    return hash;
}

static bool feed_input(stoa_world *world, void *context) {
    const headless_run *run = context;
    *stoa_write_all(world, stoa_input, NULL) =
        run->input.random ? stoa_random_input(run->input.seed, stoa_world_tick(world))
                          : (stoa_input){0};
    return true;
}

static bool write_hash(stoa_world *world, void *context) {
    const headless_run *run = context;
    fprintf(run->hashes, "%" PRIu64 " %s\n", stoa_world_tick(world), print_hash(world).text);
    return true;
}

bool run_headless(stoa_world *world, stoa_runner *runner, headless_run *run, stoa_error *err) {
    uint64_t first_tick = stoa_world_tick(world);
    if (run->until <= first_tick) return true;
    stoa_run_desc desc = {.ticks = run->until - first_tick,
                          .before_tick = run->replay ? NULL : feed_input,
                          .after_tick = run->hashes ? write_hash : NULL,
                          .context = run,
                          .record = run->record,
                          .replay = run->replay};
    uint64_t start = stoa_clock_now();
    if (!stoa_runner_run(runner, &desc, err)) return false;
    uint64_t ticks = stoa_world_tick(world) - first_tick;
    if (ticks)
        run->ms_per_tick = (double)(stoa_clock_now() - start) / STOA_MILLISECOND / (double)ticks;
    return true;
}
