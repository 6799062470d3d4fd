// The floors and ceilings of a storey. A ray meets the nearest, and the nearer a plane is to the
// height of the eye the further from the horizon are the rows in which it is the one.
#include "writing.h"

#include <string.h>

// One plane on its way to being a span.
typedef struct plane_job {
    span_writer *writer;
    const crossing *at;
    const scan_plane *plane;
    bool is_floor;
} plane_job;

// By aside: the rise of the rays that meet two planes at once.
static linear rise_to_both(seen_plane one, seen_plane other) {
    double gap = fabs(one.height - other.height) > 1e-9 ? one.height - other.height : -1e-9;
    return rise_to(one, (linear){(other.tilt.base - one.tilt.base) / gap,
                                 (other.tilt.rate - one.tilt.rate) / gap});
}

// Gives back the rows in which another plane is nearer.
static void yield_to(const plane_job *job, span *made, const scan_plane *other) {
    linear edge = row_of_rise(job->writer->pic, rise_to_both(job->plane->seen, other->seen));
    for (uint32_t x = made->x0; x < made->x1; x++) {
        row_range *rows = &made->rows[x - made->x0], *open = &job->writer->open[x];
        uint16_t row = (uint16_t)row_within(edge, job->writer->pic->ray_fan.asides[x], *rows);
        if (job->is_floor)
            rows->top = open->bottom = row;
        else
            rows->bottom = open->top = row;
    }
}

// Those that have yet to take their rows: the ceilings are taken from the top, and then the floors
// from the bottom.
static void yield_to_later(const plane_job *job, span *made) {
    const storey *own = job->at->scan->storey;
    const scan_plane *other = job->is_floor ? own->bounds + own->ceiling_count : job->plane + 1;
    for (; other < (job->is_floor ? job->plane : own->bounds + own->bound_count); other++)
        if (faces_eye(other, is_floor_of(own, other)) && !(other->look->sky && !other->slab))
            yield_to(job, made, other);
}

static void add_opaque(const plane_job *job, span *made) {
    (job->is_floor ? add_below : add_above)(job->writer, made);
}

// The same surface in fewer columns.
static span *part_of(span_writer *writer, const span *whole, uint32_t x0, uint32_t x1) {
    span *made = stoa__new_span(writer, &(crossing){(scan *)whole->scan, whole->wall, x0, x1},
                                whole->surface);
    if (!made) return NULL;
    made->plane = whole->plane;
    memcpy(made->rows, whole->rows + (x0 - whole->x0), (x1 - x0) * sizeof(row_range));
    return made;
}

static void look_through_portal(const plane_job *job, const span *made) {
    span_writer *writer = job->writer;
    walker *walk = &writer->walk;
    scan *here = job->at->scan, *beyond = NULL;
    uint32_t first = made->x0;
    for (uint32_t x = first; x <= made->x1; x++) {
        scan *next = beyond;
        if (x < made->x1 && !is_empty(made->rows[x - made->x0]))
            next = stoa__walk_past_plane(walk, here, job->is_floor, x);
        if (x < made->x1 && next == beyond) continue;
        if (first < x && beyond) {
            if (job->plane->look->opacity > 0 && made->surface != STOA_SURFACE_SKY)
                add_see_through(writer, part_of(writer, made, first, x));
            add_opaque(job, stoa__fork(writer, &(crossing){here, made->wall, first, x},
                                       made->rows + (first - made->x0), beyond, FORK_AT_PORTAL,
                                       job->plane));
        } else if (first < x) {
            add_opaque(job, part_of(writer, made, first, x));
        }
        first = x;
        beyond = next;
    }
}

// From within, only what can be swum or walked through shows its faces.
static void look_through_slab(const plane_job *job, span *made) {
    span_writer *writer = job->writer;
    scan *here = job->at->scan;
    uint32_t flags = job->plane->slab->slab->flags;
    if (!(flags & STOA_SLAB_INVISIBLE) &&
        (flags & STOA_SLAB_PASSABLE || !is_inside(here->storey, job->plane->slab)))
        add_see_through(writer, made);
    scan *past = stoa__storey_past(&writer->walk.scans, here, job->plane, job->is_floor);
    add_opaque(job, stoa__fork(writer, job->at, made->rows, past, FORK_AT_SLAB, job->plane));
}

// Sprites further on do not show through it, or else show in the fork.
static void hide_sprites(const plane_job *job, const span *made) {
    for (uint32_t x = made->x0; x < made->x1; x++) {
        row_range rows = made->rows[x - made->x0], *window = &job->writer->open_to_sprites[x];
        if (is_empty(rows)) continue;
        if (job->is_floor)
            window->bottom = rows.top;
        else
            window->top = rows.bottom;
    }
}

static void add_plane(const plane_job *job) {
    const scan_plane *plane = job->plane;
    const scan *here = job->at->scan;
    bool faces = faces_eye(plane, job->is_floor);
    if (!faces && (plane->slab || plane->look->portal)) return;
    stoa_surface surface = plane->look->sky && (!plane->slab || plane->slab->is_opaque)
                               ? STOA_SURFACE_SKY
                           : job->is_floor ? STOA_SURFACE_FLOOR
                                           : STOA_SURFACE_CEILING;
    span *made = (job->is_floor ? stoa__cut_below : stoa__cut_above)(
        job->writer, job->at, surface, edge_of(job->writer, job->at, plane->seen));
    if (!made) return;
    made->plane = plane;
    if (faces) yield_to_later(job, made);
    if (plane->slab || plane->look->portal || plane->sector != here->sector)
        hide_sprites(job, made);
    if (plane->slab && !plane->slab->is_opaque)
        look_through_slab(job, made);
    else if (is_portal(plane) && plane->look->opacity < 1 && here->view->portals < MAX_PORTALS)
        look_through_portal(job, made);
    else
        add_opaque(job, made);
}

void stoa__add_storey_planes(span_writer *writer, const crossing *at, left_out skipped) {
    const storey *own = at->scan->storey;
    for (uint32_t i = 0; i < own->ceiling_count; i++)
        if (own->bounds[i].slab || !skipped.ceiling)
            add_plane(&(plane_job){writer, at, &own->bounds[i], false});
    for (uint32_t i = own->bound_count; i-- > own->ceiling_count;)
        if (own->bounds[i].slab || !skipped.floor)
            add_plane(&(plane_job){writer, at, &own->bounds[i], true});
}
