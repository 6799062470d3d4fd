#include "panels.h"
#include "writing.h"

#include <float.h>
#include <string.h>

// Edges beyond every row.
#define ABOVE_ALL ((linear){0, 0})
#define BELOW_ALL ((linear){STOA_FRAME_MAX_SIZE, 0})

double *stoa__no_depths(const picture *pic, stoa_arena *arena) {
    uint32_t count = pic->frame.width / DEPTH_TILE + 1;
    double *depths = stoa_arena_take(arena, count, sizeof *depths);
    for (uint32_t i = 0; depths && i < count; i++) depths[i] = DBL_MAX;
    return depths;
}

bool stoa__span_writer_begin(span_writer *writer, const picture *pic) {
    if (!stoa__walk_begin(&writer->walk, pic->scene, pic->sectors, pic->ray_fan)) return false;
    stoa_arena *arena = &writer->walk.scans.arena;
    uint32_t thing_count = pic->scene->sprite_count + pic->scene->model_count;
    writer->pic = pic;
    writer->eye = pic->eye;
    writer->known = stoa_arena_zeroed(arena, thing_count, sizeof(seen_thing *));
    writer->open = stoa_arena_take(arena, pic->ray_fan.width, sizeof(row_range));
    writer->open_to_sprites = stoa_arena_take(arena, pic->ray_fan.width, sizeof(row_range));
    writer->gate = stoa_arena_take(arena, pic->ray_fan.width, sizeof(double));
    writer->farthest = pic->scene->light_count ? stoa__no_depths(pic, arena) : NULL;
    return (writer->farthest || !pic->scene->light_count) && writer->known && writer->open &&
           writer->open_to_sprites && writer->gate;
}

span *stoa__new_span(span_writer *writer, const crossing *at, stoa_surface surface) {
    size_t bytes = sizeof(span) + (at->x1 - at->x0) * sizeof(row_range);
    span *made = stoa_arena_take(&writer->walk.scans.arena, 1, bytes);
    bool outside = !at->wall && !writer->pic->eye_is_inside;
    if (made) *made = (span){surface, outside, at->x0, at->x1, at->scan, .wall = at->wall};
    writer->walk.failed |= !made;
    return made;
}

span *stoa__cut_above(span_writer *writer, const crossing *at, stoa_surface surface, linear edge) {
    span *made = stoa__new_span(writer, at, surface);
    if (!made) return NULL;
    const double *restrict asides = writer->pic->ray_fan.asides + at->x0;
    row_range *restrict open = writer->open + at->x0, *restrict rows = made->rows;
    int32_t covered = 0;
    for (size_t i = 0, count = at->x1 - at->x0; i < count; i++) {
        int32_t row = row_within(edge, asides[i], open[i]);
        covered |= row - open[i].top;
        rows[i] = (row_range){open[i].top, (uint16_t)row};
        open[i].top = (uint16_t)row;
    }
    return covered ? made : NULL;
}

span *stoa__cut_below(span_writer *writer, const crossing *at, stoa_surface surface, linear edge) {
    span *made = stoa__new_span(writer, at, surface);
    if (!made) return NULL;
    const double *restrict asides = writer->pic->ray_fan.asides + at->x0;
    row_range *restrict open = writer->open + at->x0, *restrict rows = made->rows;
    int32_t covered = 0;
    for (size_t i = 0, count = at->x1 - at->x0; i < count; i++) {
        int32_t row = row_within(edge, asides[i], open[i]);
        covered |= open[i].bottom - row;
        rows[i] = (row_range){(uint16_t)row, open[i].bottom};
        open[i].bottom = (uint16_t)row;
    }
    return covered ? made : NULL;
}

static span *of_plane(span *made, const scan_plane *plane) {
    if (made) made->plane = plane;
    return made;
}

static span *of_opening(span *made, const scan *behind) {
    if (made) made->behind = behind;
    return made;
}

static void add_ceiling(span_writer *writer, const crossing *at, linear edge) {
    const scan_plane *plane = &at->scan->ceiling;
    stoa_surface surface = plane->look->sky ? STOA_SURFACE_SKY : STOA_SURFACE_CEILING;
    add_above(writer, of_plane(stoa__cut_above(writer, at, surface, edge), plane));
}

static void add_floor(span_writer *writer, const crossing *at, linear edge) {
    const scan_plane *plane = &at->scan->floor;
    stoa_surface surface = plane->look->sky ? STOA_SURFACE_SKY : STOA_SURFACE_FLOOR;
    add_below(writer, of_plane(stoa__cut_below(writer, at, surface, edge), plane));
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
           is_same_vec2(one->v_axis, other->v_axis) && one->sky_number == other->sky_number &&
           one->glow_reach == other->glow_reach && is_same_color(one->glow, other->glow);
}

// Point lights are kept by sector, so with any of them each sector paints its own planes.
static bool is_lit_same(const picture *pic, uint32_t one, uint32_t other) {
    const stoa_sector_state *states = pic->scene->space.sectors;
    return !pic->scene->light_count && states[one].light == states[other].light &&
           is_same_color(pic->sectors[one].tint, pic->sectors[other].tint);
}

typedef struct end_rises {
    double left, right;
} end_rises;

// By how much the rays to one plane rise more than those to another, at the ends of the wall.
static end_rises gap_between(const crossing *at, const ray_fan *fan, seen_plane one,
                             seen_plane other) {
    seen_plane gap = {one.height - other.height,
                      {one.tilt.base - other.tilt.base, one.tilt.rate - other.tilt.rate}};
    linear rise = rise_to(gap, at->wall->inv_depth);
    return (end_rises){linear_at(rise, fan->asides[at->wall->x0]),
                       linear_at(rise, fan->asides[at->wall->x1 - 1])};
}

// Whether a plane is above another anywhere along the wall. Ends that touch are not.
static bool rises_over(const crossing *at, const ray_fan *fan, seen_plane one, seen_plane other) {
    end_rises gap = gap_between(at, fan, one, other);
    return gap.left > 1e-9 || gap.right > 1e-9;
}

// Or all along it.
static bool is_clear_over(const crossing *at, const ray_fan *fan, seen_plane one,
                          seen_plane other) {
    end_rises gap = gap_between(at, fan, one, other);
    return gap.left > 1e-9 && gap.right > 1e-9;
}

static void add_middle(span_writer *writer, const crossing *at, const scan *behind) {
    span *made = stoa__new_span(writer, at, STOA_SURFACE_MIDDLE);
    if (!made) return;
    memcpy(made->rows, writer->open + at->x0, (at->x1 - at->x0) * sizeof(row_range));
    add_see_through(writer, of_opening(made, behind));
}

// Whether a storey has the sector's own floor or ceiling, and its own light.
static bool is_bare(const scan *within, bool is_floor) {
    const storey *own = within->storey;
    return within->light_sector == within->sector &&
           (is_floor ? own->bound_count - own->ceiling_count : own->ceiling_count) == 1 &&
           !own->bounds[is_floor ? own->ceiling_count : 0].slab;
}

// Whether the rays that have met a floor or a ceiling before the wall come into a bare storey.
static bool has_bare_storey(const crossing *at, const ray_fan *fan, const scan *whole,
                            bool is_floor) {
    const storey *own = whole->storey;
    for (const seen_slab *slab = own->slabs; slab < own->slabs + own->slab_count; slab++)
        if (is_floor ? slab->slab->flags & STOA_SLAB_LIGHTS_BELOW ||
                           !is_clear_over(at, fan, slab->bottom.seen, whole->floor.seen) ||
                           !is_clear_over(at, fan, slab->top.seen, whole->floor.seen)
                     : !is_clear_over(at, fan, whole->ceiling.seen, slab->top.seen))
            return false;
    return whole->light_sector == whole->sector;
}

// A plane that goes on unchanged is left for the sector behind to add, which saves many thin spans.
static bool goes_on(const picture *pic, const crossing *at, const scan *behind, bool is_floor) {
    const scan *here = at->scan;
    const scan_plane *near = is_floor ? &here->floor : &here->ceiling,
                     *far = is_floor ? &behind->floor : &behind->ceiling;
    if (!is_flush(near->seen, far->seen) || !looks_same(near->look, far->look)) return false;
    if (!here->storey && !behind->storey) return true;
    return !near->look->portal && !far->look->portal && near->sector == here->sector &&
           far->sector == behind->sector && (!here->storey || is_bare(here, is_floor)) &&
           (!behind->storey || has_bare_storey(at, &pic->ray_fan, behind, is_floor));
}

static void add_planes(span_writer *writer, const crossing *at, left_out skipped) {
    const scan *here = at->scan;
    if (here->storey) {
        stoa__add_storey_planes(writer, at, skipped);
        return;
    }
    if (!skipped.ceiling) add_ceiling(writer, at, edge_of(writer, at, here->ceiling.seen));
    if (!skipped.floor) add_floor(writer, at, edge_of(writer, at, here->floor.seen));
}

// Adds the planes up to an opening, and the wall around it.
static void add_frame(span_writer *writer, const crossing *at, const scan *behind,
                      bool interrupts) {
    const picture *pic = writer->pic;
    const scan *here = at->scan;
    const stoa_wall_look *look = look_of(pic, at->wall->index);
    bool shut = !rises_over(at, &pic->ray_fan, behind->ceiling.seen, here->floor.seen) ||
                !rises_over(at, &pic->ray_fan, here->ceiling.seen, behind->floor.seen);
    // No wall hangs between two skies.
    bool open_sky = here->ceiling.look->sky && behind->ceiling.look->sky;
    bool alike = !interrupts && !shut && is_lit_same(pic, here->sector, behind->sector);

    // The sky comes down to a shut opening, over the floor but not over any slab.
    bool sky_ends =
        open_sky && (shut || here->view != behind->view ||
                     here->ceiling.look->sky_number != behind->ceiling.look->sky_number);
    if (sky_ends && !here->storey)
        add_ceiling(writer, at, edge_of(writer, at, behind->ceiling.seen));
    add_planes(writer, at,
               (left_out){.floor = alike && goes_on(pic, at, behind, true),
                          .ceiling = open_sky || (alike && goes_on(pic, at, behind, false))});
    if (sky_ends && here->storey)
        add_ceiling(writer, at, edge_of(writer, at, behind->ceiling.seen));

    if (look->upper.texture && !open_sky &&
        rises_over(at, &pic->ray_fan, here->ceiling.seen, behind->ceiling.seen))
        add_above(writer, of_opening(stoa__cut_above(writer, at, STOA_SURFACE_UPPER,
                                                     edge_of(writer, at, behind->ceiling.seen)),
                                     behind));
    if (look->lower.texture && rises_over(at, &pic->ray_fan, behind->floor.seen, here->floor.seen))
        add_below(writer, of_opening(stoa__cut_below(writer, at, STOA_SURFACE_LOWER,
                                                     edge_of(writer, at, behind->floor.seen)),
                                     behind));
}

// An edge hides the sprites beyond it if they stand lower than it, or if it is over the eye.
static void narrow_sprite_window(span_writer *writer, const crossing *at, const scan *behind) {
    const ray_fan *fan = &writer->pic->ray_fan;
    const scan *here = at->scan;
    bool linked = here->view != behind->view;
    row_range *window = writer->open_to_sprites;
    if (linked || behind->floor.seen.height > 0 ||
        rises_over(at, fan, here->floor.seen, behind->floor.seen))
        for (uint32_t x = at->x0; x < at->x1; x++) window[x].bottom = writer->open[x].bottom;
    if (linked || behind->ceiling.seen.height < 0 ||
        rises_over(at, fan, behind->ceiling.seen, here->ceiling.seen))
        for (uint32_t x = at->x0; x < at->x1; x++) window[x].top = writer->open[x].top;
    if (linked)
        for (uint32_t x = at->x0; x < at->x1; x++) writer->gate[x] = writer->walk.exit[x];
}

void stoa__send_on(span_writer *writer, const crossing *at, scan *behind) {
    const row_range *open = writer->open;
    note_air(writer, at, open + at->x0, behind, NULL);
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
    bool stepped = !is_flush(here->floor.seen, behind->floor.seen) ||
                   !is_flush(here->ceiling.seen, behind->ceiling.seen);
    bool stacked = here->storey || behind->storey;
    stoa__add_thing_spans(writer, at, !linked && (stepped || screened || stacked));
    add_frame(writer, at, behind, linked || screened);
    if (screened) add_middle(writer, at, behind);
    if (stepped || linked) narrow_sprite_window(writer, at, behind);
    if (behind->storey)
        stoa__enter_storeys(writer, at, behind);
    else
        stoa__send_on(writer, at, behind);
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
    if (wall && !(wall->flags & STOA_WALL_HORIZON)) {
        add_planes(writer, at, (left_out){0});
        add_above(writer, stoa__cut_above(writer, at, STOA_SURFACE_MIDDLE, BELOW_ALL));
        return;
    }
    crossing endless = {at->scan, NULL, at->x0, at->x1};
    add_planes(writer, &endless, (left_out){0});
    add_floor(writer, &endless, ABOVE_ALL);
}

static void note_depths(span_writer *writer, const crossing *at) {
    const double *exit = writer->walk.exit;
    for (uint32_t x = at->x0, end; x < at->x1; x = end) {
        end = LESSER((x / DEPTH_TILE + 1) * DEPTH_TILE, at->x1);
        double *farthest = &writer->farthest[x / DEPTH_TILE];
        *farthest = LESSER(*farthest, LESSER(exit[x], exit[end - 1]));
    }
}

// Walks one window to its end. Its opaque spans go in at `place`, before those that are there.
static void walk_window(span_writer *writer, span **place) {
    writer->above = place;
    writer->below = *place;
    for (crossing at; stoa__walk_next(&writer->walk, &at);) {
        if (writer->farthest && at.scan->view == &writer->eye) note_depths(writer, &at);
        if (writer->pic->particles) stoa__note_visit(writer, &at);
        add_crossing(writer, &at);
    }
    *writer->above = writer->below;
}

static void drop_place_keepers(span **list) {
    while (*list)
        if ((*list)->x0 == (*list)->x1)
            *list = (*list)->next;
        else
            list = &(*list)->next;
}

bool stoa__write_spans(span_writer *writer, span_buffer *buffer) {
    *buffer = (span_buffer){.x0 = buffer->x0, .x1 = buffer->x1};
    writer->buffer = buffer;
    writer->forks = NULL;
    writer->fog_edges = &buffer->fog_edges;
    writer->decals = NULL;
    for (uint32_t x = buffer->x0; x < buffer->x1; x++) {
        writer->open[x] = (row_range){0, (uint16_t)writer->pic->frame.height};
        writer->open_to_sprites[x] = writer->open[x];
        writer->gate[x] = DBL_MAX;
    }
    stoa__walk_from(&writer->walk, &writer->eye, writer->pic->eye_sector, buffer->x0, buffer->x1);
    walk_window(writer, &buffer->opaque);
    bool has_forks = writer->forks;
    for (span *keeper; (keeper = stoa__resume_fork(writer));) walk_window(writer, &keeper->next);
    if (has_forks) drop_place_keepers(&buffer->opaque);
    if (writer->decals && !writer->walk.failed) stoa__add_decal_spans(writer);
    return !writer->walk.failed;
}
