// Paints floors and ceilings, down columns. A table gives each row's depth and light.
#include "painter.h"

#include "light/plane_glow.h"
#include "mip_bands.h"
#include "monitors.h"

static texture_axis see_axis(const view *from, stoa_vec2 axis, float offset, float size) {
    view_point rate = view_direction(from, axis.x, axis.y);
    double step = 1.0 / DEPTH_FRACTION / size;
    return (texture_axis){fraction_of((axis.x * from->x + axis.y * from->y + offset) / size),
                          {rate.depth * step, rate.side * step}};
}

half_space stoa__front_of_plane(const span *part) {
    const stoa_plane *plane = part->plane->look;
    double x = plane->slope.x, y = plane->slope.y;
    double up = (part->surface == STOA_SURFACE_FLOOR ? 1 : -1) / sqrt(1 + x * x + y * y);
    double height = (double)part->plane->height + plane->intercept;
    return (half_space){-x * up, -y * up, up, -height * up};
}

// From a table of rows or else, for a slope, from its inverse depth.
static inline void paint_rows(const kernels *kernel, stoa_pixel *column, row_range rows,
                              const mip_bands *bands, const plane_rows *table, plane_run *run) {
    for (uint32_t band = 0, top = rows.top; top < rows.bottom; band++) {
        if (bands->ends[band] <= top) continue;
        uint32_t bottom = LESSER(bands->ends[band], rows.bottom);
        run->texture = bands->textures[band];
        if (table)
            kernel->plane(column, top, bottom, table, run);
        else
            kernel->slope(column, top, bottom, run);
        top = bottom;
    }
}

// Only the rows that lights may reach are painted bare, and then lit.
static void paint_lit_rows(painter *brush, stoa_pixel *column, row_range rows,
                           const mip_bands *bands, plane_run *run) {
    const kernels *kernel = brush->pic->kernels;
    span_light *lights = &brush->span_light;
    plane_rows bare = {brush->rows.depth, lights->full, lights->full};
    row_range lit = overlap_of(rows, lights->near_rows);
    paint_rows(kernel, column, (row_range){rows.top, lit.top}, bands, &brush->rows, run);
    paint_rows(kernel, column, lit, bands, &bare, run);
    kernel->relight(column, lit, &lights->sums, &brush->rows, UNLIT, run->texture);
    paint_rows(kernel, column, (row_range){lit.bottom, rows.bottom}, bands, &brush->rows, run);
}

static uint32_t opacity_of_plane(const scan_plane *plane) {
    return opacity_of(plane->slab ? plane->slab->slab->translucency : 1 - plane->look->opacity);
}

void stoa__paint_plane(painter *brush, const span *part, bool see_through) {
    const picture *pic = brush->pic;
    const view *from = part->scan->view;
    const stoa_plane *plane = part->plane->look;
    // Only an eye outside the level, or a wall with no texture, shows the back of a plane.
    bool from_behind =
        part->plane->seen.height * (part->surface == STOA_SURFACE_FLOOR ? 1 : -1) > 0;
    if (!plane->texture || from_behind || part->outside) {
        if (!see_through) stoa__paint_black(brush, part);
        return;
    }
    const stoa_texture *texture = pic->scene->textures[plane->texture];
    const stoa_texture *live = pic->monitors ? stoa__monitor_picture(pic, texture) : NULL;
    if (live) texture = live;
    half_space front = stoa__front_of_plane(part);
    stoa_vec3 sun = pic->toward_sun;
    plane_face face = {
        .texture = texture,
        .u = see_axis(from, plane->u_axis, plane->offset.x, texture->size.x),
        .v = see_axis(from, plane->v_axis, plane->offset.y, texture->size.y),
        .density = texture->width / (double)texture->size.x *
                   sqrt(fabs((double)plane->u_axis.x * plane->v_axis.y -
                             (double)plane->u_axis.y * plane->v_axis.x)),
        .shade = stoa__shade_in(pic, from, part->scan->light_sector, plane->light,
                                front.x * sun.x + front.y * sun.y + front.z * sun.z),
        .front = front,
        .glows = live,
        .see_through = see_through,
        .opacity = see_through ? opacity_of_plane(part->plane) : FULL_LIGHT,
    };
    float fade = stoa__fade_of(pic, from);
    face.shade = live ? full_shade(fade) : with_own_glow(face.shade, plane, fade);
    stoa__paint_plane_face(brush, part, &face);
}

void stoa__paint_plane_face(painter *brush, const span *part, const plane_face *face) {
    const picture *pic = brush->pic;
    const stoa_texture *texture = face->texture;
    texture_axis u = face->u, v = face->v;
    bool see_through = face->see_through;
    span_light *lights = &brush->span_light;
    bool any_lights = !face->glows && stoa__span_light_aim(lights, part, face->front);
    screen_plane on_screen = stoa__span_on_screen(pic, part);
    bool shares_table = on_screen.by_aside.rate == 0;
    bool darkens = brush->darkness && !face->glows && face->blend == STOA_BLEND_OVER;
    bool is_plain = !darkens && !see_through;
    bool has_table = shares_table || any_lights || darkens;
    mip_bands bands; // Too large to zero.
    bands.count = 1;
    bands.textures[0] = texture;
    if (pic->options.mipmaps)
        stoa__find_mip_bands(&bands, texture, face->density, pic->ray_fan.focal, on_screen.by_row);
    plane_run run = {
        .u = u.base, .v = v.base, .rate = (float)on_screen.by_row, .shade = &face->shade};

    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = part->rows[x - part->x0];
        double aside = pic->ray_fan.asides[x];
        if (shares_table ? x == part->x0 : rows.top < rows.bottom) {
            row_range needed = shares_table ? stoa__rows_of(part) : rows;
            linear inv_depth = {linear_at(on_screen.by_aside, aside), on_screen.by_row};
            run.base = (float)inv_depth.base;
            place_mip_bands(&bands, inv_depth);
            if (has_table)
                pic->kernels->measure_plane(&brush->rows, needed.top, needed.bottom, run.base,
                                            run.rate, &face->shade);
            if (darkens) stoa__measure_darkness(brush, needed);
        }
        if (rows.top >= rows.bottom) continue;
        run.u_rate = fraction_of(linear_at(u.rate, aside));
        run.v_rate = fraction_of(linear_at(v.rate, aside));
        run.lead = see_through ? 0 : lead_of(pic, x);
        stoa_pixel *column = see_through ? brush->layer : column_of(pic, x);
        if (any_lights && stoa__span_light_column(lights, x, rows, brush->rows.depth))
            paint_lit_rows(brush, column, rows, &bands, &run);
        else
            paint_rows(pic->kernels, column, rows, &bands, has_table ? &brush->rows : NULL, &run);
        if (is_plain) continue;
        if (darkens) stoa__darken_by_rows(brush, column, rows);
        if (see_through)
            stoa__lay_over(brush, part, x, rows,
                           &(overlay){face->blend,
                                      face->opacity,
                                      texture->soft,
                                      {linear_at(on_screen.by_aside, aside), on_screen.by_row}});
    }
}
