// Turns a strip's spans into pixels.
#pragma once

#include "fog/fog.h"
#include "light/span_light.h"
#include "spans/span_buffer.h"

// The mean colours of a panorama's first and last rows.
typedef struct sky_poles {
    const stoa_texture *panorama;
    stoa_pixel zenith, nadir;
} sky_poles;

// One worker's scratch memory. {0} is ready for stoa__painter_begin.
typedef struct painter {
    const picture *pic;
    stoa_arena arena; // Lasts a frame.
    stoa_arena scratch;
    bool failed; // For want of memory.
    plane_rows rows;
    stoa_pixel *layer;    // A column of a see-through surface, before it is laid over the frame.
    stoa_pixel *darkness; // By row, like `rows`. NULL if the scene's is black.
    span_light span_light;
    strip_fog fog;
    struct z_buffer *models;           // NULL until a strip has some.
    struct particle_canvas *particles; // Likewise.
    sky_poles poles;                   // Of the last panorama that needed them.
} painter;

// A vertical surface with its texture. At a pixel, in repeats of the texture,
//   u = u_base + depth * u_rate(aside)
//   v = v_base - depth * v_rate * rise
typedef struct wall_face {
    const stoa_texture *texture;
    linear inv_depth;
    double u_base, v_base, v_rate;
    linear u_rate;
    shade shade;
    half_space front;
    bool glows;
    bool see_through, repeats_down;
    stoa_blend blend;
    uint32_t opacity; // 0 to FULL_LIGHT.
} wall_face;

// One axis of a plane's texture. At a depth, in repeats: base + depth * rate(aside).
typedef struct texture_axis {
    uint32_t base;
    linear rate; // For each step of a plane_rows depth.
} texture_axis;

// A floor or a ceiling with its texture.
typedef struct plane_face {
    const stoa_texture *texture;
    texture_axis u, v;
    double density; // Texels for each map unit.
    shade shade;
    half_space front;
    bool glows, see_through;
    stoa_blend blend;
    uint32_t opacity; // 0 to FULL_LIGHT.
} plane_face;

// How a see-through surface covers what is behind it.
typedef struct overlay {
    stoa_blend blend;
    uint32_t opacity; // 0 to FULL_LIGHT.
    bool soft;        // Its texels may be partly clear.
    linear inv_depth; // By row.
} overlay;

static inline uint32_t opacity_of(float translucency) {
    return (uint32_t)(clamp(1 - translucency, 0, 1) * FULL_LIGHT);
}

// Each returns false if there is no memory.
bool stoa__painter_begin(painter *brush, const picture *pic);
bool stoa__paint_strip(painter *brush, const span_buffer *buffer);
void stoa__painter_release(painter *brush);

void stoa__tint_strip(const picture *pic, const span_buffer *buffer, uint32_t worker);

// The rest is shared by the files that paint.

void stoa__paint_wall(painter *brush, const span *part, bool see_through);
void stoa__paint_sprite(painter *brush, const span *part);
void stoa__paint_wall_face(painter *brush, const span *part, const wall_face *face);
void stoa__paint_plane(painter *brush, const span *part, bool see_through);
void stoa__paint_plane_face(painter *brush, const span *part, const plane_face *face);
void stoa__paint_panel(painter *brush, const span *part);

half_space stoa__front_of_plane(const span *part);

// The sector whose light the span of a sprite takes.
uint32_t stoa__light_sector_of(const picture *pic, const span *part);

// Lays some rows of the painter's layer over a column, but for those that models hide.
void stoa__lay_over(painter *brush, const span *part, uint32_t x, row_range rows,
                    const overlay *how);
void stoa__paint_sky(painter *brush, const span *part);
void stoa__paint_black(const painter *brush, const span *part);

// These add the filter's darkness to rows that have just been lit: by one light, or by the
// painter's `rows` as they were last measured.
void stoa__darken_evenly(const picture *pic, stoa_pixel *column, row_range rows,
                         packed_light light);
void stoa__measure_darkness(painter *brush, row_range rows);
void stoa__darken_by_rows(const painter *brush, stoa_pixel *column, row_range rows);
void stoa__recolor_strip(const picture *pic, const span_buffer *buffer);

// NULL for the sky, and for a surface that has none.
const stoa_texture *stoa__texture_of(const picture *pic, const span *part);

// Any surface but the sky.
screen_plane stoa__span_on_screen(const picture *pic, const span *part);

// For the depth and surface views, which show a span's pixels as these in place of colours.
bool stoa__is_labelled(const picture *pic);
void stoa__label_rows(const picture *pic, const span *part, uint32_t x, row_range rows,
                      const stoa_pixel *layer);
stoa_pixel stoa__depth_label(double inv_depth);

// What is left of a view's light after its mirrors.
float stoa__fade_of(const picture *pic, const view *from);

// For what ignores light, and shows as it is but for mirrors.
static inline shade full_shade(float fade) {
    return (shade){.added = {fade, fade, fade}};
}

// `light` is added to the sector's. `sunlit` is the share of the sun that the surface takes.
shade stoa__shade_in(const picture *pic, const view *from, uint32_t sector, float light,
                     double sunlit);

// The rows that any column of a span has.
row_range stoa__rows_of(const span *part);

// The mipmap in which a pixel that covers `texels` of the largest covers about one.
static inline uint32_t mip_level(double texels) {
    uint32_t whole = (uint32_t)clamp(texels * 1.25, 1, 1 << 16);
    return 31 - (uint32_t)__builtin_clz(whole);
}

static inline const stoa_texture *mipmap(const stoa_texture *texture, uint32_t level) {
    for (; level && texture->smaller; level--) texture = texture->smaller;
    return texture;
}
