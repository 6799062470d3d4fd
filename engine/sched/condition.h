// Lets threads wait for a condition on atomics: they spin for a moment, then sleep.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define STOA__NEVER UINT64_MAX

typedef struct stoa__condition {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    atomic_uint sleepers;
    bool spins;
} stoa__condition;

// Reads only atomics, in sequentially consistent order.
typedef bool stoa__predicate(void *context);

// Spinning pays only for short waits, and only while each thread has a processor.
void stoa__condition_init(stoa__condition *condition, bool spins);
void stoa__condition_release(stoa__condition *condition);

// Returns when the condition holds or the clock reaches the deadline.
void stoa__condition_wait(stoa__condition *condition, stoa__predicate *holds, void *context,
                          uint64_t deadline);

// Call it after a sequentially consistent write that may make a condition true.
void stoa__condition_notify(stoa__condition *condition);

// The processors that this process may use.
uint32_t stoa__processors(void);
