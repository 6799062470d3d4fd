#include "shade.h"
#include "triangle.h"

#include <stoa/vector_math.h>

#define FOG_TARGET
#define FOG_LANES 4
#include "fog_loops.h"

// Four pixels, and the same as 16-bit halves. Every 64-bit processor has vectors of this size.
typedef uint32_t quad __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint16_t halves __attribute__((vector_size(16)));

static inline quad light_up(quad texels, quad red_blue, quad green_alpha) {
    halves low = (halves)(texels & 0xff00ff) * (halves)red_blue;
    halves high = (halves)(texels >> 8 & 0xff00ff) * (halves)green_alpha;
    return (quad)(low >> 8 | (high & 0xff00));
}

static void wall_face(stoa_pixel *restrict out, uint32_t count, const wall_column *run) {
    wall_column own = *run;
    quad red_blue = (quad){0} + own.light.red_blue, green_alpha = (quad){0} + own.light.green_alpha;
    for (size_t y = 0; y < count; y += 4) {
        quad texels;
        for (int i = 0; i < 4; i++, own.v += own.step)
            texels[i] = own.texels[texel_at(own.v, own.height)];
        warm_ahead(out + y, own.lead);
        *(quad *)(out + y) = light_up(texels, red_blue, green_alpha);
    }
}

static void plane(stoa_pixel *restrict column, uint32_t top, uint32_t bottom,
                  const plane_rows *rows, const plane_run *run) {
    stoa_texture texture = *run->texture;
    plane_run own = *run;
    plane_rows table = *rows;
    for (size_t y = top; y < bottom; y += 4) {
        quad texels;
        for (size_t i = 0; i < 4; i++) {
            uint32_t u = texel_at(own.u + table.depth[y + i] * own.u_rate, texture.width);
            uint32_t v = texel_at(own.v + table.depth[y + i] * own.v_rate, texture.height);
            texels[i] = texture.texels[u * texture.stride + v];
        }
        warm_ahead(column + y, own.lead);
        *(quad *)(column + y) =
            light_up(texels, *(quad *)(table.red_blue + y), *(quad *)(table.green_alpha + y));
    }
}

static void measure(const plane_rows *rows, uint32_t top, uint32_t bottom, float base, float rate,
                    const shade *light) {
    measure_plane(rows, top, bottom, base, rate, light);
}

// Each half is at most MOST_SUM.
static uint32_t add_halves(uint32_t sum, uint32_t low, uint32_t high) {
    low += sum & 0xffff;
    high += sum >> 16;
    return LESSER(low, MOST_SUM) | LESSER(high, MOST_SUM) << 16;
}

// In 65536ths.
static inline uint32_t strength_at(uint32_t place, const glow_run *run) {
    float along = (float)(int32_t)place - run->closest;
    float distance = run->least + run->spread * along * along;
    return (uint32_t)(int32_t)(glow_strength(distance, run->square_on, run->grazing) * 65535);
}

static void add_glow(const light_sums *sums, uint32_t top, uint32_t bottom, const uint32_t *places,
                     const glow_run *run) {
    uint32_t *restrict red_blue = sums->red_blue, *restrict green = sums->green;
    glow_run own = *run;
    for (size_t y = top; y < bottom; y++) {
        uint32_t strength = strength_at(places[y], &own);
        red_blue[y] =
            add_halves(red_blue[y], own.color[0] * strength >> 16, own.color[2] * strength >> 16);
        green[y] = add_halves(green[y], own.color[1] * strength >> 16, 0);
    }
}

static void add_ramps(const light_sums *sums, uint32_t first, uint32_t end, const uint32_t *places,
                      const glow_run *run) {
    uint32_t from = strength_at(places[first], run);
    for (size_t block = first; block < end; block++) {
        uint32_t to = strength_at(places[block + 1], run);
        for (int i = 0; i < 3; i++)
            sums->ramps[i][block] = add_halves(sums->ramps[i][block], run->color[i] * from >> 16,
                                               run->color[i] * to >> 16);
        from = to;
    }
}

static void mix_ramps(const light_sums *sums, uint32_t first, uint32_t end, const light_sums *from,
                      const light_sums *to, uint32_t step) {
    for (int i = 0; i < 3; i++) {
        uint32_t *restrict ramps = sums->ramps[i];
        const uint32_t *near = from->ramps[i], *far = to->ramps[i];
        for (size_t block = first; block < end; block++) {
            uint32_t low = (near[block] & 0xffff) * (BLOCK - step) / BLOCK +
                           (far[block] & 0xffff) * step / BLOCK;
            uint32_t high =
                (near[block] >> 16) * (BLOCK - step) / BLOCK + (far[block] >> 16) * step / BLOCK;
            ramps[block] = add_halves(ramps[block], low, high);
        }
    }
}

static uint32_t ramp_at(uint32_t ramp, uint32_t row) {
    return ((ramp & 0xffff) * (BLOCK - row) + (ramp >> 16) * row) / BLOCK;
}

static void relight(stoa_pixel *restrict column, row_range rows, const light_sums *sums,
                    const plane_rows *table, packed_light even) {
    for (uint32_t y = rows.top; y < rows.bottom; y++) {
        uint32_t block = y / BLOCK, row = y % BLOCK;
        uint32_t red_blue = add_halves(sums->red_blue[y], ramp_at(sums->ramps[0][block], row),
                                       ramp_at(sums->ramps[2][block], row));
        uint32_t green = add_halves(sums->green[y], ramp_at(sums->ramps[1][block], row), 0);
        packed_light own = table ? (packed_light){table->red_blue[y], table->green_alpha[y]} : even;
        column[y] = lit_by_sums(column[y], red_blue + own.red_blue * (FULL_SUM / FULL_LIGHT),
                                green + own.green_alpha * (FULL_SUM / FULL_LIGHT));
        sums->red_blue[y] = sums->green[y] = 0;
    }
    for (uint32_t block = rows.top / BLOCK; block * BLOCK < rows.bottom; block++)
        for (int i = 0; i < 3; i++) sums->ramps[i][block] = 0;
}

static uint32_t whole(float value, float low, float high) {
    return (uint32_t)(int32_t)stoa_clamp(value, low, high);
}

static row_range triangle_rows(const triangle_setup *setup, uint32_t x, row_range window) {
    float middle = (float)x + 0.5f, across = middle - setup->left[X];
    float one = setup->left[Y] + across * setup->long_slope;
    float other = middle <= setup->middle_x
                      ? setup->left[Y] + across * setup->first_slope
                      : setup->middle_y + (middle - setup->middle_x) * setup->second_slope;
    return (row_range){
        (uint16_t)pixel_from(stoa_clamp(LESSER(one, other), window.top, window.bottom)),
        (uint16_t)pixel_from(stoa_clamp(GREATER(one, other), window.top, window.bottom))};
}

static void triangle(const triangle_target *target, const corner *const corners[3],
                     const stoa_texture *texture, bool cutout) {
    triangle_setup setup;
    if (!set_up_triangle(target, corners, texture, &setup)) return;
    texture = setup.texture;
    for (uint32_t x = setup.x0; x < setup.x1; x++) {
        size_t column = x - target->x0;
        row_range rows = triangle_rows(&setup, x, target->rows[column]);
        stoa_pixel *pixels = target->pixels + column * target->stride;
        float *inv_depth = target->inv_depth + column * target->stride;
        for (uint32_t y = rows.top; y < rows.bottom; y++) {
            float across = (float)x + 0.5f - setup.left[X], down = (float)y + 0.5f - setup.left[Y];
            corner at = setup.left + setup.by_x * across + setup.by_y * down;
            if (!(at[INV_DEPTH] > fabsf(inv_depth[y]) && at[INV_DEPTH] <= target->nearest[column]))
                continue;
            float depth = 1 / at[INV_DEPTH];
            uint32_t u = whole(at[NEAR_U] * depth, -FARTHEST_REPEAT, FARTHEST_REPEAT) << 16;
            uint32_t v = whole(at[NEAR_V] * depth, -FARTHEST_REPEAT, FARTHEST_REPEAT) << 16;
            stoa_pixel texel = texture->texels[texel_at(u, texture->width) * texture->stride +
                                               texel_at(v, texture->height)];
            if (cutout && texel >> 31 == 0) continue;
            inv_depth[y] = at[INV_DEPTH];
            pixels[y] = lit_by_sums(
                texel, whole(at[RED], 0, UINT16_MAX) | whole(at[BLUE], 0, UINT16_MAX) << 16,
                whole(at[GREEN], 0, UINT16_MAX));
        }
    }
}

static void cut_out(stoa_pixel *restrict out, const stoa_pixel *pixels, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) out[i] = pixels[i] >> 31 ? pixels[i] : out[i];
}

// How much of a pixel shows: 0 to FULL_LIGHT.
static uint32_t share_of(stoa_pixel pixel, uint32_t opacity) {
    return ((pixel >> 24) + (pixel >> 31)) * opacity >> 8;
}

static void blend(stoa_pixel *restrict out, const stoa_pixel *pixels, uint32_t count,
                  uint32_t opacity) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t share = share_of(pixels[i], opacity), rest = FULL_LIGHT - share;
        uint32_t red_blue = (pixels[i] & 0xff00ff) * share + (out[i] & 0xff00ff) * rest;
        uint32_t green_alpha =
            (pixels[i] >> 8 & 0xff00ff) * share + (out[i] >> 8 & 0xff00ff) * rest;
        out[i] = (red_blue >> 8 & 0xff00ff) | (green_alpha & 0xff00ff00);
    }
}

static void add(stoa_pixel *restrict out, const stoa_pixel *pixels, uint32_t count,
                uint32_t opacity) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t share = share_of(pixels[i], opacity);
        stoa_pixel sum = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            uint32_t channel = (out[i] >> shift & 255) + ((pixels[i] >> shift & 255) * share >> 8);
            sum |= LESSER(channel, 255) << shift;
        }
        out[i] = sum;
    }
}

void stoa__use_portable(kernels *set) {
    *set = (kernels){
        .simd = STOA_SIMD_SCALAR,
        .wall_face = wall_face,
        .plane = plane,
        .measure_plane = measure,
        .add_glow = add_glow,
        .add_ramps = add_ramps,
        .mix_ramps = mix_ramps,
        .relight = relight,
        .triangle = triangle,
        .cut_out = cut_out,
        .blend = blend,
        .add = add,
        .measure_fog = measure_fog,
        .fog = fog,
    };
}
