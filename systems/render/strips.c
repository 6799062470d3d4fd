#include "strips.h"

#include <stdlib.h>

enum {
    // Several each, so that a worker that falls behind leaves its share to the others.
    STRIPS_PER_WORKER = 8,
    // Columns. Each strip repeats some work for every sector in it.
    NARROWEST_ON_AVERAGE = 16,
};

static bool cut_evenly(strip_set *set, uint32_t width, uint32_t count) {
    stoa__strips_release(set);
    strip *strips = calloc(count, sizeof(strip)), *previous = calloc(count, sizeof(strip));
    *set = (strip_set){strips, previous, 0, width};
    if (!strips || !previous) return false;
    set->count = count;
    for (uint32_t i = 0; i < count; i++)
        strips[i].buffer = (span_buffer){.x0 = width * i / count, .x1 = width * (i + 1) / count};
    return true;
}

// Every column counts for something, so that no strip grows without bound.
static double cost_of(const strip *old, double per_column) {
    return (double)old->nanoseconds + per_column * (old->buffer.x1 - old->buffer.x0);
}

static void cut_by_cost(strip_set *set) {
    strip *old = set->strips, *last = old + set->count - 1;
    set->strips = set->previous;
    set->previous = old;
    double total = 1;
    for (uint32_t i = 0; i < set->count; i++) total += (double)old[i].nanoseconds;
    double per_column = total / set->width / 2, share = total * 1.5 / set->count, passed = 0;
    for (uint32_t i = 0, x0 = 0; i < set->count; i++) {
        double goal = share * (i + 1);
        for (; old < last && passed + cost_of(old, per_column) < goal; old++)
            passed += cost_of(old, per_column);
        double part = clamp((goal - passed) / cost_of(old, per_column), 0, 1);
        uint32_t x1 = old->buffer.x0 + (uint32_t)(part * (old->buffer.x1 - old->buffer.x0));
        x1 = i + 1 == set->count ? set->width : GREATER(x1, x0);
        set->strips[i] = (strip){.buffer = {.x0 = x0, .x1 = x1}};
        x0 = x1;
    }
}

bool stoa__cut_strips(strip_set *set, uint32_t width, uint32_t workers) {
    uint32_t count = LESSER(workers * STRIPS_PER_WORKER, width / NARROWEST_ON_AVERAGE + 1);
    if (set->width != width || set->count != count) return cut_evenly(set, width, count);
    cut_by_cost(set);
    return true;
}

void stoa__strips_release(strip_set *set) {
    free(set->strips);
    free(set->previous);
    *set = (strip_set){0};
}
