// All of this acts before the tick's input is made, so demos and servers see ordinary input.
#include "play/play.h"

#include <stoa/clock.h>

#define REST_TIME (600 * STOA_MILLISECOND) // Longer than the gaps in a burst of presses.
#define FIRST_CLICK STOA_SECOND            // Time to notice that the fight is over.
#define LONGEST_BURST (2 * STOA_SECOND)    // After this, hammering on a key is meant for the page.

static const stoa_game *game_of(const stoa_world *world) {
    return stoa_read_singleton(world, stoa_game);
}

static bool is_fighting_button(const stoa_play *state, stoa_key key) {
    return state->chosen.actions[key] == STOA_ACTION_FIRE ||
           (key >= STOA_KEY_MOUSE_LEFT && key <= STOA_KEY_MOUSE_RIGHT);
}

void pages_catch_up(stoa_play *state) {
    play_pages *pages = &state->pages;
    const stoa_game *game = game_of(state->game->world);
    bool showing = !state->title.showing && (game->state != STOA_STATE_LEVEL ||
                                             (game->ticks_dead && game->mode == STOA_MODE_SINGLE));
    if (showing == pages->showing) return;
    pages->showing = showing;
    pages->since = stoa_clock_now();
    for (stoa_key key = 0; key < STOA_KEY_COUNT; key++)
        pages->from_fight[key] =
            showing && (is_fighting_button(state, key) || pages->rested_at[key] > pages->since);
    if (showing) stoa_controls_let_go(state->controls);
}

// Notes a press, and tells whether it still belongs to the fight.
static bool is_stray(stoa_play *state, stoa_key key) {
    play_pages *pages = &state->pages;
    uint64_t now = stoa_clock_now(), shown = now - pages->since;
    bool rested = now >= pages->rested_at[key];
    pages->rested_at[key] = UINT64_MAX;
    if (is_fighting_button(state, key) ? rested && shown >= FIRST_CLICK
                                       : rested || shown >= LONGEST_BURST)
        pages->from_fight[key] = false;
    return pages->from_fight[key];
}

bool pages_respond(stoa_play *state, const stoa_tick *tick, const stoa_display_event *event,
                   bool kept) {
    uint64_t *rested_at = &state->pages.rested_at[event->key];
    if (event->kind == STOA_DISPLAY_KEY_UP && *rested_at == UINT64_MAX)
        *rested_at = stoa_clock_now() + REST_TIME;
    return kept || (event->kind == STOA_DISPLAY_KEY_DOWN && is_stray(state, event->key)) ||
           modules_respond(state, tick, event);
}
