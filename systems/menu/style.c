#include "style.h"
#include "state.h"

#include <math.h>

stoa_rect stoa__draw_within(stoa_draw_list *list, stoa_vec2 at, stoa_text_style style, float width,
                            const char *text) {
    style.size = fmaxf(roundf(style.size), SMALLEST_TEXT);
    float needed = stoa_measure_text(list, style, text).x;
    if (needed > width) {
        float scale = fmaxf(0.97f * width / needed, 0.7f);
        style.size = fmaxf(floorf(style.size * scale), SMALLEST_TEXT);
        needed = stoa_measure_text(list, style, text).x;
    }
    if (needed <= width) return stoa_draw_text(list, at, style, "%s", text);
    float kept = fmaxf((float)stoa__count_characters(text) * width / needed - 1, 0);
    return stoa_draw_text(list, at, style, "%.*s…",
                          (int)stoa__bytes_of_characters(text, (size_t)kept), text);
}

void stoa__draw_glow(stoa_draw_list *list, stoa_rect rect, stoa_pixel color) {
    enum {
        BANDS = 96
    };
    for (int i = 0; i < BANDS; i++) {
        float from_end = fminf((float)i + 0.5f, BANDS - (float)i - 0.5f) / BANDS;
        stoa_pixel alpha = (stoa_pixel)((float)(color >> 24) * fminf(from_end * 4, 1));
        float left = roundf(rect.x + rect.width * (float)i / BANDS);
        float right = roundf(rect.x + rect.width * (float)(i + 1) / BANDS);
        stoa_draw_rect(list, (stoa_rect){left, rect.y, right - left, rect.height},
                       (color & 0xffffff) | alpha << 24);
    }
}

// A Greek key, in square cells of whole pixels. Returns its height.
static float draw_meander(stoa_draw_list *list, stoa_vec2 at, float width, float cell) {
    static const stoa_rect strokes[] = {{0, 0, 1, 6}, {1, 0, 4, 1}, {4, 1, 1, 4},
                                        {2, 4, 2, 1}, {2, 2, 1, 2}, {0, 6, 6, 1}};
    int count = (int)(width / (6 * cell));
    float left = roundf(at.x - (float)count * 3 * cell);
    for (int i = 0; i < count; i++) {
        float from_end = fminf((float)i + 1, (float)(count - i)) / (float)count;
        stoa_pixel alpha = (stoa_pixel)(255 * fminf(from_end * 3, 1));
        for (const stoa_rect *stroke = strokes; stroke < strokes + 6; stroke++)
            stoa_draw_rect(list,
                           (stoa_rect){left + (6 * (float)i + stroke->x) * cell,
                                       roundf(at.y) + stroke->y * cell, stroke->width * cell,
                                       stroke->height * cell},
                           (BRONZE & 0xffffff) | alpha << 24);
    }
    return 7 * cell;
}

float stoa_menu_draw_title(stoa_draw_list *list, stoa_vec2 at, float size, const char *title) {
    float room = stoa_draw_list_size(list).x * 0.92f;
    stoa_text_style style = {
        .size = size, .color = GOLD, .anchor = {0.5f, 0.5f}, .shadow = true, .serif = true};
    stoa_rect box =
        stoa__draw_within(list, (stoa_vec2){at.x, at.y + 0.6f * size}, style, room, title);
    at.y += 1.25f * size;
    return at.y +
           draw_meander(list, at, fminf(box.width + 3 * size, room), fmaxf(roundf(size / 32), 1));
}
