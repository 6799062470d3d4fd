// Tells apart the stacks of slabs that lie over faces, and finds the lines at which slabs end.
#include "builder.h"

#include <stdlib.h>

typedef struct stacked_face {
    slab_stack stack;
    size_t slot;
} stacked_face;

static int by_stack(const void *first, const void *second) {
    slab_stack a = ((const stacked_face *)first)->stack, b = ((const stacked_face *)second)->stack;
    int order = compare_numbers(a.count, b.count);
    for (uint32_t i = 0; i < a.count && !order; i++)
        order = compare_numbers(a.polygons[i], b.polygons[i]);
    return order;
}

// The numbers owe nothing to the order of the faces, which is GEOS's.
bool stoa__number_stacks(builder *builder) {
    size_t slots = builder->has_slabs ? builder->face_count * builder->layer_count : 0, count = 0;
    stacked_face *faces = stoa_arena_take(&builder->scratch, slots, sizeof *faces);
    builder->stacks = stoa_arena_zeroed(&builder->scratch, slots + 1, sizeof(slab_stack));
    builder->stack_numbers = stoa_arena_zeroed(&builder->scratch, slots, sizeof(uint32_t));
    if (!faces || !builder->stacks || !builder->stack_numbers)
        return stoa_fail_memory(builder->err);
    for (size_t slot = 0; slot < slots; slot++)
        if (builder->face_stacks[slot].count)
            faces[count++] = (stacked_face){builder->face_stacks[slot], slot};
    qsort(faces, count, sizeof *faces, by_stack);
    uint32_t number = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || by_stack(&faces[i - 1], &faces[i]))
            builder->stacks[++number] = faces[i].stack;
        builder->stack_numbers[faces[i].slot] = number;
    }
    return true;
}

// Gives the slabs that are on one side of a border and not on the other, and returns how many.
static uint32_t find_ending_slabs(const builder *builder, const border *border, int side,
                                  uint32_t polygons[STOA_MAX_SLABS_IN_SECTOR]) {
    slab_stack own = builder->stacks[border->stacks[side]];
    slab_stack other = builder->stacks[border->stacks[!side]];
    uint32_t count = 0;
    for (uint32_t i = 0, j = 0; i < own.count; i++) {
        while (j < other.count && other.polygons[j] < own.polygons[i]) j++;
        if (j == other.count || other.polygons[j] != own.polygons[i])
            polygons[count++] = own.polygons[i];
    }
    return count;
}

bool stoa__ends_outward_slab(const builder *builder, const border *border, int side) {
    uint32_t polygons[STOA_MAX_SLABS_IN_SECTOR];
    for (uint32_t i = find_ending_slabs(builder, border, side, polygons); i--;)
        if (builder->polygons[polygons[i]].faces_out) return true;
    return false;
}

// With no array, only counts them.
static size_t list_slab_lines(const builder *builder, stoa_slab_line *lines) {
    size_t count = 0;
    for (uint32_t line = 0; builder->has_slabs && line < builder->border_count; line++) {
        const border *border = &builder->borders[line];
        for (int side = 0; side < 2; side++) {
            uint32_t polygons[STOA_MAX_SLABS_IN_SECTOR];
            for (uint32_t i = find_ending_slabs(builder, border, side, polygons); i--; count++)
                if (lines)
                    lines[count] =
                        (stoa_slab_line){.polygon = polygons[i],
                                         .line = line,
                                         .side = (uint32_t)side,
                                         .edge = stoa__edge_under(builder, polygons[i], border)};
        }
    }
    return count;
}

static int by_polygon(const void *first, const void *second) {
    const stoa_slab_line *a = first, *b = second;
    return a->polygon != b->polygon ? compare_numbers(a->polygon, b->polygon)
                                    : compare_numbers(a->line, b->line);
}

bool stoa__plan_slab_lines(builder *builder, stoa_arena *arena, stoa_plan *plan) {
    size_t count = list_slab_lines(builder, NULL);
    stoa_slab_line *lines = stoa_arena_take(arena, count, sizeof *lines);
    if (!lines) return stoa_fail_memory(builder->err);
    list_slab_lines(builder, lines);
    qsort(lines, count, sizeof *lines, by_polygon);
    plan->slab_lines = lines;
    plan->slab_line_count = (uint32_t)count;
    return true;
}
