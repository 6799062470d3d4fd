// The inner loops. Each paints down one column, and may write up to 7 pixels past its count, so a
// column is painted from the top. Each is written once, in loops/, and compiled for each set in
// sets/.
#pragma once

#include "numbers.h"

#include <stoa/renderer.h>

enum {
    BLOCK = 8,            // Rows that a kernel paints at once.
    FULL_LIGHT = 256,     // Leaves a texel as it is.
    FULL_SUM = 4096,      // The same in a sum of lights, which may be brighter,
    MOST_SUM = INT16_MAX, // up to this.
    DEPTH_FRACTION = 256  // Steps of a plane's depth in a map unit.
};

typedef struct row_range {
    uint16_t top, bottom; // Empty unless top is less.
} row_range;

// A light for each channel, 0 to FULL_LIGHT, in 16-bit halves as a texel's channels are split.
typedef struct packed_light {
    uint32_t red_blue, green_alpha;
} packed_light;

#define UNLIT ((packed_light){FULL_LIGHT * 0x10001, FULL_LIGHT * 0x10001})

// One column of a texture, stretched evenly. v and step are fractions of its height.
typedef struct wall_column {
    const stoa_pixel *texels;
    uint32_t height, v, step;
    packed_light light;
    uint32_t lead; // See warm_ahead.
} wall_column;

// What each row of the screen shows of a plane. Every column of a level plane shares these.
typedef struct plane_rows {
    uint32_t *depth, *red_blue, *green_alpha;
} plane_rows;

// How bright a surface is by its inverse depth: see shade.h.
typedef struct shade {
    float base;
    stoa_rgb tint, added;
} shade;

// A line across a texture: at a depth, u + depth * u_rate as a fraction of its width, and so for v.
typedef struct plane_run {
    const stoa_texture *texture;
    uint32_t u, v, u_rate, v_rate;
    uint32_t lead; // See warm_ahead.
    // For a slope, which needs no table: its inverse depth is base + rate * row.
    float base, rate;
    const shade *shade;
} plane_run;

// The point lights on one column, with FULL_SUM for full. Most of a light is sampled once for each
// block of rows, counted from the top of the screen. It is all zero between columns.
typedef struct light_sums {
    uint32_t *red_blue, *green; // By row, packed as packed_light is.
    uint32_t *ramps[3];         // By channel and block: at its first row, and the next block's.
} light_sums;

// A point light along a line. At a place on the line, the squared distance to the light is
// least + spread * (place - closest)^2, as a share of its squared radius.
typedef struct glow_run {
    float closest, spread, least;
    float square_on, grazing; // See glow_strength.
    uint32_t color[3];        // In FULL_SUMs, to MOST_SUM.
    // Of a spot light, as in stoa_cone. In radii, a place is ahead + ahead_rate * (place - closest)
    // along its axis.
    float cone_edge, cone_scale, ahead, ahead_rate;
} glow_run;

// The air between two surfaces, whose inverse depths are base + rate * row.
typedef struct fog_run {
    float near_base, near_rate, far_base, far_rate;
    float density; // Halvings in a map unit.
    float clear;   // What would be left of a pixel without this air, 0 to 1.
} fog_run;

// What varies over a triangle. Texture coordinates are in 65536ths of a repeat, times inverse
// depth, which makes them linear on the screen. Light is in FULL_SUMs.
enum {
    INV_DEPTH,
    NEAR_U,
    NEAR_V,
    RED,
    GREEN,
    BLUE,
    VALUE_COUNT,
    X = VALUE_COUNT, // Within the screen.
    Y,
};

// All of those at one corner, or their rates of change. The compiler works on them together.
typedef float corner __attribute__((vector_size(8 * sizeof(float)), aligned(sizeof(float))));

// The first pixel whose middle is past a place on the screen.
static inline uint32_t pixel_from(float place) {
    return (uint32_t)(int32_t)(place + 0.5f);
}

// The columns that a triangle may be drawn in. Each array starts at column x0.
typedef struct triangle_target {
    uint32_t x0, x1, stride;
    stoa_pixel *pixels;
    float *inv_depth; // A pixel is drawn if it is nearer than the size of this, which it replaces.
    const row_range *rows; // With a block to spare.
    const float *nearest;  // Nothing nearer than this is drawn.
    bool mipmaps;
} triangle_target;

typedef struct kernels {
    stoa_simd simd;
    void (*wall_face)(stoa_pixel *out, uint32_t count, const wall_column *run);
    // Paints column[top] to column[bottom - 1].
    void (*plane)(stoa_pixel *column, uint32_t top, uint32_t bottom, const plane_rows *rows,
                  const plane_run *run);
    void (*slope)(stoa_pixel *column, uint32_t top, uint32_t bottom, const plane_run *run);
    // Fills rows top to bottom - 1 for a plane whose inverse depth is base + rate * row.
    void (*measure_plane)(const plane_rows *rows, uint32_t top, uint32_t bottom, float base,
                          float rate, const shade *light);

    // These add a light to just some rows, or just some blocks. `places` is by row or by block.
    void (*add_glow)(const light_sums *sums, uint32_t top, uint32_t bottom, const uint32_t *places,
                     const glow_run *run);
    void (*add_ramps)(const light_sums *sums, uint32_t first, uint32_t end, const uint32_t *places,
                      const glow_run *run);
    // Adds ramps that are `step` BLOCKths of the way from one set to another.
    void (*mix_ramps)(const light_sums *sums, uint32_t first, uint32_t end, const light_sums *from,
                      const light_sums *to, uint32_t step);
    // The same for the sums by row.
    void (*mix_rows)(const light_sums *sums, uint32_t top, uint32_t bottom, const light_sums *from,
                     const light_sums *to, uint32_t step);
    // Lights bare texels by the sums, which it clears, and by a plane's table or else evenly.
    void (*relight)(stoa_pixel *column, row_range rows, const light_sums *sums,
                    const plane_rows *table, packed_light even, const stoa_texture *texture);

    // The corners are from left to right. No pixel outside them changes.
    // With cutout, texels under half alpha are holes.
    void (*triangle)(const triangle_target *target, const corner *const corners[3],
                     const stoa_texture *texture, bool cutout);
    // The same with a mesh's texture, cutout and wrapping; the other only repeats. Unless `drawn`
    // is NULL, it gets the rows of each column that has any, from the target's x0.
    void (*wrapped_triangle)(const triangle_target *target, const corner *const corners[3],
                             const stoa_model_mesh *mesh, row_range *drawn);

    // These lay pixels over others by their alpha, and leave those past the count as they were.
    // Opacity is 0 to FULL_LIGHT.
    void (*cut_out)(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count); // Alpha 0 or 255.
    void (*blend)(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count, uint32_t opacity);
    void (*add)(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count, uint32_t opacity);

    // Fills rows with what is left of a pixel, 0 to FULL_LIGHT. It goes on for up to 15 more.
    void (*measure_fog)(uint32_t *clear, uint32_t top, uint32_t bottom, const fog_run *run);
    // Keeps that much of each pixel, by a table or else evenly, and makes up the rest with a
    // colour. Alpha stays as it was, and so do the pixels past the count.
    void (*fog)(stoa_pixel *out, uint32_t count, stoa_pixel color, const uint32_t *table,
                uint32_t even);

    const struct particle_loops *particles; // See particles/loops.h.
} kernels;

// On failure, such as kernels that this processor cannot run, fills err and returns false.
bool stoa__choose_kernels(stoa_simd simd, kernels *set, stoa_error *err);

// Each replaces the kernels that it has.
void stoa__use_portable(kernels *set);
void stoa__use_avx2(kernels *set);
void stoa__use_avx512(kernels *set);

// Runs are too short for the processor to foresee, so a frame that has left the cache would stall
// each of them. This asks for the same rows of a later column, `lead` pixels on.
static inline void warm_ahead(const stoa_pixel *out, uint32_t lead) {
    __builtin_prefetch(out + lead, 1, 2);
}

// Whether any `pixels` rows of a run show texels among the `texels` from the first. If so, a kernel
// can load those and permute them, which is much quicker than fetching each.
static inline bool stays_within(const wall_column *run, uint32_t pixels, uint32_t texels) {
    return ((uint64_t)run->step * (pixels - 1) + 0x10000) * run->height <= (uint64_t)(texels - 1)
                                                                               << 32;
}

// The texel at a fraction of a length. Only 16 bits count, which vectors multiply quickly.
static inline uint32_t texel_at(uint32_t fraction, uint32_t length) {
    return (fraction >> 16) * length >> 16;
}

static inline stoa_pixel lit(stoa_pixel texel, packed_light light) {
    return (texel & 255) * (light.red_blue & 0xffff) >> 8 |
           ((texel >> 8 & 255) * (light.green_alpha & 0xffff) & 0xff00) |
           ((texel >> 16 & 255) * (light.red_blue >> 16) & 0xff00) << 8 | (texel & 0xff000000);
}
