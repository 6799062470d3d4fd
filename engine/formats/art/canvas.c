#include "art/canvas.h"

// Of a number that is not negative.
static stoa_pixel nearest(float value) {
    return (stoa_pixel)((double)value + 0.5);
}

static stoa_pixel blend(stoa_pixel below, stoa_pixel above, float opacity) {
    if (!(above >> 24)) return below;
    if (above >> 24 == 255 && opacity == 1) return above;
    float top = (float)(above >> 24) / 255 * opacity;
    float bottom = (float)(below >> 24) / 255 * (1 - top), total = top + bottom;
    if (total <= 0) return below;
    stoa_pixel mixed = nearest(total * 255) << 24;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            nearest(((float)(above >> shift & 255) * top + (float)(below >> shift & 255) * bottom) /
                    total)
            << shift;
    return mixed;
}

typedef struct texel_place {
    int64_t x, y;
} texel_place;

// Where a texel of the patch lands on the canvas.
static texel_place place_of(const picture *patch, const patch_use *use, int64_t column,
                            int64_t row) {
    texel_place at = {use->flip_x ? patch->width - 1 - column : column,
                      use->flip_y ? patch->height - 1 - row : row};
    for (uint32_t turn = 0; turn < use->quarter_turns; turn++)
        at = (texel_place){(turn % 2 ? patch->width : patch->height) - 1 - at.y, at.x};
    return (texel_place){at.x + use->x - (use->use_origin ? (int64_t)patch->origin.x : 0),
                         at.y + use->y - (use->use_origin ? (int64_t)patch->origin.y : 0)};
}

static void paste(const picture *patch, const patch_use *use, picture *onto) {
    const uint64_t width = onto->width, height = onto->height, length = patch->width;
    const float opacity = use->alpha;
    for (uint32_t row = 0; row < patch->height; row++) {
        const stoa_pixel *texels = patch->rows + row * length;
        texel_place at = place_of(patch, use, 0, row), next = place_of(patch, use, 1, row);
        texel_place step = {next.x - at.x, next.y - at.y};
        for (size_t column = 0; column < length; column++, at.x += step.x, at.y += step.y) {
            if ((uint64_t)at.x >= width || (uint64_t)at.y >= height) continue;
            stoa_pixel *to = &onto->rows[(uint64_t)at.y * width + (uint64_t)at.x];
            *to = blend(*to, texels[column], opacity);
        }
    }
}

// Doom draws a column that only one patch covers straight from that patch, so from row 0. Where
// several do, one that starts above the texture loses its bottom and not its top. Maps were drawn
// to look right that way.
static void paste_as_doom(canvas *onto, const picture *patch, const patch_use *use) {
    picture *whole = onto->whole;
    int64_t top = use->y < 0 ? 0 : use->y, rows = patch->height + (use->y - top);
    int64_t first = use->x < 0 ? -(int64_t)use->x : 0, end = (int64_t)whole->width - use->x;
    if (end > patch->width) end = patch->width;
    if (first >= end) return;
    size_t count = (size_t)(end - first), x = (size_t)(use->x + first);
    uint8_t *covers = onto->covers + x;
    for (int64_t row = 0; row < patch->height && row < whole->height; row++) {
        const stoa_pixel *texels = patch->rows + row * patch->width + first;
        stoa_pixel *lone = onto->lone.rows + row * whole->width + x;
        for (size_t i = 0; i < count; i++) lone[i] = covers[i] ? lone[i] : texels[i];
        if (row >= rows || top + row >= whole->height) continue;
        stoa_pixel *to = whole->rows + (top + row) * whole->width + x;
        for (size_t i = 0; i < count; i++) to[i] = texels[i] >> 24 ? texels[i] : to[i];
    }
    for (size_t i = 0; i < count; i++) covers[i] = covers[i] ? 2 : 1;
}

bool stoa__canvas_begin(canvas *fresh, picture *whole, bool doom_placing, stoa_arena *arena,
                        stoa_error *err) {
    *fresh = (canvas){.whole = whole};
    if (!doom_placing) return true;
    fresh->covers = stoa_arena_zeroed(arena, whole->width, 1);
    return (fresh->covers || stoa_fail_memory(err)) &&
           stoa__picture_blank(whole->width, whole->height, arena, &fresh->lone, err);
}

void stoa__canvas_paste(canvas *onto, const picture *patch, const patch_use *use) {
    // The first patch also lies in its true place, to fill the gap that Doom's placing leaves.
    if (!onto->covers || (!onto->pasted && use->y < 0)) paste(patch, use, onto->whole);
    if (onto->covers) paste_as_doom(onto, patch, use);
    onto->pasted = true;
}

void stoa__canvas_finish(canvas *done) {
    picture *whole = done->whole;
    const size_t width = whole->width;
    const uint8_t *covers = done->covers;
    for (size_t y = 0; covers && y < whole->height; y++) {
        const stoa_pixel *lone = done->lone.rows + y * width;
        stoa_pixel *row = whole->rows + y * width;
        for (size_t x = 0; x < width; x++) {
            stoa_pixel alone = lone[x], pasted = row[x];
            row[x] = covers[x] == 1 ? alone : pasted;
        }
    }
}
