// Who hears the keyboard and the mouse.
#include "play/play.h"

static void follow_typing(stoa_play *state) {
    stoa_display_accept_text(state->display,
                             stoa_console_is_open(state->console) ||
                                 stoa_menu_is_typing(state->menu.pages) || state->online.chatting ||
                                 stoa_inspector_is_typing(state->inspecting.inspector));
}

bool route_event(stoa_tick *tick, const stoa_display_event *event, void *context) {
    stoa_play *state = context;
    bool kept = pages_respond(state, tick, event, play_respond(tick, event, state));
    follow_typing(state);
    return kept;
}

void prepare_input(stoa_play *state, bool held) {
    pages_catch_up(state);
    follow_typing(state);
    // The inspector lets the player look around a paused world.
    stoa_inspector *inspector = state->inspecting.inspector;
    bool looks = stoa_inspector_is_open(inspector) && !stoa_menu_is_open(state->menu.pages)
                     ? !stoa_inspector_wants_pointer(inspector)
                     : !held && !state->title.showing && !modules_want_pointer(state);
    stoa_display_capture_pointer(state->display, looks && !stoa_console_is_open(state->console));
}
