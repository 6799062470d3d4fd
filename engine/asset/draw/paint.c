#include "paint.h"

#include <math.h>
#include <string.h>

#define COLUMNS_AHEAD 16 // Of a copy, that are fetched meanwhile.

typedef struct span {
    uint32_t first, end;
} span;

// The pixels of a row or column of limit pixels whose centres lie in [low, high). Empty for NaN.
static span covered(double low, double high, uint32_t limit) {
    if (!(low < high && high > 0 && low < limit)) return (span){0};
    return (span){low > 0 ? (uint32_t)ceil(low - 0.5) : 0,
                  high < limit ? (uint32_t)ceil(high - 0.5) : limit};
}

static stoa_pixel *column_at(stoa_frame *frame, uint32_t x) {
    return frame->pixels + (size_t)x * frame->stride;
}

// Short columns lie too far apart for the processor to see the next ones coming.
static void fetch(stoa_frame *frame, uint32_t x, span down) {
    enum {
        PIXELS_IN_A_LINE = 16 // Of the cache. A column starts on one.
    };
    const stoa_pixel *column = column_at(frame, x);
    for (uint32_t y = down.first - down.first % PIXELS_IN_A_LINE; y < down.end;
         y += PIXELS_IN_A_LINE)
        __builtin_prefetch(column + y, 1);
}

void stoa__paint_expect(stoa_frame *frame, stoa_rect rect) {
    span across = covered(rect.x, rect.x + rect.width, frame->width);
    span down = covered(rect.y, rect.y + rect.height, frame->height);
    for (uint32_t x = across.first; x < across.end; x++) fetch(frame, x, down);
}

// a * b / 255, rounded.
static uint32_t scale(uint32_t a, uint32_t b) {
    return (a * b + 127) / 255;
}

// Red and blue share one multiplication.
static stoa_pixel blend(stoa_pixel under, stoa_pixel over, uint32_t alpha) {
    uint32_t weight = alpha + (alpha >> 7); // 0 to 256.
    uint32_t red_blue = (over & 0xff00ff) * weight + (under & 0xff00ff) * (256 - weight);
    uint32_t green = (over & 0xff00) * weight + (under & 0xff00) * (256 - weight);
    return (under & 0xff000000) | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

// As blend, in lanes of 16 bits, which every processor can multiply many at a time.
static void blend_run(stoa_pixel *pixels, size_t count, stoa_pixel color) {
    typedef uint16_t lanes __attribute__((vector_size(16)));
    typedef uint32_t quad __attribute__((vector_size(16)));
    uint32_t weight = (color >> 24) + (color >> 31), kept = 256 - weight;
    const quad none = {0};
    lanes red_blue = (lanes)(none + (color & 0xff00ff) * weight);
    lanes green = (lanes)(none + (color >> 8 & 0xff) * weight);
    lanes keeps_red_blue = (lanes)(none + (kept | kept << 16));
    lanes keeps_green_alpha = (lanes)(none + (kept | 256u << 16));
    size_t done = 0;
    for (; done + 4 <= count; done += 4) {
        lanes under;
        memcpy(&under, pixels + done, sizeof under);
        under = ((under & 0xff) * keeps_red_blue + red_blue) >> 8 |
                (((under >> 8) * keeps_green_alpha + green) & 0xff00);
        memcpy(pixels + done, &under, sizeof under);
    }
    for (; done < count; done++) pixels[done] = blend(pixels[done], color, color >> 24);
}

void stoa__paint_rect(stoa_frame *frame, stoa_rect rect, stoa_pixel color) {
    span across = covered(rect.x, rect.x + rect.width, frame->width);
    span down = covered(rect.y, rect.y + rect.height, frame->height);
    for (uint32_t x = across.first; x < across.end; x++) {
        stoa_pixel *column = column_at(frame, x);
        if (color >> 24 == 255)
            for (size_t y = down.first; y < down.end; y++) column[y] = color;
        else
            blend_run(column + down.first, down.end - down.first, color);
    }
}

static double within_unit(double value) {
    return value > 1 ? 1 : value > 0 ? value : 0;
}

// A pixel is covered by how near its centre is to the segment.
void stoa__paint_line(stoa_frame *frame, stoa_vec2 from, stoa_vec2 to, float thickness,
                      stoa_pixel color) {
    double dx = (double)to.x - from.x, dy = (double)to.y - from.y;
    double length_squared = dx * dx + dy * dy, reach = thickness / 2 + 0.5;
    if (!isfinite(length_squared)) return;
    span across = covered(fminf(from.x, to.x) - reach, fmaxf(from.x, to.x) + reach, frame->width);
    for (uint32_t x = across.first; x < across.end; x++) {
        // Only the part of the segment within reach of this column can cover it.
        double right = x + 0.5 - from.x;
        double y0 = from.y + dy * (dx != 0 ? within_unit((right - reach) / dx) : 0);
        double y1 = from.y + dy * (dx != 0 ? within_unit((right + reach) / dx) : 1);
        span down = covered(fmin(y0, y1) - reach, fmax(y0, y1) + reach, frame->height);
        stoa_pixel *column = column_at(frame, x);
        for (uint32_t y = down.first; y < down.end; y++) {
            double below = y + 0.5 - from.y;
            double along =
                length_squared > 0 ? within_unit((right * dx + below * dy) / length_squared) : 0;
            double off_x = right - along * dx, off_y = below - along * dy;
            double coverage = within_unit(reach - sqrt(off_x * off_x + off_y * off_y));
            column[y] = blend(column[y], color, (uint32_t)(coverage * (color >> 24)));
        }
    }
}

static stoa_pixel tinted(stoa_pixel texel, stoa_pixel tint) {
    stoa_pixel product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= scale(texel >> shift & 255, tint >> shift & 255) << shift;
    return product;
}

static uint32_t texel_at(uint32_t pixel, float start, float length, uint32_t texels) {
    uint32_t texel = (uint32_t)(within_unit((pixel + 0.5 - start) / length) * texels);
    return texel < texels ? texel : texels - 1;
}

// One column of an image as it is stretched, which serves every column of pixels that shows it.
typedef struct stretched_column {
    span down;   // Less what is clear at either end.
    bool opaque; // Throughout that.
    stoa_pixel pixels[STOA_FRAME_MAX_SIZE];
} stretched_column;

static void stretch(stretched_column *out, const stoa_pixel *texels, const uint16_t *rows,
                    span down, stoa_pixel tint) {
    while (down.first < down.end && !(texels[rows[down.first]] >> 24)) down.first++;
    while (down.first < down.end && !(texels[rows[down.end - 1]] >> 24)) down.end--;
    stoa_pixel pixel = 0, common = STOA_WHITE;
    for (uint32_t y = down.first; y < down.end; y++) {
        if (tint == STOA_WHITE)
            pixel = texels[rows[y]];
        else if (y == down.first || rows[y] != rows[y - 1])
            pixel = tinted(texels[rows[y]], tint);
        out->pixels[y] = pixel;
        common &= pixel;
    }
    out->down = down;
    out->opaque = common >> 24 == 255;
}

void stoa__paint_image(stoa_frame *frame, const stoa_texture *texture, stoa_rect rect,
                       stoa_pixel tint) {
    while (texture->smaller && (float)texture->smaller->width >= rect.width &&
           (float)texture->smaller->height >= rect.height)
        texture = texture->smaller;
    span across = covered(rect.x, rect.x + rect.width, frame->width);
    span down = covered(rect.y, rect.y + rect.height, frame->height);
    uint16_t rows[STOA_FRAME_MAX_SIZE];
    for (uint32_t y = down.first; y < down.end; y++)
        rows[y] = (uint16_t)texel_at(y, rect.y, rect.height, texture->height);
    stretched_column source; // Too large to clear.
    source.down = (span){0};
    source.opaque = false;
    for (uint32_t x = across.first, last_u = 0; x < across.end; x++) {
        uint32_t u = texel_at(x, rect.x, rect.width, texture->width);
        if (x == across.first || u != last_u)
            stretch(&source, texture->texels + (size_t)u * texture->stride, rows, down, tint);
        last_u = u;
        stoa_pixel *column = column_at(frame, x);
        size_t first = source.down.first, end = source.down.end;
        if (source.opaque)
            memcpy(column + first, source.pixels + first, (end - first) * sizeof(stoa_pixel));
        else
            for (size_t y = first; y < end; y++)
                column[y] = blend(column[y], source.pixels[y], source.pixels[y] >> 24);
    }
}

void stoa__paint_frame(stoa_frame *frame, const stoa_frame *source, stoa_vec2 at) {
    double left = roundf(at.x), top = roundf(at.y);
    span across = covered(left, left + source->width, frame->width);
    span down = covered(top, top + source->height, frame->height);
    if (down.first == down.end) return;
    for (uint32_t x = across.first; x < across.end; x++) {
        if (x + COLUMNS_AHEAD < across.end) fetch(frame, x + COLUMNS_AHEAD, down);
        memcpy(column_at(frame, x) + down.first,
               source->pixels + (size_t)((x - left) * source->stride + (down.first - top)),
               (down.end - down.first) * sizeof(stoa_pixel));
    }
}

// Four pixels, whole or as 16-bit halves that each have room for a channel times a weight.
typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t quad_halves __attribute__((vector_size(16)));

// The same bytes as blend and scale give.
static void blend_quad(stoa_pixel *pixels, stoa_pixel color, const uint8_t *coverage) {
    if (!memcmp(coverage, (uint8_t[4]){0}, 4)) return;
    quad under, over = (quad){0} + color;
    quad shares = {coverage[0], coverage[1], coverage[2], coverage[3]};
    memcpy(&under, pixels, sizeof under);
    quad_halves alpha = (quad_halves)(shares | shares << 16);
    if (color >> 24 != 255) alpha = (alpha * (uint16_t)(color >> 24) + 127) / 255;
    quad_halves weight = alpha + (alpha >> 7), rest = 256 - weight;
    quad_halves red_blue = ((quad_halves)over & 255) * weight + ((quad_halves)under & 255) * rest;
    quad_halves green = ((quad_halves)over >> 8) * weight + ((quad_halves)under >> 8) * rest;
    under = (under & 0xff000000) | (quad)(red_blue >> 8) | ((quad)green & 0xff00);
    memcpy(pixels, &under, sizeof under);
}

void stoa__paint_glyph(stoa_frame *frame, const stoa__glyph *glyph, stoa_vec2 pen,
                       stoa_pixel color) {
    double left = (double)pen.x + glyph->left, top = (double)pen.y + glyph->top;
    span across = covered(left, left + glyph->width, frame->width);
    span down = covered(top, top + glyph->height, frame->height);
    if (down.first == down.end) return;
    for (uint32_t x = across.first; x < across.end; x++) {
        const uint8_t *coverage =
            glyph->coverage + (size_t)((x - left) * glyph->height + (down.first - top));
        stoa_pixel *column = column_at(frame, x);
        uint32_t y = down.first;
        for (; y + STOA__GLYPH_ROWS <= down.end;
             y += STOA__GLYPH_ROWS, coverage += STOA__GLYPH_ROWS)
            blend_quad(column + y, color, coverage);
        for (; y < down.end; y++)
            column[y] = blend(column[y], color, scale(*coverage++, color >> 24));
    }
}
