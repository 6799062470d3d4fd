#include "span_buffer.h"

#include <float.h>
#include <string.h>

// A view ends in darkness after this many portals.
enum {
    MAX_PORTALS = 64
};

// An edge below every row.
#define BELOW_ALL ((linear){STOA_FRAME_MAX_SIZE, 0})

bool stoa__span_writer_begin(span_writer *writer, const picture *pic) {
    if (!stoa__walk_begin(&writer->walk, pic->scene->space, pic->ray_fan)) return false;
    stoa_arena *arena = &writer->walk.scans.arena;
    uint32_t thing_count = pic->scene->sprite_count + pic->scene->model_count;
    writer->pic = pic;
    writer->eye = pic->eye;
    writer->known = stoa_arena_zeroed(arena, thing_count, sizeof(seen_thing *));
    writer->open = stoa_arena_take(arena, pic->ray_fan.width, sizeof(row_range));
    writer->open_to_sprites = stoa_arena_take(arena, pic->ray_fan.width, sizeof(row_range));
    writer->gate = stoa_arena_take(arena, pic->ray_fan.width, sizeof(double));
    return writer->known && writer->open && writer->open_to_sprites && writer->gate;
}

span *stoa__new_span(span_writer *writer, const crossing *at, stoa_surface surface) {
    size_t bytes = sizeof(span) + (at->x1 - at->x0) * sizeof(row_range);
    span *made = stoa_arena_take(&writer->walk.scans.arena, 1, bytes);
    bool outside = !at->wall && !writer->pic->eye_is_inside;
    if (made) *made = (span){surface, outside, at->x0, at->x1, at->scan, .wall = at->wall};
    writer->walk.failed |= !made;
    return made;
}

// By aside: the row at which a plane meets the wall, or else the horizon.
static linear edge_of(const span_writer *writer, const crossing *at, seen_plane plane) {
    return row_of_rise(writer->pic, rise_to(plane, at->wall ? at->wall->inv_depth : (linear){0}));
}

static inline int32_t row_within(linear edge, double aside, row_range open) {
    return (int32_t)clamp(linear_at(edge, aside), open.top, open.bottom);
}

// Gives the open rows above an edge to a surface.
static void cover_above(span_writer *writer, const crossing *at, const scan *behind,
                        stoa_surface surface, linear edge) {
    span *made = stoa__new_span(writer, at, surface);
    if (!made) return;
    const double *restrict asides = writer->pic->ray_fan.asides + at->x0;
    row_range *restrict open = writer->open + at->x0, *restrict rows = made->rows;
    int32_t covered = 0;
    for (size_t i = 0, count = at->x1 - at->x0; i < count; i++) {
        int32_t row = row_within(edge, asides[i], open[i]);
        covered |= row - open[i].top;
        rows[i] = (row_range){open[i].top, (uint16_t)row};
        open[i].top = (uint16_t)row;
    }
    if (!covered) return;
    made->behind = behind;
    *writer->above = made;
    writer->above = &made->next;
}

static void cover_below(span_writer *writer, const crossing *at, const scan *behind,
                        stoa_surface surface, linear edge) {
    span *made = stoa__new_span(writer, at, surface);
    if (!made) return;
    const double *restrict asides = writer->pic->ray_fan.asides + at->x0;
    row_range *restrict open = writer->open + at->x0, *restrict rows = made->rows;
    int32_t covered = 0;
    for (size_t i = 0, count = at->x1 - at->x0; i < count; i++) {
        int32_t row = row_within(edge, asides[i], open[i]);
        covered |= open[i].bottom - row;
        rows[i] = (row_range){(uint16_t)row, open[i].bottom};
        open[i].bottom = (uint16_t)row;
    }
    if (!covered) return;
    made->behind = behind;
    made->next = writer->below;
    writer->below = made;
}

static void add_ceiling(span_writer *writer, const crossing *at, seen_plane down_to) {
    bool sky = writer->pic->sectors[at->scan->sector].ceiling.sky;
    cover_above(writer, at, NULL, sky ? STOA_SURFACE_SKY : STOA_SURFACE_CEILING,
                edge_of(writer, at, down_to));
}

static void add_floor(span_writer *writer, const crossing *at) {
    bool sky = writer->pic->sectors[at->scan->sector].floor.sky;
    cover_below(writer, at, NULL, sky ? STOA_SURFACE_SKY : STOA_SURFACE_FLOOR,
                edge_of(writer, at, at->scan->floor));
}

static bool is_flush(seen_plane one, seen_plane other) {
    return one.height == other.height && one.tilt.base == other.tilt.base &&
           one.tilt.rate == other.tilt.rate;
}

static bool is_same_vec2(stoa_vec2 one, stoa_vec2 other) {
    return one.x == other.x && one.y == other.y;
}

static bool looks_same(const stoa_plane *one, const stoa_plane *other) {
    return one->texture == other->texture && one->sky == other->sky && one->light == other->light &&
           is_same_vec2(one->offset, other->offset) && is_same_vec2(one->u_axis, other->u_axis) &&
           is_same_vec2(one->v_axis, other->v_axis);
}

// Point lights are kept by sector, so with any of them each sector paints its own planes.
static bool is_lit_same(const picture *pic, uint32_t one, uint32_t other) {
    const stoa_sector_state *states = pic->scene->space.sectors;
    stoa_rgb a = pic->sectors[one].tint, b = pic->sectors[other].tint;
    return !pic->scene->light_count && states[one].light == states[other].light && a.r == b.r &&
           a.g == b.g && a.b == b.b;
}

// Whether a plane is above another anywhere along the wall. Ends that touch are not.
static bool rises_over(const crossing *at, const ray_fan *fan, seen_plane one, seen_plane other) {
    seen_plane gap = {one.height - other.height,
                      {one.tilt.base - other.tilt.base, one.tilt.rate - other.tilt.rate}};
    linear rise = rise_to(gap, at->wall->inv_depth);
    return linear_at(rise, fan->asides[at->wall->x0]) > 1e-9 ||
           linear_at(rise, fan->asides[at->wall->x1 - 1]) > 1e-9;
}

static void add_middle(span_writer *writer, const crossing *at, const scan *behind) {
    span *made = stoa__new_span(writer, at, STOA_SURFACE_MIDDLE);
    if (!made) return;
    memcpy(made->rows, writer->open + at->x0, (at->x1 - at->x0) * sizeof(row_range));
    made->behind = behind;
    made->next = writer->buffer->see_through;
    writer->buffer->see_through = made;
}

// Adds the planes up to an opening, and the wall around it. A plane that goes on unchanged is left
// for the sector behind to add, which saves many thin spans.
static void add_frame(span_writer *writer, const crossing *at, const scan *behind,
                      bool interrupts) {
    const picture *pic = writer->pic;
    const scan *here = at->scan;
    const stoa_sector *near = &pic->sectors[here->sector], *far = &pic->sectors[behind->sector];
    const stoa_wall_look *look = look_of(pic, at->wall->index);
    bool shut = !rises_over(at, &pic->ray_fan, behind->ceiling, here->floor) ||
                !rises_over(at, &pic->ray_fan, here->ceiling, behind->floor);
    bool alike = !interrupts && !shut && is_lit_same(pic, here->sector, behind->sector);
    bool open_sky = near->ceiling.sky && far->ceiling.sky; // No wall hangs between two skies.

    if (open_sky && (shut || here->view != behind->view))
        add_ceiling(writer, at, behind->ceiling);
    else if (!open_sky && !(alike && is_flush(here->ceiling, behind->ceiling) &&
                            looks_same(&near->ceiling, &far->ceiling)))
        add_ceiling(writer, at, here->ceiling);
    if (!(alike && is_flush(here->floor, behind->floor) && looks_same(&near->floor, &far->floor)))
        add_floor(writer, at);

    if (look->upper.texture && !open_sky &&
        rises_over(at, &pic->ray_fan, here->ceiling, behind->ceiling))
        cover_above(writer, at, behind, STOA_SURFACE_UPPER, edge_of(writer, at, behind->ceiling));
    if (look->lower.texture && rises_over(at, &pic->ray_fan, behind->floor, here->floor))
        cover_below(writer, at, behind, STOA_SURFACE_LOWER, edge_of(writer, at, behind->floor));
}

// An edge hides the sprites beyond it if they stand lower than it, or if it is over the eye.
static void narrow_sprite_window(span_writer *writer, const crossing *at, const scan *behind) {
    const ray_fan *fan = &writer->pic->ray_fan;
    const scan *here = at->scan;
    bool linked = here->view != behind->view;
    row_range *window = writer->open_to_sprites;
    if (linked || behind->floor.height > 0 || rises_over(at, fan, here->floor, behind->floor))
        for (uint32_t x = at->x0; x < at->x1; x++) window[x].bottom = writer->open[x].bottom;
    if (linked || behind->ceiling.height < 0 || rises_over(at, fan, behind->ceiling, here->ceiling))
        for (uint32_t x = at->x0; x < at->x1; x++) window[x].top = writer->open[x].top;
    if (linked)
        for (uint32_t x = at->x0; x < at->x1; x++) writer->gate[x] = writer->walk.exit[x];
}

static void send_open_columns(span_writer *writer, const crossing *at, scan *behind) {
    const row_range *open = writer->open;
    for (uint32_t x = at->x0; x < at->x1; x++) {
        uint32_t first = x;
        while (x < at->x1 && open[x].top < open[x].bottom) x++;
        if (first < x) stoa__walk_on(&writer->walk, at, behind, first, x);
    }
}

static void add_opening(span_writer *writer, const crossing *at, const stoa_wall *wall) {
    scan *behind = stoa__walk_behind(&writer->walk, at);
    if (!behind) return;
    const scan *here = at->scan;
    const stoa_wall_look *look = look_of(writer->pic, at->wall->index);
    bool linked = wall->link != STOA_NONE;
    // The middle of a one-sided mirror or portal is its texture as a solid wall, unless it is
    // glass.
    bool screened = look->middle.texture && (!linked || look->translucency > 0);
    bool stepped =
        !is_flush(here->floor, behind->floor) || !is_flush(here->ceiling, behind->ceiling);
    stoa__add_thing_spans(writer, at, !linked && (stepped || screened));
    add_frame(writer, at, behind, linked || screened);
    if (screened) add_middle(writer, at, behind);
    if (stepped || linked) narrow_sprite_window(writer, at, behind);
    send_open_columns(writer, at, behind);
}

static void add_crossing(span_writer *writer, const crossing *at) {
    const picture *pic = writer->pic;
    const stoa_wall *wall = at->wall ? &pic->walls[at->wall->index] : NULL;
    const view *from = at->scan->view;
    bool linked = wall && wall->link != STOA_NONE;
    bool spent = linked && (wall->behind == STOA_NONE ? from->mirrors >= pic->options.mirror_depth
                                                      : from->portals >= MAX_PORTALS);
    if (wall && !spent && (linked || wall->behind != STOA_NONE)) {
        add_opening(writer, at, wall);
        return;
    }
    stoa__add_thing_spans(writer, at, wall && !linked);
    add_ceiling(writer, at, at->scan->ceiling);
    if (!wall) {
        cover_above(writer, at, NULL, STOA_SURFACE_FLOOR, BELOW_ALL);
        return;
    }
    add_floor(writer, at);
    cover_above(writer, at, NULL, STOA_SURFACE_MIDDLE, BELOW_ALL);
}

bool stoa__write_spans(span_writer *writer, span_buffer *buffer) {
    *buffer = (span_buffer){.x0 = buffer->x0, .x1 = buffer->x1};
    writer->buffer = buffer;
    writer->above = &buffer->opaque;
    writer->below = NULL;
    for (uint32_t x = buffer->x0; x < buffer->x1; x++) {
        writer->open[x] = (row_range){0, (uint16_t)writer->pic->frame.height};
        writer->open_to_sprites[x] = writer->open[x];
        writer->gate[x] = DBL_MAX;
    }
    stoa__walk_from(&writer->walk, &writer->eye, writer->pic->eye_sector, buffer->x0, buffer->x1);
    for (crossing at; stoa__walk_next(&writer->walk, &at);) add_crossing(writer, &at);
    *writer->above = writer->below;
    return !writer->walk.failed;
}
