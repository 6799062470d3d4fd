// Worker threads that share out the tasks of one job.
#pragma once

#include <stoa/error.h>
#include <stoa/linkage.h>

#include <stdint.h>

STOA_BEGIN_DECLS

#define STOA_POOL_MAX_WORKERS 256

typedef struct stoa_pool stoa_pool;

// worker is below the pool's count, and runs one task at a time: use it to pick scratch memory.
typedef void stoa_task(void *context, uint32_t task, uint32_t worker);

// workers counts the calling thread, so 1 starts no thread; 0 means one for each processor. The
// threads start with the first job, and sleep when there is none. On failure, fills err and returns
// NULL.
stoa_pool *stoa_pool_create(uint32_t workers, stoa_error *err);
void stoa_pool_destroy(stoa_pool *pool);
uint32_t stoa_pool_workers(const stoa_pool *pool);

// Runs tasks 0 to count - 1, started in that order, and returns when all have finished. The caller
// takes part as worker 0. One thread calls this at a time.
void stoa_pool_run(stoa_pool *pool, stoa_task *run, void *context, uint32_t count);

STOA_END_DECLS
