#include "play/play.h"

#include <stoa/private/menu.h>
#include <stoa/private/widgets.h>

#include <math.h>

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
    stoa_play *state = stoa_tick_context(tick);
    stoa_draw_list *list = stoa_screen_draw_list(state->screen);
    if (state->title.picture) { // Whole, over a dim copy that fills what it leaves.
        stoa_draw_backdrop(list, state->title.picture, 0.14f);
        stoa_ui_picture(stoa_ui_begin(list, 0, 0), state->title.picture);
    }
    if (state->given->terminal || stoa_menu_is_open(state->menu.pages)) return;
    stoa_vec2 frame = stoa_draw_list_size(list);
    stoa_ui screen = stoa_ui_begin(list, 30, 36);
    float unit = screen.unit;
    if (!state->title.picture) {
        draw_shade(list, 16 * unit, 0, 220);
        stoa_menu_draw_title(list, (stoa_vec2){frame.x / 2, 2 * unit}, 6 * unit, state->menu.title);
    }
    bool has_status_bar = !state->title.picture && !state->title.looks_around;
    if (!has_status_bar) draw_shade(list, frame.y - 6 * unit, frame.y, 240);
    stoa_ui_label(has_status_bar ? stoa_ui_row(&screen, 25) : stoa_ui_row(&screen, -3.2f),
                  (stoa_ui_style){.size = 1.3f,
                                  .color = STOA_RGBA(240, 226, 196, 255),
                                  .align = 0.5f,
                                  .serif = true,
                                  .least_pixels = 9},
                  "Press any key");
}

static bool is_showing(const stoa_tick *tick) {
    return ((const stoa_play *)stoa_tick_context(tick))->title.showing;
}

stoa_system_desc title_drawer_system(stoa_play *state) {
    return (stoa_system_desc){.name = "title_page",
                              .run = draw_title,
                              .when = is_showing,
                              .context = state,
                              .presentation = true,
                              .beside = "render"};
}
