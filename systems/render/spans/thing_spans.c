#include "writing.h"

#include "occupancy.h"
#include "panels.h"

#include <float.h>

// A sprite that stands before a wall shows whole, though its flat picture may poke into the wall.
static bool leans_into(const picture *pic, const seen_thing *sprite, const crossing *at) {
    stoa_wall posed;
    const stoa_wall *wall = stoa_pose_wall(pic->scene->space, pic->walls, at->wall->index, &posed);
    double leftward = (wall->start.x - sprite->x) * (wall->end.y - sprite->y) -
                      (wall->start.y - sprite->y) * (wall->end.x - sprite->x);
    double start = view_place(sprite->view, wall->start.x, wall->start.y).depth;
    double end = view_place(sprite->view, wall->end.x, wall->end.y).depth;
    return leftward <= 0 && GREATER(start, end) * sprite->inv_depth >= 1;
}

// A sprite that stands on an opaque plane shows its feet, which reach below it.
static bool cuts(const scan *here, const scan_plane *plane, bool is_floor,
                 const seen_thing *sprite) {
    if (plane->slab ? !plane->slab->is_opaque : plane->look->portal) return true;
    if (!plane->slab && plane->sector == here->sector) return false;
    return !is_floor || sprite->z + 1 < height_at(plane, sprite->x, sprite->y);
}

static void clip_to_storey(const picture *pic, const scan *here, span *made) {
    const storey *own = here->storey;
    for (const scan_plane *plane = own->bounds; plane < own->bounds + own->bound_count; plane++) {
        bool is_floor = is_floor_of(own, plane);
        if (!cuts(here, plane, is_floor, made->sprite)) continue;
        linear edge = row_of_rise(pic, rise_to(plane->seen, (linear){made->sprite->inv_depth, 0}));
        for (uint32_t x = made->x0; x < made->x1; x++) {
            row_range *rows = &made->rows[x - made->x0];
            *(is_floor ? &rows->bottom : &rows->top) =
                (uint16_t)row_within(edge, pic->ray_fan.asides[x], *rows);
        }
    }
}

static void add_sprite(span_writer *writer, const crossing *at, seen_thing *sprite, bool leans) {
    const walker *walk = &writer->walk;
    span *made = NULL;
    for (uint32_t x = at->x0; x < at->x1; x++) {
        double *added = &sprite->added[x - sprite->x0];
        bool here = *added <= walk->entry[x] && sprite->inv_depth < walk->entry[x] &&
                    (leans || sprite->inv_depth >= walk->exit[x]);
        if (here && !made) {
            made =
                stoa__new_span(writer, &(crossing){at->scan, NULL, x, at->x1}, STOA_SURFACE_SPRITE);
            if (!made) return;
            made->sprite = sprite;
            add_see_through(writer, made);
        }
        if (made) made->rows[x - made->x0] = here ? writer->open_to_sprites[x] : (row_range){0};
        if (here) *added = walk->entry[x];
    }
    if (made && at->scan->storey) clip_to_storey(writer->pic, at->scan, made);
}

static model_window *open_window(span_writer *writer, seen_thing *model) {
    span_buffer *buffer = writer->buffer;
    if (model->window && model->window->strip_x0 == buffer->x0) return model->window;
    stoa_arena *arena = &writer->walk.scans.arena;
    uint32_t x0 = GREATER(model->x0, buffer->x0), x1 = LESSER(model->x1, buffer->x1);
    model_window *window = stoa_arena_take(arena, 1, sizeof *window);
    row_range *rows = stoa_arena_zeroed(arena, x1 - x0 + BLOCK, sizeof *rows);
    float *nearest = stoa_arena_zeroed(arena, x1 - x0, sizeof *nearest);
    if (!window || !rows || !nearest) {
        writer->walk.failed = true;
        return NULL;
    }
    model_window **place = &buffer->models;
    while (*place && stoa__is_before((*place)->model, model)) place = &(*place)->next;
    *window = (model_window){model, buffer->x0, x0, x1, rows, nearest, *place};
    return *place = model->window = window;
}

static void add_model(span_writer *writer, const crossing *at, seen_thing *model) {
    model_window *window = open_window(writer, model);
    for (uint32_t x = at->x0; window && x < at->x1; x++) {
        row_range *rows = &window->rows[x - window->x0], open = writer->open[x];
        if (is_empty(*rows)) {
            *rows = open;
            window->nearest[x - window->x0] = (float)LESSER(writer->gate[x], FLT_MAX);
        }
        // It may show in several forks. The z-buffer hides it behind what lies between them.
        *rows = (row_range){LESSER(rows->top, open.top), GREATER(rows->bottom, open.bottom)};
    }
}

void stoa__add_thing_spans(span_writer *writer, const crossing *at, bool overhang_shows) {
    const picture *pic = writer->pic;
    if (!pic->occupancy->first[at->scan->sector]) return;
    const occupants *list =
        stoa__see_occupants(pic, at->scan, writer->known, &writer->walk.scans.arena);
    writer->walk.failed |= !list;
    const span *older = writer->buffer->see_through;
    for (uint32_t i = 0; list && i < list->count; i++) {
        seen_thing *thing = list->things[i];
        crossing part = {at->scan, at->wall, GREATER(at->x0, thing->x0), LESSER(at->x1, thing->x1)};
        if (part.x0 >= part.x1) continue;
        if (thing->texture)
            add_sprite(writer, &part, thing, overhang_shows && leans_into(pic, thing, at));
        else
            add_model(writer, &part, thing);
    }
    if (list && list->panel_count) stoa__add_panel_spans(writer, at, list, older);
}
