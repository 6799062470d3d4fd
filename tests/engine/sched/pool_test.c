#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/clock.h>
#include <stoa/pool.h>

#include <stdatomic.h>

enum {
    MOST_TASKS = 40,
    MOST_WORKERS = 7,
};

typedef struct tally {
    int by_task[MOST_TASKS];
    int by_worker[MOST_WORKERS]; // Not atomic: a worker runs one task at a time.
} tally;

static void count_task(void *context, uint32_t task, uint32_t worker) {
    tally *counts = context;
    counts->by_task[task]++;
    counts->by_worker[worker]++;
}

Test(pool, every_task_runs_once_whether_workers_spin_or_sleep) {
    test_random random = {1};
    for (uint32_t workers = 1; workers <= MOST_WORKERS; workers++) {
        stoa_pool *pool = stoa_pool_create(workers, NULL);
        cr_assert_eq(stoa_pool_workers(pool), workers);
        for (int job = 0; job < 300; job++) {
            tally counts = {0};
            uint32_t tasks = test_below(&random, MOST_TASKS + 1), done = 0;
            stoa_pool_run(pool, count_task, &counts, tasks);
            for (uint32_t i = 0; i < MOST_TASKS; i++) cr_assert_eq(counts.by_task[i], i < tasks);
            for (uint32_t i = 0; i < workers; i++) done += (uint32_t)counts.by_worker[i];
            cr_assert_eq(done, tasks);
            if (job % 50 == 0) stoa_clock_sleep(STOA_MILLISECOND);
        }
        stoa_pool_destroy(pool);
    }
}

static void meet_the_others(void *context, uint32_t task, uint32_t worker) {
    (void)task, (void)worker;
    atomic_uint *arrived = context;
    atomic_fetch_add(arrived, 1);
    uint64_t deadline = stoa_clock_now() + 20 * STOA_SECOND;
    while (atomic_load(arrived) < 3 && stoa_clock_now() < deadline) stoa_clock_sleep(10000);
    if (atomic_load(arrived) < 3) atomic_store(arrived, 100);
}

Test(pool, sleeping_workers_wake_and_run_side_by_side) {
    stoa_pool *pool = stoa_pool_create(3, NULL);
    stoa_clock_sleep(5 * STOA_MILLISECOND);
    atomic_uint arrived = 0;
    stoa_pool_run(pool, meet_the_others, &arrived, 3);
    cr_expect_eq(atomic_load(&arrived), 3);
    stoa_pool_destroy(pool);
}

Test(pool, refuses_too_many_workers) {
    stoa_error err;
    cr_expect_null(stoa_pool_create(STOA_POOL_MAX_WORKERS + 1, &err));
    cr_expect_eq(err.code, STOA_ERR_LIMIT);
}
