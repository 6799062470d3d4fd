// An index's life, and the choice between its two forms.
#include "copy.h"
#include "index_forms.h"

#include <stdlib.h>
#include <string.h>

bool stoa__index_init(stoa__index *index) {
    *index = (stoa__index){.entries = calloc(1, sizeof(uint32_t)),
                           .ranges = calloc(1, sizeof(stoa__range))};
    return index->entries && index->ranges;
}

void stoa__index_release(stoa__index *index) {
    free(index->entries);
    free(index->ranges);
}

// It keeps its form, as a replica fills it again with much the same ids.
void stoa__index_clear(stoa__index *index) {
    memset(index->entries, 0, index->size * sizeof *index->entries);
}

bool stoa__index_copy(stoa__index *to, const stoa__index *from, stoa__copies *later) {
    size_t entry_bytes = from->size * sizeof *from->entries;
    size_t range_bytes = (from->range_mask + 1) * sizeof *from->ranges;
    stoa__index copy = *to;
    if (from->size != to->size || from->range_mask != to->range_mask) {
        copy = (stoa__index){.entries = malloc(entry_bytes + 1), .ranges = malloc(range_bytes)};
        bool made = copy.entries && copy.ranges;
        stoa__index_release(made ? to : &copy);
        if (!made) return false;
    }
    *to = *from;
    to->entries = stoa__copy_later(later, copy.entries, from->entries, entry_bytes);
    to->ranges = memcpy(copy.ranges, from->ranges, range_bytes);
    for (stoa__range *range = to->ranges; range <= to->ranges + to->range_mask; range++)
        if (range->count) range->entries = to->entries + (range->entries - from->entries);
    to->only = *to->ranges;
    return true;
}

bool stoa__index_add(stoa__index *index, const stoa_entity *ids, uint32_t row) {
    stoa__fit fit = STOA__TOO_SPARSE;
    if (!index->salt) {
        bool covers = stoa__index_covers(index, ids[row]);
        fit = covers ? STOA__FITS : stoa__direct_widen(index, ids[row], row + 1);
        if (fit == STOA__FITS) stoa__direct_set(index, ids[row], row);
    } else if (stoa__mixed_add(index, ids, row)) {
        return true;
    }
    if (fit == STOA__TOO_SPARSE) fit = stoa__direct_rebuild(index, ids, row + 1);
    return fit == STOA__TOO_SPARSE ? stoa__mixed_rebuild(index, ids, row + 1) : fit == STOA__FITS;
}
