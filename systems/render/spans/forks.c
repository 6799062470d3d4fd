// A column has one window of open rows. Where a slab or a plane portal parts it, the parts are kept
// on a stack, so each is walked after the window that it came from, and shows behind it.
#include "writing.h"

typedef struct column_state {
    double entry, gate;
    row_range open, open_to_sprites;
} column_state;

typedef struct window {
    scan *scan;
    uint32_t x0, x1;
    span *keeper;
    struct window *next;
    column_state columns[];
} window;

static column_state state_of(const span_writer *writer, uint32_t x, row_range rows,
                             fork_start start) {
    const walker *walk = &writer->walk;
    column_state state = {start == FORK_AT_PORTAL ? stoa__entry_past_plane(walk, x)
                                                  : walk->entry[x],
                          writer->gate[x], rows, rows};
    if (start != FORK_AT_WALL) return state;
    if (rows.top == writer->open[x].top) state.open_to_sprites.top = writer->open_to_sprites[x].top;
    if (rows.bottom == writer->open[x].bottom)
        state.open_to_sprites.bottom = writer->open_to_sprites[x].bottom;
    return state;
}

span *stoa__fork(span_writer *writer, const crossing *at, const row_range *rows, scan *within,
                 fork_start start, const scan_plane *plane) {
    uint32_t count = at->x1 - at->x0;
    window *made =
        stoa_arena_take(&writer->walk.scans.arena, 1, sizeof *made + count * sizeof(column_state));
    span *keeper =
        stoa__new_span(writer, &(crossing){at->scan, at->wall, at->x0, at->x0}, STOA_SURFACE_SKY);
    writer->walk.failed |= !made || !within;
    if (writer->walk.failed) return NULL;
    *made = (window){within, at->x0, at->x1, keeper, writer->forks};
    for (uint32_t i = 0; i < count; i++)
        made->columns[i] = state_of(writer, at->x0 + i, rows[i], start);
    writer->forks = made;
    note_air(writer, at, rows, within, plane);
    return keeper;
}

span *stoa__resume_fork(span_writer *writer) {
    const window *taken = writer->forks;
    if (!taken || writer->walk.failed) return NULL;
    writer->forks = taken->next;
    for (uint32_t x = taken->x0; x < taken->x1; x++) {
        const column_state *state = &taken->columns[x - taken->x0];
        writer->walk.entry[x] = state->entry;
        writer->gate[x] = state->gate;
        writer->open[x] = state->open;
        writer->open_to_sprites[x] = state->open_to_sprites;
    }
    for (uint32_t x = taken->x0; x < taken->x1; x++) {
        uint32_t first = x;
        while (x < taken->x1 && !is_empty(writer->open[x])) x++;
        if (first < x) stoa__walk_resume(&writer->walk, taken->scan, first, x);
    }
    return taken->keeper;
}
