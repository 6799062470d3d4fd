#include <stoa/pool.h>

#include "condition.h"

#include <stdlib.h>
#include <string.h>

typedef struct worker {
    stoa_pool *pool;
    pthread_t thread;
} worker;

struct stoa_pool {
    // The job. A worker reads it only while holding a task, so a late one never delays the caller.
    stoa_task *run;
    void *context;
    uint32_t task_count;

    atomic_uint unclaimed, unfinished;
    atomic_bool closing;
    stoa__condition posted, finished;
    uint32_t worker_count;
    worker workers[]; // The first stands for the caller.
};

static void take_tasks(stoa_pool *pool, uint32_t worker_number) {
    for (uint32_t left = atomic_load(&pool->unclaimed); left;) {
        if (!atomic_compare_exchange_weak(&pool->unclaimed, &left, left - 1)) continue;
        pool->run(pool->context, pool->task_count - left, worker_number);
        if (atomic_fetch_sub(&pool->unfinished, 1) == 1) stoa__condition_notify(&pool->finished);
        left = atomic_load(&pool->unclaimed);
    }
}

static bool should_wake(void *context) {
    stoa_pool *pool = context;
    return atomic_load(&pool->unclaimed) || atomic_load(&pool->closing);
}

static bool job_is_done(void *context) {
    stoa_pool *pool = context;
    return !atomic_load(&pool->unfinished);
}

static void *work(void *context) {
    worker *self = context;
    stoa_pool *pool = self->pool;
    while (!atomic_load(&pool->closing)) {
        take_tasks(pool, (uint32_t)(self - pool->workers));
        stoa__condition_wait(&pool->posted, should_wake, pool, STOA__NEVER);
    }
    return NULL;
}

stoa_pool *stoa_pool_create(uint32_t workers, stoa_error *err) {
    if (workers > STOA_POOL_MAX_WORKERS) {
        stoa_fail(err, STOA_ERR_LIMIT, "%u threads are more than the limit of %d", workers,
                  STOA_POOL_MAX_WORKERS);
        return NULL;
    }
    if (!workers) workers = stoa__processors();
    if (workers > STOA_POOL_MAX_WORKERS) workers = STOA_POOL_MAX_WORKERS;
    stoa_pool *pool = calloc(1, sizeof *pool + workers * sizeof(worker));
    if (!pool) {
        stoa_fail_memory(err);
        return NULL;
    }
    stoa__condition_init(&pool->posted, workers <= stoa__processors());
    stoa__condition_init(&pool->finished, workers <= stoa__processors());
    for (pool->worker_count = 1; pool->worker_count < workers; pool->worker_count++) {
        worker *fresh = &pool->workers[pool->worker_count];
        fresh->pool = pool;
        int refusal = pthread_create(&fresh->thread, NULL, work, fresh);
        if (refusal) {
            stoa_fail(err, STOA_ERR_IO, "cannot start a worker thread: %s", strerror(refusal));
            stoa_pool_destroy(pool);
            return NULL;
        }
        pthread_setname_np(fresh->thread, "stoa worker");
    }
    return pool;
}

void stoa_pool_destroy(stoa_pool *pool) {
    if (!pool) return;
    atomic_store(&pool->closing, true);
    stoa__condition_notify(&pool->posted);
    for (uint32_t i = 1; i < pool->worker_count; i++) pthread_join(pool->workers[i].thread, NULL);
    stoa__condition_release(&pool->posted);
    stoa__condition_release(&pool->finished);
    free(pool);
}

uint32_t stoa_pool_workers(const stoa_pool *pool) {
    return pool->worker_count;
}

void stoa_pool_run(stoa_pool *pool, stoa_task *run, void *context, uint32_t count) {
    pool->run = run;
    pool->context = context;
    pool->task_count = count;
    atomic_store(&pool->unfinished, count);
    atomic_store(&pool->unclaimed, count);
    if (count > 1) stoa__condition_notify(&pool->posted);
    take_tasks(pool, 0);
    stoa__condition_wait(&pool->finished, job_is_done, pool, STOA__NEVER);
}
