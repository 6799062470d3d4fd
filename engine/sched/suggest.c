// Searches for a faster layout, by playing a tick through on paper with the measured costs.
#include "engines.h"

#include <jansson.h>
#include <stdlib.h>

// What it costs to learn that a step on another engine is done, and to fetch the data it wrote.
#define HAND_OVER_MS 0.01
// Another engine must bring a tick down to this share of its time.
#define WORTHWHILE 0.95

enum {
    MAX_ROUNDS = 8,
    MAX_MOVABLE = 64, // The costliest systems. The search takes the square of their number.
};

typedef struct model {
    const stoa_runner *runner;
    const stoa_system_profile *costs;
    uint32_t step_count;
    bool *follows;                  // [later * step_count + earlier]
    uint32_t host[STOA__MAX_STEPS]; // The step whose engine each must share, or itself.
    bool movable[STOA__MAX_STEPS];
} model;

typedef struct placement {
    uint32_t engine[STOA__MAX_STEPS]; // Of the steps that are their own hosts. 0 is main if pinned.
    double ms;
} placement;

static uint32_t step_of(const model *tick, const stoa__system *system) {
    uint32_t i = 0;
    while (i < tick->step_count && tick->runner->steps[i].system != system) i++;
    return i;
}

static uint32_t find_host(const model *tick, uint32_t i) {
    const stoa__step *step = &tick->runner->steps[i];
    if (step->kind == STOA__END) i = 0;
    if (step->kind != STOA__SYSTEM)
        return i + 1 < tick->step_count - 1 ? find_host(tick, i + 1) : 0;
    if (!step->system->desc.beside || step->system->desc.main_thread) return i;
    uint32_t other =
        step_of(tick, stoa__find_system(tick->runner->world, step->system->desc.beside));
    return other < tick->step_count ? find_host(tick, other) : i;
}

static bool is_pinned(const model *tick, uint32_t i) {
    const stoa__system *system = tick->runner->steps[i].system;
    return system && system->desc.main_thread;
}

static bool may_move(const model *tick, uint32_t i) {
    return tick->host[i] == i && tick->runner->steps[i].system && !is_pinned(tick, i);
}

static void choose_movable(model *tick) {
    for (uint32_t chosen = 0; chosen < MAX_MOVABLE; chosen++) {
        uint32_t costliest = 0; // The first step is never a system.
        for (uint32_t i = 1; i < tick->step_count; i++)
            if (may_move(tick, i) && !tick->movable[i] &&
                (!costliest || tick->costs[i].mean_ms > tick->costs[costliest].mean_ms))
                costliest = i;
        tick->movable[costliest] = costliest;
    }
}

// When the first `count` steps have all finished. On each engine, a step waits only for the last
// that it must follow.
static double predict(const model *tick, const placement *placed, uint32_t engines,
                      uint32_t count) {
    double finish[STOA__MAX_STEPS], latest = 0;
    uint32_t before[STOA__MAX_STEPS], last[MAX_MOVABLE + 1] = {0}; // Steps plus one, by engine.
    for (uint32_t i = 0; i < count; i++) {
        uint32_t own = placed->engine[tick->host[i]];
        double start = last[own] ? finish[last[own] - 1] : 0;
        for (uint32_t engine = 0; engine < engines; engine++) {
            uint32_t k = engine == own ? 0 : last[engine];
            while (k && finish[k - 1] + HAND_OVER_MS > start &&
                   !tick->follows[i * tick->step_count + k - 1])
                k = before[k - 1];
            if (k && finish[k - 1] + HAND_OVER_MS > start) start = finish[k - 1] + HAND_OVER_MS;
        }
        finish[i] = start + tick->costs[i].mean_ms;
        before[i] = last[own];
        last[own] = i + 1;
        if (finish[i] > latest) latest = finish[i];
    }
    return latest;
}

// Moves a step to the engine where the first `count` steps finish soonest.
static bool move_step(const model *tick, placement *placed, uint32_t step, uint32_t engines,
                      uint32_t count) {
    uint32_t original = placed->engine[step], best = original;
    placed->ms = predict(tick, placed, engines, count);
    for (uint32_t engine = 0; engine < engines; engine++) {
        placed->engine[step] = engine;
        double ms = predict(tick, placed, engines, count);
        if (ms >= placed->ms) continue;
        placed->ms = ms;
        best = engine;
    }
    placed->engine[step] = best;
    return best != original;
}

// Places the steps greedily in canonical order, then moves single ones while that helps.
static placement place(const model *tick, uint32_t engines) {
    placement placed = {0};
    for (uint32_t i = 0; i < tick->step_count; i++)
        if (tick->movable[i]) move_step(tick, &placed, i, engines, i + 1);
    for (uint32_t round = 0, moves = 1; moves && round < MAX_ROUNDS; round++) {
        moves = 0;
        for (uint32_t i = 0; i < tick->step_count; i++)
            if (tick->movable[i]) moves += move_step(tick, &placed, i, engines, tick->step_count);
    }
    placed.ms = predict(tick, &placed, engines, tick->step_count);
    return placed;
}

// A JSON list of strings is also a YAML one, whatever the names hold.
static char *list_systems(const model *tick, const placement *placed, uint32_t engine) {
    json_t *names = json_array();
    for (uint32_t i = 0; i < tick->step_count; i++)
        if (tick->runner->steps[i].system && placed->engine[tick->host[i]] == engine)
            json_array_append_new(names, json_string(tick->runner->steps[i].name));
    char *list = json_dumps(names, 0);
    json_decref(names);
    return list;
}

static const char *write_layout(const model *tick, const placement *placed, uint32_t engines,
                                stoa_arena *arena) {
    bool pinned = false;
    for (uint32_t i = 0; i < tick->step_count; i++) pinned |= is_pinned(tick, i);
    const char *first = pinned ? "main" : "physics";
    const char *yaml =
        stoa_arena_print(arena, "version: 1\nsimulation: %s\npresentation: graphics\n%s", first,
                         engines > 1 ? "engines:\n" : "");
    for (uint32_t engine = 1; yaml && engine < engines; engine++) {
        char *list = list_systems(tick, placed, engine);
        yaml = list ? stoa_arena_print(arena, "%s  physics%u: %s\n", yaml, engine + 1, list) : NULL;
        free(list);
    }
    return yaml;
}

static bool build_model(model *tick, stoa_arena *arena) {
    const stoa__step *steps = tick->runner->steps;
    uint32_t count = tick->step_count;
    if (!(tick->follows = stoa_arena_take(arena, count, count * sizeof(bool)))) return false;
    for (uint32_t i = 0; i < count; i++) {
        tick->host[i] = find_host(tick, i);
        for (uint32_t k = 0; k < i; k++)
            tick->follows[i * count + k] = stoa__must_follow(&steps[i], &steps[k]);
    }
    choose_movable(tick);
    return true;
}

const stoa_layout_advice *stoa_profile_suggest(stoa_runner *runner, uint32_t engines,
                                               stoa_arena *arena, stoa_error *err) {
    const stoa_profile *report = stoa_profile_report(runner, arena, err);
    if (!report) return NULL;
    model tick = {
        .runner = runner, .costs = report->systems, .step_count = runner->tick_step_count};
    stoa_layout_advice *advice = stoa_arena_zeroed(arena, 1, sizeof *advice);
    if (advice && build_model(&tick, arena)) {
        if (!engines) engines = stoa__processors();
        if (engines > MAX_MOVABLE + 1) engines = MAX_MOVABLE + 1;
        placement best = place(&tick, advice->engines = 1);
        // Four equal systems gain nothing from a third engine but do from a fourth: look past a
        // miss.
        for (uint32_t tried = 2; tried <= engines && tried <= 2 * advice->engines + 1; tried++) {
            placement placed = place(&tick, tried);
            if (placed.ms >= best.ms * WORTHWHILE) continue;
            best = placed;
            advice->engines = tried;
        }
        advice->ms_per_tick = best.ms;
        if ((advice->yaml = write_layout(&tick, &best, advice->engines, arena))) return advice;
    }
    stoa_fail_memory(err);
    return NULL;
}
