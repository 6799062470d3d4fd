#include "span_light.h"

#include "kernels/shade.h"
#include "paint/painter.h"
#include "spans/occupancy.h"

#include <stoa/vector_math.h>

// A sprite stands for something round, which a light meets at every angle.
#define ALL_ROUND_SHARE 0.75f

bool stoa__span_light_begin(span_light *spot, const picture *pic, stoa_arena *frame_arena) {
    size_t rows = pic->frame.height + 2 * BLOCK;
    spot->pic = pic;
    spot->failed = false;
    size_t blocks = rows / BLOCK + 3 * BLOCK;
    uint32_t *memory = stoa_arena_zeroed(frame_arena, 3 * rows + 10 * blocks, sizeof(uint32_t));
    if (!memory) return false;
    uint32_t *by_block = memory + 3 * rows;
    spot->sums = (light_sums){.red_blue = memory, .green = memory + rows};
    light_sums *with_ramps[] = {&spot->sums, &spot->grid.posts[0].sums, &spot->grid.posts[1].sums};
    for (int i = 0; i < 3; i++)
        for (int channel = 0; channel < 3; channel++, by_block += blocks)
            with_ramps[i]->ramps[channel] = by_block;
    spot->block_places = by_block;
    spot->full = memory + 2 * rows;
    for (size_t y = 0; y < rows; y++) spot->full[y] = UNLIT.red_blue;
    return true;
}

void stoa__span_light_release(span_light *spot) {
    stoa_arena_release(&spot->arena);
}

// Narrows a patch to the columns in which an edge is past a row, with a column to spare.
static void keep_columns(patch *made, const ray_fan *fan, linear edge, double row, bool rightward) {
    uint32_t crossing = column_from(fan, (row - edge.base) / edge.rate);
    if (rightward && crossing > made->x0 + 1) made->x0 = crossing - 1;
    if (!rightward && crossing + 1 < made->x1) made->x1 = crossing + 1;
}

// Returns false if nothing is left. An edge that cuts nothing within the span is not kept.
static bool cut_patch(patch *made, const span_light *spot, const view *from, half_space half) {
    row_range box = spot->box;
    // Multiplied by inverse depth, the half space is linear on the screen: even(aside) + by_row *
    // row.
    const picture *pic = spot->pic;
    double at_eye = half_space_at(half, from->x, from->y, from->z);
    view_point across = view_direction(from, half.x, half.y);
    linear rise = rise_by_row(pic), inv_depth = spot->surface.by_aside;
    linear even = {at_eye * inv_depth.base + across.depth + half.z * rise.base,
                   at_eye * inv_depth.rate + across.side};
    double by_row = at_eye * spot->surface.by_row + half.z * rise.rate;
    double inverse = fabs(by_row) > 1e-30 ? -1 / by_row : -1e30;
    linear edge = {1 + even.base * inverse, even.rate * inverse};
    double left = linear_at(edge, pic->ray_fan.asides[made->x0]);
    double right = linear_at(edge, pic->ray_fan.asides[made->x1 - 1]);
    if (inverse < 0) {
        if (LESSER(left, right) >= box.bottom) return false;
        if (GREATER(left, right) > box.top) made->tops[made->top_count++] = edge;
        if (GREATER(left, right) > box.bottom)
            keep_columns(made, &pic->ray_fan, edge, box.bottom, left > right);
    } else {
        if (GREATER(left, right) <= box.top) return false;
        if (LESSER(left, right) < box.bottom) made->bottoms[made->bottom_count++] = edge;
        if (LESSER(left, right) < box.top)
            keep_columns(made, &pic->ray_fan, edge, box.top, left < right);
    }
    return made->x0 < made->x1;
}

// The sprite of a span, if it stands for something round. A fixed one is lit as any surface is.
static const seen_thing *round_sprite(const span *part) {
    return part->sprite && !part->sprite->panel ? part->sprite : NULL;
}

// A wall is lit by the beams that end on it. A sprite that stands before a wall is lit even where
// its flat picture pokes into that wall.
static bool ignores_wall(const span *part, const beam *lit_part) {
    const seen_thing *sprite = part->sprite;
    if (sprite)
        return round_sprite(part) &&
               half_space_at(lit_part->sides[0], sprite->x, sprite->y, sprite->z) >= 0;
    return part->surface != STOA_SURFACE_FLOOR && part->surface != STOA_SURFACE_CEILING;
}

static bool overlaps(const beam_reach *one, const beam_reach *other) {
    return (one->low.x <= other->high.x) & (one->high.x >= other->low.x) &
           (one->low.y <= other->high.y) & (one->high.y >= other->low.y) &
           (one->low.z <= other->high.z) & (one->high.z >= other->low.z);
}

// The box around a span's pixels in the level, with a map unit to spare.
static beam_reach reach_of(const span_light *spot, const span *part) {
    const view *from = part->scan->view;
    beam_reach box = NO_REACH;
    for (int corner = 0; corner < 4; corner++) {
        double aside = spot->pic->ray_fan.asides[corner % 2 ? part->x0 : part->x1 - 1];
        double row = corner < 2 ? spot->box.top : spot->box.bottom - 1;
        double inv_depth = linear_at(spot->surface.by_aside, aside) + spot->surface.by_row * row;
        double depth = 1 / inv_depth, x = x_along(from, aside, depth),
               y = y_along(from, aside, depth);
        double z = from->z + depth * linear_at(rise_by_row(spot->pic), row),
               spare = inv_depth > 1e-6 ? 1 : INFINITY;
        if (!(inv_depth > 1e-6)) x = y = z = 0; // It takes in the horizon.
        reach_to(&box, x - spare, y - spare, z - spare);
        reach_to(&box, x + spare, y + spare, z + spare);
    }
    if (!part->plane && !part->sprite) box.wall = part->wall->index;
    return box;
}

// Adds the patch of a beam to a list, if it has one. Leaves out the sides before `side`.
static patch *add_patch(span_light *spot, const beam *at, uint32_t side, patch **list) {
    patch made;
    made.x0 = spot->part->x0;
    made.x1 = spot->part->x1;
    made.top_count = made.bottom_count = 0;
    made.next = *list;
    for (; side < at->side_count; side++)
        if (!cut_patch(&made, spot, spot->part->scan->view, at->sides[side])) return NULL;
    patch *kept = stoa_arena_copy(&spot->arena, &made, 1, sizeof made);
    spot->failed |= !kept;
    spot->patch_count++;
    if (kept) *list = kept;
    return kept;
}

static void add_patches(span_light *spot, const span *part, const glow *source,
                        aimed_light *light) {
    bool had_patches = light->patches;
    for (uint32_t i = 0; i < source->beam_count; i++) {
        const beam_reach *reach = &source->reaches[i];
        bool ends_elsewhere = spot->reach.wall != STOA_NONE && reach->wall != spot->reach.wall;
        if (ends_elsewhere | !overlaps(reach, &spot->reach)) continue;
        const beam *at = &source->beams[i];
        const patch *made = add_patch(spot, at, ignores_wall(part, at), &light->patches);
        if (!made) continue;
        light->x0 = LESSER(light->x0, made->x0);
        light->x1 = GREATER(light->x1, made->x1);
    }
    const glow *shadows = had_patches || !light->patches ? NULL : source->shadows;
    for (uint32_t i = 0; shadows && i < shadows->beam_count; i++)
        if (overlaps(&shadows->reaches[i], &spot->reach))
            add_patch(spot, &shadows->beams[i], 0, &light->shadows);
}

static aimed_light aim(const span_light *spot, const view *from, const glow *source,
                       double square_on, float grazing) {
    view_point at = view_place(from, source->beams->x, source->beams->y);
    double per_radius = 1.0 / source->light->radius, by_row = spot->surface.by_row;
    stoa_rgb color = source->light->color;
    float fade = stoa__fade_of(spot->pic, from);
    return (aimed_light){
        .source = source,
        .x0 = UINT32_MAX,
        .side = at.side * per_radius,
        .depth = at.depth * per_radius,
        .height = (source->beams->z - from->z) * per_radius,
        .radius = source->light->radius,
        .per_radius = per_radius,
        .smooth_from = by_row != 0 ? sqrt(BLOCK * fabs(by_row) * per_radius / LONGEST_RAMP)
                                   : BLOCK / spot->pic->focal_y * per_radius / LONGEST_RAMP,
        .run = {.square_on = (float)(square_on * square_on) + 1e-12f,
                .grazing = grazing,
                .color = {channel_of(color.r * fade), channel_of(color.g * fade),
                          channel_of(color.b * fade)}},
        .next = spot->lights,
    };
}

// Whether the light's circle misses a sprite's columns in the plan. Among many lights most do, and
// this costs far less than cutting the sprite by each beam.
static bool is_out_of_reach(const span_light *spot, const span *part, const glow *source) {
    view_point at = view_place(part->scan->view, source->beams->x, source->beams->y);
    double depth = 1 / spot->surface.by_aside.base, ahead = at.depth - depth;
    double one = spot->pic->ray_fan.asides[part->x0] * depth - at.side;
    double other = spot->pic->ray_fan.asides[part->x1 - 1] * depth - at.side;
    double aside = GREATER(GREATER(LESSER(one, other), -GREATER(one, other)), 0);
    double reach = source->light->radius * (1 + LONGEST_RAMP);
    return ahead * ahead + aside * aside > reach * reach;
}

static void add_glow(span_light *spot, const span *part, half_space front, const glow *source) {
    const beam *first = source->beams;
    double square_on = half_space_at(front, first->x, first->y, first->z) / source->light->radius;
    if (round_sprite(part) ? is_out_of_reach(spot, part, source)
                           : !(square_on > 0 && square_on < 1))
        return;
    // A sprite may be in several sectors, and takes each light once.
    for (aimed_light *known = spot->lights; round_sprite(part) && known; known = known->next) {
        if (!is_same_source(known->source, source)) continue;
        add_patches(spot, part, source, known);
        return;
    }
    aimed_light made =
        aim(spot, part->scan->view, source, square_on,
            round_sprite(part) ? ALL_ROUND_SHARE : grazing_share((float)(square_on * square_on)));
    add_patches(spot, part, source, &made);
    if (!made.patches) return;
    spot->lights = stoa_arena_copy(&spot->arena, &made, 1, sizeof made);
    spot->failed |= !spot->lights;
}

bool stoa__span_light_aim(span_light *spot, const span *part, half_space front) {
    const picture *pic = spot->pic;
    const glow **in_sector = pic->lighting->in_sector;
    if (part->under) part = part->under;
    if (!in_sector || (!round_sprite(part) && !in_sector[part->scan->sector])) return false;
    stoa_arena_reset(&spot->arena);
    spot->part = part;
    spot->grid.left = STOA_NONE;
    forget_posts(&spot->grid);
    spot->lights = NULL;
    spot->patch_count = 0;
    spot->has_block_places = false;
    spot->surface = stoa__span_on_screen(pic, part);
    spot->box = stoa__rows_of(part);
    spot->reach = round_sprite(part) ? ALL_REACH : reach_of(spot, part);
    const overlap *print =
        round_sprite(part) ? &pic->occupancy->overlaps[part->sprite->thing] : NULL;
    for (uint32_t i = 0; i < (print ? print->count : 1); i++) {
        if (print && print->parts[i].link != part->sprite->link) continue;
        uint32_t sector = print ? print->parts[i].sector : part->scan->sector;
        for (const glow *at = in_sector[sector]; at; at = at->next_in_sector)
            add_glow(spot, part, front, at);
    }
    spot->runs = stoa_arena_take(&spot->arena, spot->patch_count, sizeof(row_range));
    spot->failed |= !spot->runs;
    return spot->lights && !spot->failed;
}
