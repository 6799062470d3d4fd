#include "art/canvas.h"

#include <math.h>

static stoa_pixel blend(stoa_pixel below, stoa_pixel above, float opacity) {
    float top = (float)(above >> 24) / 255 * opacity;
    float bottom = (float)(below >> 24) / 255 * (1 - top), total = top + bottom;
    if (total <= 0) return below;
    stoa_pixel mixed = (stoa_pixel)lroundf(total * 255) << 24;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (stoa_pixel)lroundf(((float)(above >> shift & 255) * top +
                                      (float)(below >> shift & 255) * bottom) /
                                     total)
                 << shift;
    return mixed;
}

static void paste(const picture *patch, const patch_use *use, picture *onto) {
    int64_t left = use->x - (use->use_origin ? (int64_t)patch->origin.x : 0);
    int64_t top = use->y - (use->use_origin ? (int64_t)patch->origin.y : 0);
    for (uint32_t row = 0; row < patch->height; row++) {
        for (uint32_t column = 0; column < patch->width; column++) {
            stoa_pixel texel = patch->rows[(size_t)row * patch->width + column];
            int64_t x = use->flip_x ? patch->width - 1 - column : column;
            int64_t y = use->flip_y ? patch->height - 1 - row : row;
            for (uint32_t turn = 0; turn < use->quarter_turns; turn++) {
                int64_t turned = (turn % 2 ? patch->width : patch->height) - 1 - y;
                y = x;
                x = turned;
            }
            x += left;
            y += top;
            if (x < 0 || y < 0 || x >= onto->width || y >= onto->height) continue;
            stoa_pixel *to = &onto->rows[y * onto->width + x];
            *to = texel >> 24 == 255 && use->alpha == 1 ? texel : blend(*to, texel, use->alpha);
        }
    }
}

// Doom draws a column that only one patch covers straight from that patch, so from row 0. Where
// several do, one that starts above the texture loses its bottom and not its top. Maps were drawn
// to look right that way.
static void paste_as_doom(canvas *onto, const picture *patch, const patch_use *use) {
    picture *whole = onto->whole;
    int64_t top = use->y < 0 ? 0 : use->y, rows = patch->height + (use->y - top);
    for (int64_t column = 0; column < patch->width; column++) {
        int64_t x = use->x + column;
        if (x < 0 || x >= whole->width) continue;
        bool first = !onto->covers[x];
        for (int64_t row = 0; row < patch->height && row < whole->height; row++) {
            stoa_pixel texel = patch->rows[row * patch->width + column];
            if (first) onto->lone.rows[row * whole->width + x] = texel;
            if (texel >> 24 && row < rows && top + row < whole->height)
                whole->rows[(top + row) * whole->width + x] = texel;
        }
        onto->covers[x] = first ? 1 : 2;
    }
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
    for (size_t y = 0; done->covers && y < whole->height; y++)
        for (size_t x = 0; x < whole->width; x++)
            if (done->covers[x] == 1)
                whole->rows[y * whole->width + x] = done->lone.rows[y * whole->width + x];
}
