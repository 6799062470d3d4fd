#include "profile/trial.h"

#include "picture.h"
#include "play/play.h"

#include <stoa/private/display.h>

enum {
    KEPT_CONFLICTS = 32
};

// As in play, but with the default settings, and with no sound and no history.
static bool open_play(comparison *all, stoa_error *err) {
    stoa_play *state = all->play = calloc(1, sizeof *state);
    if (!state) return stoa_fail_memory(err);
    state->given = all->given;
    state->reload.next_look = UINT64_MAX; // Every trial has the same packs.
    online_prepare(state);
    choose_default_settings(state);
    state->chosen.values[SETTING_REWIND_SECONDS] = 0;
    return modules_prepare(state, err) &&
           (state->display = stoa_offscreen_open(all->size.width, all->size.height, err));
}

bool comparison_open(comparison *all, stoa_error *err) {
    const options *given = all->given;
    all->size = options_size(given, 1280, 720);
    return (!given->trace || (all->trace = stoa_trace_create(err))) &&
           (given->no_render || open_play(all, err));
}

void comparison_close(comparison *all) {
    if (all->play)
        play_release(all->play);
    else
        stoa_session_close(all->game);
    free(all->play);
    stoa_trace_destroy(all->trace);
    stoa_arena_release(&all->arena);
}

static bool prepare_screen(stoa_play *state, stoa_session *first, stoa_error *err) {
    if (!menu_create(state, first, err) || !play_open_devices(state, err)) return false;
    state->view = (stoa_screen_view){.options = chosen_render_options(state->given, &first->stage),
                                     .shows_every_frame = true,
                                     .ignores_live_input = true};
    state->overlay.menu = state->menu.pages;
    state->shown.screen = state->screen;
    modules_open(state);
    return true;
}

static bool open_game(comparison *all, stoa_error *err) {
    stoa_session *last = all->game;
    stoa_session *game = last ? stoa_session_open(all->given, &last->start, err)
                              : session_open_chosen(all->given, NULL, err);
    if (!game) return false;
    stoa_play *state = all->play;
    all->game = game;
    if (!state) {
        stoa_session_close(last);
        return true;
    }
    if (!last && !prepare_screen(state, game, err)) {
        stoa_session_close(game);
        return false;
    }
    if (!play_take_over(state, game, err)) return false;
    stoa_screen_show(state->screen, &state->view);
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
    if (all->play) all->play->runner = runner;
    headless_run run = {.input = given->input,
                        .until = given->until,
                        .draws = all->play,
                        .meter = progress_begin("tick", given->until),
                        .place = result->name};
    bool done = run_headless(all->game, runner, &run, err) && collect(all, result, runner, err);
    result->ms_overall = run.ms_per_tick;
    stoa_runner_destroy(runner);
    if (all->play) all->play->runner = NULL;
    return done;
}
