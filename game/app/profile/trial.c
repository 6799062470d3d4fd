#include "profile/trial.h"

#include "play/offscreen.h"

enum {
    KEPT_CONFLICTS = 32
};

bool comparison_open(comparison *all, stoa_error *err) {
    const options *given = all->given;
    all->size = options_size(given, 1280, 720);
    return (!given->trace || (all->trace = stoa_trace_create(err))) &&
           (given->no_render || (all->play = offscreen_open(given, all->size, err)));
}

void comparison_close(comparison *all) {
    if (!all->play) stoa_session_close(all->game);
    offscreen_close(all->play);
    stoa_trace_destroy(all->trace);
    stoa_arena_release(&all->arena);
}

static bool open_game(comparison *all, stoa_error *err) {
    stoa_session *last = all->game;
    stoa_session *game = last ? stoa_session_open(all->given, &last->start, err)
                              : session_open_chosen(all->given, NULL, err);
    if (!game) return false;
    all->game = game;
    if (all->play) return offscreen_show(all->play, game, err);
    stoa_session_close(last);
    return true;
}

static bool keep_name(stoa_arena *arena, const char **name) {
    return !*name || (*name = stoa_arena_print(arena, "%s", *name));
}

// A report's names are the runner's. Returns false for want of memory.
static bool keep_report(const stoa_profile *report, stoa_profile *kept, stoa_arena *arena) {
    stoa_system_profile *systems = stoa_arena_take(arena, report->system_count, sizeof *systems);
    stoa_engine_profile *engines = stoa_arena_take(arena, report->engine_count, sizeof *engines);
    *kept = *report;
    kept->systems = systems;
    kept->engines = engines;
    bool sound = systems && engines;
    for (uint32_t i = 0; sound && i < report->system_count; i++) {
        systems[i] = report->systems[i];
        sound = keep_name(arena, &systems[i].name) && keep_name(arena, &systems[i].waits_on);
    }
    for (uint32_t i = 0; sound && i < report->engine_count; i++) {
        engines[i] = report->engines[i];
        sound = keep_name(arena, &engines[i].name);
    }
    return sound;
}

static bool collect(comparison *all, trial *result, stoa_runner *runner, stoa_error *err) {
    stoa_arena *arena = &all->arena;
    const stoa_profile *report = stoa_profile_report(runner, arena, err);
    if (!report) return false;
    result->hash = print_hash(all->game->world);
    all->map = all->game->map->name;
    if (!keep_report(report, &result->profile, arena) || !keep_name(arena, &all->map))
        return stoa_fail_memory(err);
    if (result->keeps_timeline &&
        (!(result->spans = stoa_profile_spans(runner, 0, arena, &result->span_count, err)) ||
         !(result->parts = stoa_profile_parts(runner, 0, arena, &result->part_count, err))))
        return false;
    return (result->worst = stoa_profile_worst(runner, arena, err)) &&
           (result->conflicts = stoa_profile_conflicts(runner, KEPT_CONFLICTS, arena,
                                                       &result->conflict_count, err)) &&
           (result->advice = stoa_profile_suggest(runner, all->given->threads, arena, err)) &&
           (!all->trace || stoa_trace_add(all->trace, runner, err));
}

bool run_next_trial(comparison *all, stoa_error *err) {
    const options *given = all->given;
    trial *result = &all->trials[all->count++];
    if (!open_game(all, err)) return false;
    stoa_runner_desc desc = {.layout = result->layout,
                             .headless = !all->play,
                             .profile = true,
                             .profile_every_tick = true, // Or the worst could be missed.
                             .input_step = given->input.bot ? "(bot)" : NULL};
    stoa_runner *runner = start_engines(all->game, result->name, desc, err);
    if (!runner) return false;
    headless_run run = {.input = given->input,
                        .until = given->until,
                        .play = all->play,
                        .meter = progress_begin("tick", given->until),
                        .place = result->name};
    bool done = run_headless(all->game, runner, &run, err) && collect(all, result, runner, err);
    result->ms_overall = run.ms_per_tick;
    stoa_runner_destroy(runner);
    return done;
}
