#pragma once

#include <stoa/clock.h>

// Waits until the condition holds, and fails the test if it does not within a minute.
#define TEST_AWAIT(condition)                                                                      \
    for (uint64_t deadline_ = stoa_clock_now() + 60 * STOA_SECOND; !(condition);                   \
         stoa_clock_sleep(5 * STOA_MILLISECOND))                                                   \
    cr_assert_lt(stoa_clock_now(), deadline_, "never so: %s", #condition)
