#include "condition.h"

#include <stoa/clock.h>

#include <sched.h>
#include <time.h>

uint32_t stoa__processors(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : (uint32_t)CPU_COUNT(&allowed);
}

bool stoa__spin_until(stoa__predicate *holds, void *context, uint64_t nanoseconds) {
    if (holds(context)) return true;
    for (uint64_t end = stoa_clock_now() + nanoseconds; stoa_clock_now() < end;)
        if (holds(context)) return true;
    return false;
}

void stoa__condition_init(stoa__condition *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&condition->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&condition->mutex, NULL);
    atomic_init(&condition->sleepers, 0);
}

void stoa__condition_release(stoa__condition *condition) {
    pthread_cond_destroy(&condition->changed);
    pthread_mutex_destroy(&condition->mutex);
}

void stoa__condition_wait(stoa__condition *condition, stoa__predicate *holds, void *context,
                          uint64_t deadline) {
    if (holds(context)) return;
    struct timespec until = {(time_t)(deadline / STOA_SECOND), (long)(deadline % STOA_SECOND)};
    pthread_mutex_lock(&condition->mutex);
    // Counted before the predicate is read again, so a notifier sees a sleeper or we see its write.
    atomic_fetch_add(&condition->sleepers, 1);
    while (!holds(context)) {
        if (deadline == STOA__NEVER)
            pthread_cond_wait(&condition->changed, &condition->mutex);
        else if (pthread_cond_timedwait(&condition->changed, &condition->mutex, &until))
            break;
    }
    atomic_fetch_sub(&condition->sleepers, 1);
    pthread_mutex_unlock(&condition->mutex);
}

void stoa__condition_notify_some(stoa__condition *condition, uint32_t most) {
    uint32_t sleepers = atomic_load(&condition->sleepers);
    if (!sleepers) return;
    // Once we have held the mutex, every counted sleeper is inside its wait.
    pthread_mutex_lock(&condition->mutex);
    pthread_mutex_unlock(&condition->mutex);
    if (most >= sleepers)
        pthread_cond_broadcast(&condition->changed);
    else
        while (most--) pthread_cond_signal(&condition->changed);
}

void stoa__condition_notify(stoa__condition *condition) {
    stoa__condition_notify_some(condition, UINT32_MAX);
}
