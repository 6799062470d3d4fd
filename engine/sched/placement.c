#include "placement.h"

// Another engine must bring a tick down to this share of its time.
#define WORTHWHILE 0.95

enum {
    MAX_ROUNDS = 8
};

static uint32_t step_of(const stoa_runner *runner, const stoa__system *system) {
    uint32_t i = 0;
    while (i < runner->tick_step_count && runner->steps[i].system != system) i++;
    return i;
}

// The runner's own steps go with the next system, and the last with the first.
static uint32_t find_host(const stoa_runner *runner, uint32_t i) {
    const stoa__step *step = &runner->steps[i];
    uint32_t count = runner->tick_step_count;
    if (step->kind == STOA__END) i = 0;
    if (step->kind != STOA__SYSTEM) return i + 1 < count - 1 ? find_host(runner, i + 1) : 0;
    if (!step->system->desc.beside || step->system->desc.main_thread) return i;
    uint32_t other = step_of(runner, stoa__find_system(runner->world, step->system->desc.beside));
    return other < count ? find_host(runner, other) : i;
}

stoa__tick_model *stoa__model_tick(const stoa_runner *runner, stoa_arena *arena) {
    uint32_t count = runner->tick_step_count;
    stoa__tick_model *tick = stoa_arena_zeroed(arena, 1, sizeof *tick);
    if (!tick || !(tick->follows = stoa_arena_take(arena, count, count * sizeof(bool))))
        return NULL;
    tick->step_count = count;
    for (uint32_t i = 0; i < count; i++) {
        tick->host[i] = find_host(runner, i);
        for (uint32_t k = 0; k < i; k++)
            tick->follows[i * count + k] = stoa__must_follow(&runner->steps[i], &runner->steps[k]);
    }
    return tick;
}

// When the first `count` steps have all finished. On each engine, a step waits only for the last
// that it must follow.
static double predict(const stoa__tick_model *tick, const stoa__placement *placed, uint32_t count) {
    double finish[STOA__MAX_STEPS], latest = 0;
    // Steps plus one: the one before each on its engine, and the last so far by engine.
    uint32_t before[STOA__MAX_STEPS], last[STOA__MAX_ENGINES];
    uint32_t engines = tick->first_spare + placed->spares;
    memset(last, 0, engines * sizeof *last);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t own = placed->engine[tick->host[i]];
        double start = last[own] ? finish[last[own] - 1] : 0;
        for (uint32_t engine = 0; engine < engines; engine++) {
            uint32_t k = engine == own ? 0 : last[engine];
            while (k && finish[k - 1] + STOA__HAND_OVER_MS > start &&
                   !tick->follows[i * tick->step_count + k - 1])
                k = before[k - 1];
            if (k && finish[k - 1] + STOA__HAND_OVER_MS > start)
                start = finish[k - 1] + STOA__HAND_OVER_MS;
        }
        finish[i] = start + tick->cost_ms[i];
        before[i] = last[own];
        last[own] = i + 1;
        if (finish[i] > latest) latest = finish[i];
    }
    return latest;
}

double stoa__predict_ms(const stoa__tick_model *tick, const stoa__placement *placed) {
    return predict(tick, placed, tick->step_count);
}

void stoa__place_at_home(const stoa__tick_model *tick, stoa__placement *placed) {
    memcpy(placed->engine, tick->home, tick->step_count * sizeof *tick->home);
    placed->spares = 0;
    placed->ms = stoa__predict_ms(tick, placed);
}

// Moves a step to the engine where the first `count` steps finish soonest.
static bool move_step(const stoa__tick_model *tick, stoa__placement *placed, uint32_t step,
                      uint32_t count) {
    uint32_t original = placed->engine[step], best = original;
    double best_ms = predict(tick, placed, count);
    for (uint32_t i = 0; i <= placed->spares; i++) {
        placed->engine[step] = i ? tick->first_spare + i - 1 : tick->home[step];
        if (placed->engine[step] == original) continue;
        double ms = predict(tick, placed, count);
        if (ms >= best_ms) continue;
        best_ms = ms;
        best = placed->engine[step];
    }
    placed->engine[step] = best;
    return best != original;
}

// Places the steps greedily in canonical order, then moves single ones while that helps.
static void place(const stoa__tick_model *tick, const bool *chosen, uint32_t spares,
                  stoa__placement *placed) {
    stoa__place_at_home(tick, placed);
    placed->spares = spares;
    for (uint32_t i = 0; i < tick->step_count; i++)
        if (chosen[i]) move_step(tick, placed, i, i + 1);
    for (uint32_t round = 0, moves = 1; moves && round < MAX_ROUNDS; round++) {
        moves = 0;
        for (uint32_t i = 0; i < tick->step_count; i++)
            if (chosen[i]) moves += move_step(tick, placed, i, tick->step_count);
    }
    placed->ms = stoa__predict_ms(tick, placed);
}

static void choose_costliest(const stoa__tick_model *tick, bool *chosen) {
    for (uint32_t count = 0; count < STOA__MAX_MOVED; count++) {
        uint32_t costliest = 0; // The first step never moves.
        for (uint32_t i = 1; i < tick->step_count; i++)
            if (tick->may_move[i] && !chosen[i] &&
                (!costliest || tick->cost_ms[i] > tick->cost_ms[costliest]))
                costliest = i;
        chosen[costliest] = costliest;
    }
}

void stoa__place_by_cost(const stoa__tick_model *tick, uint32_t spares, stoa__placement *best) {
    bool chosen[STOA__MAX_STEPS] = {0};
    choose_costliest(tick, chosen);
    stoa__place_at_home(tick, best);
    if (spares > STOA__MAX_MOVED) spares = STOA__MAX_MOVED;
    // Four equal systems gain nothing from a third engine but do from a fourth: look past a miss.
    for (uint32_t tried = 1; tried <= spares && tried <= 2 * best->spares + 2; tried++) {
        stoa__placement placed;
        place(tick, chosen, tried, &placed);
        if (placed.ms < best->ms * WORTHWHILE) *best = placed;
    }
}
