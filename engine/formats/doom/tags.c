// Finds sectors by tag and lines by id, so that no special has to search the whole map.
#include "doom/doom_map.h"

#include <stdlib.h>

static int by_tag(const void *left, const void *right) {
    const tagged *a = left, *b = right;
    if (a->tag != b->tag) return a->tag < b->tag ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

static bool add_tag(tag_index *index, long tag, uint32_t bearer) {
    return tag <= 0 || tag > INT32_MAX || APPEND(*index, (tagged){(int32_t)tag, bearer});
}

static bool add_sector_tags(doom_map *doom, uint32_t index) {
    const doom_sector *sector = &doom->sectors.items[index];
    bool added = add_tag(&doom->sector_tags, sector->tag, index);
    char *end;
    for (const char *next = sector->more_tags; added && next; next = end == next ? NULL : end)
        added = add_tag(&doom->sector_tags, strtol(next, &end, 10), index);
    return added;
}

static void sort(tag_index *index) {
    if (index->count) qsort(index->items, index->count, sizeof *index->items, by_tag);
}

bool stoa__doom_index_tags(doom_map *doom) {
    for (uint32_t i = 0; i < doom->sectors.count; i++)
        if (!add_sector_tags(doom, i)) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < doom->lines.count; i++)
        if (!add_tag(&doom->line_ids, doom->lines.items[i].id, i))
            return stoa_fail_memory(doom->err);
    sort(&doom->sector_tags);
    sort(&doom->line_ids);
    return true;
}

static uint32_t count_below(const tag_index *index, int64_t tag) {
    uint32_t low = 0, high = index->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (index->items[middle].tag < tag)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void stoa__tag_range(const tag_index *index, int32_t tag, const tagged **first,
                     const tagged **end) {
    *first = *end = index->items;
    if (!index->count) return;
    *first += count_below(index, tag);
    *end += count_below(index, (int64_t)tag + 1);
}
