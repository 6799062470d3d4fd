#include "play/play.h"

#include <stoa/clock.h>

static bool press(play *state, stoa_tick *tick, stoa_key key) {
    hud *overlay = &state->overlay;
    switch (key) {
    case STOA_KEY_ESCAPE: play_request(state, tick, ACTION_QUIT); break;
    case STOA_KEY_F6: play_request(state, tick, ACTION_QUICK_SAVE); break;
    case STOA_KEY_F9: play_request(state, tick, ACTION_QUICK_LOAD); break;
    case STOA_KEY_LEFT_BRACKET: play_request(state, tick, ACTION_PREVIOUS_MAP); break;
    case STOA_KEY_RIGHT_BRACKET: play_request(state, tick, ACTION_NEXT_MAP); break;
    case STOA_KEY_M: play_request(state, tick, ACTION_TOGGLE_MIPMAPS); break;
    case STOA_KEY_V: play_request(state, tick, ACTION_NEXT_VIEW); break;
    case STOA_KEY_F1:
        overlay->help_until = stoa_clock_now() < overlay->help_until ? 0 : UINT64_MAX;
        break;
    case STOA_KEY_F2: overlay->shows_frame_rate = !overlay->shows_frame_rate; break;
    case STOA_KEY_F3: overlay->shows_timeline = !overlay->shows_timeline; break;
    case STOA_KEY_F11: stoa_display_toggle_full_screen(state->display); break;
    case STOA_KEY_P:
    case STOA_KEY_PAUSE: {
        bool paused = !stoa_runner_paused(state->runner);
        stoa_runner_pause(state->runner, paused);
        stoa_display_capture_pointer(state->display, !paused);
        break;
    }
    case STOA_KEY_PERIOD:
        stoa_runner_pause(state->runner, true);
        stoa_runner_step(state->runner);
        break;
    default: return false;
    }
    return true;
}

bool play_respond(stoa_tick *tick, const stoa_display_event *event, void *state) {
    if (event->kind == STOA_DISPLAY_QUIT) play_request(state, tick, ACTION_QUIT);
    return event->kind == STOA_DISPLAY_KEY_DOWN && press(state, tick, event->key);
}
