#include "span_light.h"

#include "kernels/shade.h"
#include "paint/painter.h"
#include "spans/occupancy.h"

#include <stoa/vector_math.h>

// A sprite stands for something round, which a light meets at every angle.
#define ALL_ROUND_SHARE 0.75f
// In place of LONGEST_RAMP, since the light on it has no bright spot.
#define LONGEST_ROUND_RAMP (1.0 / 6)

bool stoa__span_light_begin(span_light *spot, const picture *pic, stoa_arena *frame_arena) {
    enum {
        LINE = 16 // Words in a cache line.
    };
    size_t rows = (pic->frame.height / LINE + 3) * LINE;
    spot->pic = pic;
    spot->failed = false;
    size_t blocks = (rows / BLOCK / LINE + 3) * LINE;
    uint32_t *memory =
        stoa_arena_zeroed(frame_arena, 7 * rows + 10 * blocks + LINE, sizeof(uint32_t));
    if (!memory) return false;
    memory += -((uintptr_t)memory / sizeof *memory) % LINE;
    uint32_t *by_block = memory + 7 * rows;
    light_sums *all[] = {&spot->sums, &spot->grid.posts[0].sums, &spot->grid.posts[1].sums};
    for (size_t i = 0; i < 3; i++) {
        *all[i] =
            (light_sums){.red_blue = memory + 2 * i * rows, .green = memory + (2 * i + 1) * rows};
        for (int channel = 0; channel < 3; channel++, by_block += blocks)
            all[i]->ramps[channel] = by_block;
    }
    spot->grid.posts[0].rows = spot->grid.posts[1].rows = (row_range){0};
    spot->block_places = by_block;
    spot->full = memory + 6 * rows;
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

// Returns false if nothing is left. An edge that cuts nothing within the span is not kept. A row is
// spared each way, for the rounding of those that are.
static bool cut_patch(patch *made, const span_light *spot, row_range box, half_space half) {
    const view *from = spot->part->scan->view;
    // Multiplied by inverse depth, the half space is linear on the screen: even(aside) + by_row *
    // row.
    const picture *pic = spot->pic;
    double at_eye = half_space_at(half, from->x, from->y, from->z);
    view_point across = view_direction(from, half.x, half.y);
    linear rise = rise_by_row(pic), inv_depth = spot->surface.by_aside;
    linear even = {at_eye * inv_depth.base + across.depth + half.z * rise.base,
                   at_eye * inv_depth.rate + across.side};
    double by_row = at_eye * spot->surface.by_row + half.z * rise.rate;
    double inverse = fabs(by_row) > 1e-20 ? -1 / by_row : -1e20;
    linear edge = {1 + even.base * inverse, even.rate * inverse};
    double left = linear_at(edge, pic->ray_fan.asides[made->x0]);
    double right = linear_at(edge, pic->ray_fan.asides[made->x1 - 1]);
    patch_edge kept = {(float)edge.base, (float)edge.rate};
    if (inverse < 0) {
        if (LESSER(left, right) >= box.bottom + 1) return false;
        if (GREATER(left, right) > box.top - 1) made->tops[made->top_count++] = kept;
        if (GREATER(left, right) > box.bottom + 1)
            keep_columns(made, &pic->ray_fan, edge, box.bottom + 1, left > right);
    } else {
        if (GREATER(left, right) <= box.top - 1) return false;
        if (LESSER(left, right) < box.bottom + 1) made->bottoms[made->bottom_count++] = kept;
        if (LESSER(left, right) < box.top - 1)
            keep_columns(made, &pic->ray_fan, edge, box.top - 1, left < right);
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
static patch *add_patch(span_light *spot, const aimed_light *light, const beam *at, uint32_t side,
                        patch **list) {
    patch made;
    made.x0 = light->x0;
    made.x1 = light->x1;
    made.top_count = made.bottom_count = 0;
    made.next = *list;
    row_range box = overlap_of(spot->box, light->rows);
    for (; side < at->side_count; side++)
        if (!cut_patch(&made, spot, box, at->sides[side])) return NULL;
    patch *kept = stoa_arena_copy(&spot->arena, &made, 1, sizeof made);
    spot->failed |= !kept;
    spot->patch_count++;
    if (kept) *list = kept;
    return kept;
}

static void add_shadows(span_light *spot, const glow *shadows, uint32_t own, aimed_light *light) {
    for (uint32_t i = 0; shadows && i < shadows->beam_count; i++)
        if (overlaps(&shadows->reaches[i], &spot->reach) &&
            (own == STOA_NONE || shadows->beams[i].sector != own))
            add_patch(spot, light, &shadows->beams[i], 0, &light->shadows);
}

static void add_patches(span_light *spot, const glow *source, aimed_light *light) {
    light->is_whole |= source->is_whole;
    for (uint32_t i = 0; i < source->beam_count && !light->is_whole; i++) {
        const beam_reach *reach = &source->reaches[i];
        bool ends_elsewhere = spot->reach.wall != STOA_NONE && reach->wall != spot->reach.wall;
        // A round sprite is lit even where it pokes into a wall.
        if (ends_elsewhere | !(overlaps(reach, &spot->reach) || round_sprite(spot->part))) continue;
        const beam *at = &source->beams[i];
        const patch *made =
            add_patch(spot, light, at, ignores_wall(spot->part, at), &light->patches);
        light->is_whole = made && !made->top_count && !made->bottom_count;
    }
}

// Finds the blocks of the screen around the disc in which a light meets the surface. They do not
// depend on the span, so that strips agree. Returns false if the span has none of them.
static bool find_bounds(const span_light *spot, const glow *source, aimed_light *light) {
    const picture *pic = spot->pic;
    const view *from = spot->part->scan->view;
    view_point at = view_place(from, source->beams->x, source->beams->y);
    double centre[3] = {at.side, at.depth, source->beams->z - from->z}, spread[3];
    const double *normal = spot->normal;
    double off =
        normal[0] * centre[0] + normal[1] * centre[1] + normal[2] * centre[2] - spot->distance;
    double radius = source->light->radius * 1.001, squared = radius * radius - off * off;
    if (!(squared > 0)) return false;
    for (int i = 0; i < 3; i++) {
        centre[i] -= off * normal[i];
        spread[i] = sqrt(squared * GREATER(1 - normal[i] * normal[i], 0));
    }
    double near = centre[1] - spread[1], far = centre[1] + spread[1], asides[2], rises[2];
    if (!(far > 0)) return false;
    project(centre[0], spread[0], near, far, asides);
    uint32_t first = column_from(&pic->ray_fan, asides[0]);
    light->x0 = GREATER((first ? first - 1 : 0) / BLOCK * BLOCK, spot->part->x0);
    light->x1 = LESSER((column_from(&pic->ray_fan, asides[1]) / BLOCK + 1) * BLOCK, spot->part->x1);
    if (light->x0 >= light->x1) return false;
    project(centre[2], spread[2], near, far, rises);
    double top = clamp(pic->horizon - 1 - pic->focal_y * rises[1], 0, pic->frame.height);
    double bottom = clamp(pic->horizon + 1 - pic->focal_y * rises[0], 0, pic->frame.height);
    light->rows = (row_range){(uint16_t)((uint32_t)top / BLOCK * BLOCK),
                              (uint16_t)(((uint32_t)bottom / BLOCK + 1) * BLOCK)};
    return light->rows.top < spot->box.bottom && light->rows.bottom > spot->box.top;
}

static void aim(const span_light *spot, const glow *source, double square_on, aimed_light *light) {
    const view *from = spot->part->scan->view;
    view_point at = view_place(from, source->beams->x, source->beams->y);
    double per_radius = 1.0 / source->light->radius, by_row = spot->surface.by_row;
    stoa_rgb color = source->light->color;
    float fade = stoa__fade_of(spot->pic, from) * source->beams->share,
          squared = (float)(square_on * square_on);
    bool is_round = round_sprite(spot->part);
    light->side = at.side * per_radius;
    light->depth = at.depth * per_radius;
    light->height = (source->beams->z - from->z) * per_radius;
    light->radius = source->light->radius;
    light->per_radius = per_radius;
    light->longest_gap = (is_round ? LONGEST_ROUND_RAMP : LONGEST_RAMP) * light->radius;
    stoa_cone cone = cone_of(source);
    if (cone.scale > 0) {
        view_point axis = view_direction(from, cone.axis.x, cone.axis.y);
        light->axis[0] = axis.side;
        light->axis[1] = axis.depth;
        light->axis[2] = cone.axis.z;
        // Its edge is sharpest where the surface is nearest.
        double blur = 1 / (cone.scale * sqrt(1 - (double)cone.edge * cone.edge));
        double nearest =
            GREATER(is_round ? fabs(at.depth - spot->distance) * per_radius : square_on, 0.1);
        light->longest_gap = LESSER(light->longest_gap, blur * nearest * light->radius / 4);
    }
    light->posts_from = BLOCK / spot->pic->ray_fan.focal / (2 * light->longest_gap);
    light->smooth_from = by_row != 0 ? sqrt(BLOCK * fabs(by_row) / light->longest_gap)
                                     : BLOCK / spot->pic->focal_y / light->longest_gap;
    light->run = (glow_run){.square_on = squared + 1e-12f,
                            .grazing = is_round ? ALL_ROUND_SHARE : grazing_share(squared),
                            .color = {channel_of(color.r * fade), channel_of(color.g * fade),
                                      channel_of(color.b * fade)},
                            .cone_edge = cone.edge,
                            .cone_scale = cone.scale};
}

static void add_glow(span_light *spot, half_space front, const glow *source) {
    const beam *first = source->beams;
    bool is_round = round_sprite(spot->part);
    double square_on = half_space_at(front, first->x, first->y, first->z) / source->light->radius;
    if (!is_round && !(square_on > 0 && square_on < 1)) return;
    // A sprite may be in several sectors, and takes each light once.
    for (aimed_light *known = spot->lights; is_round && known; known = known->next) {
        if (!is_same_source(known->source, source)) continue;
        add_patches(spot, source, known);
        return;
    }
    aimed_light made = {.source = source, .next = spot->lights};
    if (!find_bounds(spot, source, &made)) return;
    add_patches(spot, source, &made);
    if (!made.patches && !made.is_whole) return;
    add_shadows(spot, source->shadows, STOA_NONE, &made);
    add_shadows(spot, source->thing_shadows, is_round ? spot->part->sprite->thing : STOA_NONE,
                &made);
    aim(spot, source, square_on, &made);
    spot->lights = stoa_arena_copy(&spot->arena, &made, 1, sizeof made);
    spot->failed |= !spot->lights;
    spot->light_count++;
}

static void add_glows(span_light *spot, half_space front, const lit_sector *from) {
    stoa_vec3 low = spot->reach.low, high = spot->reach.high;
    for (const near_glow *at = from->glows; at < from->glows + from->count; at++)
        if ((at->box.low.x <= high.x) & (at->box.high.x >= low.x) & (at->box.low.y <= high.y) &
            (at->box.high.y >= low.y))
            add_glow(spot, front, at->glow);
}

static void find_normal(span_light *spot) {
    linear rise = rise_by_row(spot->pic);
    double by_height = spot->surface.by_row / rise.rate, by_side = spot->surface.by_aside.rate;
    double by_depth = spot->surface.by_aside.base - by_height * rise.base;
    spot->distance = 1 / sqrt(by_side * by_side + by_depth * by_depth + by_height * by_height);
    spot->normal[0] = by_side * spot->distance;
    spot->normal[1] = by_depth * spot->distance;
    spot->normal[2] = by_height * spot->distance;
}

bool stoa__span_light_aim(span_light *spot, const span *part, half_space front) {
    const picture *pic = spot->pic;
    lit_sector *const *in_sector = pic->lighting->in_sector;
    if (part->under) part = part->under;
    if (!in_sector || (!round_sprite(part) && !in_sector[part->scan->sector])) return false;
    stoa_arena_reset(&spot->arena);
    spot->part = part;
    spot->grid.left = STOA_NONE;
    forget_posts(&spot->grid);
    spot->lights = NULL;
    spot->patch_count = spot->light_count = 0;
    spot->has_block_places = false;
    spot->surface = stoa__span_on_screen(pic, part);
    spot->box = stoa__rows_of(part);
    if (spot->box.top >= spot->box.bottom) return false;
    spot->reach = reach_of(spot, part);
    find_normal(spot);
    const overlap *print =
        round_sprite(part) ? &pic->occupancy->overlaps[part->sprite->thing] : NULL;
    for (uint32_t i = 0; i < (print ? print->count : 1); i++) {
        if (print && print->parts[i].link != part->sprite->link) continue;
        uint32_t sector = print ? print->parts[i].sector : part->scan->sector;
        if (in_sector[sector]) add_glows(spot, front, in_sector[sector]);
    }
    spot->runs = stoa_arena_take(&spot->arena, spot->patch_count + 1, sizeof(row_range));
    spot->near = stoa_arena_take(&spot->arena, spot->light_count, sizeof(aimed_light *));
    spot->failed |= !spot->runs || !spot->near;
    return spot->lights && !spot->failed;
}
