// Numbers the sectors, in the polygons' order. A polygon that still shows becomes one for each
// different stack of slabs over it, and a slab becomes its control sector.
#include "builder.h"

#include <stdlib.h>
#include <string.h>

typedef struct piece {
    uint32_t polygon, stack;
} piece;

typedef struct piece_list {
    piece *pieces; // Once sorted, one for each sector.
    size_t count;
    size_t slab_count;
} piece_list;

static int by_piece(const void *first, const void *second) {
    const piece *a = first, *b = second;
    return a->polygon != b->polygon ? compare_numbers(a->polygon, b->polygon)
                                    : compare_numbers(a->stack, b->stack);
}

static void keep_one_of_each(piece_list *list) {
    qsort(list->pieces, list->count, sizeof(piece), by_piece);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!kept || by_piece(&list->pieces[kept - 1], &list->pieces[i]))
            list->pieces[kept++] = list->pieces[i];
    list->count = kept;
}

static bool list_pieces(builder *builder, piece_list *list) {
    list->pieces = stoa_arena_take(
        &builder->scratch, 2 * builder->border_count + builder->polygon_count, sizeof(piece));
    bool *is_listed = stoa_arena_zeroed(&builder->scratch, builder->polygon_count, sizeof(bool));
    if (!list->pieces || !is_listed) return false;
    for (const border *at = builder->borders; at < builder->borders + builder->border_count; at++)
        for (int side = 0; side < 2; side++)
            if (is_open(builder, at->polygons[side]))
                list->pieces[list->count++] = (piece){at->polygons[side], at->stacks[side]};
    keep_one_of_each(list);
    for (size_t i = list->count; i--;) {
        slab_stack stack = builder->stacks[list->pieces[i].stack];
        list->slab_count += stack.count;
        for (uint32_t j = 0; j < stack.count; j++) {
            if (!is_listed[stack.polygons[j]])
                list->pieces[list->count++] = (piece){stack.polygons[j], 0};
            is_listed[stack.polygons[j]] = true;
        }
    }
    keep_one_of_each(list);
    return true;
}

static void give_borders_sectors(builder *builder, const piece_list *list) {
    for (border *at = builder->borders; at < builder->borders + builder->border_count; at++)
        for (int side = 0; side < 2; side++) {
            const piece *found = bsearch(&(piece){at->polygons[side], at->stacks[side]},
                                         list->pieces, list->count, sizeof(piece), by_piece);
            at->sectors[side] = found ? (uint32_t)(found - list->pieces) : STOA_NONE;
        }
}

static void lay_slabs(const builder *builder, const piece_list *list, const uint32_t *numbers,
                      stoa_slab *slabs) {
    for (uint32_t sector = 0; sector < list->count; sector++) {
        slab_stack stack = builder->stacks[list->pieces[sector].stack];
        for (uint32_t i = 0; i < stack.count; i++) {
            const stoa_polygon *slab = &builder->polygons[stack.polygons[i]];
            *slabs++ = (stoa_slab){.sector = sector,
                                   .control = numbers[stack.polygons[i]],
                                   .flags = slab->slab_flags | STOA_SLAB_INVERTED,
                                   .side = slab->sides.texture ? slab->sides : slab->walls,
                                   .translucency = slab->translucency};
        }
    }
}

bool stoa__plan_sectors(builder *builder, stoa_arena *arena, stoa_plan *plan) {
    piece_list list = {0};
    if (!list_pieces(builder, &list)) return stoa_fail_memory(builder->err);
    if (list.slab_count > STOA_LEVEL_MAX_COUNT)
        return stoa_fail(builder->err, STOA_ERR_LIMIT, "the slabs are cut into more than %d pieces",
                         STOA_LEVEL_MAX_COUNT);
    uint32_t *numbers = stoa_arena_take(arena, builder->polygon_count, sizeof *numbers);
    stoa_sector *sectors = stoa_arena_take(arena, list.count, sizeof *sectors);
    stoa_slab *slabs = stoa_arena_take(arena, list.slab_count, sizeof *slabs);
    if (!numbers || !sectors || !slabs) return stoa_fail_memory(builder->err);
    memset(numbers, 0xff, builder->polygon_count * sizeof *numbers);
    for (uint32_t i = 0; i < list.count; i++) {
        uint32_t polygon = list.pieces[i].polygon;
        sectors[i] = builder->polygons[polygon].sector;
        sectors[i].flags = builder->polygons[polygon].is_slab ? STOA_SECTOR_SLAB : 0;
        sectors[i].group = builder->polygons[polygon].group;
        if (numbers[polygon] == STOA_NONE)
            numbers[polygon] = i;
        else
            sectors[i].flags |= STOA_SECTOR_PIECE;
    }
    give_borders_sectors(builder, &list);
    lay_slabs(builder, &list, numbers, slabs);
    plan->sectors = numbers;
    plan->level.sectors = sectors;
    plan->level.sector_count = (uint32_t)list.count;
    plan->level.slabs = slabs;
    plan->level.slab_count = (uint32_t)list.slab_count;
    return true;
}
