// Saves the swarm in flight, then shows that a reload and a replay lead to the same state under
// other layouts. It needs only stoa::core.
#include "firefly.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    TICKS = 100
};

static bool run(stoa_world *world, const char *layout_name, stoa_run_desc desc, stoa_error *err) {
    stoa_layout *layout = stoa_layout_load(layout_name, err);
    stoa_runner_desc options = {.layout = layout, .profile = true};
    stoa_runner *runner = layout ? stoa_runner_create(world, &options, err) : NULL;
    bool ran = runner && stoa_runner_run(runner, &desc, err) &&
               stoa_profile_write_trace(&runner, 1, "trace.json", err);
    if (ran)
        printf("%-12s tick %" PRIu64 ", hash %016" PRIx64 "\n", layout_name, stoa_world_tick(world),
               stoa_world_hash(world));
    stoa_runner_destroy(runner);
    stoa_layout_destroy(layout);
    return ran;
}

int main(void) {
    stoa_error err;
    stoa_world *world = create_swarm(&err);
    stoa_demo *demo = stoa_demo_create(NULL, &err);
    // A replay fails at the first tick that differs from the recording.
    bool same = world && demo && run(world, "dual", (stoa_run_desc){.ticks = TICKS}, &err) &&
                stoa_world_save(world, "swarm.save", NULL, &err) &&
                run(world, "layout.yaml", (stoa_run_desc){.ticks = TICKS, .record = demo}, &err) &&
                stoa_world_load(world, "swarm.save", &err) &&
                run(world, "single", (stoa_run_desc){.replay = demo}, &err);
    if (!same) fprintf(stderr, "%s\n", err.message);
    stoa_demo_destroy(demo);
    stoa_world_destroy(world);
    return !same;
}
