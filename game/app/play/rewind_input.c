// The keys and the mouse that rewind.
#include "play/play.h"

#include <stoa/clock.h>

#include <math.h>

static int direction_of(uint8_t action) {
    return (action == HOTKEY_SCRUB_FORWARD) - (action == HOTKEY_SCRUB_BACK);
}

void rewind_note_release(stoa_play *state, const stoa_display_event *event) {
    play_rewind *rewind = &state->rewind;
    if (event->kind != STOA_DISPLAY_KEY_UP) return;
    if (direction_of(state->chosen.actions[event->key]) == rewind->direction) rewind->direction = 0;
    if (event->key == STOA_KEY_MOUSE_LEFT) rewind->is_dragging = false;
}

bool rewind_take_pointer(stoa_play *state, const stoa_display_event *event) {
    play_rewind *rewind = &state->rewind;
    if (!rewind->is_open || state->given->terminal) return false;
    stoa_mouse_respond(&rewind->mouse, event);
    bool clicks = event->kind == STOA_DISPLAY_KEY_DOWN && event->key == STOA_KEY_MOUSE_LEFT;
    if (!clicks && !(rewind->is_dragging && event->kind == STOA_DISPLAY_POINTER)) return false;
    uint32_t width, height;
    stoa_display_frame_size(state->display, &width, &height);
    rewind_bar bar =
        rewind_bar_in(stoa_ui_layout((stoa_vec2){(float)width, (float)height}, REWIND_BAR_UNITS),
                      state->overlay.left_margin);
    if (clicks) {
        rewind->asked.plays_on |= stoa_ui_contains(bar.button, event->pointer);
        rewind->is_dragging =
            stoa_ui_contains(stoa_ui_pad(bar.track, -0.5f, -0.5f), event->pointer);
    }
    if (rewind->is_dragging) {
        stoa_rect track = stoa_ui_pixels(bar.track);
        rewind->asked.has_share = true;
        rewind->asked.share = fminf(fmaxf((event->pointer.x - track.x) / track.width, 0), 1);
    }
    return rewind->is_dragging || stoa_ui_contains(bar.panel, event->pointer);
}

bool rewind_press(stoa_play *state, uint8_t action, bool repeats) {
    play_rewind *rewind = &state->rewind;
    if (direction_of(action) && !repeats && (rewind->is_open || action == HOTKEY_SCRUB_BACK)) {
        rewind->asked.steps += rewind->direction = direction_of(action);
        rewind->held_since = rewind->scrubbed_until = stoa_clock_now();
    } else if (action == HOTKEY_STEP_BACK && state->paused) {
        rewind->asked.steps--;
    } else if (action == HOTKEY_STEP && rewind->is_open) {
        rewind->asked.steps++;
        rewind->asked.runs_tick = !repeats;
    } else if ((action == HOTKEY_PAUSE || action == STOA_ACTION_USE) && rewind->is_open) {
        rewind->asked.plays_on |= !repeats;
    } else {
        return false;
    }
    play_ask(state, ACTION_REWIND);
    return true;
}

bool rewind_respond(stoa_play *state, const stoa_display_event *event) {
    if (rewind_take_pointer(state, event)) return true;
    bool repeats = event->kind == STOA_DISPLAY_KEY_REPEAT;
    return (event->kind == STOA_DISPLAY_KEY_DOWN || (repeats && state->rewind.is_open)) &&
           rewind_press(state, state->chosen.actions[event->key], repeats);
}

static bool has_work(const stoa_tick *tick) {
    const play_rewind *rewind = &((const stoa_play *)stoa_tick_context(tick))->rewind;
    return rewind->is_open && rewind->has_drawn &&
           (rewind->direction || rewind->asked.has_share || rewind->asked.plays_on ||
            rewind->target != rewind->tick || (rewind->owes_search && !rewind->is_dragging));
}

static void ask_to_seek(stoa_tick *tick) {
    play_request(stoa_tick_context(tick), tick, ACTION_REWIND);
}

stoa_system_desc scrubbing_system(stoa_play *state) {
    return (stoa_system_desc){.name = "scrubbing",
                              .run = ask_to_seek,
                              .when = has_work,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}
