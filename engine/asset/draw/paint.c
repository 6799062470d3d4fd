#include "paint.h"

#include "blend.h"

#include <math.h>
#include <string.h>

#define COLUMNS_AHEAD 16 // Of the one being painted, that are fetched meanwhile.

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

void stoa__paint_rect(stoa_frame *frame, stoa_rect rect, stoa_pixel color) {
    span across = covered(rect.x, rect.x + rect.width, frame->width);
    span down = covered(rect.y, rect.y + rect.height, frame->height);
    bool is_short = down.end - down.first < frame->height / 2;
    for (uint32_t x = across.first; x < across.end; x++) {
        stoa_pixel *column = column_at(frame, x);
        if (is_short && x + COLUMNS_AHEAD < across.end) fetch(frame, x + COLUMNS_AHEAD, down);
        if (color >> 24 == 255)
            for (size_t y = down.first; y < down.end; y++) column[y] = color;
        else
            stoa__blend_color(column + down.first, down.end - down.first, color);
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

static uint32_t texel_at(uint32_t pixel, float start, float length, uint32_t texels) {
    uint32_t texel = (uint32_t)(within_unit((pixel + 0.5 - start) / length) * texels);
    return texel < texels ? texel : texels - 1;
}

// The rows of texels that show, and the pixels that each one covers: from its start to the next's.
typedef struct row_runs {
    uint32_t count;
    uint16_t rows[STOA_TEXTURE_MAX_SIZE], starts[STOA_TEXTURE_MAX_SIZE + 1];
} row_runs;

static void find_runs(row_runs *runs, span down, stoa_rect rect, uint32_t texels) {
    runs->count = 0;
    for (uint32_t y = down.first; y < down.end; y++) {
        uint16_t row = (uint16_t)texel_at(y, rect.y, rect.height, texels);
        if (runs->count && runs->rows[runs->count - 1] == row) continue;
        runs->rows[runs->count] = row;
        runs->starts[runs->count++] = (uint16_t)y;
    }
    runs->starts[runs->count] = (uint16_t)down.end;
}

// One column of an image as it is stretched, which serves every column of pixels that shows it.
// The arrays have room for a vector to run over.
typedef struct stretched_column {
    span down;   // Less what is clear at either end.
    bool opaque; // Throughout that.
    stoa_pixel colors[STOA_TEXTURE_MAX_SIZE + 4], pixels[STOA_FRAME_MAX_SIZE + 8];
} stretched_column;

static void stretch(stretched_column *out, const stoa_pixel *texels, const row_runs *runs,
                    stoa_pixel tint) {
    uint32_t first = 0, end = runs->count;
    while (first < end && !(texels[runs->rows[first]] >> 24)) first++;
    while (first < end && !(texels[runs->rows[end - 1]] >> 24)) end--;
    for (uint32_t i = first; i < end; i++) out->colors[i] = texels[runs->rows[i]];
    if (tint != STOA_WHITE) stoa__tint_pixels(out->colors + first, end - first, tint);
    stoa_pixel common = STOA_WHITE;
    for (uint32_t i = first; i < end; i++) {
        quad four = (quad){0} + out->colors[i];
        for (size_t y = runs->starts[i], next = runs->starts[i + 1]; y < next; y += 8) {
            memcpy(out->pixels + y, &four, sizeof four);
            memcpy(out->pixels + y + 4, &four, sizeof four);
        }
        common &= four[0];
    }
    out->down = (span){runs->starts[first], runs->starts[end]};
    out->opaque = common >> 24 == 255;
}

void stoa__paint_image(stoa_frame *frame, const stoa_texture *texture, stoa_rect rect,
                       stoa_pixel tint) {
    while (texture->smaller && (float)texture->smaller->width >= rect.width &&
           (float)texture->smaller->height >= rect.height)
        texture = texture->smaller;
    span across = covered(rect.x, rect.x + rect.width, frame->width);
    row_runs runs; // These two are too large to clear.
    stretched_column source;
    find_runs(&runs, covered(rect.y, rect.y + rect.height, frame->height), rect, texture->height);
    source.down = (span){0};
    source.opaque = false;
    for (uint32_t x = across.first, last_u = 0; x < across.end; x++) {
        uint32_t u = texel_at(x, rect.x, rect.width, texture->width);
        if (x == across.first || u != last_u)
            stretch(&source, texture->texels + (size_t)u * texture->stride, &runs, tint);
        last_u = u;
        if (x + COLUMNS_AHEAD < across.end) fetch(frame, x + COLUMNS_AHEAD, source.down);
        size_t first = source.down.first, count = source.down.end - first;
        if (source.opaque)
            memcpy(column_at(frame, x) + first, source.pixels + first, count * sizeof(stoa_pixel));
        else
            stoa__blend_pixels(column_at(frame, x) + first, count, source.pixels + first);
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

// Each of four bytes, in both halves of a pixel. Every processor can interleave in one step.
static quad_halves spread(const uint8_t *coverage) {
    typedef uint8_t bytes __attribute__((vector_size(16)));
    uint32_t four;
    memcpy(&four, coverage, sizeof four);
    quad_halves wide = (quad_halves)__builtin_shufflevector(
        (bytes)(quad){four}, (bytes){0}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    return __builtin_shufflevector(wide, wide, 0, 0, 1, 1, 2, 2, 3, 3);
}

// Skipping what is clear would cost more in wrong guesses of the branch than it saved.
static void cover_quad(stoa_pixel *pixels, stoa_pixel color, const uint8_t *coverage) {
    quad over = (quad){0} + color;
    quad_halves alpha = spread(coverage);
    if (color >> 24 != 255) alpha = scale_halves(alpha, in_both_halves(over >> 24));
    blend_quad(pixels, over, alpha);
}

void stoa__paint_glyph(stoa_frame *frame, const stoa__glyph *glyph, stoa_vec2 pen,
                       stoa_pixel color) {
    double left = (double)pen.x + glyph->left, top = (double)pen.y + glyph->top;
    span across = covered(left, left + glyph->width, frame->width);
    span down = covered(top, top + glyph->height, frame->height);
    if (down.first == down.end || across.first == across.end) return;
    const size_t height = (size_t)glyph->height, stride = frame->stride;
    const uint8_t *first =
        glyph->coverage + (size_t)((across.first - left) * glyph->height + (down.first - top));
    stoa_pixel *corner = column_at(frame, across.first);
    for (size_t x = 0; x < across.end - across.first; x++) {
        const uint8_t *coverage = first + x * height;
        stoa_pixel *column = corner + x * stride;
        uint32_t y = down.first;
        for (; y + STOA__GLYPH_ROWS <= down.end;
             y += STOA__GLYPH_ROWS, coverage += STOA__GLYPH_ROWS)
            cover_quad(column + y, color, coverage);
        for (; y < down.end; y++)
            column[y] = blend(column[y], color, scale(*coverage++, color >> 24));
    }
}
