// Turns lines into a graph of sides that meet at shared vertices.
#include "level_internal.h"

#include <string.h>
#include <xxhash.h>

// An open-addressed table of vertex numbers.
typedef struct vertex_table {
    uint32_t *slots;
    size_t mask;
} vertex_table;

static uint32_t weld(level_draft *draft, vertex_table table, stoa_vec2 point, uint32_t group) {
    point = (stoa_vec2){point.x + 0.0f, point.y + 0.0f}; // Makes -0 hash as 0 does.
    for (size_t at = XXH3_64bits_withSeed(&point, sizeof point, group);; at++) {
        uint32_t *slot = &table.slots[at & table.mask];
        if (*slot == STOA_NONE) {
            draft->vertices[draft->vertex_count] = point;
            draft->vertex_groups[draft->vertex_count] = group;
            return *slot = draft->vertex_count++;
        }
        if (draft->vertices[*slot].x == point.x && draft->vertices[*slot].y == point.y &&
            draft->vertex_groups[*slot] == group)
            return *slot;
    }
}

bool stoa__draft_begin(level_draft *draft) {
    size_t ends = 2 * (size_t)draft->desc->line_count, slot_count = 2;
    while (slot_count < ends + ends / 2) slot_count *= 2;
    vertex_table table = {stoa_arena_take(draft->scratch, slot_count, sizeof(uint32_t)),
                          slot_count - 1};
    draft->vertices = stoa_arena_take(draft->scratch, ends, sizeof *draft->vertices);
    draft->vertex_groups = stoa_arena_take(draft->scratch, ends, sizeof(uint32_t));
    draft->sides = stoa_arena_take(draft->scratch, ends, sizeof *draft->sides);
    if (!table.slots || !draft->vertices || !draft->vertex_groups || !draft->sides) return false;
    memset(table.slots, 0xff, slot_count * sizeof *table.slots);

    for (uint32_t i = 0; i < draft->desc->line_count; i++) {
        const stoa_line_desc *line = &draft->desc->lines[i];
        uint32_t start = weld(draft, table, line->start, line->start_group);
        uint32_t end = weld(draft, table, line->end, line->end_group);
        if (start == end) continue;
        uint32_t back = line->two_sided ? line->back.sector : STOA_NONE;
        draft->sides[draft->side_count++] =
            (draft_side){start, end, line->front.sector, i, 2 * i, STOA_NONE, false};
        draft->sides[draft->side_count++] =
            (draft_side){end, start, back, i, 2 * i + 1, STOA_NONE, false};
    }
    return true;
}

// A counting sort.
bool stoa__sort_into_buckets(stoa_arena *arena, const uint32_t *keys, uint32_t count,
                             uint32_t bucket_count, buckets *sorted) {
    sorted->first = stoa_arena_zeroed(arena, (size_t)bucket_count + 1, sizeof(uint32_t));
    if (!sorted->first) return false;
    for (uint32_t i = 0; i < count; i++)
        if (keys[i] != STOA_NONE) sorted->first[keys[i]]++;
    for (uint32_t key = 0; key < bucket_count; key++) sorted->first[key + 1] += sorted->first[key];
    sorted->items = stoa_arena_take(arena, sorted->first[bucket_count], sizeof(uint32_t));
    if (!sorted->items) return false;
    for (uint32_t i = count; i-- > 0;)
        if (keys[i] != STOA_NONE) sorted->items[--sorted->first[keys[i]]] = i;
    return true;
}

static bool group_sides(const level_draft *draft, bool by_sector, buckets *groups) {
    uint32_t *keys = stoa_arena_take(draft->scratch, draft->side_count, sizeof *keys);
    if (!keys) return false;
    for (uint32_t side = 0; side < draft->side_count; side++)
        keys[side] = by_sector ? draft->sides[side].sector : draft->sides[side].from;
    return stoa__sort_into_buckets(draft->scratch, keys, draft->side_count,
                                   by_sector ? draft->desc->sector_count : draft->vertex_count,
                                   groups);
}

bool stoa__sides_by_sector(const level_draft *draft, buckets *groups) {
    return group_sides(draft, true, groups);
}

bool stoa__sides_by_vertex(const level_draft *draft, buckets *groups) {
    return group_sides(draft, false, groups);
}
