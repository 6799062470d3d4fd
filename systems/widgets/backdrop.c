#include "pictures.h"

#include <stoa/private/widgets.h>
#include <stoa/random.h>

#include <math.h>

static stoa_pixel grey(float light) {
    stoa_pixel level = (stoa_pixel)(255 * light);
    return STOA_RGBA(level, level, level, 255);
}

static void draw_dusk(stoa_draw_list *list) {
    enum {
        BANDS = 64
    };
    stoa_vec2 frame = stoa_draw_list_size(list);
    for (int i = 0; i < BANDS; i++) {
        float down = (float)i / BANDS, glow = down * down;
        stoa_draw_rect(list, (stoa_rect){0, down * frame.y, frame.x, frame.y / BANDS + 1},
                       STOA_RGBA(14 + 58 * glow, 14 + 16 * glow, 26, 255));
    }
}

void stoa_draw_backdrop(stoa_draw_list *list, const stoa_texture *picture, float light) {
    if (picture)
        stoa_ui_image(stoa__scale_picture(stoa_ui_begin(list, 0, 0), picture, fmaxf), picture,
                      grey(light));
    else
        draw_dusk(list);
}

void stoa_draw_tiled_backdrop(stoa_draw_list *list, const stoa_texture *picture, float light) {
    if (!picture || picture->size.x >= 320) {
        stoa_draw_backdrop(list, picture, light);
        return;
    }
    stoa_vec2 frame = stoa_draw_list_size(list);
    float side = ceilf(fmaxf(frame.x, frame.y) / 6);
    for (int x = 0; (float)x * side < frame.x; x++)
        for (int y = 0; (float)y * side < frame.y; y++)
            stoa_draw_image(list, picture,
                            (stoa_rect){(float)x * side, (float)y * side, side, side}, grey(light));
}

void stoa_draw_embers(stoa_draw_list *list, float seconds) {
    enum {
        EMBERS = 70
    };
    stoa_vec2 frame = stoa_draw_list_size(list);
    float unit = stoa_ui_begin(list, 320, 240).unit;
    stoa_random random = stoa_random_stream(0, "embers", 0);
    for (int i = 0; i < EMBERS; i++) {
        float across = stoa_random_between(&random, 0, 1);
        float scale = stoa_random_between(&random, 0.35f, 1);
        float age = stoa_random_between(&random, 0, 1) + seconds * scale / 9;
        float risen = age - floorf(age), sway = age * 11 + (float)i;
        stoa_vec2 head = {across * frame.x + sinf(sway) * 7 * unit, (1 - risen) * frame.y};
        stoa_vec2 tail = {head.x - cosf(sway) * unit * 0.6f, head.y + 1.6f * unit * scale};
        stoa_pixel color = STOA_RGBA(255, 90 + 110 * scale * (1 - risen), 40, 255);
        stoa_draw_line(list, head, tail, unit * scale, stoa_fade(color, 1.2f - 1.2f * risen));
    }
}
