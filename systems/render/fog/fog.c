// Mixes painted pixels with the layers of air that lie before them.
#include "fog.h"

#include "kernels/shade.h"
#include "model/z_buffer.h"

#include <string.h>

// Map units. The sky is fogged as if it were a ceiling this far over the eye, and a floor as far
// under it, so it is clearest overhead and lost at the horizon.
#define SKY_HEIGHT 256.0

// A model's pixels share one depth while their inverse depths are within this share of it.
#define MODEL_STEP 0.02f

// The pixels in hand.
typedef struct fog_target {
    strip_fog *fog;
    stoa_pixel *column;
    bool only_fades;
} fog_target;

static stoa_pixel pixel_of(const fog_target *target, stoa_rgb color) {
    if (target->only_fades) return 0;
    return (uint32_t)stoa_clamp(color.r * 255 + 0.5f, 0, 255) |
           (uint32_t)stoa_clamp(color.g * 255 + 0.5f, 0, 255) << 8 |
           (uint32_t)stoa_clamp(color.b * 255 + 0.5f, 0, 255) << 16;
}

static void apply_evenly(const fog_target *target, row_range rows, haze air) {
    uint32_t clear = whole_clearness(air.clear);
    if (clear < FULL_LIGHT)
        target->fog->pic->kernels->fog(target->column + rows.top, rows.bottom - rows.top,
                                       pixel_of(target, air.color), NULL, clear);
}

// `clear` is what is left after any nearer layers of the same colour.
static void apply_by_rows(const fog_target *target, row_range rows, const fog_layer *layer,
                          linear end, float clear, fog_table *table) {
    const kernels *kernel = target->fog->pic->kernels;
    fog_run run = {.near_base = (float)layer->start.base,
                   .near_rate = (float)layer->start.rate,
                   .far_base = (float)end.base,
                   .far_rate = (float)end.rate,
                   .density = layer->density,
                   .clear = clear};
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false mismatch only costs time.
    if (memcmp(&run, &table->run, sizeof run) != 0)
        *table = (fog_table){run, {rows.top, rows.top}, table->clear};
    row_range known = table->rows;
    if (rows.top < known.top) kernel->measure_fog(table->clear, rows.top, known.top, &run);
    if (rows.bottom > known.bottom)
        kernel->measure_fog(table->clear, known.bottom, rows.bottom, &run);
    table->rows = (row_range){LESSER(rows.top, known.top), GREATER(rows.bottom, known.bottom)};
    kernel->fog(target->column + rows.top, rows.bottom - rows.top, pixel_of(target, layer->color),
                table->clear + rows.top, 0);
}

// Goes from far to near. It calls itself only for fewer rows.
static void apply_layers(const fog_target *target, row_range rows, const fog_layer *layer,
                         linear end) {
    for (fog_table *table = target->fog->tables; layer; layer = layer->nearer) {
        row_range beyond = layer->nearer ? rows_beyond(rows, layer->start, end) : rows;
        if (beyond.top == beyond.bottom) continue;
        if (beyond.top > rows.top)
            apply_layers(target, (row_range){rows.top, beyond.top}, layer->nearer, end);
        if (beyond.bottom < rows.bottom)
            apply_layers(target, (row_range){beyond.bottom, rows.bottom}, layer->nearer, end);
        rows = beyond;
        if (layer->is_even && (end.rate == 0 || layer->density == 0)) {
            apply_evenly(target, rows, stoa__haze_to(layer, end.base));
            return;
        }
        bool ends_here = layer->is_even && (layer->before.clear == 1 ||
                                            is_same_color(layer->before.color, layer->color));
        if (layer->density > 0) {
            apply_by_rows(target, rows, layer, end, ends_here ? layer->before.clear : 1, table);
            table = &target->fog->tables[1];
        }
        if (layer->is_even && !ends_here) apply_evenly(target, rows, layer->before);
        if (layer->is_even) return;
        end = layer->start;
    }
}

void stoa__fog_rows(strip_fog *fog, stoa_pixel *column, uint32_t x, row_range rows,
                    linear inv_depth, stoa_blend blend) {
    fog_target target = {.fog = fog, .only_fades = blend == STOA_BLEND_ADD};
    target.column = column;
    for (const fog_band *band = &fog->bands[x - fog->x0]; rows.top < rows.bottom;
         band = band->next) {
        if (band->bottom <= rows.top) continue;
        uint16_t bottom = (uint16_t)LESSER(band->bottom, rows.bottom);
        apply_layers(&target, (row_range){rows.top, bottom}, band->farthest, inv_depth);
        rows.top = bottom;
    }
}

static stoa_pixel mix_with_haze(stoa_pixel pixel, haze air, stoa_blend blend) {
    stoa_pixel color = pixel_of(&(fog_target){.only_fades = blend == STOA_BLEND_ADD}, air.color);
    uint32_t clear = whole_clearness(air.clear), rest = FULL_LIGHT - clear;
    uint32_t red_blue = (pixel & 0xff00ff) * clear + (color & 0xff00ff) * rest + 0x800080;
    uint32_t green = (pixel & 0xff00) * clear + (color & 0xff00) * rest + 0x8000;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00) | (pixel & 0xff000000);
}

stoa_pixel stoa__fog_pixel(const fog_layer *layer, stoa_pixel pixel, uint32_t row, double inv_depth,
                           stoa_blend blend) {
    for (; layer->nearer; layer = layer->nearer) {
        double start = linear_at(layer->start, row);
        if (start <= inv_depth) continue;
        if (layer->is_even) break;
        float clear = clear_after((float)(1 / inv_depth - 1 / start) * layer->density);
        pixel = mix_with_haze(pixel, (haze){layer->color, clear}, blend);
        inv_depth = start;
    }
    return mix_with_haze(pixel, stoa__haze_to(layer, inv_depth), blend);
}

static void fog_sky(strip_fog *fog, const span *part) {
    const picture *pic = fog->pic;
    linear rise = rise_by_row(pic), over = {rise.base / SKY_HEIGHT, rise.rate / SKY_HEIGHT};
    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = part->rows[x - part->x0];
        if (rows.top >= rows.bottom) continue;
        uint16_t horizon = (uint16_t)clamp(pic->horizon + 0.5, rows.top, rows.bottom);
        stoa__fog_rows(fog, column_of(pic, x), x, (row_range){rows.top, horizon}, over,
                       STOA_BLEND_OVER);
        stoa__fog_rows(fog, column_of(pic, x), x, (row_range){horizon, rows.bottom},
                       (linear){-over.base, -over.rate}, STOA_BLEND_OVER);
    }
}

void stoa__fog_span(strip_fog *fog, const span *part) {
    const picture *pic = fog->pic;
    if (part->surface == STOA_SURFACE_SKY) {
        fog_sky(fog, part);
        return;
    }
    screen_plane plane = stoa__span_on_screen(pic, part);
    for (uint32_t x = part->x0; x < part->x1 && !part->outside; x++)
        stoa__fog_rows(fog, column_of(pic, x), x, part->rows[x - part->x0],
                       (linear){linear_at(plane.by_aside, pic->ray_fan.asides[x]), plane.by_row},
                       STOA_BLEND_OVER);
}

void stoa__fog_models(strip_fog *fog, const z_buffer *depths, const span_buffer *buffer) {
    for (uint32_t x = buffer->x0; x < buffer->x1; x++) {
        const float *inv_depth = inv_depth_of(depths, x);
        row_range rows = depths->covered[x - buffer->x0];
        for (uint16_t top = rows.top, bottom; top < rows.bottom; top = bottom) {
            float first = inv_depth[top];
            bottom = (uint16_t)(top + 1);
            if (!(first > 0)) continue;
            while (bottom < rows.bottom && fabsf(inv_depth[bottom] - first) < first * MODEL_STEP)
                bottom++;
            stoa__fog_rows(fog, column_of(fog->pic, x), x, (row_range){top, bottom},
                           (linear){first, 0}, STOA_BLEND_OVER);
        }
    }
}
