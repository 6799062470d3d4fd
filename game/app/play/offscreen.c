#include "play/offscreen.h"

#include "picture.h"
#include "play/play.h"

#include <stoa/private/display.h>

stoa_play *offscreen_open(const options *given, picture_size size, stoa_error *err) {
    stoa_play *state = calloc(1, sizeof *state);
    if (!state) {
        stoa_fail_memory(err);
        return NULL;
    }
    state->given = given;
    state->reload.next_look = UINT64_MAX; // The packs stay as they are.
    online_prepare(state);
    choose_default_settings(state);
    state->chosen.values[SETTING_REWIND_SECONDS] = 0;
    if (modules_prepare(state, err) &&
        (state->display = stoa_offscreen_open(size.width, size.height, err)))
        return state;
    offscreen_close(state);
    return NULL;
}

static bool prepare_screen(stoa_play *state, stoa_session *first, stoa_error *err) {
    if (!menu_create(state, first, err) || !play_open_devices(state, err)) return false;
    state->view = (stoa_screen_view){.options = chosen_render_options(state->given, &first->stage),
                                     .shows_every_frame = true,
                                     .ignores_live_input = true};
    state->overlay.menu = state->menu.pages;
    state->shown.screen = state->screen;
    modules_open(state);
    return true;
}

bool offscreen_show(stoa_play *state, stoa_session *game, stoa_error *err) {
    if (!state->game && !prepare_screen(state, game, err)) {
        stoa_session_close(game);
        return false;
    }
    if (!play_take_over(state, game, err)) return false;
    state->view.no_point_lights = state->given->no_lights;
    stoa_screen_show(state->screen, &state->view);
    return true;
}

void offscreen_close(stoa_play *state) {
    if (state) play_release(state);
    free(state);
}
