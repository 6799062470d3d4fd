// All of this acts before the tick's input is made, so demos and servers see ordinary input.
#include "play/play.h"

#include <stoa/clock.h>

#define REST_TIME (600 * STOA_MILLISECOND) // Longer than the gaps in a burst of presses.
#define FIRST_CLICK STOA_SECOND            // Time to notice that the fight is over.
#define LONGEST_BURST (2 * STOA_SECOND)    // After this, hammering on a key is meant for the page.
#define STEP_PATIENCE (500 * STOA_MILLISECOND) // For a server to answer.

static const stoa_game *game_of(const stoa_world *world) {
    return stoa_read_singleton(world, stoa_game);
}

static bool is_fighting_button(const play *state, stoa_key key) {
    return state->chosen.actions[key] == STOA_ACTION_FIRE ||
           (key >= STOA_KEY_MOUSE_LEFT && key <= STOA_KEY_MOUSE_RIGHT);
}

void pages_catch_up(play *state) {
    play_pages *pages = &state->pages;
    const stoa_game *game = game_of(state->game->world);
    bool showing = !state->title.showing && (game->state != STOA_STATE_LEVEL ||
                                             (game->ticks_dead && game->mode == STOA_MODE_SINGLE));
    if (showing == pages->showing) return;
    pages->showing = showing;
    pages->since = stoa_clock_now();
    pages->pointed = 0;
    for (stoa_key key = 0; key < STOA_KEY_COUNT; key++)
        pages->from_fight[key] =
            showing && (is_fighting_button(state, key) || pages->rested_at[key] > pages->since);
    if (showing) stoa_controls_let_go(state->controls);
}

static bool offers_relics(const play *state, const stoa_world *world) {
    return is_run(state->game) && !state->title.showing &&
           game_of(world)->state == STOA_STATE_INTERMISSION && run_depth(state->game) < FLOOR_COUNT;
}

bool pages_want_pointer(const play *state) {
    return offers_relics(state, state->game->world);
}

// Notes a press, and tells whether it still belongs to the fight.
static bool is_stray(play *state, stoa_key key) {
    play_pages *pages = &state->pages;
    uint64_t now = stoa_clock_now(), shown = now - pages->since;
    bool rested = now >= pages->rested_at[key];
    pages->rested_at[key] = UINT64_MAX;
    if (is_fighting_button(state, key) ? rested && shown >= FIRST_CLICK
                                       : rested || shown >= LONGEST_BURST)
        pages->from_fight[key] = false;
    return pages->from_fight[key];
}

static uint32_t relic_under(const play *state, stoa_vec2 pointer) {
    if (state->given->terminal) return relic_in_caption_at(pointer);
    uint32_t width, height;
    stoa_display_frame_size(state->display, &width, &height);
    return relic_card_at((stoa_vec2){(float)width, (float)height}, pointer);
}

static bool respond_to_offer(play *state, const stoa_display_event *event) {
    play_pages *pages = &state->pages;
    if (event->kind == STOA_DISPLAY_POINTER) pages->pointed = relic_under(state, event->pointer);
    if (event->kind != STOA_DISPLAY_KEY_DOWN) return false;
    pages->pointed = 0;
    if (event->key != STOA_KEY_MOUSE_LEFT)
        return state->chosen.actions[event->key] == STOA_ACTION_FIRE;
    stoa_input *inputs = stoa_runner_lock_input(state->runner);
    if (!state->paused)
        inputs[state->view.slot].weapon = (uint8_t)relic_under(state, event->pointer);
    stoa_runner_unlock_input(state->runner);
    return true;
}

bool pages_respond(play *state, const stoa_tick *tick, const stoa_display_event *event, bool kept) {
    uint64_t *rested_at = &state->pages.rested_at[event->key];
    if (event->kind == STOA_DISPLAY_KEY_UP && *rested_at == UINT64_MAX)
        *rested_at = stoa_clock_now() + REST_TIME;
    return kept || (event->kind == STOA_DISPLAY_KEY_DOWN && is_stray(state, event->key)) ||
           (offers_relics(state, stoa_tick_current(tick)) && respond_to_offer(state, event));
}

static void step_towards_pointer(stoa_tick *tick) {
    play *state = stoa_tick_context(tick);
    play_pages *pages = &state->pages;
    const stoa_world *world = stoa_tick_current(tick);
    const relic_offer *offer =
        stoa_read(world, find_player_in_slot(world, state->view.slot), relic_offer);
    if (!offer || offer->taken || pages->pointed > offer->count) return;
    if (offer->marked != pages->last_marked) pages->next_step = 0;
    pages->last_marked = offer->marked;
    if (offer->marked + 1 == pages->pointed || stoa_clock_now() < pages->next_step) return;
    pages->next_step = stoa_clock_now() + STEP_PATIENCE;
    stoa_input *inputs = stoa_runner_lock_input(state->runner);
    inputs[state->view.slot].cycle =
        (offer->marked + 1) % offer->count + 1 == pages->pointed ? 1 : -1;
    stoa_runner_unlock_input(state->runner);
}

static bool points_at_relic(const stoa_tick *tick) {
    return ((const play *)stoa_tick_context(tick))->pages.pointed;
}

stoa_system_desc relic_pointer_system(play *state) {
    return (stoa_system_desc){.name = "relic_pointer",
                              .run = step_towards_pointer,
                              .when = points_at_relic,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}
