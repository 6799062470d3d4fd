// Shares a system's work among workers, in chunks whose effects are joined in their own order.
#include "state.h"

#include <stoa/clock.h>

#include <math.h>

enum {
    DEFAULT_CHUNK = 1024,
    // Nanoseconds. Less work than this costs more to hand over, mostly in moving its data to
    // another processor's cache and back.
    WORTH_SHARING = 12000,
    TASK_COST = 1000, // Nanoseconds, between processors that share no cache.
};

typedef struct parallel_job {
    const stoa_tick *parent;
    size_t count, chunk_size;
    uint64_t chunks;
    uint32_t tasks;
    uint64_t seed;
    stoa_range_function *run;
    void *argument;
} parallel_job;

typedef struct deferred_call {
    stoa_deferred_function *run;
    size_t size; // Of it all, padded for the next.
    max_align_t data[];
} deferred_call;

// A task is a run of chunks. How they are grouped cannot show, as their effects are joined in
// order.
static void run_task(void *context, uint32_t number, uint32_t worker) {
    (void)worker;
    const parallel_job *job = context;
    stoa__task_buffers *kept = (stoa__task_buffers *)job->parent->system->tasks.bytes + number;
    // On the stack, as neighbouring tasks would share cache lines.
    stoa_tick tick = *job->parent;
    tick.scope.tick = &tick;
    tick.scope.stand_ins = kept->stand_ins;
    tick.commands = kept->commands;
    tick.outbox = kept->outbox;
    tick.results = kept->results;
    tick.calls = kept->calls;
    tick.is_chunk = true;
    uint64_t end = job->chunks * (number + 1) / job->tasks;
    for (uint64_t chunk = job->chunks * number / job->tasks; chunk < end; chunk++) {
        tick.random = stoa_random_stream(job->seed, "chunk", chunk);
        size_t first = chunk * job->chunk_size, left = job->count - first;
        job->run(&tick, first, first + (left < job->chunk_size ? left : job->chunk_size),
                 job->argument);
    }
    *kept = (stoa__task_buffers){tick.commands, tick.outbox, tick.results, tick.calls,
                                 tick.scope.stand_ins};
}

static bool reserve_tasks(stoa__buffer *tasks, size_t count) {
    while (tasks->size < count * sizeof(stoa__task_buffers))
        if (!stoa__buffer_append(tasks, &(stoa__task_buffers){0}, sizeof(stoa__task_buffers)))
            return false;
    return true;
}

static void move_commands(stoa_tick *tick, stoa__buffer *to, stoa__buffer *from) {
    if (!stoa__buffer_append(to, from->bytes, from->size))
        stoa__complain_full(&tick->scope, "commands");
    from->size = 0;
}

static stoa__buffer *results_of(stoa__task_buffers *task) {
    return &task->results;
}

static stoa__buffer *calls_of(stoa__task_buffers *task) {
    return &task->calls;
}

// Empties one buffer of each task into memory that lasts until the system returns.
static stoa_results concatenate(stoa_tick *tick, stoa__task_buffers *tasks, uint32_t count,
                                stoa__buffer *(*buffer_of)(stoa__task_buffers *)) {
    size_t size = 0;
    for (uint32_t i = 0; i < count; i++) size += buffer_of(&tasks[i])->size;
    if (!size) return (stoa_results){0};
    unsigned char *joined = stoa_arena_take(&tick->system->results, size, 1);
    if (!joined) stoa__complain_full(&tick->scope, "results");
    size = 0;
    for (uint32_t i = 0; i < count; i++) {
        stoa__buffer *part = buffer_of(&tasks[i]);
        if (joined && part->size) memcpy(joined + size, part->bytes, part->size);
        size += joined ? part->size : 0;
        part->size = 0;
    }
    return (stoa_results){.items = joined, .size = size};
}

static stoa_results join_tasks(stoa_tick *tick, stoa__task_buffers *tasks, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        move_commands(tick, &tick->commands, &tasks[i].commands);
        move_commands(tick, &tick->outbox, &tasks[i].outbox);
    }
    stoa_results results = concatenate(tick, tasks, count, results_of);
    // Out of the tasks first, as one of them may make a parallel call of its own.
    stoa_results calls = concatenate(tick, tasks, count, calls_of);
    for (size_t at = 0; at < calls.size;) {
        const deferred_call *call = (const deferred_call *)((const char *)calls.items + at);
        call->run(tick, call->data);
        at += call->size;
    }
    return results;
}

static stoa__call_cost *cost_of(stoa__system *system, uintptr_t function) {
    stoa__call_cost *cost = system->call_costs, *last = cost + STOA__CALL_COSTS - 1;
    while (cost < last && cost->function && cost->function != function) cost++;
    if (cost->function != function) *cost = (stoa__call_cost){function, WORTH_SHARING};
    return cost;
}

// More tasks share the work more evenly, but each costs a few cache lines' journeys between
// processors. The square root balances the two.
static uint32_t tasks_for(uint64_t nanoseconds, uint64_t chunks, uint32_t workers) {
    if (nanoseconds < WORTH_SHARING) return 1;
    double tasks = sqrt((double)nanoseconds * (workers - 1) / TASK_COST) + 2;
    return (uint32_t)(tasks < (double)chunks ? tasks : (double)chunks);
}

// How it shares them depends on the clock, which cannot show in the result.
static bool run_tasks(parallel_job *job, uintptr_t function) {
    const stoa_world *world = job->parent->scope.world;
    stoa__system *system = job->parent->system;
    stoa__call_cost *cost = world->runner && job->chunks > 1 ? cost_of(system, function) : NULL;
    job->tasks = cost ? tasks_for(cost->per_chunk * job->chunks, job->chunks, world->workers) : 1;
    if (!reserve_tasks(&system->tasks, job->tasks)) return false;
    uint64_t start = cost ? stoa_clock_now() : 0;
    if (job->tasks > 1)
        world->share_out(world->runner, run_task, job, job->tasks);
    else
        run_task(job, 0, 0);
    if (!cost) return true;
    uint64_t per_chunk = (stoa_clock_now() - start) * (job->tasks > 1 ? 2 : 1) / job->chunks;
    // It falls slowly, since monsters that wake together all think in the same ticks.
    uint64_t fallen = cost->per_chunk * 7 / 8;
    cost->per_chunk = per_chunk > fallen ? per_chunk : fallen;
    return true;
}

static stoa_results run_job(stoa_tick *tick, parallel_job job, uintptr_t function) {
    if (tick->is_chunk) { // Already on a worker.
        if (job.count) job.run(tick, 0, job.count, job.argument);
        return (stoa_results){0};
    }
    job.parent = tick;
    job.seed = stoa_random_bits(stoa_tick_random(tick));
    if (!job.count) return (stoa_results){0};
    if (!job.chunk_size) job.chunk_size = DEFAULT_CHUNK;
    job.chunks = (job.count - 1) / job.chunk_size + 1;
    if (job.chunks > UINT32_MAX || !run_tasks(&job, function)) {
        stoa__complain_full(&tick->scope, "chunks");
        return (stoa_results){0};
    }
    return join_tasks(tick, (stoa__task_buffers *)tick->system->tasks.bytes, job.tasks);
}

stoa_results stoa_parallel_for(stoa_tick *tick, size_t count, uint32_t chunk,
                               stoa_range_function *run, void *argument) {
    parallel_job job = {.count = count, .chunk_size = chunk, .run = run, .argument = argument};
    return run_job(tick, job, (uintptr_t)run);
}

typedef struct query_job {
    const stoa_query *query;
    stoa_span_function *run;
    void *argument;
} query_job;

static void run_spans(stoa_tick *tick, size_t first, size_t end, void *argument) {
    const query_job *job = argument;
    stoa_query query = *job->query;
    query.internal.scope = &tick->scope;
    query.internal.end = query.internal.next + (uint32_t)end;
    query.internal.next += (uint32_t)first;
    while (stoa_next_span(&query)) job->run(tick, &query, job->argument);
}

stoa_results stoa_parallel_each(stoa_tick *tick, stoa_query query, uint32_t chunk,
                                stoa_span_function *run, void *argument) {
    parallel_job job = {.count = query.internal.end - query.internal.next,
                        .chunk_size = chunk,
                        .run = run_spans,
                        .argument = &(query_job){&query, run, argument}};
    return run_job(tick, job, (uintptr_t)run);
}

void *stoa_add_result(stoa_tick *tick, size_t size) {
    void *room = tick->is_chunk ? stoa__buffer_extend(&tick->results, size) : NULL;
    if (room) return room;
    if (tick->is_chunk)
        stoa__complain_full(&tick->scope, "results");
    else
        stoa__complain(&tick->scope, STOA_ERR_USAGE, "it adds a result outside a parallel call");
    return NULL;
}

void stoa_defer(stoa_tick *tick, stoa_deferred_function *run, const void *data, size_t size) {
    if (!tick->is_chunk) {
        run(tick, data);
        return;
    }
    const size_t unit = _Alignof(deferred_call);
    size_t whole = sizeof(deferred_call) + (size + unit - 1) / unit * unit;
    deferred_call *call = stoa__buffer_extend(&tick->calls, whole);
    if (!call) {
        stoa__complain_full(&tick->scope, "calls");
        return;
    }
    call->run = run;
    call->size = whole;
    if (size) memcpy(call->data, data, size);
}
