// The forms in which `profile` gives a finished comparison.
#pragma once

#include "profile/trial.h"

void print_summary(const comparison *all);
void print_tables(const comparison *all);
bool print_comparison_as_json(const comparison *all, stoa_error *err);
bool write_plot(const comparison *all, const char *path, stoa_error *err);

enum {
    MOST_RANKED = 8
};

typedef struct ranking {
    struct ranked_system {
        uint32_t system;
        double ms;
    } items[MOST_RANKED]; // The costliest first.
    uint32_t count;
} ranking;

// Keeps the `most` costliest of those that it is given, and none under `least_ms`.
static inline void rank_system(ranking *ranked, uint32_t most, double least_ms, uint32_t system,
                               double ms) {
    if (ms <= 0 || ms < least_ms) return;
    uint32_t place = ranked->count < most ? ranked->count++ : most;
    for (; place && ranked->items[place - 1].ms < ms; place--)
        if (place < most) ranked->items[place] = ranked->items[place - 1];
    if (place < most) ranked->items[place] = (struct ranked_system){system, ms};
}

// Milliseconds to about three figures, for "%.*f".
#define MS(ms) ((ms) >= 100 ? 0 : (ms) >= 10 ? 1 : (ms) >= 1 ? 2 : (ms) >= 0.1 ? 3 : 4), (ms)

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
