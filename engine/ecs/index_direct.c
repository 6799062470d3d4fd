// Lays out the ranges of a direct index.
#include "index_forms.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LANES = 64,
    SPARE_SLOTS = 16, // Beyond half again, on the side where a range grows.
    // It may have this many entries, and this many more for each row.
    FREE_ENTRIES = 4096,
    MOST_ENTRIES_A_ROW = 32,
};

typedef struct lane_slots {
    uint32_t lane, first, end;
} lane_slots;

typedef struct layout {
    lane_slots lanes[MOST_LANES];
    uint32_t count;
} layout;

// Returns the lane that now holds the id's slot, or NULL if there are too many.
static lane_slots *include(layout *plan, stoa_entity id) {
    uint32_t slot = stoa__slot_of(id);
    lane_slots *at = plan->lanes;
    while (at < plan->lanes + plan->count && at->lane != stoa__lane_of(id)) at++;
    if (at == plan->lanes + MOST_LANES) return NULL;
    if (at == plan->lanes + plan->count)
        plan->lanes[plan->count++] = (lane_slots){stoa__lane_of(id), slot, slot + 1};
    if (slot < at->first) at->first = slot;
    if (slot >= at->end) at->end = slot + 1;
    return at;
}

// The fewest low bits that tell the lanes apart, as a mask; or STOA__LOW_LANES if none do.
static uint32_t choose_mask(const layout *plan) {
    uint32_t mask = 0;
    for (uint32_t i = 0; i < plan->count; i++)
        for (uint32_t k = 0; k < i; k++)
            while (!((plan->lanes[i].lane ^ plan->lanes[k].lane) & mask)) mask = 2 * mask + 1;
    return mask < STOA__LOW_LANES ? mask : STOA__LOW_LANES;
}

// Makes an empty index of that layout, unless it would have more than `most` entries.
static stoa__fit lay_out(const layout *plan, size_t most, stoa__index *fresh) {
    size_t size = 0;
    for (uint32_t i = 0; i < plan->count; i++) size += plan->lanes[i].end - plan->lanes[i].first;
    uint32_t mask = choose_mask(plan);
    if (size > most || mask == STOA__LOW_LANES) return STOA__TOO_SPARSE;
    *fresh = (stoa__index){.entries = calloc(size + 1, sizeof(uint32_t)),
                           .ranges = calloc(mask + 1, sizeof(stoa__range)),
                           .range_mask = mask};
    if (!fresh->entries || !fresh->ranges) {
        stoa__index_release(fresh);
        return STOA__NO_MEMORY;
    }
    for (const lane_slots *at = plan->lanes; at < plan->lanes + plan->count; at++) {
        fresh->ranges[at->lane & mask] =
            (stoa__range){stoa__id(0, at->lane, at->first).bits, at->end - at->first,
                          fresh->entries + fresh->size};
        fresh->size += at->end - at->first;
    }
    fresh->only = *fresh->ranges;
    return STOA__FITS;
}

static size_t most_entries(uint32_t rows) {
    return FREE_ENTRIES + (size_t)rows * MOST_ENTRIES_A_ROW;
}

// Lanes that are empty for now keep their ranges, as they may be filled again in each tick.
stoa__fit stoa__direct_widen(stoa__index *index, stoa_entity id, uint32_t rows) {
    layout plan = {.count = 0};
    const stoa__range *end = index->ranges + index->range_mask + 1;
    for (const stoa__range *range = index->ranges; range < end; range++)
        if (range->count)
            include(&plan, (stoa_entity){range->first})->end += (uint32_t)range->count - 1;
    lane_slots *grown = include(&plan, id);
    if (!grown) return STOA__TOO_SPARSE;
    uint32_t spare = (grown->end - grown->first) / 2 + SPARE_SLOTS;
    if (grown->first == stoa__slot_of(id))
        grown->first -= spare < grown->first ? spare : grown->first;
    if (grown->end == stoa__slot_of(id) + 1)
        grown->end =
            grown->end + spare < STOA_MAX_ENTITIES ? grown->end + spare : STOA_MAX_ENTITIES;

    stoa__index wider;
    stoa__fit fit = lay_out(&plan, most_entries(rows), &wider);
    if (fit != STOA__FITS) return fit;
    for (const stoa__range *range = index->ranges; range < end; range++)
        if (range->count)
            memcpy(stoa__direct_place(&wider, (stoa_entity){range->first}),
                   stoa__direct_place(index, (stoa_entity){range->first}),
                   range->count * sizeof *index->entries);
    stoa__index_release(index);
    *index = wider;
    return STOA__FITS;
}

// It must fit twice over, or the next id might call for another rebuilding.
stoa__fit stoa__direct_rebuild(stoa__index *index, const stoa_entity *ids, uint32_t count) {
    layout plan = {.count = 0};
    for (uint32_t row = 0; row < count; row++)
        if (!include(&plan, ids[row])) return STOA__TOO_SPARSE;
    stoa__index fresh;
    stoa__fit fit = lay_out(&plan, most_entries(count) / 2, &fresh);
    if (fit != STOA__FITS) return fit;
    for (uint32_t row = 0; row < count; row++) stoa__direct_set(&fresh, ids[row], row);
    stoa__index_release(index);
    *index = fresh;
    return STOA__FITS;
}
