// A headless run from level to level.
#include "campaign/kinds.h"
#include "cli/report.h"
#include "flow/flow.h"
#include "headless.h"
#include "play/offscreen.h"
#include "saves/saves.h"

#include <stoa/private/interrupt.h>

#include <inttypes.h>

enum {
    HISTORY_SECONDS = 60
};

bool check_until(const options *given, uint64_t tick, stoa_error *err) {
    return given->until == STOA_NONE || given->until >= tick ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "%s is at tick %" PRIu64 ", past --until %u",
                     given->load, tick, given->until);
}

static bool has_no_outcome(stoa_world *world, void *context) {
    return stoa_game_goes_on(world, context) && !stoa_read_singleton(world, stoa_game)->ticks_dead;
}

static bool run_world(const options *given, stoa_session *game, headless_run *run,
                      stoa_error *err) {
    // A frame is timed while nothing else runs.
    const char *layout = run->frames ? "single" : given->layouts.words[0];
    stoa_runner *runner =
        start_engines(game, layout, (stoa_runner_desc){.headless = !run->play}, err);
    run->ticks_before = game->start.ticks_before;
    run->place = game->map->name;
    bool ran = runner && run_headless(game, runner, run, err);
    stoa_runner_destroy(runner);
    return ran;
}

// A game of one life is played through its exits, to its end.
static bool is_settled(const stoa_session *game) {
    game_outcome outcome = flow_outcome(game);
    return outcome != OUTCOME_RUNNING && !(outcome == OUTCOME_EXITED && game->kind->is_one_life);
}

void keep_history(stoa_session *game) {
    if (game->given->console_lines.count) rewind_keep(game, HISTORY_SECONDS, 0);
}

// An action that the last tick asks for is left waiting, so that a save and a replay end alike.
bool run_levels(const options *given, stoa_session **game, headless_run *run, stoa_error *err) {
    bool goes_on = given->goes_on || run->replay;
    run->may_go_on = goes_on ? stoa_game_goes_on : has_no_outcome;
    while (flow_ticks(*game) < run->until && (!run->replay || stoa_demo_ticks_left(run->replay)) &&
           (goes_on || !is_settled(*game)) && !stoa_interrupted()) {
        flow_step step;
        if (!flow_apply(given, *game, &step, err)) return false;
        if (step.over) break;
        if (step.next) {
            if (!run->play) stoa_session_close(*game);
            *game = step.next;
            if (run->play && !offscreen_show(run->play, *game, err)) return false;
            keep_history(*game);
            if (*step.next->notice) report("%s", step.next->notice);
            session_report_load_notes(step.next, step.next->map->name);
            if (!demo_enter_level(given, run->record, run->replay, *game, err)) return false;
        }
        if (!run_world(given, *game, run, err)) return false;
    }
    return true;
}
