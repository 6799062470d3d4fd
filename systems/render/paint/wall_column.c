// Paints vertical surfaces. Depth is the same all down a column, so one division serves it.
#include "painter.h"

#include "kernels/shade.h"
#include "light/plane_glow.h"
#include "model/fragments.h"
#include "monitors.h"
#include "particles/painting.h"

static const stoa_texture *pick_mipmap(const picture *pic, const wall_face *face, double aside,
                                       double depth, double v_step) {
    const stoa_texture *texture = face->texture;
    double u_step =
        depth / pic->ray_fan.focal *
        (face->u_rate.rate - linear_at(face->u_rate, aside) * face->inv_depth.rate * depth);
    // A wall seen at a slant would blur if its narrow direction alone chose.
    double down = fabs(v_step) * texture->height, across = fabs(u_step) * texture->width * 0.6;
    return mipmap(texture, mip_level(GREATER(down, across)));
}

// The part of `rows` in which one column of a texture that shows once has any texels.
static row_range trim(row_range rows, const stoa_texture *texture, uint32_t u, linear v) {
    double rows_per_repeat = 1 / v.rate, rows_per_texel = rows_per_repeat / texture->height;
    double start = 1 - v.base * rows_per_repeat; // Rounding down gives the first row past it.
    double first = start + texture->visible[u].first * rows_per_texel;
    double end = start + texture->visible[u].end * rows_per_texel;
    return (row_range){(uint16_t)clamp(LESSER(first, end), rows.top, rows.bottom),
                       (uint16_t)clamp(GREATER(first, end), rows.top, rows.bottom)};
}

void stoa__lay_over(painter *brush, const span *part, uint32_t x, row_range rows,
                    const overlay *how) {
    const picture *pic = brush->pic;
    if (brush->fog.is_present)
        stoa__fog_rows(&brush->fog, brush->layer, x, rows, how->inv_depth, how->blend);
    if (brush->models) {
        stoa__hide_behind_models(brush->models, x, rows, how->inv_depth, brush->layer);
        if (has_fragments(brush)) stoa__lay_fragments(brush, x, rows, how->inv_depth);
    }
    if (brush->particles) stoa__cover_particles(brush, brush->layer, x, rows, how);
    stoa_pixel *out = column_of(pic, x) + rows.top;
    const stoa_pixel *layer = brush->layer + rows.top;
    uint32_t count = rows.bottom - rows.top;
    if (stoa__is_labelled(pic))
        stoa__label_rows(pic, part, x, rows, brush->layer);
    else if (how->blend == STOA_BLEND_ADD)
        pic->kernels->add(out, layer, count, how->opacity);
    else if (how->opacity < FULL_LIGHT || how->soft)
        pic->kernels->blend(out, layer, count, how->opacity);
    else
        pic->kernels->cut_out(out, layer, count);
}

static void paint_columns(painter *brush, const span *part, const wall_face *face) {
    const picture *pic = brush->pic;
    span_light *lights = &brush->span_light;
    bool any_lights = !face->glows && stoa__span_light_aim(lights, part, face->front);
    plane_glows glows;
    bool any_glows = !face->glows && stoa__glows_on_span(pic, part, &glows);
    bool darkens = brush->darkness && !face->glows && face->blend == STOA_BLEND_OVER;
    bool is_plain = !darkens && !face->see_through;
    linear rise = rise_by_row(pic);
    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = part->rows[x - part->x0];
        if (rows.top >= rows.bottom) continue;
        double aside = pic->ray_fan.asides[x], inv_depth = linear_at(face->inv_depth, aside);
        double depth = 1 / inv_depth, drop = -depth * face->v_rate;
        linear v = {face->v_base + drop * rise.base, drop * rise.rate};
        const stoa_texture *texture =
            pic->options.mipmaps ? pick_mipmap(pic, face, aside, depth, v.rate) : face->texture;
        uint32_t across = fraction_of(face->u_base + depth * linear_at(face->u_rate, aside));
        uint32_t u = (uint32_t)((uint64_t)across * texture->width >> 32);
        if (!face->repeats_down) rows = trim(rows, texture, u, v);
        if (rows.top >= rows.bottom) continue;

        double v_top = linear_at(v, rows.top);
        packed_light light = pack_light(shade_at(&face->shade, (float)inv_depth));
        bool point_lit = any_lights && stoa__span_light_column(lights, x, rows, pic->row_numbers);
        if (any_glows) point_lit |= stoa__add_plane_glows(lights, &glows, x, rows, inv_depth);
        wall_column run = {texture->texels + (size_t)u * texture->stride,
                           texture->height,
                           fraction_of(face->repeats_down ? v_top : clamp(v_top, 0, 1 - 1e-9)),
                           fraction_of(v.rate),
                           point_lit ? UNLIT : light,
                           face->see_through ? 0 : lead_of(pic, x)};
        stoa_pixel *column = face->see_through ? brush->layer : column_of(pic, x);
        pic->kernels->wall_face(column + rows.top, rows.bottom - rows.top, &run);
        if (point_lit) pic->kernels->relight(column, rows, &lights->sums, NULL, light, texture);
        if (is_plain) continue;
        if (darkens) stoa__darken_evenly(pic, column, rows, light);
        if (face->see_through)
            stoa__lay_over(
                brush, part, x, rows,
                &(overlay){face->blend, face->opacity, face->texture->soft, {inv_depth, 0}});
    }
}

void stoa__paint_wall_face(painter *brush, const span *part, const wall_face *face) {
    const picture *pic = brush->pic;
    const stoa_texture *live = pic->monitors ? stoa__monitor_picture(pic, face->texture) : NULL;
    wall_face monitor;
    if (live) {
        float fade = stoa__fade_of(pic, part->scan->view);
        monitor = *face;
        monitor.texture = live;
        monitor.shade = full_shade(fade);
        monitor.glows = true;
    }
    paint_columns(brush, part, live ? &monitor : face);
}
