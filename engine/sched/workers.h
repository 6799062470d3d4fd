// Worker threads that several callers share. Each caller posts its jobs through a stoa_pool of its
// own, so none waits for another.
//
// The callers count towards the number of workers while they are active, and a worker thread runs
// or spins only while that leaves room for it. So the processors are filled but not oversubscribed.
// Urgent jobs, which are those of a tick, go first: even the caller of another job turns to them
// between its own tasks.
#pragma once

#include "condition.h"

#include <stoa/pool.h>
#include <stoa/profile.h>

typedef struct stoa__workers stoa__workers;

// Is told of each part of a job, on the thread that ran it, before the job ends.
typedef void stoa__part_observer(void *context, stoa_profile_part part);

// Starts no thread until a job needs one. count is as for stoa_pool_create, and within its limit.
// Returns NULL for want of memory.
stoa__workers *stoa__workers_create(uint32_t count, uint32_t callers);
void stoa__workers_destroy(stoa__workers *workers);
stoa_pool *stoa__workers_pool(stoa__workers *workers, uint32_t caller);
// What a count of workers comes to, where 0 is the default.
uint32_t stoa__worker_count(uint32_t asked);

// Only the pool's own caller calls the rest.

// Between these two the caller is active and its jobs are urgent. Both may be repeated.
void stoa__pool_begin_urgent(stoa_pool *pool);
void stoa__pool_end_urgent(stoa_pool *pool);
// While urgent: spins for a moment, and helps with other urgent jobs. Returns whether the predicate
// came to hold.
bool stoa__pool_help_until(stoa_pool *pool, stoa__predicate *holds, void *context);
// While active: sleeps, and leaves the processor to a worker meanwhile.
void stoa__pool_sleep_until(stoa_pool *pool, stoa__condition *condition, stoa__predicate *holds,
                            void *context);

bool stoa__pool_is_in_job(const stoa_pool *pool);
void stoa__pool_observe(stoa_pool *pool, stoa__part_observer *observer, void *context);

// Nanoseconds, in observed jobs of several tasks.
typedef struct stoa__job_times {
    uint64_t elapsed; // For the caller, from posting each to its end.
    uint64_t work;    // In their tasks, summed over the threads.
} stoa__job_times;

// Since it was last called.
stoa__job_times stoa__pool_take_job_times(stoa_pool *pool);
