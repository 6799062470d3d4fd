#include <stoa/internal/widgets.h>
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

static stoa_rect centred(const stoa_draw_list *list, const stoa_texture *picture,
                         float (*choose)(float, float)) {
    stoa_vec2 frame = stoa_draw_list_size(list), size = picture->size;
    if (size.y == 200) size.y *= STOA__TALL; // Any other height has square pixels.
    float scale = choose(frame.x / size.x, frame.y / size.y);
    return (stoa_rect){(frame.x - size.x * scale) / 2, (frame.y - size.y * scale) / 2,
                       size.x * scale, size.y * scale};
}

stoa_rect stoa__fit(const stoa_draw_list *list, const stoa_texture *picture) {
    return centred(list, picture, fminf);
}

void stoa__cover(stoa_draw_list *list, const stoa_texture *picture, float light) {
    if (picture)
        stoa_draw_image(list, picture, centred(list, picture, fmaxf), grey(light));
    else
        draw_dusk(list);
}

void stoa__tile(stoa_draw_list *list, const stoa_texture *picture, float light) {
    if (!picture || picture->size.x >= 320) {
        stoa__cover(list, picture, light);
        return;
    }
    stoa_vec2 frame = stoa_draw_list_size(list);
    float side = ceilf(fmaxf(frame.x, frame.y) / 6);
    for (int x = 0; (float)x * side < frame.x; x++)
        for (int y = 0; (float)y * side < frame.y; y++)
            stoa_draw_image(list, picture,
                            (stoa_rect){(float)x * side, (float)y * side, side, side}, grey(light));
}

void stoa__embers(stoa_draw_list *list, float seconds) {
    enum {
        EMBERS = 70
    };
    stoa_vec2 frame = stoa_draw_list_size(list);
    float unit = stoa__page(list).unit;
    stoa_random random = stoa_random_stream(0, "embers", 0);
    for (int i = 0; i < EMBERS; i++) {
        float across = stoa_random_between(&random, 0, 1);
        float nearness = stoa_random_between(&random, 0.35f, 1);
        float age = stoa_random_between(&random, 0, 1) + seconds * nearness / 9;
        float risen = age - floorf(age), sway = age * 11 + (float)i;
        stoa_vec2 head = {across * frame.x + sinf(sway) * 7 * unit, (1 - risen) * frame.y};
        stoa_vec2 tail = {head.x - cosf(sway) * unit * 0.6f, head.y + 1.6f * unit * nearness};
        stoa_pixel color = STOA_RGBA(255, 90 + 110 * nearness * (1 - risen), 40, 255);
        stoa_draw_line(list, head, tail, unit * nearness, stoa__faded(color, 1.2f - 1.2f * risen));
    }
}
