// What a system can ask of its tick.
#include "state.h"

enum {
    DEFAULT_CHUNK = 1024
};

void *stoa_tick_context(const stoa_tick *tick) {
    return tick->system->desc.context;
}

uint64_t stoa_tick_number(const stoa_tick *tick) {
    return tick->current->tick;
}

float stoa_tick_seconds(const stoa_tick *tick) {
    return 1 / (float)tick->current->desc.tick_rate;
}

stoa_random *stoa_tick_random(stoa_tick *tick) {
    if (!tick->random_ready) {
        uint64_t seed = tick->scope.world->desc.seed;
        tick->random = stoa_random_stream(seed, tick->system->desc.name, stoa_tick_number(tick));
        tick->random_ready = true;
    }
    return &tick->random;
}

void stoa_tick_stop(stoa_tick *tick) {
    atomic_store(&tick->scope.world->stopping, true);
}

void stoa_tick_fail(stoa_tick *tick, const stoa_error *reason) {
    stoa__fault_raise(&tick->scope.world->failure, reason);
    stoa_tick_stop(tick);
}

const stoa_world *stoa_tick_current(const stoa_tick *tick) {
    return tick->current;
}

const stoa_world *stoa_tick_previous(const stoa_tick *tick) {
    return tick->previous;
}

float stoa_tick_blend(const stoa_tick *tick) {
    return tick->blend;
}

typedef struct parallel_job {
    const stoa_tick *parent;
    stoa_query query;
    uint32_t chunk_size;
    uint64_t seed;
    stoa_span_function *run;
    void *argument;
} parallel_job;

static void run_chunk(void *context, uint32_t number, uint32_t worker) {
    (void)worker;
    const parallel_job *job = context;
    stoa_tick *kept = (stoa_tick *)job->parent->system->chunks.bytes + number;
    // On the stack, as neighbouring chunks would share cache lines.
    stoa_tick tick = *job->parent;
    tick.scope.tick = &tick;
    tick.scope.stand_ins = kept->scope.stand_ins;
    tick.commands = kept->commands;
    tick.outbox = kept->outbox;
    tick.random = stoa_random_stream(job->seed, "chunk", number);
    tick.is_chunk = true;

    stoa_query query = job->query;
    query.internal.scope = &tick.scope;
    query.internal.next += number * job->chunk_size;
    if (query.internal.end - query.internal.next > job->chunk_size)
        query.internal.end = query.internal.next + job->chunk_size;
    while (stoa_next_span(&query)) job->run(&tick, &query, job->argument);
    *kept = tick;
}

static bool reserve_chunks(stoa__buffer *chunks, uint32_t count) {
    while (chunks->size < count * sizeof(stoa_tick))
        if (!stoa__buffer_append(chunks, &(stoa_tick){0}, sizeof(stoa_tick))) return false;
    return true;
}

static void move_commands(stoa_tick *tick, stoa__buffer *to, stoa__buffer *from) {
    if (!stoa__buffer_append(to, from->bytes, from->size))
        stoa__complain_full(&tick->scope, "commands");
    from->size = 0;
}

void stoa_parallel_each(stoa_tick *tick, stoa_query query, uint32_t chunk, stoa_span_function *run,
                        void *argument) {
    if (tick->is_chunk) { // Already on a worker.
        while (stoa_next_span(&query)) run(tick, &query, argument);
        return;
    }
    uint64_t seed = stoa_random_bits(stoa_tick_random(tick));
    parallel_job job = {tick, query, chunk ? chunk : DEFAULT_CHUNK, seed, run, argument};
    uint32_t rows = query.internal.end - query.internal.next;
    uint32_t count = rows / job.chunk_size + (rows % job.chunk_size != 0);
    if (!reserve_chunks(&tick->system->chunks, count)) {
        stoa__complain_full(&tick->scope, "chunks");
        return;
    }
    const stoa_world *world = tick->scope.world;
    if (world->runner && count > 1)
        world->share_out(world->runner, run_chunk, &job, count);
    else
        for (uint32_t i = 0; i < count; i++) run_chunk(&job, i, 0);
    for (uint32_t i = 0; i < count; i++) {
        stoa_tick *done = (stoa_tick *)tick->system->chunks.bytes + i;
        move_commands(tick, &tick->commands, &done->commands);
        move_commands(tick, &tick->outbox, &done->outbox);
    }
}
