// Paints the sky, which depends on direction alone: a panorama or a cube.
#include "painter.h"

#include "kernels/shade.h"

// Doom's sky, in map units of its texture.
#define PANORAMA_AROUND 1024.0
#define PANORAMA_PER_RISE 160.0
#define PANORAMA_BELOW_HORIZON 28.0
#define PANORAMA_IN_VIEW 100.0 // Above the horizon, when the view is level.
#define PANORAMA_FADE 40.0     // Past its edge it fades to one colour over this.

// Map units from the eye to the cube's top: any distance gives the same picture.
#define CUBE_HALF 1024.0
// Keeps rounding from reaching past a face's edge, where its texture would repeat.
#define CUBE_INSET 0.4995

static stoa_pixel mean_of_row(const stoa_texture *panorama, uint32_t v) {
    stoa_pixel mean = 0xff000000;
    for (int shift = 0; panorama->width && shift < 24; shift += 8) {
        uint32_t sum = 0;
        for (uint32_t u = 0; u < panorama->width; u++)
            sum += panorama->texels[u * panorama->stride + v] >> shift & 255;
        mean |= sum / panorama->width << shift;
    }
    return mean;
}

static const sky_poles *poles_of(painter *brush, const stoa_texture *panorama) {
    if (brush->poles.panorama != panorama)
        brush->poles = (sky_poles){.panorama = panorama,
                                   .zenith = mean_of_row(panorama, 0),
                                   .nadir = mean_of_row(panorama, panorama->height - 1)};
    return &brush->poles;
}

// u and v, which is by row, are in repeats.
static void paint_run(const picture *pic, uint32_t x, row_range rows, const stoa_texture *texture,
                      double u, linear v, packed_light light) {
    if (rows.top >= rows.bottom) return;
    size_t across = (uint64_t)fraction_of(u) * texture->width >> 32;
    wall_column run = {texture->texels + across * texture->stride,
                       texture->height,
                       fraction_of(linear_at(v, rows.top)),
                       fraction_of(v.rate),
                       light,
                       lead_of(pic, x)};
    pic->kernels->wall_face(column_of(pic, x) + rows.top, rows.bottom - rows.top, &run);
}

static uint16_t row_in(row_range rows, double row) {
    return (uint16_t)clamp(row, rows.top, rows.bottom);
}

// Map units from the horizon up to the picture's top. One of Doom's that has been shifted repeats
// until it is out of a level view.
static double top_of(const stoa_scene_sky *sky) {
    double height = sky->panorama->size.y, shift = sky->layout.offset.y;
    if (sky->layout.centered) return height / 2 + shift;
    double top = height - PANORAMA_BELOW_HORIZON + shift;
    return shift != 0 ? top - height * floor((top - PANORAMA_IN_VIEW) / height) : top;
}

// Fills rows of the layer with a colour that grows solid with their distance from an edge.
static void make_fade(const painter *brush, row_range rows, double edge, stoa_pixel color) {
    double rows_per_unit = brush->pic->focal_y / PANORAMA_PER_RISE;
    for (uint32_t y = rows.top; y < rows.bottom; y++) {
        double alpha = 255 * fabs(edge - y) / rows_per_unit / PANORAMA_FADE;
        brush->layer[y] = (color & 0xffffff) | (uint32_t)clamp(alpha, 0, 255) << 24;
    }
}

static void paint_past_edge(const painter *brush, uint32_t x, row_range rows,
                            const stoa_texture *texture, double u, linear v, packed_light light) {
    if (rows.top >= rows.bottom) return;
    paint_run(brush->pic, x, rows, texture, u, v, light);
    brush->pic->kernels->blend(column_of(brush->pic, x) + rows.top, brush->layer + rows.top,
                               rows.bottom - rows.top, FULL_LIGHT);
}

static void paint_panorama(painter *brush, const span *part, const stoa_scene_sky *sky,
                           packed_light light) {
    const picture *pic = brush->pic;
    const view *from = part->scan->view;
    const stoa_texture *texture = sky->panorama;
    double heading = atan2(from->forward_y, from->forward_x) / (360 * RADIANS_PER_DEGREE) +
                     sky->layout.offset.x / PANORAMA_AROUND;
    // A whole number of repeats, or the sky would have a seam.
    double repeats = fmax(round(PANORAMA_AROUND / texture->size.x), 1), height = texture->size.y;
    if (sky->layout.flipped) repeats = -repeats;
    double rows_per_unit = pic->focal_y / PANORAMA_PER_RISE;
    double top = pic->horizon - 0.5 - top_of(sky) * rows_per_unit;
    double foot = sky->layout.centered ? top + height * rows_per_unit : INFINITY;
    linear v = {-top / (rows_per_unit * height), 1 / (rows_per_unit * height)};
    // Doom's clouds are reflected past their top. A centred sky may have a sun there, which must
    // not show twice, so its first and last rows go on.
    linear over = sky->layout.centered ? (linear){0, 0} : (linear){-v.base, -v.rate},
           under = {1 - 1e-6, 0};
    row_range all = stoa__rows_of(part);
    row_range above = {all.top, row_in(all, top + 1)}, below = {row_in(all, foot + 1), all.bottom};
    if (above.top < above.bottom)
        make_fade(brush, above, top, lit(poles_of(brush, texture)->zenith, light));
    if (below.top < below.bottom)
        make_fade(brush, below, foot, lit(poles_of(brush, texture)->nadir, light));

    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = part->rows[x - part->x0];
        double u = (heading + (is_mirrored(from) ? 1 : -1) * pic->bearings[x]) * repeats;
        row_range inner = {row_in(rows, top + 1), row_in(rows, foot + 1)};
        paint_past_edge(brush, x, (row_range){rows.top, inner.top}, texture, u, over, light);
        paint_run(pic, x, inner, texture, u, v, light);
        paint_past_edge(brush, x, (row_range){inner.bottom, rows.bottom}, texture, u, under, light);
    }
}

// The top (up is 1) or bottom (up is -1) of the cube, along a ray's direction in the plan.
static void paint_lid(const painter *brush, const stoa_scene_sky *sky, uint32_t x, row_range rows,
                      int up, double east, double north) {
    if (rows.top >= rows.bottom) return;
    double scale = CUBE_INSET / CUBE_HALF / DEPTH_FRACTION;
    plane_run run = {sky->cube[up > 0 ? 4 : 5],
                     1u << 31,
                     1u << 31,
                     fraction_of(-north * scale),
                     fraction_of(up * east * scale),
                     .lead = lead_of(brush->pic, x)};
    brush->pic->kernels->plane(column_of(brush->pic, x), rows.top, rows.bottom, &brush->rows, &run);
}

static void paint_cube(const painter *brush, const span *part, const stoa_scene_sky *sky,
                       float fade) {
    const picture *pic = brush->pic;
    const view *from = part->scan->view;
    shade light = full_shade(fade);
    linear rise = rise_by_row(pic);
    row_range all = stoa__rows_of(part);
    uint16_t horizon = row_in(all, pic->horizon);
    float base = (float)(rise.base / CUBE_HALF), rate = (float)(rise.rate / CUBE_HALF);
    pic->kernels->measure_plane(&brush->rows, all.top, horizon, base, rate, &light);
    pic->kernels->measure_plane(&brush->rows, horizon, all.bottom, -base, -rate, &light);

    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = part->rows[x - part->x0];
        double east = from->forward_x + pic->ray_fan.asides[x] * from->right_x;
        double north = from->forward_y + pic->ray_fan.asides[x] * from->right_y;
        int face = fabs(east) >= fabs(north) ? (east > 0 ? 0 : 2) : (north > 0 ? 1 : 3);
        double ahead = face % 2 ? fabs(north) : fabs(east);
        double rightward = face % 2 ? east / north : -north / east;
        row_range side = {row_in(rows, pic->horizon + 0.5 - ahead * pic->focal_y),
                          row_in(rows, pic->horizon + 0.5 + ahead * pic->focal_y)};
        linear v = {0.5 - CUBE_INSET * rise.base / ahead, -CUBE_INSET * rise.rate / ahead};
        paint_lid(brush, sky, x, (row_range){rows.top, side.top}, 1, east, north);
        paint_run(pic, x, side, sky->cube[face], 0.5 + CUBE_INSET * rightward, v,
                  pack_light(light.added));
        paint_lid(brush, sky, x, (row_range){side.bottom, rows.bottom}, -1, east, north);
    }
}

void stoa__paint_sky(painter *brush, const span *part) {
    const stoa_scene *scene = brush->pic->scene;
    uint32_t other = part->plane->look->sky_number - 1;
    const stoa_scene_sky *sky =
        other < scene->more_sky_count ? &scene->more_skies[other] : &scene->sky;
    float fade = stoa__fade_of(brush->pic, part->scan->view);
    if (sky->cube[0])
        paint_cube(brush, part, sky, fade);
    else if (sky->panorama)
        paint_panorama(brush, part, sky, pack_light((stoa_rgb){fade, fade, fade}));
    else
        stoa__paint_black(brush, part);
}
