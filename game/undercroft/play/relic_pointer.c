// All of this acts before the tick's input is made, so demos and servers see ordinary input.
#include "play/runs.h"

#include <stoa/clock.h>

#define STEP_TIMEOUT (500 * STOA_MILLISECOND) // For a server to answer.

static bool offers_relics(const stoa_play *play, const stoa_world *world) {
    const stoa_session *game = runs_of(play)->view.game;
    return game && !stoa_play_status_of(play).at_title &&
           stoa_read_singleton(world, stoa_game)->state == STOA_STATE_INTERMISSION &&
           run_depth(game) < FLOOR_COUNT;
}

bool wants_pointer(stoa_play *play) {
    return offers_relics(play, stoa_session_world(stoa_play_session(play)));
}

static uint32_t own_slot(const stoa_play *play) {
    return stoa_session_scenario(stoa_play_session(play))->slot;
}

static uint32_t relic_under(const stoa_play *play, stoa_vec2 pointer) {
    stoa_play_status status = stoa_play_status_of(play);
    if (status.in_terminal) return relic_in_caption_at(pointer);
    uint32_t width, height;
    stoa_display_frame_size(status.display, &width, &height);
    return relic_card_at((stoa_vec2){(float)width, (float)height}, pointer);
}

bool respond_to_offer(stoa_play *play, const stoa_tick *tick, const stoa_display_event *event) {
    if (!offers_relics(play, stoa_tick_current(tick))) return false;
    play_runs *runs = runs_of(play);
    if (!stoa_play_status_of(play).paused) stoa_mouse_respond(&runs->mouse, event);
    if (event->kind == STOA_DISPLAY_POINTER) runs->mark_follows = true;
    if (event->kind != STOA_DISPLAY_KEY_DOWN) return false;
    runs->mark_follows = false;
    return event->key == STOA_KEY_MOUSE_LEFT || stoa_play_is_bound(play, event->key, "fire");
}

// Which way the mark should go now to reach a relic, counted from 1: -1, 1, or 0 to stay.
static int8_t step_towards(play_runs *runs, const relic_offer *offer, uint32_t pointed) {
    if (offer->marked != runs->last_marked) runs->next_step = 0;
    runs->last_marked = offer->marked;
    if (offer->marked + 1 == pointed || stoa_clock_now() < runs->next_step) return 0;
    runs->next_step = stoa_clock_now() + STEP_TIMEOUT;
    return (offer->marked + 1) % offer->count + 1 == pointed ? 1 : -1;
}

void follow_pointer(stoa_tick *tick) {
    const stoa_play *play = stoa_tick_context(tick);
    play_runs *runs = runs_of(play);
    const stoa_world *world = stoa_tick_current(tick);
    if (!offers_relics(play, world)) runs->mouse = (stoa_mouse){0};
    stoa_pointer pointer = stoa_mouse_take(&runs->mouse);
    uint32_t pointed = pointer.present ? relic_under(play, pointer.at) : 0;
    if (!pointed) return;
    const relic_offer *offer =
        stoa_read(world, stoa_find_player(world, own_slot(play)), relic_offer);
    if (!offer || offer->taken || pointed > offer->count) return;
    stoa_runner *runner = stoa_tick_runner(tick);
    stoa_input *input = (stoa_input *)stoa_runner_lock_input(runner) + own_slot(play);
    if (pointer.clicked)
        input->weapon = (uint8_t)pointed;
    else if (runs->mark_follows && !input->cycle)
        input->cycle = step_towards(runs, offer, pointed);
    stoa_runner_unlock_input(runner);
}
