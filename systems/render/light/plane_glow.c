#include "plane_glow.h"

#include "kernels/shade.h"
#include "paint/painter.h"

#include <stoa/storeys.h>

// Map units. A thing that stands on a slab is surely above it this far up.
#define ANKLE_HEIGHT 1

static void add(plane_glows *glows, const picture *pic, const view *from, const stoa_plane *plane,
                seen_plane seen) {
    if (plane->glow_reach > 0)
        glows->of[glows->count++] = (plane_glow){
            seen, plane->glow_reach, plus((stoa_rgb){0}, plane->glow, stoa__fade_of(pic, from))};
}

void stoa__glows_on_thing(const picture *pic, const seen_thing *seen, stoa_place place,
                          plane_glows *glows) {
    const stoa_sector *own = &pic->sectors[place.sector];
    glows->count = 0;
    if (!stoa_is_stacked(own) && own->floor.glow_reach == 0 && own->ceiling.glow_reach == 0) return;
    double to_eye = seen->z - place.position.z - seen->view->z;
    place.position.z += ANKLE_HEIGHT;
    stoa_storey storey = stoa_storey_at(pic->scene->space, place, 0);
    const stoa_bound bounds[] = {storey.floor, storey.ceiling};
    // Inside a slab, the storey's ceiling is that slab's underside.
    int count = storey.ceiling.height > place.position.z ? 2 : 1;
    for (int i = 0; i < count; i++) {
        const stoa_sector *owner = &pic->sectors[bounds[i].plane.sector];
        add(glows, pic, seen->view, bounds[i].plane.ceiling ? &owner->ceiling : &owner->floor,
            (seen_plane){.height = bounds[i].height + to_eye});
    }
}

// Of some floors (`up` is 1) or ceilings (-1), the one that bounds a column at an inverse depth.
static const scan_plane *innermost(const scan_plane *planes, const scan_plane *end, double up,
                                   double aside, double inv_depth) {
    const scan_plane *found = planes;
    double most = -INFINITY;
    for (; planes < end; planes++) {
        double rise = up * linear_at(rise_to(planes->seen, (linear){inv_depth, 0}), aside);
        if (rise > most) found = planes;
        most = GREATER(rise, most);
    }
    return found;
}

static plane_glows glows_in_storey(const picture *pic, const scan *room, double aside,
                                   double inv_depth) {
    const storey *own = room->storey;
    const scan_plane *floors = own->bounds + own->ceiling_count;
    const scan_plane *floor =
        innermost(floors, own->bounds + own->bound_count, 1, aside, inv_depth);
    const scan_plane *ceiling = innermost(own->bounds, floors, -1, aside, inv_depth);
    plane_glows glows = {0};
    add(&glows, pic, room->view, floor->look, floor->seen);
    add(&glows, pic, room->view, ceiling->look, ceiling->seen);
    return glows;
}

bool stoa__glows_on_span(const picture *pic, const span *part, plane_glows *glows) {
    const scan *room = part->scan;
    glows->count = 0;
    glows->stacked = NULL;
    if (room->storey) {
        for (uint32_t i = 0; i < room->storey->bound_count; i++)
            if (room->storey->bounds[i].look->glow_reach > 0) glows->stacked = room;
    } else if (part->sprite && !part->sprite->panel) {
        const stoa_scene_sprite *sprite = &pic->scene->sprites[part->sprite->thing];
        stoa__glows_on_thing(pic, part->sprite, (stoa_place){sprite->position, sprite->sector},
                             glows);
    } else {
        add(glows, pic, room->view, room->floor.look, room->floor.seen);
        add(glows, pic, room->view, room->ceiling.look, room->ceiling.seen);
    }
    return glows->count || glows->stacked;
}

bool stoa__add_plane_glows(span_light *spot, const plane_glows *glows, uint32_t x, row_range rows,
                           double inv_depth) {
    const picture *pic = spot->pic;
    plane_glows own;
    if (glows->stacked) {
        own = glows_in_storey(pic, glows->stacked, pic->ray_fan.asides[x], inv_depth);
        glows = &own;
    }
    bool reached = false;
    for (const plane_glow *at = glows->of; at < glows->of + glows->count; at++) {
        linear edge = row_of_rise(pic, rise_to(at->plane, (linear){inv_depth, 0}));
        double row = linear_at(edge, pic->ray_fan.asides[x]) - 1;
        double reach = at->reach * inv_depth * pic->focal_y;
        uint32_t top = (uint32_t)clamp(row - reach + 1, rows.top, rows.bottom);
        uint32_t bottom = (uint32_t)clamp(row + reach + 1, rows.top, rows.bottom);
        if (top >= bottom) continue;
        reached = true;
        bool is_smooth = reach * LONGEST_RAMP >= BLOCK;
        double step = is_smooth ? BLOCK : 1;
        glow_run run = {
            .closest = (float)(row / step),
            .spread = (float)(step * step / (reach * reach)),
            .square_on = 1,
            .grazing = 1,
            .color = {channel_of(at->color.r), channel_of(at->color.g), channel_of(at->color.b)}};
        if (is_smooth)
            pic->kernels->add_ramps(&spot->sums, top / BLOCK, (bottom + BLOCK - 1) / BLOCK,
                                    pic->row_numbers, &run);
        else
            pic->kernels->add_glow(&spot->sums, top, bottom, pic->row_numbers, &run);
    }
    return reached;
}

stoa_rgb stoa__plane_glows_at(const plane_glows *glows, float height) {
    stoa_rgb sum = {0};
    for (const plane_glow *at = glows->of; at < glows->of + glows->count; at++) {
        float share = (height - (float)at->plane.height) / at->reach;
        sum = plus(sum, at->color, glow_strength(share * share, 1, 1));
    }
    return sum;
}
