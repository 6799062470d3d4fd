#include <stoa/clock.h>

#include <errno.h>
#include <time.h>

uint64_t stoa_clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * STOA_SECOND + (uint64_t)now.tv_nsec;
}

void stoa_clock_sleep(uint64_t duration) {
    stoa_clock_sleep_until(stoa_clock_now() + duration);
}

void stoa_clock_sleep_until(uint64_t time) {
    struct timespec until = {(time_t)(time / STOA_SECOND), (long)(time % STOA_SECOND)};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) continue;
}
