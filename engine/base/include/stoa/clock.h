// Wall time, in nanoseconds. Any thread may call these.
#pragma once

#include <stoa/linkage.h>

#include <stdint.h>

STOA_BEGIN_DECLS

#define STOA_SECOND UINT64_C(1000000000)
#define STOA_MILLISECOND UINT64_C(1000000)

// Counts from an arbitrary start, and never goes back.
uint64_t stoa_clock_now(void);

// Both return no earlier than asked, even if a signal arrives.
void stoa_clock_sleep(uint64_t duration);
void stoa_clock_sleep_until(uint64_t time);

STOA_END_DECLS
