#include "writing.h"

#include <string.h>

span *stoa__new_edge(span_writer *writer, const crossing *at, const row_range *rows,
                     const scan *behind, const scan_plane *plane) {
    span *made = stoa__new_span(writer, at, STOA_SURFACE_MIDDLE);
    if (!made) return NULL;
    memcpy(made->rows, rows, (at->x1 - at->x0) * sizeof *rows);
    made->behind = behind;
    made->plane = plane;
    return made;
}

void stoa__add_fog_edge(span_writer *writer, const crossing *at, const row_range *rows,
                        const scan *behind, const scan_plane *plane) {
    const stoa_sector *near = air_of(writer->pic, at->scan), *far = air_of(writer->pic, behind);
    // Fog fades in mirrors, as all else does.
    if (near->fog_distance == far->fog_distance && is_same_color(near->fog, far->fog) &&
        at->scan->view->mirrors == behind->view->mirrors)
        return;
    span *made = stoa__new_edge(writer, at, rows, behind, plane);
    if (!made) return;
    *writer->fog_edges = made;
    writer->fog_edges = &made->next;
}
