// Lets threads wait for a condition on atomics: they spin for a moment, then sleep.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define STOA__NEVER UINT64_MAX

typedef struct stoa__bell {
    pthread_mutex_t mutex;
    pthread_cond_t rung;
    atomic_uint sleepers;
    bool spins;
} stoa__bell;

// Reads only atomics, in sequentially consistent order.
typedef bool stoa__condition(void *context);

// Spinning pays only for short waits, and only while each thread has a processor.
void stoa__bell_init(stoa__bell *bell, bool spins);
void stoa__bell_release(stoa__bell *bell);

// Returns when the condition holds or the clock reaches the deadline.
void stoa__bell_wait(stoa__bell *bell, stoa__condition *holds, void *context, uint64_t deadline);

// Call it after a sequentially consistent write that may make a condition true.
void stoa__bell_ring(stoa__bell *bell);

// The processors that this process may use.
uint32_t stoa__processors(void);
