// Paints the sky, which depends on direction alone: a panorama or a cube.
#include "painter.h"

#include "kernels/shade.h"

// Doom's sky, in map units of its texture.
#define PANORAMA_AROUND 1024.0
#define PANORAMA_PER_RISE 160.0
#define PANORAMA_BELOW_HORIZON 28.0
#define PANORAMA_FADE 40.0 // Above its top it is reflected, and fades to the zenith over this.

// Map units from the eye to the cube's top: any distance gives the same picture.
#define CUBE_HALF 1024.0
// Keeps rounding from reaching past a face's edge, where its texture would repeat.
#define CUBE_INSET 0.4995

stoa_pixel stoa__zenith_of(const stoa_texture *panorama) {
    stoa_pixel mean = 0xff000000;
    for (int shift = 0; panorama && panorama->width && shift < 24; shift += 8) {
        uint32_t sum = 0;
        for (uint32_t u = 0; u < panorama->width; u++)
            sum += panorama->texels[u * panorama->stride] >> shift & 255;
        mean |= sum / panorama->width << shift;
    }
    return mean;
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

static void paint_panorama(const painter *brush, const span *part, packed_light light) {
    const picture *pic = brush->pic;
    const view *from = part->scan->view;
    const stoa_texture *texture = pic->scene->sky.panorama;
    double heading = atan2(from->forward_y, from->forward_x) / (360 * RADIANS_PER_DEGREE);
    // A whole number of repeats, or the sky would have a seam.
    double repeats = fmax(round(PANORAMA_AROUND / texture->size.x), 1), height = texture->size.y;
    double rows_per_unit = pic->focal_y / PANORAMA_PER_RISE;
    double top = pic->horizon - 0.5 - (height - PANORAMA_BELOW_HORIZON) * rows_per_unit;
    linear v = {-top / (rows_per_unit * height), 1 / (rows_per_unit * height)};
    row_range all = stoa__rows_of(part);
    stoa_pixel zenith = lit(pic->zenith, light) & 0xffffff;
    for (uint32_t y = all.top; y < row_in(all, top + 1); y++)
        brush->layer[y] =
            zenith | (uint32_t)clamp(255 * (top - y) / rows_per_unit / PANORAMA_FADE, 0, 255) << 24;

    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = part->rows[x - part->x0];
        stoa_pixel *column = column_of(pic, x);
        double u = (heading + (is_mirrored(from) ? 1 : -1) * pic->bearings[x]) * repeats;
        row_range over = {rows.top, row_in(rows, top + 1)};
        if (over.top < over.bottom) {
            paint_run(pic, x, over, texture, u, (linear){-v.base, -v.rate}, light);
            pic->kernels->blend(column + over.top, brush->layer + over.top, over.bottom - over.top,
                                FULL_LIGHT);
        }
        paint_run(pic, x, (row_range){over.bottom, rows.bottom}, texture, u, v, light);
    }
}

// The top (up is 1) or bottom (up is -1) of the cube, along a ray's direction in the plan.
static void paint_lid(const painter *brush, uint32_t x, row_range rows, int up, double east,
                      double north) {
    if (rows.top >= rows.bottom) return;
    double scale = CUBE_INSET / CUBE_HALF / DEPTH_FRACTION;
    plane_run run = {brush->pic->scene->sky.cube[up > 0 ? 4 : 5],
                     1u << 31,
                     1u << 31,
                     fraction_of(-north * scale),
                     fraction_of(up * east * scale),
                     lead_of(brush->pic, x)};
    brush->pic->kernels->plane(column_of(brush->pic, x), rows.top, rows.bottom, &brush->rows, &run);
}

static void paint_cube(const painter *brush, const span *part, float fade) {
    const picture *pic = brush->pic;
    const view *from = part->scan->view;
    shade light = {.added = {fade, fade, fade}};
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
        paint_lid(brush, x, (row_range){rows.top, side.top}, 1, east, north);
        paint_run(pic, x, side, pic->scene->sky.cube[face], 0.5 + CUBE_INSET * rightward, v,
                  pack_light(light.added));
        paint_lid(brush, x, (row_range){side.bottom, rows.bottom}, -1, east, north);
    }
}

void stoa__paint_sky(painter *brush, const span *part) {
    const stoa_scene_sky *sky = &brush->pic->scene->sky;
    float fade = stoa__fade_of(brush->pic, part->scan->view);
    if (sky->cube[0])
        paint_cube(brush, part, fade);
    else if (sky->panorama)
        paint_panorama(brush, part, pack_light((stoa_rgb){fade, fade, fade}));
    else
        stoa__paint_black(brush, part);
}
