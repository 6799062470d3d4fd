// The scene's colour filter.
#include "painter.h"

#include <stoa/vector_math.h>

// The share of the darkness that a light leaves room for.
static stoa_pixel darkness_under(stoa_rgb darkness, uint32_t red_blue, uint32_t green_alpha) {
    const float channels[] = {darkness.r, darkness.g, darkness.b};
    const uint32_t lights[] = {red_blue & 0xffff, green_alpha & 0xffff, red_blue >> 16};
    stoa_pixel left = 0;
    for (int i = 0; i < 3; i++)
        left |=
            (uint32_t)(stoa_clamp(channels[i], 0, 1) * 255) * (FULL_LIGHT - lights[i]) / FULL_LIGHT
            << 8 * i;
    return left;
}

// Each channel stops at 255.
static stoa_pixel add_colors(stoa_pixel one, stoa_pixel other) {
    stoa_pixel low = (one & 0x7f7f7f7f) + (other & 0x7f7f7f7f);
    stoa_pixel carries = ((one & other) | ((one | other) & low)) & 0x80808080;
    return (low ^ ((one ^ other) & 0x80808080)) | (carries >> 7) * 255;
}

void stoa__darken_evenly(const picture *pic, stoa_pixel *column, row_range rows,
                         packed_light light) {
    stoa_pixel left =
        darkness_under(pic->scene->filter.darkness, light.red_blue, light.green_alpha);
    for (uint32_t y = rows.top; y < rows.bottom; y++) column[y] = add_colors(column[y], left);
}

void stoa__measure_darkness(painter *brush, row_range rows) {
    for (uint32_t y = rows.top; y < rows.bottom; y++)
        brush->darkness[y] = darkness_under(brush->pic->scene->filter.darkness,
                                            brush->rows.red_blue[y], brush->rows.green_alpha[y]);
}

void stoa__darken_by_rows(const painter *brush, stoa_pixel *column, row_range rows) {
    const stoa_pixel *darkness = brush->darkness;
    for (uint32_t y = rows.top; y < rows.bottom; y++)
        column[y] = add_colors(column[y], darkness[y]);
}

void stoa__recolor_strip(const picture *pic, const span_buffer *buffer) {
    const stoa_pixel *table = pic->scene->filter.table;
    uint32_t height = pic->frame.height;
    for (uint32_t x = buffer->x0; x < buffer->x1; x++) {
        stoa_pixel *column = column_of(pic, x);
        for (uint32_t y = 0; y < height; y++) column[y] = table[stoa_color_table_index(column[y])];
    }
}
