#include "log.h"

#include "occupancy.h"

#include <float.h>

// A sprite that stands before a wall shows whole, though its flat picture may poke into the wall.
static bool leans_into(const picture *pic, const seen_thing *sprite, const crossing *at) {
    const stoa_wall *wall = &pic->walls[at->wall->index];
    double leftward = (wall->start.x - sprite->x) * (wall->end.y - sprite->y) -
                      (wall->start.y - sprite->y) * (wall->end.x - sprite->x);
    double start = view_place(sprite->view, wall->start.x, wall->start.y).depth;
    double end = view_place(sprite->view, wall->end.x, wall->end.y).depth;
    return leftward <= 0 && GREATER(start, end) * sprite->nearness >= 1;
}

static void log_sprite(logger *writer, const crossing *at, seen_thing *sprite, bool leans) {
    const walker *walk = &writer->walk;
    span *made = NULL;
    for (uint32_t x = at->x0; x < at->x1; x++) {
        bool *logged = &sprite->logged[x - sprite->x0];
        bool here = !*logged && sprite->nearness < walk->entry[x] &&
                    (leans || sprite->nearness >= walk->exit[x]);
        if (here && !made) {
            made =
                stoa__new_span(writer, &(crossing){at->scan, NULL, x, at->x1}, STOA_SURFACE_SPRITE);
            if (!made) return;
            made->sprite = sprite;
            made->next = writer->log->see_through;
            writer->log->see_through = made;
        }
        if (made) made->rows[x - made->x0] = here ? writer->open_to_sprites[x] : (row_range){0};
        *logged |= here;
    }
}

static model_window *open_window(logger *writer, seen_thing *model) {
    strip_log *log = writer->log;
    if (model->window && model->window->strip_x0 == log->x0) return model->window;
    stoa_arena *arena = &writer->walk.scans.arena;
    uint32_t x0 = GREATER(model->x0, log->x0), x1 = LESSER(model->x1, log->x1);
    model_window *window = stoa_arena_take(arena, 1, sizeof *window);
    row_range *rows = stoa_arena_zeroed(arena, x1 - x0 + BLOCK, sizeof *rows);
    float *nearest = stoa_arena_zeroed(arena, x1 - x0, sizeof *nearest);
    if (!window || !rows || !nearest) {
        writer->walk.failed = true;
        return NULL;
    }
    model_window **place = &log->models;
    while (*place && stoa__is_before((*place)->model, model)) place = &(*place)->next;
    *window = (model_window){model, log->x0, x0, x1, rows, nearest, *place};
    return *place = model->window = window;
}

static void log_model(logger *writer, const crossing *at, seen_thing *model) {
    model_window *window = open_window(writer, model);
    for (uint32_t x = at->x0; window && x < at->x1; x++) {
        if (model->logged[x - model->x0]) continue;
        model->logged[x - model->x0] = true;
        window->rows[x - window->x0] = writer->open[x];
        window->nearest[x - window->x0] = (float)LESSER(writer->gate[x], FLT_MAX);
    }
}

void stoa__log_things(logger *writer, const crossing *at, bool overhang_shows) {
    const picture *pic = writer->pic;
    if (!pic->occupancy->first[at->scan->sector]) return;
    const occupants *list =
        stoa__see_occupants(pic, at->scan, writer->known, &writer->walk.scans.arena);
    writer->walk.failed |= !list;
    for (uint32_t i = 0; list && i < list->count; i++) {
        seen_thing *thing = list->things[i];
        crossing part = {at->scan, at->wall, GREATER(at->x0, thing->x0), LESSER(at->x1, thing->x1)};
        if (part.x0 >= part.x1) continue;
        if (thing->texture)
            log_sprite(writer, &part, thing, overhang_shows && leans_into(pic, thing, at));
        else
            log_model(writer, &part, thing);
    }
}
