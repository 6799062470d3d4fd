// Writes the best placement for a profile's costs as a layout file.
#include "placement.h"

#include <jansson.h>
#include <stdlib.h>

static bool is_pinned(const stoa__step *step) {
    return step->system && step->system->desc.main_thread;
}

// Whether a layout file can hold its name as JSON writes it: UTF-8, with no DEL or C1 control.
static bool can_be_listed(const stoa__step *step) {
    for (const unsigned char *byte = (const unsigned char *)step->name; *byte; byte++)
        if (*byte == 0x7f || (*byte == 0xc2 && byte[1] < 0xa0)) return false;
    json_t *name = json_string(step->name);
    bool is_utf8 = name;
    json_decref(name);
    return is_utf8;
}

// A JSON list of strings is also a YAML one, whatever the names hold.
static char *list_systems(const stoa_runner *runner, const stoa__tick_model *tick,
                          const stoa__placement *placed, uint32_t engine) {
    json_t *names = json_array();
    for (uint32_t i = 0; i < tick->step_count; i++)
        if (runner->steps[i].system && placed->engine[tick->host[i]] == engine &&
            can_be_listed(&runner->steps[i]))
            json_array_append_new(names, json_string(runner->steps[i].name));
    char *list = json_dumps(names, 0);
    json_decref(names);
    return list;
}

static const char *write_layout(const stoa_runner *runner, const stoa__tick_model *tick,
                                const stoa__placement *placed, stoa_arena *arena) {
    bool pinned = false;
    for (uint32_t i = 0; i < tick->step_count; i++) pinned |= is_pinned(&runner->steps[i]);
    const char *first = pinned ? "main" : "physics";
    const char *yaml = stoa_arena_print(
        arena, "version: 1\nsimulation: %s\npresentation: graphics\nnetwork: network\n%s", first,
        placed->spares ? "engines:\n" : "");
    for (uint32_t engine = 1; yaml && engine <= placed->spares; engine++) {
        char *list = list_systems(runner, tick, placed, engine);
        yaml = list ? stoa_arena_print(arena, "%s  physics%u: %s\n", yaml, engine + 1, list) : NULL;
        free(list);
    }
    return yaml;
}

const stoa_layout_advice *stoa_profile_suggest(stoa_runner *runner, uint32_t engines,
                                               stoa_arena *arena, stoa_error *err) {
    const stoa_profile *report = stoa_profile_report(runner, arena, err);
    if (!report) return NULL;
    stoa__tick_model *tick = stoa__model_tick(runner, arena);
    stoa_layout_advice *advice = stoa_arena_zeroed(arena, 1, sizeof *advice);
    if (tick && advice) {
        // Every step's home is engine 0, which is main if any is pinned to that.
        tick->first_spare = 1;
        for (uint32_t i = 0; i < tick->step_count; i++) {
            const stoa__step *step = &runner->steps[i];
            tick->cost_ms[i] = report->systems[i].mean_ms;
            tick->may_move[i] =
                tick->host[i] == i && step->system && !is_pinned(step) && can_be_listed(step);
        }
        stoa__placement best;
        stoa__place_by_cost(tick, (engines ? engines : stoa__processors()) - 1, &best);
        advice->engines = 1 + best.spares;
        advice->ms_per_tick = best.ms;
        if ((advice->yaml = write_layout(runner, tick, &best, arena))) return advice;
    }
    stoa_fail_memory(err);
    return NULL;
}
