#include "cli/report.h"
#include "commands/commands.h"
#include "headless.h"

#include <stoa/profile.h>

enum {
    MAX_LAYOUTS = sizeof((word_list *)0)->words / sizeof(char *)
};

// A trace needs every runner at once, and a runner needs its world, so each trial keeps both.
typedef struct comparison {
    word_list layouts;
    stoa_session *games[MAX_LAYOUTS];
    stoa_runner *runners[MAX_LAYOUTS];
    const stoa_profile *profiles[MAX_LAYOUTS];
    double ms_per_tick[MAX_LAYOUTS];
    const stoa_layout_advice *advice;
    stoa_arena arena;
} comparison;

static bool run_trial(const options *given, comparison *trials, uint32_t index, stoa_error *err) {
    stoa_session *game = trials->games[index] =
        index ? stoa_session_open(given, &trials->games[0]->start, err)
              : session_open_chosen(given, NULL, err);
    if (!game) return false;
    stoa_runner *runner = trials->runners[index] = start_engines(
        game, trials->layouts.words[index],
        (stoa_runner_desc){.headless = true, .profile = true, .profile_every_tick = given->trace},
        err);
    headless_run run = {.input = given->input,
                        .until = given->until,
                        .meter = progress_begin("tick", given->until),
                        .place = trials->layouts.words[index]};
    if (!runner || !run_headless(game, runner, &run, err)) return false;
    trials->ms_per_tick[index] = run.ms_per_tick;
    trials->profiles[index] = stoa_profile_report(runner, &trials->arena, err);
    return trials->profiles[index];
}

static json_t *trial_json(const comparison *trials, uint32_t index) {
    const stoa_profile *profile = trials->profiles[index];
    json_t *systems = json_array(), *engines = json_array();
    for (uint32_t i = 0; i < profile->system_count; i++) {
        const stoa_system_profile *system = &profile->systems[i];
        json_array_append_new(systems, json_pack("{s:s, s:o, s:o, s:o, s:o, s:s?, s:b}", "name",
                                                 system->name, "engine",
                                                 json_text(profile->engines[system->engine].name),
                                                 "ms", json_figure(system->mean_ms), "ms_longest",
                                                 json_figure(system->longest_ms), "ms_waiting",
                                                 json_figure(system->wait_ms), "waits_on",
                                                 system->waits_on, "critical", system->critical));
    }
    for (uint32_t i = 0; i < profile->engine_count; i++)
        json_array_append_new(engines,
                              json_pack("{s:o, s:o}", "name", json_text(profile->engines[i].name),
                                        "load", json_figure(profile->engines[i].load)));
    return json_pack(
        "{s:o, s:s, s:f, s:o, s:o, s:o}", "name", json_text(trials->layouts.words[index]), "hash",
        print_hash(trials->games[index]->world).text, "ms_per_tick", trials->ms_per_tick[index],
        "ms_critical_path", json_figure(profile->critical_path_ms), "systems", systems, "engines",
        engines);
}

static bool report_as_json(const comparison *trials, stoa_error *err) {
    json_t *layouts = json_array();
    for (uint32_t i = 0; i < trials->layouts.count; i++)
        json_array_append_new(layouts, trial_json(trials, i));
    return report_json(json_pack("{s:o, s:{s:s, s:i, s:o}}", "layouts", layouts, "suggestion",
                                 "yaml", trials->advice->yaml, "engines",
                                 (int)trials->advice->engines, "ms_per_tick",
                                 json_figure(trials->advice->ms_per_tick)),
                       err);
}

static void print_trial(const comparison *trials, uint32_t index) {
    const stoa_profile *profile = trials->profiles[index];
    printf("%s: %.4f ms a tick, critical path (*) %.4f ms, hash %s\n",
           stoa_escape_text(trials->layouts.words[index]).text, trials->ms_per_tick[index],
           profile->critical_path_ms, print_hash(trials->games[index]->world).text);
    puts("    system         engine            mean ms    longest    waiting  on");
    for (uint32_t i = 0; i < profile->system_count; i++) {
        const stoa_system_profile *system = &profile->systems[i];
        printf("  %c %-14s %-14s %10.4f %10.4f %10.4f  %s\n", system->critical ? '*' : ' ',
               system->name, stoa_escape_text(profile->engines[system->engine].name).text,
               system->mean_ms, system->longest_ms, system->wait_ms,
               system->waits_on ? system->waits_on : "-");
    }
    for (uint32_t i = 0; i < profile->engine_count; i++)
        printf("%s%s %.0f%%",
               i ? ", " : "    load: ", stoa_escape_text(profile->engines[i].name).text,
               profile->engines[i].load * 100);
    puts("\n");
}

static bool check_agreement(const comparison *trials, stoa_error *err) {
    uint64_t first = stoa_world_hash(trials->games[0]->world);
    for (uint32_t i = 1; i < trials->layouts.count; i++)
        if (stoa_world_hash(trials->games[i]->world) != first)
            return stoa_fail(err, STOA_ERR_BAD_DATA,
                             "the layouts %s and %s ended in different states",
                             trials->layouts.words[0], trials->layouts.words[i]);
    return true;
}

static bool compare(const options *given, comparison *trials, stoa_error *err) {
    uint32_t count = trials->layouts.count, fastest = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!run_trial(given, trials, i, err)) return false;
        if (trials->ms_per_tick[i] < trials->ms_per_tick[fastest]) fastest = i;
    }
    // The fastest run's costs are the least disturbed by threads that wait for a processor.
    trials->advice = stoa_profile_suggest(trials->runners[fastest], 0, &trials->arena, err);
    if (!trials->advice) return false;
    if (given->trace && !stoa_profile_write_trace(trials->runners, count, given->trace, err))
        return false;
    if (given->json) return report_as_json(trials, err) && check_agreement(trials, err);
    for (uint32_t i = 0; i < count; i++) print_trial(trials, i);
    printf("Suggested layout, predicted to take %.4f ms a tick:\n%s", trials->advice->ms_per_tick,
           trials->advice->yaml);
    return check_agreement(trials, err);
}

bool run_profile(const options *given, stoa_error *err) {
    comparison trials = {.layouts = given->layouts};
    if (!trials.layouts.count) trials.layouts = (word_list){{"single", "dual", "wide"}, 3};
    bool done = compare(given, &trials, err);
    for (uint32_t i = 0; i < trials.layouts.count; i++) {
        stoa_runner_destroy(trials.runners[i]);
        stoa_session_close(trials.games[i]);
    }
    stoa_arena_release(&trials.arena);
    return done;
}
