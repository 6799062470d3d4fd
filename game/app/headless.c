#include "headless.h"

#include "play/play.h"
#include "play/presentation.h"

#include <stoa/clock.h>
#include <stoa/controls.h>
#include <stoa/private/interrupt.h>
#include <stoa/private/random_input.h>

#include <inttypes.h>

enum {
    INTERRUPT_CHECK_TICKS = 8 // Asking is a system call, and a tick may take microseconds.
};

stoa_runner *start_engines(const stoa_session *game, const char *layout, stoa_runner_desc desc,
                           stoa_error *err) {
    stoa_layout *loaded = NULL;
    if (!desc.layout && !(desc.layout = loaded = stoa_layout_load(layout ? layout : "dual", err)))
        return NULL;
    system_names unseen = presentation_names(game->modules);
    desc.workers = game->given->threads;
    desc.absent_systems = unseen.names;
    stoa_runner *runner = stoa_runner_create(game->world, &desc, err);
    stoa_layout_destroy(loaded);
    return runner;
}

hash_text print_hash(const stoa_world *world) {
    hash_text hash;
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64, stoa_world_hash(world));
    return hash;
}

stoa_input headless_input(input_source source, const pilot *player, const stoa_world *world,
                          uint64_t tick) {
    if (player->bot) return pilot_play(player, world);
    return source.random ? stoa_random_input(source.seed, tick) : (stoa_input){0};
}

// A tick's frame is drawn between its end and the start of the next.
static void end_frame(headless_run *run) {
    if (run->frames && run->frame_start)
        (void)stoa_array_add(*run->frames,
                             (double)(stoa_clock_now() - run->frame_start) / STOA_MILLISECOND);
    run->frame_start = 0;
}

static bool begin_tick(stoa_world *world, void *context) {
    headless_run *run = context;
    end_frame(run);
    if (run->replay) return true;
    *stoa_write_all(world, stoa_input, NULL) =
        headless_input(run->input, &run->player, world, run->ticks_before + stoa_world_tick(world));
    return true;
}

static bool end_tick(stoa_world *world, void *context) {
    headless_run *run = context;
    progress_show(&run->meter, run->place, run->ticks_before + stoa_world_tick(world));
    if (run->hashes.path)
        hash_file_print(&run->hashes, "%" PRIu64 " %s\n",
                        run->ticks_before + stoa_world_tick(world), print_hash(world).text);
    if (stoa_world_tick(world) % INTERRUPT_CHECK_TICKS == 0 && stoa_interrupted()) return false;
    if (run->frames) run->frame_start = stoa_clock_now();
    return !run->may_go_on || run->may_go_on(world, NULL);
}

bool run_headless(stoa_session *game, stoa_runner *runner, headless_run *run, stoa_error *err) {
    const stoa_world *world = game->world;
    uint64_t first_tick = run->ticks_before + stoa_world_tick(world);
    if (run->until <= first_tick) return true;
    stoa_run_desc desc = {.ticks = run->until - first_tick,
                          .before_tick = begin_tick,
                          .after_tick = end_tick,
                          .context = run,
                          .record = run->record,
                          .replay = run->replay,
                          .frame_each_tick = run->play};
    if (run->input.bot && !pilot_begin(&run->player, game, 0, err)) return false;
    if (run->play) run->play->runner = runner;
    uint64_t start = stoa_clock_now();
    bool ran = stoa_runner_run(runner, &desc, err);
    // A presentation system ends a run to ask something of play, which nobody is here to do.
    while (ran && run->play && !stoa_interrupted() &&
           (!run->may_go_on || run->may_go_on(game->world, NULL)) &&
           (!run->replay || stoa_demo_ticks_left(run->replay)) &&
           (desc.ticks = run->until - run->ticks_before - stoa_world_tick(world)))
        ran = stoa_runner_run(runner, &desc, err);
    end_frame(run);
    if (run->play) run->play->runner = NULL;
    progress_hide(&run->meter);
    pilot_release(&run->player);
    if (!ran) return false;
    run->nanoseconds += stoa_clock_now() - start;
    run->ticks_run += run->ticks_before + stoa_world_tick(world) - first_tick;
    if (run->ticks_run)
        run->ms_per_tick = (double)run->nanoseconds / STOA_MILLISECOND / (double)run->ticks_run;
    return true;
}
