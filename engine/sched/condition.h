// Lets threads wait until a predicate on atomics holds, by spinning or by sleeping.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define STOA__NEVER UINT64_MAX

// Nanoseconds to spin. Waking a sleeper takes about the short time, so a longer spin pays only
// within a tick, where the next piece of work is sure to come soon and every delay adds up.
enum {
    STOA__SHORT_SPIN = 50000,
    STOA__LONG_SPIN = 250000,
};

typedef struct stoa__condition {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    atomic_uint sleepers;
} stoa__condition;

// Reads only atomics, in sequentially consistent order, and what its own thread writes.
typedef bool stoa__predicate(void *context);

// Returns whether the predicate came to hold in time.
bool stoa__spin_until(stoa__predicate *holds, void *context, uint64_t nanoseconds);

void stoa__condition_init(stoa__condition *condition);
void stoa__condition_release(stoa__condition *condition);

// Sleeps until the predicate holds or the clock reaches the deadline.
void stoa__condition_wait(stoa__condition *condition, stoa__predicate *holds, void *context,
                          uint64_t deadline);

// Call these after a sequentially consistent write that may make a predicate true.
void stoa__condition_notify(stoa__condition *condition);
void stoa__condition_notify_some(stoa__condition *condition, uint32_t most);

// The processors that this process may use.
uint32_t stoa__processors(void);
