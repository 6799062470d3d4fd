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

// Gives back the rows in which another plane is nearer.
static void yield_to(const plane_job *job, span *made, const scan_plane *other) {
    seen_plane own = job->plane->seen;
    double gap = own.height - other->seen.height;
    if (fabs(gap) < 1e-9) gap = -1e-9;
    linear meeting = {(other->seen.tilt.base - own.tilt.base) / gap,
                      (other->seen.tilt.rate - own.tilt.rate) / gap};
    linear edge = row_of_rise(job->writer->pic, rise_to(own, meeting));
    for (uint32_t x = made->x0; x < made->x1; x++) {
        row_range *rows = &made->rows[x - made->x0], *open = &job->writer->open[x];
        uint16_t row = (uint16_t)row_within(edge, job->writer->pic->ray_fan.asides[x], *rows);
        if (job->is_floor)
            rows->top = open->bottom = row;
        else
            rows->bottom = open->top = row;
    }
}

static void yield_to_each(const plane_job *job, span *made, const scan_plane *first,
                          const scan_plane *end, bool are_floors) {
    for (const scan_plane *other = first; other < end; other++)
        if (faces_eye(other, are_floors) && !(other->look->sky && !other->slab))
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
                                       made->rows + (first - made->x0),
                                       stoa__outer_storey(&walk->scans, beyond, job->is_floor),
                                       FORK_AT_PORTAL));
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
    add_opaque(job, stoa__fork(writer, job->at, made->rows, past, FORK_AT_SLAB));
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
    const storey *own = here->storey;
    bool faces = faces_eye(plane, job->is_floor);
    if (!faces && (plane->slab || plane->look->portal)) return;
    stoa_surface surface = plane->look->sky && (!plane->slab || is_opaque(plane->slab->slab))
                               ? STOA_SURFACE_SKY
                           : job->is_floor ? STOA_SURFACE_FLOOR
                                           : STOA_SURFACE_CEILING;
    span *made = (job->is_floor ? stoa__cut_below : stoa__cut_above)(
        job->writer, job->at, surface, edge_of(job->writer, job->at, plane->seen));
    if (!made) return;
    made->plane = plane;
    if (faces && !job->is_floor)
        yield_to_each(job, made, plane + 1, own->ceilings + own->ceiling_count, false);
    if (faces)
        yield_to_each(job, made, own->floors,
                      job->is_floor ? plane : own->floors + own->floor_count, true);
    if (plane->slab || plane->look->portal || plane->sector != here->sector)
        hide_sprites(job, made);
    if (plane->slab && !is_opaque(plane->slab->slab))
        look_through_slab(job, made);
    else if (is_portal(plane) && plane->look->opacity < 1 && here->view->portals < MAX_PORTALS)
        look_through_portal(job, made);
    else
        add_opaque(job, made);
}

void stoa__add_storey_planes(span_writer *writer, const crossing *at, bool open_sky) {
    const storey *own = at->scan->storey;
    for (const scan_plane *plane = own->ceilings; plane < own->ceilings + own->ceiling_count;
         plane++)
        if (plane->slab || !open_sky) add_plane(&(plane_job){writer, at, plane, false});
    for (uint32_t i = own->floor_count; i-- > 0;)
        add_plane(&(plane_job){writer, at, &own->floors[i], true});
}
