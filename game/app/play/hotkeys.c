#include "console/console.h"
#include "play/play.h"

#include <stoa/clock.h>

static void set_pause(stoa_play *state, bool paused) {
    if (state->game->is_replica) return;
    state->paused = paused;
    state->is_away = false;
    stoa_runner_pause(state->runner, paused);
    play_ask(state, ACTION_NOTHING);
}

static bool press(stoa_play *state, stoa_tick *tick, uint8_t action) {
    hud *overlay = &state->overlay;
    if (is_tour_action(action) && !is_tour(state->game)) return true;
    switch (action) {
    case HOTKEY_SCREENSHOT: play_request(state, tick, ACTION_SCREENSHOT); break;
    case HOTKEY_QUICK_SAVE: play_request(state, tick, ACTION_QUICK_SAVE); break;
    case HOTKEY_QUICK_LOAD: play_request(state, tick, ACTION_QUICK_LOAD); break;
    case HOTKEY_PREVIOUS_MAP: play_request(state, tick, ACTION_PREVIOUS_MAP); break;
    case HOTKEY_NEXT_MAP: play_request(state, tick, ACTION_NEXT_MAP); break;
    case HOTKEY_MIPMAPS: play_request(state, tick, ACTION_TOGGLE_MIPMAPS); break;
    case HOTKEY_NEXT_VIEW: play_request(state, tick, ACTION_NEXT_VIEW); break;
    case HOTKEY_HELP:
        overlay->help_until = stoa_clock_now() < overlay->help_until ? 0 : UINT64_MAX;
        break;
    case HOTKEY_FRAME_RATE: overlay->shows_frame_rate = !overlay->shows_frame_rate; break;
    case HOTKEY_TIMELINE: overlay->shows_timeline = !overlay->shows_timeline; break;
    case HOTKEY_FULL_SCREEN:
        settings_step(&state->chosen, SETTING_FULL_SCREEN, 1);
        play_request(state, tick, ACTION_APPLY_SETTINGS);
        break;
    case HOTKEY_PAUSE: set_pause(state, !state->paused); break;
    case HOTKEY_STEP:
        if (state->paused) stoa_runner_step(state->runner);
        break;
    default: return false;
    }
    return true;
}

void play_press(stoa_play *state, stoa_tick *tick, hotkey action) {
    if (!rewind_press(state, (uint8_t)action, false)) press(state, tick, (uint8_t)action);
}

// Focus that is back before the frame ends, as when a window manager grabs a key, was never lost.
static void follow_focus(stoa_play *state, stoa_tick *tick, stoa_display_event_kind kind) {
    if (kind == STOA_DISPLAY_FOCUS_GAINED) state->unfocused = false;
    if (kind == STOA_DISPLAY_FOCUS_LOST) state->unfocused = true;
    if (kind == STOA_DISPLAY_RESUMED) {
        stoa_play_await_player(state);
        if (state->paused) stoa_runner_pause(state->runner, true);
    }
    if (kind == STOA_DISPLAY_FOCUS_LOST || kind == STOA_DISPLAY_RESUMED)
        play_request(state, tick, ACTION_LOOK_AWAY);
}

// Returns true to keep the key: the click that ends the pause must not also fire a rocket, nor
// any key make a choice on a module's page.
static bool resume_on_key(stoa_play *state, uint8_t action) {
    if (!state->is_away || action == STOA_ACTION_NONE || action >= STOA_ACTION_GAME) return false;
    bool offers_choice = modules_want_pointer(state);
    set_pause(state, false);
    return offers_choice || action == STOA_ACTION_FIRE || action == STOA_ACTION_USE_ITEM;
}

bool play_respond(stoa_tick *tick, const stoa_display_event *event, void *context) {
    stoa_play *state = context;
    if (event->kind == STOA_DISPLAY_QUIT) play_request(state, tick, ACTION_QUIT);
    follow_focus(state, tick, event->kind);
    // Whoever takes it next, a release must end any zooming or panning.
    if (event->kind == STOA_DISPLAY_KEY_UP)
        automap_respond(state->game->automap, event, state->chosen.actions[event->key]);
    rewind_note_release(state, event);
    if (event->kind == STOA_DISPLAY_KEY_UP) inspecting_respond(state, event);
    if (online_respond(state, event, state->chosen.actions[event->key]) ||
        console_respond(state, event) || inspecting_respond(state, event))
        return true;
    uint8_t bound = state->chosen.actions[event->key];
    uint8_t action = event->kind == STOA_DISPLAY_KEY_DOWN ? bound : STOA_ACTION_NONE;
    if (menu_respond(state, event))
        return action != HOTKEY_SCREENSHOT || event->character || press(state, tick, action);
    return rewind_respond(state, event) || resume_on_key(state, action) ||
           automap_respond(state->game->automap, event, bound) || press(state, tick, action);
}
