// Puts the fixed sprites of one crossing in order, from far to near in every pixel. In a column,
// sprites and upright panels each have one depth, so they take turns. Before each turn, the level
// panels give up the rows that lie beyond it.
#include "occupancy.h"
#include "panels.h"
#include "walk/storeys.h"

#include <stdlib.h>
#include <string.h>

// Map units. Of two panels that are closer than this, the later in the scene is on top.
#define TIE (1.0 / 48)

// What is left to add of one panel.
typedef struct piece {
    const seen_thing *thing;
    uint32_t x0, x1;
    row_range *rows; // From x0.
} piece;

typedef struct sorter {
    span_writer *writer;
    const crossing *at;
    piece *levels, *uprights; // In the order of the occupants.
    uint32_t level_count, upright_count;
    // By column of the crossing: the farthest upright piece that is left, and its inverse depth.
    piece **farthest;
    double *inv_depths;
    span **place; // Where the next span goes.
} sorter;

static double rank_of(const seen_thing *seen) {
    return seen->panel->is_level ? fabs(round(seen->z / TIE) * TIE - seen->view->z) : 0;
}

static int farthest_first(const void *one, const void *other) {
    const seen_thing *a = *(seen_thing *const *)one, *b = *(seen_thing *const *)other;
    if (rank_of(a) != rank_of(b)) return rank_of(a) > rank_of(b) ? -1 : 1;
    return (a->thing != b->thing ? a->thing < b->thing : a->link < b->link) ? -1 : 1;
}

void stoa__sort_panels(occupants *list) {
    qsort(list->panels, list->panel_count, sizeof(seen_thing *), farthest_first);
}

// The first row of a column below the one where a level panel has an inverse depth.
static uint16_t row_at(const panel *flat, double inv_depth, row_range within) {
    double row = 1 + (inv_depth - flat->surface.by_aside.base) / flat->surface.by_row;
    return (uint16_t)clamp(row, within.top, within.bottom);
}

static void clip_to_depths(const sorter *sort, piece *part) {
    const walker *walk = &sort->writer->walk;
    const panel *flat = part->thing->panel;
    linear inv_depth = lifted(flat).by_aside;
    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range *rows = &part->rows[x - part->x0];
        if (flat->is_level) {
            uint16_t near = row_at(flat, walk->entry[x], *rows);
            uint16_t far = row_at(flat, walk->exit[x], *rows);
            *rows = (row_range){LESSER(near, far), GREATER(near, far)};
            continue;
        }
        double own = linear_at(inv_depth, sort->writer->pic->ray_fan.asides[x]);
        if (!(own < walk->entry[x] && own >= walk->exit[x])) *rows = (row_range){0};
    }
}

// Keeps what is over a floor, or under a ceiling. The sky cuts nothing.
static void clip_to_plane(const picture *pic, piece *part, const scan_plane *plane, bool is_floor) {
    if (plane->look->sky && !plane->slab && !plane->look->portal) return;
    const panel *flat = part->thing->panel;
    seen_plane seen = plane->seen;
    picture_axis over = {-seen.height, {-seen.tilt.rate, -seen.tilt.base}, 1};
    stoa__clip_to_edge(pic, over, is_floor ? 1 : -1, 0,
                       flat->is_level ? lifted(flat) : flat->surface, part->x0, part->x1,
                       part->rows);
}

static void clip_to_planes(const picture *pic, const scan *here, piece *part) {
    const storey *own = here->storey;
    if (!own) {
        clip_to_plane(pic, part, &here->floor, true);
        clip_to_plane(pic, part, &here->ceiling, false);
    }
    for (uint32_t i = 0; own && i < own->bound_count; i++)
        clip_to_plane(pic, part, &own->bounds[i], is_floor_of(own, &own->bounds[i]));
}

static bool trim(piece *part) {
    part->rows += trim_columns(&part->x0, &part->x1, part->rows);
    return part->x0 < part->x1;
}

static void *take(span_writer *writer, size_t count, size_t size) {
    void *memory = stoa_arena_take(&writer->walk.scans.arena, count, size);
    writer->walk.failed |= !memory;
    return memory;
}

static void cut_piece(sorter *sort, const seen_thing *thing, uint32_t x0, uint32_t x1) {
    span_writer *writer = sort->writer;
    const panel *flat = thing->panel;
    piece part = {thing, x0, x1, take(writer, x1 - x0, sizeof(row_range))};
    if (!part.rows) return;
    memcpy(part.rows, writer->open + x0, (x1 - x0) * sizeof(row_range));
    clip_to_depths(sort, &part);
    if (!trim(&part)) return;
    stoa__clip_to_picture(writer->pic, flat, flat->surface, part.x0, part.x1, part.rows);
    clip_to_planes(writer->pic, sort->at->scan, &part);
    if (!trim(&part)) return;
    *(flat->is_level ? &sort->levels[sort->level_count++]
                     : &sort->uprights[sort->upright_count++]) = part;
}

static span *add_span(sorter *sort, const piece *part, uint32_t x0, uint32_t x1) {
    span *made = stoa__new_span(sort->writer, &(crossing){sort->at->scan, NULL, x0, x1},
                                STOA_SURFACE_SPRITE);
    if (!made) return NULL;
    made->sprite = part->thing;
    made->next = *sort->place;
    *sort->place = made;
    sort->place = &made->next;
    return made;
}

// A sprite's feet reach below what it stands on, and must not be covered by that.
static double gain_for_feet(const picture *pic, const seen_thing *sprite, const panel *flat) {
    if (flat->height >= 0 || sprite->z - sprite->view->z < flat->height - flat->lift) return 1;
    stoa_picture_edges edges = edges_of(&pic->scene->sprites[sprite->thing], sprite->texture);
    double feet = sprite->z + LESSER(edges.top, edges.bottom) - sprite->view->z;
    return GREATER(feet / flat->height, 1);
}

// Adds the rows of the level panels that lie beyond an inverse depth, which is by aside. `sprite`
// is the one at that depth, or NULL.
static void add_levels(sorter *sort, uint32_t x0, uint32_t x1, linear inv_depth,
                       const seen_thing *sprite) {
    const picture *pic = sort->writer->pic;
    for (piece *part = sort->levels; part < sort->levels + sort->level_count; part++) {
        uint32_t end = LESSER(x1, part->x1);
        if (GREATER(x0, part->x0) >= end) continue;
        const panel *flat = part->thing->panel;
        double gain = sprite ? gain_for_feet(pic, sprite, flat) : 1;
        span *made = NULL;
        for (uint32_t x = GREATER(x0, part->x0); x < end; x++) {
            row_range *left = &part->rows[x - part->x0], beyond = *left;
            uint16_t row = row_at(flat, gain * linear_at(inv_depth, pic->ray_fan.asides[x]), *left);
            if (flat->height < 0)
                beyond.bottom = left->top = row;
            else
                beyond.top = left->bottom = row;
            if (!made && !is_empty(beyond) && !(made = add_span(sort, part, x, end))) return;
            if (made) made->rows[x - made->x0] = beyond;
        }
    }
}

// Returns false if no upright panel is left beyond the inverse depth. One that lies on the wall is
// beyond any, as a sprite may lean into that wall.
static bool find_farthest(const sorter *sort, uint32_t x0, uint32_t x1, double inv_depth) {
    const double *asides = sort->writer->pic->ray_fan.asides, *exit = sort->writer->walk.exit;
    uint32_t first = sort->at->x0;
    bool any = false;
    for (piece *part = sort->uprights; part < sort->uprights + sort->upright_count; part++) {
        uint32_t end = LESSER(x1, part->x1);
        if (GREATER(x0, part->x0) >= end) continue;
        if (!any) memset(sort->farthest + (x0 - first), 0, (x1 - x0) * sizeof(piece *));
        const panel *flat = part->thing->panel;
        double tie = moved_by(flat, TIE), sunk = moved_by(flat, -flat->lift);
        for (uint32_t x = GREATER(x0, part->x0); x < end; x++) {
            double own = linear_at(flat->surface.by_aside, asides[x]);
            if (is_empty(part->rows[x - part->x0]) || !(own < inv_depth || own * sunk <= exit[x]) ||
                (sort->farthest[x - first] && own * tie >= sort->inv_depths[x - first]))
                continue;
            sort->farthest[x - first] = part;
            sort->inv_depths[x - first] = own;
            any = true;
        }
    }
    return any;
}

static void add_uprights(sorter *sort, uint32_t x0, uint32_t x1, double inv_depth) {
    while (!sort->writer->walk.failed && find_farthest(sort, x0, x1, inv_depth)) {
        for (uint32_t x = x0, end; x < x1; x = end) {
            piece *const *farthest = sort->farthest, *part = farthest[x - sort->at->x0];
            for (end = x + 1; end < x1 && farthest[end - sort->at->x0] == part;) end++;
            if (!part) continue;
            add_levels(sort, x, end, part->thing->panel->surface.by_aside, NULL);
            span *made = add_span(sort, part, x, end);
            row_range *left = part->rows + (x - part->x0);
            if (made) memcpy(made->rows, left, (end - x) * sizeof *left);
            memset(left, 0, (end - x) * sizeof *left);
        }
    }
}

// A sprite's span may have columns that it does not show in, which depend on the strip.
static void add_beyond_sprite(sorter *sort, const span *sprite) {
    double inv_depth = sprite->sprite->inv_depth;
    for (uint32_t x = sprite->x0; x < sprite->x1; x++) {
        uint32_t first = x;
        while (x < sprite->x1 && !is_empty(sprite->rows[x - sprite->x0])) x++;
        if (first == x) continue;
        add_uprights(sort, first, x, inv_depth);
        add_levels(sort, first, x, (linear){inv_depth, 0}, sprite->sprite);
    }
}

static void cut_pieces(sorter *sort, const occupants *list) {
    const crossing *at = sort->at;
    for (uint32_t i = 0; i < list->panel_count && !sort->writer->walk.failed; i++) {
        const seen_thing *thing = list->panels[i];
        crossing part = {at->scan, at->wall, GREATER(at->x0, thing->x0), LESSER(at->x1, thing->x1)};
        if (part.x0 >= part.x1) continue;
        if (thing->panel->is_decal) {
            stoa__note_decal(sort->writer, &part, thing);
            continue;
        }
        if (!sort->levels) {
            sort->levels = take(sort->writer, 2 * (size_t)list->panel_count, sizeof(piece));
            if (!sort->levels) return;
            sort->uprights = sort->levels + list->panel_count;
        }
        cut_piece(sort, thing, part.x0, part.x1);
    }
}

void stoa__add_panel_spans(span_writer *writer, const crossing *at, const occupants *list,
                           const span *older) {
    sorter sort = {.writer = writer, .at = at, .place = &writer->buffer->see_through};
    cut_pieces(&sort, list);
    if (!sort.level_count && !sort.upright_count) return;
    sort.farthest = take(writer, at->x1 - at->x0, sizeof(piece *));
    sort.inv_depths = take(writer, at->x1 - at->x0, sizeof(double));
    if (writer->walk.failed) return;
    for (span *sprite; (sprite = *sort.place) != older; sort.place = &sprite->next)
        add_beyond_sprite(&sort, sprite);
    add_uprights(&sort, at->x0, at->x1, INFINITY);
    add_levels(&sort, at->x0, at->x1, (linear){INFINITY, 0}, NULL);
}
