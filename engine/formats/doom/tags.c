// Finds sectors by tag and lines by id, so that no special has to search the whole map.
#include "doom/specials.h"

#include <stdlib.h>

static int by_tag(const void *left, const void *right) {
    const tagged *a = left, *b = right;
    if (a->tag != b->tag) return a->tag < b->tag ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

static bool add_tag(tag_index *index, long tag, uint32_t bearer) {
    return tag <= 0 || tag > INT32_MAX || stoa_array_add(*index, (tagged){(int32_t)tag, bearer});
}

static bool add_tags(tag_index *index, int32_t tag, const char *more, uint32_t bearer) {
    bool added = add_tag(index, tag, bearer);
    char *end;
    for (; added && more; more = end == more ? NULL : end)
        added = add_tag(index, strtol(more, &end, 10), bearer);
    return added;
}

static void sort(tag_index *index) {
    if (index->count) qsort(index->items, index->count, sizeof *index->items, by_tag);
}

// Scrollers, forces and transfers take 0 for a tag like any other. By `hexen_numbers`.
static const struct {
    const uint16_t *sectors, *lines;
} any_tag[] = {
    {NUMBERS(213, 214, 215, 216, 217, 223, 224, 225, 226, 242, 245, 246, 247, 248, 250, 251, 252,
             253, 261),
     NUMBERS(218, 249, 254)},
    {NUMBERS(209, 210, 211, 218, 219, 220, 223, 224), NUMBERS(222)},
};

bool stoa__doom_index_tags(doom_map *doom) {
    const doom_sector *sectors = doom->sectors.items;
    doom_line *lines = doom->lines.items;
    int32_t untagged = 0, no_id = 0;
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        doom_line *line = &lines[i];
        if (line->args[0] || !line->special) continue;
        if (!doom->hexen_numbers && stoa__acts_on_untagged(line)) untagged = DOOM_UNTAGGED;
        if (is_listed(any_tag[doom->hexen_numbers].sectors, line->special))
            line->args[0] = untagged = DOOM_UNTAGGED;
        if (is_listed(any_tag[doom->hexen_numbers].lines, line->special))
            line->args[0] = no_id = DOOM_UNTAGGED;
    }
    for (uint32_t i = 0; i < doom->sectors.count; i++)
        if (!add_tags(&doom->sector_tags, sectors[i].tag ? sectors[i].tag : untagged,
                      sectors[i].more_tags, i))
            return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < doom->lines.count; i++)
        if (!add_tags(&doom->line_ids, lines[i].id > 0 ? lines[i].id : no_id, lines[i].more_ids, i))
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

void stoa__tag_range(doom_map *doom, const tag_index *index, int32_t tag, const tagged **first,
                     const tagged **end) {
    *first = *end = index->items;
    if (!index->count || doom->tags_visited > DOOM_MAX_TAG_VISITS) return;
    *first += count_below(index, tag);
    *end += count_below(index, (int64_t)tag + 1);
    doom->tags_visited += (uint64_t)(*end - *first);
}
