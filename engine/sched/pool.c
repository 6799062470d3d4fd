// See workers.h. A pool that is created on its own is the only caller of its workers.
#include "workers.h"

#include <stoa/clock.h>

#include <sched.h>
#include <stdlib.h>

enum {
    CACHE_LINE = 64
};

struct stoa_pool {
    // The job. A helper reads it only while holding a task, so a late one never delays the caller.
    stoa_task *run;
    void *context;
    stoa__part_observer *observer;
    void *observer_context;
    atomic_uint_least64_t unclaimed; // A range of tasks: its end times 2^32, plus its start.
    atomic_uint unfinished;
    atomic_bool is_urgent;

    stoa__condition finished;
    stoa__workers *workers;
    uint32_t number;
    bool is_in_job;
    uint64_t time_in_jobs;
    atomic_uint_least64_t time_in_tasks;
    // The worker numbers that helpers hold, as both workers and other callers may help.
    atomic_bool numbers_taken[STOA_POOL_MAX_WORKERS];
};

typedef struct worker {
    stoa__workers *all;
    pthread_t thread;
    uint32_t number;     // From 1, as 0 stands for the caller.
    uint32_t calls_seen; // When it went to sleep.
} worker;

struct stoa__workers {
    stoa_pool *pools;
    uint32_t pool_count, count, thread_count;
    bool may_spin; // Each has a processor.
    atomic_bool started, closing;
    char apart[CACHE_LINE];
    atomic_uint active; // Callers and workers.
    atomic_uint calls;  // For sleepers to wake.
    stoa__condition called;
    worker threads[];
};

// The thread that runs part of a job.
typedef struct helper {
    uint32_t thread; // As in stoa_profile_part.
    uint32_t number; // The worker number that it would like.
    stoa__predicate *should_leave;
    void *context;
} helper;

static bool has_tasks(uint64_t range) {
    return (uint32_t)range < range >> 32;
}

// An urgent job if there is one.
static stoa_pool *find_job(stoa__workers *all, bool urgent_only) {
    stoa_pool *found = NULL;
    for (stoa_pool *pool = all->pools; pool < all->pools + all->pool_count; pool++) {
        if (!has_tasks(atomic_load(&pool->unclaimed))) continue;
        if (atomic_load(&pool->is_urgent)) return pool;
        if (!urgent_only) found = pool;
    }
    return found;
}

static bool claim_task(stoa_pool *pool, bool last, uint32_t *task) {
    for (uint64_t range = atomic_load(&pool->unclaimed); has_tasks(range);) {
        uint64_t rest = last ? range - (UINT64_C(1) << 32) : range + 1;
        if (!atomic_compare_exchange_weak(&pool->unclaimed, &range, rest)) continue;
        *task = (uint32_t)(last ? rest >> 32 : range);
        return true;
    }
    return false;
}

// Runs tasks until none is left or the thread should leave. Returns whether it got any.
static bool run_part(stoa_pool *pool, const helper *who, uint32_t number) {
    // A tick's jobs go over the same data again and again. With the caller working up from the
    // first task and the others down from the last, most of it stays in the cache that it is in.
    bool from_last = number && atomic_load(&pool->is_urgent);
    uint32_t task;
    if (!claim_task(pool, from_last, &task)) return false;
    stoa_profile_part part = {.first_task = task, .thread = (uint16_t)who->thread};
    if (pool->observer) part.start = stoa_clock_now();
    do {
        pool->run(pool->context, task, number);
        part.last_task = task;
        part.tasks++;
    } while (!who->should_leave(who->context) && claim_task(pool, from_last, &task));
    if (pool->observer) {
        part.end = stoa_clock_now();
        atomic_fetch_add(&pool->time_in_tasks, part.end - part.start);
        pool->observer(pool->observer_context, part);
    }
    if (atomic_fetch_sub(&pool->unfinished, part.tasks) == part.tasks && number)
        stoa__condition_notify(&pool->finished);
    return true;
}

// Runs part of another's job under a worker number that is free. Returns whether it did.
static bool help(stoa_pool *pool, const helper *who) {
    uint32_t numbers = pool->workers->count - 1;
    for (uint32_t tried = 0; tried < numbers; tried++) {
        uint32_t number = 1 + (who->number - 1 + tried) % numbers;
        if (atomic_exchange(&pool->numbers_taken[number], true)) continue;
        bool helped = run_part(pool, who, number);
        atomic_store_explicit(&pool->numbers_taken[number], false, memory_order_release);
        return helped;
    }
    return false;
}

static void call_workers(stoa__workers *all, uint32_t wanted) {
    if (!atomic_load(&all->called.sleepers)) return;
    uint32_t active = atomic_load(&all->active);
    if (active >= all->count) return;
    atomic_fetch_add(&all->calls, 1);
    stoa__condition_notify_some(&all->called,
                                wanted < all->count - active ? wanted : all->count - active);
}

static void become_active(stoa__workers *all) {
    atomic_fetch_add(&all->active, 1);
}

static void become_idle(stoa__workers *all) {
    atomic_fetch_sub(&all->active, 1);
    if (atomic_load(&all->called.sleepers) && find_job(all, false)) call_workers(all, 1);
}

// Worker threads

static bool is_oversubscribed(void *context) {
    stoa__workers *all = context;
    return atomic_load(&all->active) > all->count;
}

static bool has_urgent_job(void *context) {
    return find_job(context, true);
}

static bool should_leave_job(void *context) {
    return is_oversubscribed(context) || has_urgent_job(context);
}

static bool should_stop_spinning(void *context) {
    stoa__workers *all = context;
    return find_job(all, false) || is_oversubscribed(all) || atomic_load(&all->closing);
}

// On a busy machine, the caller may need this very processor to get to its next job.
static bool yield_and_look(void *context) {
    sched_yield();
    return should_stop_spinning(context);
}

static bool spin_for_job(stoa__workers *all, bool after_urgent) {
    if (!all->may_spin) return should_stop_spinning(all);
    return stoa__spin_until(should_stop_spinning, all, STOA__SHORT_SPIN) ||
           (after_urgent &&
            stoa__spin_until(yield_and_look, all, STOA__LONG_SPIN - STOA__SHORT_SPIN));
}

// A call wakes it even if that job is over by now, so that it is spinning when the next comes.
static bool should_wake(void *context) {
    const worker *self = context;
    stoa__workers *all = self->all;
    if (atomic_load(&all->closing)) return true;
    return atomic_load(&all->active) < all->count &&
           (atomic_load(&all->calls) != self->calls_seen || find_job(all, false));
}

// Helps while there is work and room for it, and returns idle.
static void work_while_needed(const worker *self) {
    stoa__workers *all = self->all;
    helper who = {all->pool_count + self->number - 1, self->number, NULL, all};
    bool is_urgent = true;
    while (spin_for_job(all, is_urgent) && !atomic_load(&all->closing)) {
        // Exchanged, so that no more leave than are too many.
        for (uint32_t active = atomic_load(&all->active); active > all->count;)
            if (atomic_compare_exchange_weak(&all->active, &active, active - 1)) return;
        stoa_pool *pool = find_job(all, false);
        if (!pool) continue;
        is_urgent = atomic_load(&pool->is_urgent);
        who.should_leave = is_urgent ? is_oversubscribed : should_leave_job;
        help(pool, &who);
    }
    atomic_fetch_sub(&all->active, 1);
}

static void *worker_thread(void *context) {
    worker *self = context;
    stoa__workers *all = self->all;
    for (;;) {
        stoa__condition_wait(&all->called, should_wake, self, STOA__NEVER);
        if (atomic_load(&all->closing)) return NULL;
        uint32_t active = atomic_load(&all->active);
        if (active >= all->count ||
            !atomic_compare_exchange_strong(&all->active, &active, active + 1))
            continue;
        work_while_needed(self);
        self->calls_seen = atomic_load(&all->calls);
    }
}

// If the system refuses a thread, the jobs are done by those that there are.
static void start_threads(stoa__workers *all) {
    for (; all->thread_count < all->count - 1; all->thread_count++) {
        worker *fresh = &all->threads[all->thread_count];
        *fresh = (worker){.all = all, .number = all->thread_count + 1};
        if (pthread_create(&fresh->thread, NULL, worker_thread, fresh)) return;
        pthread_setname_np(fresh->thread, "stoa worker");
    }
}

uint32_t stoa__worker_count(uint32_t asked) {
    uint32_t count = asked ? asked : stoa__processors();
    return count < STOA_POOL_MAX_WORKERS ? count : STOA_POOL_MAX_WORKERS;
}

stoa__workers *stoa__workers_create(uint32_t count, uint32_t callers) {
    count = stoa__worker_count(count);
    stoa__workers *all = calloc(1, sizeof *all + (count - 1) * sizeof(worker));
    if (!all || !(all->pools = calloc(callers, sizeof *all->pools))) {
        free(all);
        return NULL;
    }
    all->pool_count = callers;
    all->count = count;
    all->may_spin = count <= stoa__processors();
    stoa__condition_init(&all->called);
    for (uint32_t i = 0; i < callers; i++) {
        all->pools[i].workers = all;
        all->pools[i].number = i;
        stoa__condition_init(&all->pools[i].finished);
    }
    return all;
}

void stoa__workers_destroy(stoa__workers *workers) {
    if (!workers) return;
    atomic_store(&workers->closing, true);
    stoa__condition_notify(&workers->called);
    for (uint32_t i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i].thread, NULL);
    for (uint32_t i = 0; i < workers->pool_count; i++)
        stoa__condition_release(&workers->pools[i].finished);
    stoa__condition_release(&workers->called);
    free(workers->pools);
    free(workers);
}

stoa_pool *stoa__workers_pool(stoa__workers *workers, uint32_t caller) {
    return &workers->pools[caller];
}

// Callers

static bool is_urgent(const stoa_pool *pool) {
    return atomic_load_explicit(&pool->is_urgent, memory_order_relaxed);
}

void stoa__pool_begin_urgent(stoa_pool *pool) {
    if (is_urgent(pool)) return;
    atomic_store(&pool->is_urgent, true);
    become_active(pool->workers);
}

void stoa__pool_end_urgent(stoa_pool *pool) {
    if (!is_urgent(pool)) return;
    atomic_store(&pool->is_urgent, false);
    become_idle(pool->workers);
}

static bool never(void *context) {
    (void)context;
    return false;
}

// It asks for the last worker number, whose own thread is the likeliest to be asleep.
static bool help_urgent_job(stoa_pool *own, stoa__predicate *should_leave, void *context) {
    stoa_pool *other = find_job(own->workers, true);
    return other &&
           help(other, &(helper){own->number, own->workers->count - 1, should_leave, context});
}

typedef struct waiting_caller {
    stoa__workers *workers;
    stoa__predicate *holds;
    void *context;
} waiting_caller;

static bool holds_or_can_help(void *context) {
    const waiting_caller *caller = context;
    return caller->holds(caller->context) || has_urgent_job(caller->workers);
}

bool stoa__pool_help_until(stoa_pool *pool, stoa__predicate *holds, void *context) {
    waiting_caller caller = {pool->workers, holds, context};
    while (stoa__spin_until(holds_or_can_help, &caller, STOA__LONG_SPIN)) {
        if (holds(context)) return true;
        if (!help_urgent_job(pool, holds, context) && is_oversubscribed(pool->workers)) break;
    }
    return false;
}

void stoa__pool_sleep_until(stoa_pool *pool, stoa__condition *condition, stoa__predicate *holds,
                            void *context) {
    if (holds(context)) return;
    become_idle(pool->workers);
    stoa__condition_wait(condition, holds, context, STOA__NEVER);
    become_active(pool->workers);
}

bool stoa__pool_is_in_job(const stoa_pool *pool) {
    return pool->is_in_job;
}

void stoa__pool_observe(stoa_pool *pool, stoa__part_observer *observer, void *context) {
    pool->observer = observer;
    pool->observer_context = context;
}

stoa__job_times stoa__pool_take_job_times(stoa_pool *pool) {
    if (!pool->time_in_jobs) return (stoa__job_times){0};
    stoa__job_times times = {pool->time_in_jobs, atomic_exchange(&pool->time_in_tasks, 0)};
    if (pool->workers->count < 2) times.work = times.elapsed;
    pool->time_in_jobs = 0;
    return times;
}

static bool job_is_done(void *context) {
    stoa_pool *pool = context;
    return !atomic_load(&pool->unfinished);
}

static void post(stoa_pool *pool, stoa_task *run, void *context, uint32_t count) {
    stoa__workers *all = pool->workers;
    pool->run = run;
    pool->context = context;
    atomic_store_explicit(&pool->unfinished, count, memory_order_relaxed);
    atomic_store(&pool->unclaimed, (uint64_t)count << 32);
    if (!atomic_load(&all->started) && !atomic_exchange(&all->started, true)) start_threads(all);
    call_workers(all, count - 1);
}

void stoa_pool_run(stoa_pool *pool, stoa_task *run, void *context, uint32_t count) {
    stoa__workers *all = pool->workers;
    bool urgent = is_urgent(pool);
    uint64_t start = pool->observer && count > 1 ? stoa_clock_now() : 0;
    pool->is_in_job = true;
    if (count < 2 || all->count < 2) {
        for (uint32_t i = 0; i < count; i++) run(context, i, 0);
    } else {
        if (!urgent) become_active(all);
        post(pool, run, context, count);
        helper self = {pool->number, 0, urgent ? never : has_urgent_job, all};
        // One task of its own comes between two urgent jobs, so that its own always ends.
        while (run_part(pool, &self, 0))
            if (!urgent) help_urgent_job(pool, never, NULL);
        uint64_t spin = urgent ? STOA__LONG_SPIN : STOA__SHORT_SPIN;
        if (!stoa__spin_until(job_is_done, pool, all->may_spin ? spin : 0))
            stoa__pool_sleep_until(pool, &pool->finished, job_is_done, pool);
        if (!urgent) become_idle(all);
    }
    pool->is_in_job = false;
    if (start) pool->time_in_jobs += stoa_clock_now() - start;
}

stoa_pool *stoa_pool_create(uint32_t workers, stoa_error *err) {
    if (workers > STOA_POOL_MAX_WORKERS) {
        stoa_fail(err, STOA_ERR_LIMIT, "%u threads are more than the limit of %d", workers,
                  STOA_POOL_MAX_WORKERS);
        return NULL;
    }
    stoa__workers *all = stoa__workers_create(workers, 1);
    if (!all) stoa_fail_memory(err);
    return all ? all->pools : NULL;
}

void stoa_pool_destroy(stoa_pool *pool) {
    if (pool) stoa__workers_destroy(pool->workers);
}

uint32_t stoa_pool_workers(const stoa_pool *pool) {
    return pool->workers->count;
}
