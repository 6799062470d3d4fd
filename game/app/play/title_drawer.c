#include "play/play.h"

#include <math.h>

#define DOOM_SHAPE (4.0f / 3) // Of a picture of 320 by 200 on the screens that it was made for.

// The whole picture, over a dim copy that fills what it leaves.
static void draw_picture(stoa_draw_list *list, const stoa_texture *picture) {
    stoa_vec2 frame = stoa_draw_list_size(list);
    float shape = picture->size.x / picture->size.y;
    if (picture->size.y == 200) shape = DOOM_SHAPE * picture->size.x / 320;
    const float heights[] = {fmaxf(frame.y, frame.x / shape), fminf(frame.y, frame.x / shape)};
    for (size_t i = 0; i < 2; i++) {
        float height = heights[i], width = height * shape;
        stoa_draw_image(list, picture,
                        (stoa_rect){(frame.x - width) / 2, (frame.y - height) / 2, width, height},
                        i ? STOA_WHITE : STOA_RGBA(38, 34, 34, 255));
    }
}

// From clear at `from` to dark at `to`, so that words show over any picture.
static void draw_shade(stoa_draw_list *list, float from, float to, float darkest) {
    enum {
        BANDS = 64
    };
    for (int i = 0; i < BANDS; i++) {
        float near = roundf(from + (to - from) * (float)i / BANDS);
        float far = roundf(from + (to - from) * (float)(i + 1) / BANDS);
        stoa_draw_rect(
            list, (stoa_rect){0, fminf(near, far), stoa_draw_list_size(list).x, fabsf(far - near)},
            STOA_RGBA(0, 0, 0, darkest * (float)i / BANDS));
    }
}

static void draw_title(stoa_tick *tick) {
    play *state = stoa_tick_context(tick);
    stoa_draw_list *list = stoa_screen_draw_list(state->screen);
    if (state->title.picture) draw_picture(list, state->title.picture);
    if (state->given->terminal || stoa_menu_is_open(state->menu.pages)) return;
    stoa_vec2 frame = stoa_draw_list_size(list);
    float unit = fminf(frame.y / 36, frame.x / 30);
    if (!state->title.picture) {
        draw_shade(list, 16 * unit, 0, 220);
        stoa_menu_draw_title(list, (stoa_vec2){frame.x / 2, 2 * unit}, 6 * unit, GAME_TITLE);
    }
    bool has_status_bar = !state->title.picture && !state->title.looks_around;
    if (!has_status_bar) draw_shade(list, frame.y - 6 * unit, frame.y, 240);
    stoa_draw_text(list,
                   (stoa_vec2){frame.x / 2, has_status_bar ? 12.5f * unit : frame.y - 1.6f * unit},
                   (stoa_text_style){.size = fmaxf(1.3f * unit, 9),
                                     .color = STOA_RGBA(240, 226, 196, 255),
                                     .anchor = {0.5f, 0.5f},
                                     .shadow = true,
                                     .serif = true},
                   "Press any key");
}

static bool is_showing(const stoa_tick *tick) {
    return ((const play *)stoa_tick_context(tick))->title.showing;
}

stoa_system_desc title_drawer_system(play *state) {
    return (stoa_system_desc){.name = "title_page",
                              .run = draw_title,
                              .when = is_showing,
                              .context = state,
                              .presentation = true,
                              .beside = "render"};
}
