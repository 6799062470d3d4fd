#include "fragments.h"

#include "kernels/triangle.h"
#include "particles/painting.h"

#include <stoa/vector_math.h>

#include <string.h>

enum {
    CHUNK_SIZE = 4096
};

typedef struct fragment {
    struct fragment *nearer;
    float inv_depth;
    stoa_pixel pixel; // Lit, and with its alpha.
} fragment;

// The first three are laid out as the z-buffer is.
typedef struct fragments {
    fragment **farthest;
    // Where the kernel draws one triangle by itself. The depths are 0 between triangles.
    stoa_pixel *pixels;
    float *inv_depth;
    row_range *drawn;  // By column, and likewise empty.
    stoa_pixel *layer; // By row.
    fragment *spare;   // Linked by `nearer`.
} fragments;

static fragments *open_fragments(painter *brush) {
    stoa_arena *arena = &brush->arena;
    const stoa_frame *frame = &brush->pic->frame;
    size_t count = (size_t)frame->width * frame->stride;
    fragments made = {.farthest = stoa_arena_take(arena, count, sizeof(void *)),
                      .pixels = stoa_arena_take(arena, count, sizeof *made.pixels),
                      .inv_depth = stoa_arena_take(arena, count, sizeof *made.inv_depth),
                      .drawn = stoa_arena_zeroed(arena, frame->width, sizeof *made.drawn),
                      .layer =
                          stoa_arena_zeroed(arena, frame->height + 2 * BLOCK, sizeof *made.layer)};
    return made.farthest && made.pixels && made.inv_depth && made.drawn && made.layer
               ? stoa_arena_copy(arena, &made, 1, sizeof made)
               : NULL;
}

static size_t column_start(const z_buffer *depths, uint32_t x) {
    return (size_t)(x - depths->x0) * depths->stride;
}

bool stoa__begin_fragments(painter *brush, const span_buffer *buffer) {
    z_buffer *depths = brush->models;
    if (!depths->fragments) depths->fragments = open_fragments(brush);
    fragments *all = depths->fragments;
    for (uint32_t x = buffer->x0; all && x < buffer->x1; x++) {
        row_range rows = depths->covered[x - depths->x0];
        size_t first = column_start(depths, x) + rows.top, count = (size_t)(rows.bottom - rows.top);
        memset(all->farthest + first, 0, count * sizeof(void *));
        memset(all->inv_depth + first, 0, count * sizeof *all->inv_depth);
    }
    return all;
}

static void drop_farthest(fragments *all, fragment **list) {
    fragment *dropped = *list;
    *list = dropped->nearer;
    dropped->nearer = all->spare;
    all->spare = dropped;
}

// Of two at one depth, the later covers the earlier.
static bool insert(painter *brush, fragment **list, float inv_depth, stoa_pixel pixel) {
    fragments *all = brush->models->fragments;
    if (!all->spare) {
        all->spare = stoa_arena_take(&brush->arena, CHUNK_SIZE, sizeof(fragment));
        if (!all->spare) return false;
        for (size_t i = 0; i < CHUNK_SIZE; i++)
            all->spare[i].nearer = i + 1 < CHUNK_SIZE ? &all->spare[i + 1] : NULL;
    }
    fragment *made = all->spare, **place = list;
    all->spare = made->nearer;
    uint32_t count = 1;
    for (fragment *at = *list; at; at = at->nearer, count++)
        if (at->inv_depth <= inv_depth) place = &at->nearer;
    *made = (fragment){*place, inv_depth, pixel};
    *place = made;
    if (count > MAX_FRAGMENTS) drop_farthest(all, list);
    return true;
}

// As the triangle's own, but with RED for its vertices' opacity times inverse depth.
static bool set_up_opacity(const triangle_target *target, const screen_triangle *shape,
                           triangle_setup *setup) {
    corner copies[3];
    for (int i = 0; i < 3; i++) {
        copies[i] = *shape->corners[i];
        if (shape->mesh->has_colors)
            copies[i][RED] = copies[i][INV_DEPTH] * ((const vertex *)shape->corners[i])->opacity;
    }
    return set_up_triangle(target, (const corner *[3]){copies, copies + 1, copies + 2},
                           shape->mesh->texture, setup);
}

static uint32_t alpha_at(const stoa_model_mesh *mesh, const triangle_setup *opacities, uint32_t x,
                         uint32_t y, stoa_pixel pixel) {
    float alpha = (float)(pixel >> 24) * (1 - mesh->translucency);
    if (mesh->has_colors) {
        corner at = opacities->left + opacities->by_x * ((float)x + 0.5f - opacities->left[X]) +
                    opacities->by_y * ((float)y + 0.5f - opacities->left[Y]);
        alpha *= at[RED] / at[INV_DEPTH];
    }
    if (mesh->cutoff > 0) return alpha >= mesh->cutoff * 255 ? 255 : 0;
    return (uint32_t)stoa_clamp(alpha + 0.5f, 0, 255);
}

void stoa__add_fragments(painter *brush, const triangle_target *target,
                         const screen_triangle *shape) {
    triangle_setup setup;
    if (!set_up_opacity(target, shape, &setup)) return;
    fragments *all = brush->models->fragments;
    size_t start = column_start(brush->models, target->x0);
    triangle_target alone = *target;
    alone.pixels = all->pixels + start;
    alone.inv_depth = all->inv_depth + start;
    stoa_model_mesh whole = *shape->mesh;
    whole.cutout = false;
    brush->pic->kernels->wrapped_triangle(&alone, shape->corners, &whole, all->drawn);

    for (uint32_t x = setup.x0; x < setup.x1; x++) {
        row_range rows = all->drawn[x - target->x0];
        all->drawn[x - target->x0] = (row_range){0};
        for (uint32_t y = rows.top; y < rows.bottom; y++) {
            size_t at = (size_t)(x - target->x0) * target->stride + y;
            float inv_depth = alone.inv_depth[at];
            alone.inv_depth[at] = 0;
            if (!(inv_depth > fabsf(target->inv_depth[at]))) continue;
            uint32_t alpha = alpha_at(shape->mesh, &setup, x, y, alone.pixels[at]);
            stoa_pixel pixel = (alone.pixels[at] & 0xffffff) | alpha << 24;
            if (alpha == 255) {
                target->pixels[at] = pixel;
                target->inv_depth[at] = inv_depth;
            } else if (alpha) {
                brush->failed |= !insert(brush, &all->farthest[start + at], inv_depth, pixel);
            }
        }
    }
}

// Moves each row's farthest fragment to the layer, if it is beyond the surface. Returns the rows
// among which any was.
static row_range peel(painter *brush, uint32_t x, row_range rows, linear surface) {
    fragments *all = brush->models->fragments;
    fragment **lists = all->farthest + column_start(brush->models, x);
    const float *opaque = inv_depth_of(brush->models, x);
    float base = (float)surface.base, rate = (float)surface.rate;
    row_range found = {rows.bottom, rows.top};
    for (uint16_t y = rows.top; y < rows.bottom; y++) {
        const fragment *next = lists[y];
        all->layer[y] = 0;
        if (!next || next->inv_depth > base + rate * (float)y) continue;
        // Something opaque may have been drawn in front of it since.
        if (next->inv_depth > fabsf(opaque[y])) all->layer[y] = next->pixel;
        if (brush->fog.is_present)
            stoa__fog_rows(&brush->fog, all->layer, x, (row_range){y, (uint16_t)(y + 1)},
                           (linear){next->inv_depth, 0}, STOA_BLEND_OVER);
        if (brush->particles)
            stoa__cover_particles(
                brush, all->layer, x, (row_range){y, (uint16_t)(y + 1)},
                &(overlay){.opacity = FULL_LIGHT, .soft = true, .inv_depth = {next->inv_depth, 0}});
        drop_farthest(all, &lists[y]);
        found = (row_range){LESSER(found.top, y), (uint16_t)(y + 1)};
    }
    return found;
}

void stoa__lay_fragments(painter *brush, uint32_t x, row_range rows, linear inv_depth) {
    const z_buffer *depths = brush->models;
    rows = common_rows(rows, depths->covered[x - depths->x0]);
    while (rows.top < rows.bottom) {
        rows = peel(brush, x, rows, inv_depth);
        if (rows.top < rows.bottom)
            brush->pic->kernels->blend(column_of(brush->pic, x) + rows.top,
                                       depths->fragments->layer + rows.top,
                                       (uint32_t)(rows.bottom - rows.top), FULL_LIGHT);
    }
}
