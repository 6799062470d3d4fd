// What an engine does during a run: its steps of each tick, and frames in the time between.
#include "demo/recording.h"
#include "engines.h"
#include "fields.h"

#include <stoa/clock.h>

#include <string.h>

// Further behind than this, as after a pause or a debugger, the simulation does not catch up.
#define MAX_LAG (250 * STOA_MILLISECOND)
// Ticks come first on an engine that also draws, but not for longer than this.
#define LONGEST_WITHOUT_FRAME (50 * STOA_MILLISECOND)
#define MIN_NETWORK_RATE 200 // Calls a second.

static void fail_run(stoa_runner *runner, const stoa_error *reason) {
    stoa__fault_raise(&runner->world->failure, reason);
    atomic_store(&runner->world->stopping, true);
}

static void take_input(stoa_runner *runner) {
    const stoa_type *type = runner->world->desc.input;
    if (!type) return;
    size_t players;
    void *input = stoa_scope_write_all(&runner->world->scope, type, &players);
    unsigned char *pending = stoa_runner_lock_input(runner);
    memcpy(input, pending, players * type->size);
    for (const stoa_field *field = stoa__fields(type); field->name; field++)
        for (size_t slot = 0; field->latched && slot < players; slot++)
            memset(pending + slot * type->size + field->offset, 0, field->size);
    stoa_runner_unlock_input(runner);
}

// Returns false if the hook calls the tick off.
static bool settle_input(stoa_runner *runner) {
    const stoa_run_desc *run = &runner->run;
    take_input(runner);
    if (run->before_tick && !run->before_tick(runner->world, run->context)) {
        atomic_store(&runner->world->stopping, true);
        return false;
    }
    stoa_error err;
    if (run->replay && !stoa__demo_supply_input(run->replay, runner->world, &err)) {
        fail_run(runner, &err);
        return false;
    }
    return true;
}

static bool begin_tick(stoa_runner *runner) {
    if (!runner->desc.input_step && !settle_input(runner)) return false;
    if (stoa__wants_editing(runner->world)) stoa__edit_world(runner);
    stoa__begin_tick(runner->world);
    return true;
}

static void end_tick(stoa_runner *runner) {
    const stoa_run_desc *run = &runner->run;
    stoa_world *world = runner->world;
    stoa_error err;
    stoa__merge(world);
    stoa__exchange_forward_events(runner);
    stoa__end_tick(world);
    runner->ticks_left--;
    if (run->record && !stoa__demo_record(run->record, world, &err)) fail_run(runner, &err);
    if (run->replay && !stoa__demo_verify(run->replay, world, &err)) fail_run(runner, &err);
    if (run->after_tick && !run->after_tick(world, run->context))
        atomic_store(&world->stopping, true);
    if (!stoa__exchange_publish(runner, true, &err)) fail_run(runner, &err);
}

static bool step_is_ready(void *context) {
    const stoa__step *step = context;
    return !atomic_load(&step->pending);
}

static void await_step(stoa__step *step) {
    stoa__engine *engine = step->engine;
    if (!atomic_load(&engine->runner->spins) ||
        !stoa__pool_help_until(engine->pool, step_is_ready, step))
        stoa__pool_sleep_until(engine->pool, &engine->wake, step_is_ready, step);
    atomic_store(&step->pending, step->waits.count); // For the next tick.
}

static void release_waiters(const stoa__step *step) {
    for (uint32_t i = 0; i < step->waiters.count; i++) {
        stoa__step *waiter = step->waiters.items[i];
        stoa__engine *engine = waiter->engine;
        if (atomic_fetch_sub(&waiter->pending, 1) > 1) continue;
        if (waiter == engine->simulation.items[0]) atomic_fetch_add(&engine->ticks_due, 1);
        stoa__condition_notify(&engine->wake);
    }
}

static bool run_step(stoa_runner *runner, stoa__step *step) {
    switch (step->kind) {
    case STOA__INPUT: return settle_input(runner);
    case STOA__BEGIN: return begin_tick(runner);
    case STOA__MERGE: stoa__merge(runner->world); break;
    case STOA__END: end_tick(runner); break;
    default: stoa__run_system(step->system); break;
    }
    return true;
}

// Returns false if the tick is called off.
static bool run_steps(stoa__engine *engine) {
    stoa_runner *runner = engine->runner;
    bool is_timed = runner->is_timed, is_profiled = runner->is_profiled;
    stoa__pool_begin_urgent(engine->pool);
    uint64_t now = 0; // Lets a step start when the last ended, if nothing came between.
    for (uint32_t i = 0; i < engine->simulation.count; i++) {
        stoa__step *step = engine->simulation.items[i];
        if (step->waits.count) await_step(step);
        if (is_timed) step->start = now && !step->waits.count ? now : stoa_clock_now();
        if (is_profiled) stoa__profiler_watch(engine, step, runner->world->tick);
        bool goes_on = run_step(runner, step);
        if (is_profiled) stoa__profiler_watch(engine, NULL, 0);
        if (!goes_on) return false;
        if (is_timed) step->end = now = stoa_clock_now();
        if (step->waiters.count) {
            release_waiters(step);
            now = 0;
        }
    }
    return true;
}

static void lead_tick(stoa_runner *runner) {
    bool is_sampled = runner->balancer && stoa__balancer_wants_times(runner->balancer);
    runner->is_profiled = runner->profiler && (!runner->unprofiled_left || runner->run.real_time);
    runner->is_timed = runner->is_profiled || is_sampled;
    if (runner->is_profiled)
        stoa__profiler_add_unprofiled(runner);
    else if (runner->profiler && !runner->unprofiled_since)
        runner->unprofiled_since = stoa_clock_now();
    if (!run_steps(runner->leader)) return;
    uint64_t ticks = atomic_load_explicit(&runner->ticks, memory_order_relaxed);
    atomic_store_explicit(&runner->ticks, ticks + 1, memory_order_relaxed);
    if (runner->is_profiled)
        stoa__profiler_add_tick(runner);
    else if (runner->profiler)
        runner->unprofiled_left--;
    if (is_sampled) stoa__balancer_add_tick(runner);
}

// Call it before an engine does anything but the next tick.
static void stop_ticking(stoa__engine *engine) {
    stoa__pool_end_urgent(engine->pool);
    if (engine == engine->runner->leader) stoa__profiler_add_unprofiled(engine->runner);
}

static bool run_should_end(const stoa_runner *runner) {
    return !runner->ticks_left || atomic_load(&runner->world->stopping);
}

static void end_run(stoa_runner *runner) {
    atomic_store(&runner->running, false);
    for (uint32_t i = 0; i < runner->engine_count; i++) {
        atomic_store(&runner->engines[i].owes_frame, false);
        stoa__condition_notify(&runner->engines[i].wake);
    }
}

// The leader's decision. If it is no, *again is the time to ask again.
static bool claim_tick(stoa_runner *runner, uint64_t *again) {
    if (atomic_load(&runner->paused)) {
        runner->next_tick = 0;
        unsigned asked = atomic_load(&runner->steps_asked);
        return asked && atomic_compare_exchange_strong(&runner->steps_asked, &asked, asked - 1);
    }
    if (!runner->run.real_time) return true;
    uint64_t now = stoa_clock_now();
    if (now < runner->next_tick) {
        *again = runner->next_tick;
        return false;
    }
    if (!runner->next_tick || now - runner->next_tick > MAX_LAG) runner->next_tick = now;
    runner->next_tick += STOA_SECOND / runner->world->desc.tick_rate;
    return true;
}

// The leader waits either for the clock, or with next_tick at 0 for the end of a pause.
static bool leader_should_wake(void *context) {
    stoa_runner *runner = context;
    if (atomic_load(&runner->world->stopping)) return true;
    if (!atomic_load(&runner->paused)) return !runner->next_tick;
    return runner->next_tick || atomic_load(&runner->steps_asked);
}

static bool follower_should_wake(void *context) {
    stoa__engine *engine = context;
    return !atomic_load(&engine->runner->running) || stoa__has_tick_due(engine) ||
           atomic_load(&engine->owes_frame);
}

static void follow_tick(stoa__engine *engine) {
    run_steps(engine);
    atomic_fetch_add(&engine->ticks_done, 1);
    // Flat out, the next tick comes sooner than a sleeper would wake.
    if (!engine->runner->run.real_time && atomic_load(&engine->runner->spins))
        stoa__pool_help_until(engine->pool, follower_should_wake, engine);
}

// Draws if the last frame began at least `interval` ago.
static bool draw_after(stoa__engine *engine, uint64_t interval) {
    uint64_t now = stoa_clock_now();
    if (engine->last_frame && now - engine->last_frame < interval) return false;
    engine->last_frame = now;
    stop_ticking(engine);
    stoa__run_frame(engine);
    if (atomic_load(&engine->runner->world->stopping))
        stoa__condition_notify(&engine->runner->leader->wake);
    return true;
}

static bool frames_have_begun(void *context) {
    stoa_runner *runner = context;
    for (uint32_t i = 0; i < runner->engine_count && !atomic_load(&runner->world->stopping); i++)
        if (atomic_load(&runner->engines[i].owes_frame)) return false;
    return true;
}

// For the leader, after a tick: has each engine that presents draw it.
static void order_frames(stoa_runner *runner) {
    if (atomic_load(&runner->world->stopping)) return;
    for (stoa__engine *engine = runner->engines; engine < runner->engines + runner->engine_count;
         engine++) {
        if (!engine->presentation.count) continue;
        atomic_store(&engine->owes_frame, true);
        stoa__condition_notify(&engine->wake);
    }
    stoa__engine *leader = runner->leader;
    if (leader->presentation.count) draw_after(leader, 0);
    stop_ticking(leader);
    stoa__condition_wait(&leader->wake, frames_have_begun, runner, STOA__NEVER);
}

// A limit that is meant for the picture must not delay the network.
static uint32_t frame_rate_of(const stoa__engine *engine) {
    uint32_t rate = engine->runner->run.frame_rate;
    bool is_network =
        engine->presentation.count && engine->presentation.items[0]->system->desc.network;
    return is_network && rate < MIN_NETWORK_RATE ? MIN_NETWORK_RATE : rate;
}

void stoa__engine_run(stoa__engine *engine, stoa__system *unused) {
    (void)unused;
    stoa_runner *runner = engine->runner;
    bool leads = engine == runner->leader;
    uint64_t frame_interval = STOA_SECOND / frame_rate_of(engine), last_drawn = 0;
    while (leads ? !run_should_end(runner) : atomic_load(&runner->running)) {
        uint64_t wake = STOA__NEVER;
        bool ticked = leads ? claim_tick(runner, &wake) : stoa__has_tick_due(engine);
        if (ticked && leads) lead_tick(runner);
        if (ticked && !leads) follow_tick(engine);
        if (runner->run.frame_each_tick) {
            if (ticked && leads) order_frames(runner);
            if (!leads && atomic_load(&engine->owes_frame)) draw_after(engine, 0);
        } else if (engine->presentation.count && !atomic_load(&runner->world->stopping)) {
            bool may_draw = !ticked || stoa_clock_now() - last_drawn > LONGEST_WITHOUT_FRAME;
            if (may_draw && draw_after(engine, frame_interval)) {
                last_drawn = stoa_clock_now();
                continue;
            }
            uint64_t next_frame = engine->last_frame + frame_interval;
            if (next_frame < wake) wake = next_frame;
        }
        if (ticked) continue;
        stop_ticking(engine);
        if (leads)
            stoa__condition_wait(&engine->wake, leader_should_wake, runner, wake);
        else
            stoa__condition_wait(&engine->wake, follower_should_wake, engine, wake);
    }
    stop_ticking(engine);
    if (leads) end_run(runner);
}
