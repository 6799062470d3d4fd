// A runner's life: starting its engines, handing them runs, and stopping them.
#include "demo/recording.h"
#include "engines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_FRAME_RATE = 500
};

static bool is_busy(void *context) {
    return atomic_load(&((stoa__engine *)context)->busy);
}

static bool is_idle(void *context) {
    return !is_busy(context);
}

static void *engine_thread(void *context) {
    stoa__engine *engine = context;
    for (;;) {
        stoa__condition_wait(&engine->wake, is_busy, engine, STOA__NEVER);
        if (!engine->job) return NULL;
        engine->job(engine, engine->job_system);
        atomic_store(&engine->busy, false);
        stoa__condition_notify(&engine->runner->engines[0].wake);
    }
}

// The main engine does its job here and now.
static void post_job(stoa__engine *engine, stoa__engine_job *job, stoa__system *system) {
    if (!engine->has_thread) {
        job(engine, system);
        return;
    }
    engine->job = job;
    engine->job_system = system;
    atomic_store(&engine->busy, true);
    stoa__condition_notify(&engine->wake);
}

static void await_job(stoa__engine *engine) {
    stoa__condition_wait(&engine->runner->engines[0].wake, is_idle, engine, STOA__NEVER);
}

static void start_system(stoa__engine *engine, stoa__system *system) {
    stoa_error err = {STOA_ERR_USAGE, "a system failed to start"};
    if (!system->desc.start(system->desc.context, &err))
        stoa__fault_raise(&engine->runner->world->failure, &err);
}

static void stop_system(stoa__engine *engine, stoa__system *system) {
    (void)engine;
    system->desc.stop(system->desc.context);
}

// Does nothing for a system that a headless runner left out.
static void do_on_its_engine(stoa_runner *runner, stoa__system *system, stoa__engine_job *job) {
    for (stoa__step *step = runner->steps; step < runner->steps + runner->step_count; step++) {
        if (step->system != system) continue;
        post_job(step->engine, job, system);
        await_job(step->engine);
    }
}

static bool start_systems(stoa_runner *runner, stoa_error *err) {
    stoa_world *world = runner->world;
    for (; runner->systems_started < world->system_count; runner->systems_started++) {
        stoa__system *system = world->systems[runner->systems_started];
        if (system->desc.start) do_on_its_engine(runner, system, start_system);
        if (!stoa__fault_check(&world->failure, err)) {
            stoa__fault_reset(&world->failure);
            return false;
        }
    }
    return true;
}

static bool start_threads(stoa_runner *runner, stoa_error *err) {
    runner->engines[0].thread = pthread_self();
    for (uint32_t i = 1; i < runner->engine_count; i++) {
        stoa__engine *engine = &runner->engines[i];
        int refusal = pthread_create(&engine->thread, NULL, engine_thread, engine);
        if (refusal)
            return stoa_fail(err, STOA_ERR_IO, "cannot start the engine %s: %s", engine->name,
                             strerror(refusal));
        engine->has_thread = true;
        char name[16]; // The kernel's limit.
        snprintf(name, sizeof name, "%s", engine->name);
        pthread_setname_np(engine->thread, name);
    }
    return true;
}

stoa_pool *stoa_runner_pool(stoa_runner *runner) {
    pthread_t caller = pthread_self();
    for (stoa__engine *engine = runner->engines; engine < runner->engines + runner->engine_count;
         engine++)
        if (pthread_equal(engine->thread, caller))
            return stoa__pool_is_in_job(engine->pool) ? NULL : engine->pool;
    return NULL;
}

static void share_out(stoa_runner *runner, stoa_task *run, void *context, uint32_t count) {
    stoa_pool *pool = stoa_runner_pool(runner);
    if (pool)
        stoa_pool_run(pool, run, context, count);
    else
        for (uint32_t i = 0; i < count; i++) run(context, i, 0);
}

static bool schedule(stoa_runner *runner, stoa_error *err) {
    stoa_layout *dual = runner->desc.layout ? NULL : stoa_layout_load("dual", err);
    const stoa_layout *layout = runner->desc.layout ? runner->desc.layout : dual;
    bool scheduled = layout && stoa__schedule(runner, layout, err);
    stoa_layout_destroy(dual);
    return scheduled;
}

static bool allocate(stoa_runner *runner) {
    const stoa_world_desc *desc = &runner->world->desc;
    if (desc->input) {
        runner->input = stoa_arena_take(&runner->arena, desc->players, desc->input->size);
        if (!runner->input) return false;
        for (size_t slot = 0; slot < desc->players; slot++)
            stoa_type_defaults(desc->input, runner->input + slot * desc->input->size);
    }
    if (!(runner->workers = stoa__workers_create(runner->desc.workers, runner->engine_count)))
        return false;
    for (uint32_t i = 0; i < runner->engine_count; i++)
        runner->engines[i].pool = stoa__workers_pool(runner->workers, i);
    if (runner->spare_count && !(runner->balancer = stoa__balancer_create(runner))) return false;
    if (runner->desc.profile && !(runner->profiler = stoa__profiler_create(runner))) return false;
    return stoa__exchange_open(runner);
}

stoa_runner *stoa_runner_create(stoa_world *world, const stoa_runner_desc *desc, stoa_error *err) {
    if (world->runner) {
        stoa_fail(err, STOA_ERR_USAGE, "the world already has a runner");
        return NULL;
    }
    if (!stoa_world_sort_systems(world, err)) return NULL;
    stoa_runner *runner = calloc(1, sizeof *runner);
    if (!runner) {
        stoa_fail_memory(err);
        return NULL;
    }
    runner->world = world;
    runner->processors = stoa__processors();
    if (desc) runner->desc = *desc;
    pthread_mutex_init(&runner->input_mutex, NULL);
    pthread_mutex_init(&runner->exchange.mutex, NULL);
    world->runner = runner;
    world->share_out = share_out;
    world->workers = stoa__worker_count(runner->desc.workers);
    world->hold_frames = stoa__hold_frames;
    if (schedule(runner, err) && (allocate(runner) || stoa_fail_memory(err)) &&
        start_threads(runner, err) && start_systems(runner, err))
        return runner;
    stoa_runner_destroy(runner);
    return NULL;
}

void stoa_runner_destroy(stoa_runner *runner) {
    if (!runner) return;
    while (runner->systems_started) {
        stoa__system *system = runner->world->systems[--runner->systems_started];
        if (system->desc.stop) do_on_its_engine(runner, system, stop_system);
    }
    for (uint32_t i = 0; i < runner->engine_count; i++) {
        stoa__engine *engine = &runner->engines[i];
        if (!engine->has_thread) continue;
        post_job(engine, NULL, NULL);
        pthread_join(engine->thread, NULL);
    }
    runner->world->runner = NULL;
    runner->world->holds_events = false;
    atomic_store(&runner->world->stopping, false);
    stoa__workers_destroy(runner->workers);
    stoa__schedule_release(runner);
    stoa__profiler_destroy(runner->profiler);
    stoa__exchange_close(runner);
    pthread_mutex_destroy(&runner->input_mutex);
    pthread_mutex_destroy(&runner->exchange.mutex);
    stoa_arena_release(&runner->arena);
    free(runner);
}

static bool prepare_run(stoa_runner *runner, stoa_error *err) {
    stoa_run_desc *run = &runner->run;
    if (!run->frame_rate) run->frame_rate = DEFAULT_FRAME_RATE;
    runner->ticks_left = run->ticks ? run->ticks : UINT64_MAX;
    if (run->replay && stoa_demo_ticks_left(run->replay) < runner->ticks_left)
        runner->ticks_left = stoa_demo_ticks_left(run->replay);
    if (!run->real_time) runner->next_tick = 0;
    return stoa_world_check(runner->world, err) &&
           (!run->replay || stoa__demo_begin_replay(run->replay, runner->world, err)) &&
           (!run->record || stoa__demo_begin_recording(run->record, runner->world, err)) &&
           stoa__exchange_publish(runner, false, err);
}

bool stoa_runner_run(stoa_runner *runner, const stoa_run_desc *desc, stoa_error *err) {
    runner->run = desc ? *desc : (stoa_run_desc){0};
    if (!prepare_run(runner, err)) return false;
    if (runner->profiler) stoa__profiler_set_running(runner, true);
    atomic_store(&runner->running, true);
    for (uint32_t i = runner->engine_count; i--;)
        post_job(&runner->engines[i], stoa__engine_run, NULL);
    for (uint32_t i = 1; i < runner->engine_count; i++) await_job(&runner->engines[i]);
    if (runner->profiler) stoa__profiler_set_running(runner, false);
    stoa_error why;
    if (runner->run.record && !stoa__demo_end_batch(runner->run.record, runner->world, &why))
        stoa__fault_raise(&runner->world->failure, &why);
    return stoa__finish_run(runner->world, err);
}

stoa_runner *stoa_tick_runner(const stoa_tick *tick) {
    return tick->scope.world->runner;
}

void stoa_runner_stop(stoa_runner *runner) {
    atomic_store(&runner->world->stopping, true);
    stoa__condition_notify(&runner->leader->wake);
}

void stoa_runner_pause(stoa_runner *runner, bool paused) {
    if (!paused) atomic_store(&runner->steps_asked, 0);
    atomic_store(&runner->paused, paused);
    stoa__condition_notify(&runner->leader->wake);
}

bool stoa_runner_paused(const stoa_runner *runner) {
    return atomic_load(&runner->paused);
}

void stoa_runner_step(stoa_runner *runner) {
    if (!stoa_runner_paused(runner)) return;
    atomic_fetch_add(&runner->steps_asked, 1);
    stoa__condition_notify(&runner->leader->wake);
}

const stoa_type *stoa_runner_input_type(const stoa_runner *runner) {
    return runner->world->desc.input;
}

void *stoa_runner_lock_input(stoa_runner *runner) {
    pthread_mutex_lock(&runner->input_mutex);
    return runner->input;
}

void stoa_runner_unlock_input(stoa_runner *runner) {
    pthread_mutex_unlock(&runner->input_mutex);
}
