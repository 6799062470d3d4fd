#include "bell.h"

#include <stoa/clock.h>

#include <sched.h>
#include <time.h>

// Nanoseconds. Waking a sleeping thread takes about this long, so a longer spin gains little.
enum {
    SPIN = 50000
};

uint32_t stoa__processors(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : (uint32_t)CPU_COUNT(&allowed);
}

void stoa__bell_init(stoa__bell *bell, bool spins) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&bell->rung, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&bell->mutex, NULL);
    atomic_init(&bell->sleepers, 0);
    bell->spins = spins;
}

void stoa__bell_release(stoa__bell *bell) {
    pthread_cond_destroy(&bell->rung);
    pthread_mutex_destroy(&bell->mutex);
}

static bool spin_until(stoa__condition *holds, void *context) {
    for (uint64_t end = stoa_clock_now() + SPIN; stoa_clock_now() < end;)
        if (holds(context)) return true;
    return false;
}

void stoa__bell_wait(stoa__bell *bell, stoa__condition *holds, void *context, uint64_t deadline) {
    if (holds(context) || (bell->spins && spin_until(holds, context))) return;
    struct timespec until = {(time_t)(deadline / STOA_SECOND), (long)(deadline % STOA_SECOND)};
    pthread_mutex_lock(&bell->mutex);
    // Counted before the condition is read again, so a ringer sees a sleeper or we see its write.
    atomic_fetch_add(&bell->sleepers, 1);
    while (!holds(context)) {
        if (deadline == STOA__NEVER)
            pthread_cond_wait(&bell->rung, &bell->mutex);
        else if (pthread_cond_timedwait(&bell->rung, &bell->mutex, &until))
            break;
    }
    atomic_fetch_sub(&bell->sleepers, 1);
    pthread_mutex_unlock(&bell->mutex);
}

void stoa__bell_ring(stoa__bell *bell) {
    if (!atomic_load(&bell->sleepers)) return;
    // Once we have held the mutex, every counted sleeper is inside its wait.
    pthread_mutex_lock(&bell->mutex);
    pthread_mutex_unlock(&bell->mutex);
    pthread_cond_broadcast(&bell->rung);
}
