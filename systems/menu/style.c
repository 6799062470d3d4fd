#include "style.h"

#include <stoa/private/menu.h>

#include <math.h>

#define SMALLEST_TEXT 9.0f // Pixels; any smaller cannot be read.

stoa_ui_style stoa__menu_style(stoa_ui ui, float size, stoa_pixel color, float align) {
    return (stoa_ui_style){.size = size,
                           .color = color,
                           .align = align,
                           .least_pixels = fmaxf(floorf(0.7f * size * ui.unit), SMALLEST_TEXT)};
}

void stoa__draw_glow(stoa_ui ui, stoa_pixel color) {
    enum {
        BANDS = 96
    };
    stoa_rect rect = stoa_ui_pixels(ui);
    for (int i = 0; i < BANDS; i++) {
        float from_end = fminf((float)i + 0.5f, BANDS - (float)i - 0.5f) / BANDS;
        float left = roundf(rect.x + rect.width * (float)i / BANDS);
        float right = roundf(rect.x + rect.width * (float)(i + 1) / BANDS);
        stoa_draw_rect(ui.list, (stoa_rect){left, rect.y, right - left, rect.height},
                       stoa_fade(color, from_end * 4));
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
        for (const stoa_rect *stroke = strokes; stroke < strokes + 6; stroke++)
            stoa_draw_rect(list,
                           (stoa_rect){left + (6 * (float)i + stroke->x) * cell,
                                       roundf(at.y) + stroke->y * cell, stroke->width * cell,
                                       stroke->height * cell},
                           stoa_fade(BRONZE, from_end * 3));
    }
    return 7 * cell;
}

float stoa_menu_draw_title(stoa_draw_list *list, stoa_vec2 at, float size, const char *title) {
    stoa_ui frame = stoa_ui_begin(list, 0, 0);
    float room = frame.width * 0.92f;
    stoa_ui_style style = stoa__menu_style(frame, size, GOLD, 0.5f);
    style.serif = true;
    stoa_ui box = stoa_ui_label(stoa_ui_at(frame, at.x - room / 2, at.y, room, 1.2f * size), style,
                                "%s", title);
    at.y += 1.25f * size;
    return at.y +
           draw_meander(list, at, fminf(box.width + 3 * size, room), fmaxf(roundf(size / 32), 1));
}
