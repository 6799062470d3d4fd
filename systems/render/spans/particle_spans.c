// What particles need to know of the walk.
#include "writing.h"

#include "particles/particles.h"

void stoa__note_visit(span_writer *writer, const crossing *at) {
    if (!writer->pic->particles->occupancy.first[at->scan->sector]) return;
    visit *last = writer->buffer->visits;
    if (last && last->scan == at->scan) {
        last->x0 = LESSER(last->x0, at->x0);
        last->x1 = GREATER(last->x1, at->x1);
        return;
    }
    visit made = {.scan = at->scan, .x0 = at->x0, .x1 = at->x1, .next = last};
    writer->buffer->visits = stoa_arena_copy(&writer->walk.scans.arena, &made, 1, sizeof made);
    writer->walk.failed |= !writer->buffer->visits;
}

void stoa__add_gate(span_writer *writer, const crossing *at, const row_range *rows,
                    const scan *behind, const scan_plane *plane) {
    span *made = stoa__new_edge(writer, at, rows, behind, plane);
    if (!made) return;
    made->next = writer->buffer->gates;
    writer->buffer->gates = made;
}
