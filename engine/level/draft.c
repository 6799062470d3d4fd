// Turns lines into a graph of sides that meet at shared vertices.
#include "level_internal.h"

#include <string.h>
#include <xxhash.h>

// An open-addressed table of vertex numbers.
typedef struct vertex_table {
    uint32_t *slots;
    size_t mask;
} vertex_table;

static uint32_t weld(level_draft *draft, vertex_table table, stoa_vec2 point) {
    point = (stoa_vec2){point.x + 0.0f, point.y + 0.0f}; // Makes -0 hash as 0 does.
    for (size_t at = XXH3_64bits(&point, sizeof point);; at++) {
        uint32_t *slot = &table.slots[at & table.mask];
        if (*slot == STOA_NONE) {
            draft->vertices[draft->vertex_count] = point;
            return *slot = draft->vertex_count++;
        }
        if (draft->vertices[*slot].x == point.x && draft->vertices[*slot].y == point.y)
            return *slot;
    }
}

bool stoa__draft_begin(level_draft *draft) {
    size_t ends = 2 * (size_t)draft->desc->line_count, slot_count = 2;
    while (slot_count < ends + ends / 2) slot_count *= 2;
    vertex_table table = {stoa_arena_take(draft->scratch, slot_count, sizeof(uint32_t)),
                          slot_count - 1};
    draft->vertices = stoa_arena_take(draft->scratch, ends, sizeof *draft->vertices);
    draft->sides = stoa_arena_take(draft->scratch, ends, sizeof *draft->sides);
    if (!table.slots || !draft->vertices || !draft->sides) return false;
    memset(table.slots, 0xff, slot_count * sizeof *table.slots);

    for (uint32_t i = 0; i < draft->desc->line_count; i++) {
        const stoa_line_desc *line = &draft->desc->lines[i];
        uint32_t start = weld(draft, table, line->start), end = weld(draft, table, line->end);
        if (start == end) continue;
        uint32_t back = line->two_sided ? line->back.sector : STOA_NONE;
        draft->sides[draft->side_count++] =
            (draft_side){start, end, line->front.sector, i, 2 * i, STOA_NONE};
        draft->sides[draft->side_count++] = (draft_side){end, start, back, i, 2 * i + 1, STOA_NONE};
    }
    return true;
}

static uint32_t key_of(const level_draft *draft, uint32_t side, bool by_sector) {
    return by_sector ? draft->sides[side].sector : draft->sides[side].from;
}

// A counting sort, which leaves out sides that have no key.
static bool group_sides(const level_draft *draft, bool by_sector, side_groups *groups) {
    uint32_t group_count = by_sector ? draft->desc->sector_count : draft->vertex_count;
    groups->first = stoa_arena_zeroed(draft->scratch, (size_t)group_count + 1, sizeof(uint32_t));
    groups->items = stoa_arena_take(draft->scratch, draft->side_count, sizeof(uint32_t));
    if (!groups->first || !groups->items) return false;
    for (uint32_t side = 0; side < draft->side_count; side++) {
        uint32_t key = key_of(draft, side, by_sector);
        if (key != STOA_NONE) groups->first[key]++;
    }
    for (uint32_t group = 0; group < group_count; group++)
        groups->first[group + 1] += groups->first[group];
    for (uint32_t side = draft->side_count; side-- > 0;) {
        uint32_t key = key_of(draft, side, by_sector);
        if (key != STOA_NONE) groups->items[--groups->first[key]] = side;
    }
    return true;
}

bool stoa__sides_by_sector(const level_draft *draft, side_groups *groups) {
    return group_sides(draft, true, groups);
}

bool stoa__sides_by_vertex(const level_draft *draft, side_groups *groups) {
    return group_sides(draft, false, groups);
}
