// What a game in play is shown and controlled with, from one session to the next.
#include "console/console.h"
#include "picture.h"
#include "play/play.h"

#include <stdlib.h>

bool play_open_devices(stoa_play *state, stoa_error *err) {
    stoa_renderer_desc renderer = chosen_renderer(state->given);
    state->screen = state->overlay.screen = stoa_screen_create(state->display, &renderer, err);
    stoa_controls_desc controls = {
        .display = state->display, .respond = route_event, .context = state};
    return state->screen && (state->controls = stoa_controls_create(&controls, err)) &&
           (state->console = open_console(state, err)) &&
           (state->inspecting.inspector = stoa_inspector_create(err)) &&
           (state->audio = stoa_audio_create(&(stoa_audio_desc){.mixer = state->mixer}, err));
}

void play_release(stoa_play *state) {
    stoa_runner_destroy(state->runner);
    stoa_pack_watcher_close(state->reload.watcher);
    online_release(&state->online);
    modules_close(state);
    stoa_timeline_release(&state->overlay.timeline);
    stoa_audio_destroy(state->audio);
    stoa_mixer_close(state->mixer);
    screens_release(&state->shown);
    autopilot_release(&state->pilot);
    stoa_session_close(state->game);
    stoa_console_destroy(state->console);
    stoa_inspector_destroy(state->inspecting.inspector);
    title_end(&state->title);
    menu_release(&state->menu);
    stoa_controls_destroy(state->controls);
    stoa_screen_destroy(state->screen);
    stoa_display_close(state->display);
    free(state->told.items);
    stoa_demo_destroy(state->record);
    stoa_demo_destroy(state->replay);
}
