#include "patches.h"

#include "kernels/sets/portable.h"

column_group stoa__columns_between(const span_light *spot, uint32_t post) {
    const span *part = spot->part;
    const ray_fan *fan = &spot->pic->ray_fan;
    column_group made = {.x0 = post * BLOCK};
    for (uint32_t i = 0, x = made.x0; i < BLOCK; i++, x++) {
        if (x < part->x0 || x >= part->x1) continue;
        made.asides[i / LANES][i % LANES] = (float)fan->asides[x];
        made.top[i] = (int16_t)part->rows[x - part->x0].top;
        made.bottom[i] = (int16_t)part->rows[x - part->x0].bottom;
    }
    return made;
}

static inline column_rows higher(column_rows a, column_rows b) {
    return (column_rows)least_halves((halves)a, (halves)b);
}

static inline column_rows lower(column_rows a, column_rows b) {
    return (column_rows)greatest_halves((halves)a, (halves)b);
}

static inline bool any(column_rows holds) {
    return top_bits((words)holds | (words)holds << 16);
}

static void measure(patch *of, const column_group *columns) {
    words first[2], end[2];
    for (int half = 0; half < 2; half++) {
        floats top = each_float(0), bottom = each_float(INT16_MAX), asides = columns->asides[half];
        for (uint32_t i = 0; i < of->top_count; i++)
            top = greatest(of->tops[i].base + of->tops[i].rate * asides, top);
        for (uint32_t i = 0; i < of->bottom_count; i++)
            bottom = least(of->bottoms[i].base + of->bottoms[i].rate * asides, bottom);
        first[half] = words_of(least(top, each_float(INT16_MAX)));
        end[half] = words_of(greatest(bottom, each_float(0)));
    }
    column_rows x = (column_rows){0, 1, 2, 3, 4, 5, 6, 7} + (int16_t)columns->x0;
    of->first = (column_rows)narrow(first[0], first[1]);
    of->end =
        (column_rows)narrow(end[0], end[1]) & (x >= (int16_t)of->x0) & (x <= (int16_t)(of->x1 - 1));
}

// Those that have any of some rows.
static patch *patches_near(patch *all, const column_group *columns, column_rows top,
                           column_rows bottom) {
    patch *near = NULL;
    for (patch *at = all; at; at = at->next) {
        if (at->x0 >= columns->x0 + BLOCK || at->x1 <= columns->x0) continue;
        measure(at, columns);
        if (!any(lower(at->first, top) < higher(at->end, bottom))) continue;
        at->next_near = near;
        near = at;
    }
    return near;
}

// Each round takes in the patches that touch the rows that are covered so far.
static bool cover(const patch *near, column_rows top, column_rows bottom) {
    for (column_rows before = top - 1; any(top != before) && any(top < bottom);) {
        before = top;
        for (const patch *at = near; at; at = at->next_near)
            top = lower(top, at->end & (at->first <= top));
    }
    return !any(top < bottom);
}

coverage stoa__measure_patches(aimed_light *light, const column_group *columns) {
    column_rows top = lower(columns->top, (column_rows){0} + (int16_t)light->rows.top);
    column_rows bottom = higher(columns->bottom, (column_rows){0} + (int16_t)light->rows.bottom);
    light->near_patches =
        light->is_whole ? NULL : patches_near(light->patches, columns, top, bottom);
    if (!light->is_whole && !light->near_patches) return COVERS_NONE;
    light->near_shadows = patches_near(light->shadows, columns, top, bottom);
    if (!light->near_shadows)
        return light->is_whole || cover(light->near_patches, top, bottom) ? COVERS_ALL
                                                                          : COVERS_SOME;
    return cover(light->near_shadows, top, bottom) ? COVERS_NONE : COVERS_SOME;
}

// Adds a run to others, joining any that it touches. Returns the new count.
static uint32_t add_run(row_range *runs, uint32_t count, row_range added) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (runs[i].bottom < added.top || runs[i].top > added.bottom)
            runs[kept++] = runs[i];
        else
            added =
                (row_range){LESSER(added.top, runs[i].top), GREATER(added.bottom, runs[i].bottom)};
    }
    runs[kept] = added;
    return kept + 1;
}

// Takes a run from others. Returns the new count.
static uint32_t remove_run(row_range *runs, uint32_t count, row_range removed) {
    uint32_t kept = 0;
    row_range rest = {0};
    for (uint32_t i = 0; i < count; i++) {
        row_range over = {runs[i].top, LESSER(runs[i].bottom, removed.top)};
        row_range under = {GREATER(runs[i].top, removed.bottom), runs[i].bottom};
        if (over.top < over.bottom && under.top < under.bottom) rest = under;
        if (over.top < over.bottom)
            runs[kept++] = over;
        else if (under.top < under.bottom)
            runs[kept++] = under;
    }
    if (rest.top < rest.bottom) runs[kept++] = rest;
    return kept;
}

static row_range rows_in(const patch *at, uint32_t x, row_range rows) {
    return overlap_of((row_range){(uint16_t)at->first[x % BLOCK], (uint16_t)at->end[x % BLOCK]},
                      rows);
}

uint32_t stoa__find_runs(const aimed_light *light, uint32_t x, row_range rows, row_range *runs) {
    runs[0] = rows;
    uint32_t count = light->is_whole;
    for (const patch *at = light->near_patches; at; at = at->next_near) {
        row_range lit = rows_in(at, x, rows);
        if (lit.top < lit.bottom) count = add_run(runs, count, lit);
    }
    for (const patch *at = light->near_shadows; at && count; at = at->next_near) {
        row_range dark = rows_in(at, x, rows);
        if (dark.top < dark.bottom) count = remove_run(runs, count, dark);
    }
    return count;
}
