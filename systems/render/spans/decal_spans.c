// A decal takes rows from the spans of the surfaces that it lies on, so it ends where they do.
#include "panels.h"

#include "paint/painter.h"
#include "walk/storeys.h"

// Map units from a surface within which a decal's position lies on it.
#define CONTACT 1.0
// The cosine of the widest angle between a decal and its wall.
#define SQUARE_ON 0.95

// The list is in the order of the scene.
void stoa__note_decal(span_writer *writer, const crossing *at, const seen_thing *decal) {
    for (uint32_t x = at->x0; x < at->x1; x++) decal->added[x - decal->x0] = 1;
    panel *flat = decal->panel;
    if (flat->strip == writer->buffer->x0 + 1) return;
    flat->strip = writer->buffer->x0 + 1;
    const seen_thing **place = &writer->decals;
    while (*place && ((*place)->thing != decal->thing ? (*place)->thing < decal->thing
                                                      : (*place)->link < decal->link))
        place = &(*place)->panel->next_decal;
    flat->next_decal = *place;
    *place = decal;
}

static bool lies_on(const picture *pic, const seen_thing *decal, const span *part) {
    stoa_alignment alignment = pic->scene->sprites[decal->thing].alignment;
    if (part->plane)
        return alignment ==
                   (part->surface == STOA_SURFACE_FLOOR ? STOA_ALIGN_FLOOR : STOA_ALIGN_CEILING) &&
               fabs(height_at(part->plane, decal->x, decal->y) - decal->z) <= CONTACT;
    if (alignment != STOA_ALIGN_WALL) return false;
    linear wall = part->wall->inv_depth; // Its normal, over its distance from the eye.
    double per_distance = hypot(wall.base, wall.rate);
    view_point at = view_place(decal->view, decal->x, decal->y);
    view_point front = view_direction(decal->view, decal->facing_x, decal->facing_y);
    return fabs(wall.base * at.depth + wall.rate * at.side - 1) <= CONTACT * per_distance &&
           wall.base * front.depth + wall.rate * front.side <= -SQUARE_ON * per_distance;
}

// Returns the place after those that it has added.
static span **add_decals_on(span_writer *writer, const span *part, span **place) {
    if (part->surface == STOA_SURFACE_SKY || part->outside) return place;
    for (const seen_thing *decal = writer->decals; decal; decal = decal->panel->next_decal) {
        crossing at = {(scan *)part->scan, NULL, GREATER(part->x0, decal->x0),
                       LESSER(part->x1, decal->x1)};
        if (at.x0 >= at.x1 || decal->view != part->scan->view || !lies_on(writer->pic, decal, part))
            continue;
        span *made = stoa__new_span(writer, &at, STOA_SURFACE_SPRITE);
        if (!made) break;
        for (uint32_t x = at.x0; x < at.x1; x++)
            made->rows[x - at.x0] =
                decal->added[x - decal->x0] > 0 ? part->rows[x - part->x0] : (row_range){0};
        stoa__clip_to_picture(writer->pic, decal->panel, stoa__span_on_screen(writer->pic, part),
                              at.x0, at.x1, made->rows);
        if (is_empty(stoa__rows_of(made))) continue;
        made->sprite = decal;
        made->under = part;
        made->next = *place;
        *place = made;
        place = &made->next;
    }
    return place;
}

void stoa__add_decal_spans(span_writer *writer) {
    span_buffer *buffer = writer->buffer;
    for (span **at = &buffer->see_through; *at;) {
        span *part = *at;
        at = part->plane || part->slab ? add_decals_on(writer, part, &part->next) : &part->next;
    }
    span **place = &buffer->see_through;
    for (const span *part = buffer->opaque; part; part = part->next)
        place = add_decals_on(writer, part, place);
}
