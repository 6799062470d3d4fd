#include "flow/flow.h"
#include "play/play.h"

#include <stoa/clock.h>

#include <math.h>
#include <string.h>

#define SEEK_PATIENCE (100 * STOA_MILLISECOND) // Before a frame is drawn of where it has got to.
#define SEARCH_PATIENCE (2 * STOA_SECOND)
#define TAP_TIME (200 * STOA_MILLISECOND) // A key that is held no longer makes one step.
#define ACCELERATION 3.0                  // Times real time, for each second that the key is held,
#define TOP_SPEED 10.0                    // up to this.

static const char *find_refusal(const stoa_play *state, const stoa_session *game) {
    if (state->title.showing) return "the title";
    if (game->is_replica) return "a server's game";
    return game->start.saves_itself ? "a scored run" : NULL;
}

void rewind_close(stoa_play *state) {
    if (state->rewind.is_open) state->paused &= state->rewind.was_paused;
    state->rewind.is_open = state->rewind.is_dragging = false;
    state->rewind.direction = 0;
}

void rewind_change_game(stoa_play *state, stoa_session *game) {
    game->rewind.refusal = find_refusal(state, game);
    game->rewind.patience = SEARCH_PATIENCE;
    if (state->game) watches_carry(state->game, game);
    if (!game->rewind.history) rewind_close(state);
    state->rewind.has_branched = false;
}

static bool has_demo(const stoa_play *state) {
    return state->record || state->replay;
}

// The view takes its angles from the input that is waiting, and so would the next tick.
static void face_as_then(stoa_play *state) {
    const stoa_world *world = state->game->world;
    stoa_input resting = stoa_resting_input(world, stoa_find_player(world, state->view.slot));
    stoa_input *input = (stoa_input *)stoa_runner_lock_input(state->runner) + state->view.slot;
    memcpy(resting.command, input->command, sizeof resting.command);
    *input = resting;
    stoa_runner_unlock_input(state->runner);
}

void rewind_after_seek(stoa_play *state) {
    play_rewind *rewind = &state->rewind;
    rewind->target = rewind->tick = stoa_world_tick(state->game->world);
    rewind->span = stoa_history_status_of(state->game->rewind.history);
    rewind->has_drawn = false;
    face_as_then(state);
    // The game may come to the tick of its last save again, by another way.
    if (flow_ticks(state->game) < state->saves.saved_ticks) state->saves.saved_ticks = UINT64_MAX;
}

static bool return_to_present(stoa_play *state, stoa_error *err) {
    stoa_session *game = state->game;
    uint64_t behind = rewind_ticks_behind(game);
    if (!behind) return true;
    if (!rewind_seek(game, stoa_world_tick(game->world) + behind, 0, err)) return false;
    rewind_after_seek(state);
    return true;
}

static stoa_key_label key_or_none(const stoa_play *state, const char *action) {
    stoa_key_label key = stoa_play_key_of(state, action);
    return *key.text ? key : (stoa_key_label){"None"};
}

static void write_advice(stoa_play *state) {
#define KEY(action) key_or_none(state, action).text
    snprintf(state->rewind.advice, sizeof state->rewind.advice,
             "%s / %s scrub      %s / %s step      %s / %s play on", KEY("scrub_back"),
             KEY("scrub_forward"), KEY("step_back"), KEY("step"), KEY("pause"), KEY("use"));
    state->overlay.rewind_key = stoa_play_key_of(state, "scrub_back");
#undef KEY
}

void rewind_use_settings(stoa_play *state) {
    stoa_session *game = state->game;
    uint32_t seconds = (uint32_t)state->chosen.values[SETTING_REWIND_SECONDS];
    uint32_t megabytes = (uint32_t)state->chosen.values[SETTING_REWIND_MEGABYTES];
    write_advice(state);
    if (seconds == game->rewind.seconds && megabytes == game->rewind.megabytes) return;
    if (has_demo(state) && !return_to_present(state, NULL)) return;
    if (rewind_ticks_behind(game)) state->rewind.has_branched = true;
    state->rewind.was_paused = true;
    rewind_close(state);
    rewind_keep(game, seconds, megabytes);
}

bool rewind_open(stoa_play *state, stoa_error *err) {
    play_rewind *rewind = &state->rewind;
    if (!may_rewind(state->game, err)) return false;
    if (rewind->is_open) return true;
    rewind->is_open = true;
    rewind->was_paused = state->paused;
    state->paused = true;
    state->is_away = false;
    stoa_audio_stop_sounds(state->audio);
    rewind_after_seek(state);
    return true;
}

// A demo that plays goes on from the past by the history's input; see rewind_direct.
bool rewind_play_on(stoa_play *state, stoa_error *err) {
    stoa_session *game = state->game;
    if (state->record && rewind_ticks_behind(game)) {
        if (!return_to_present(state, err)) return false;
        hud_say(&state->overlay, "A demo is being recorded, so play goes on from its end");
    }
    if (!has_demo(state) && rewind_ticks_behind(game)) {
        stoa_history_drop_future(game->rewind.history);
        state->rewind.has_branched = true;
    }
    if (state->rewind.is_open) face_as_then(state);
    rewind_close(state);
    state->paused = false;
    bool needs_new_bot = state->rewind.has_branched;
    state->rewind.has_branched = false;
    return !needs_new_bot || autopilot_enter(&state->pilot, game, err);
}

bool rewind_may_change_world(const stoa_play *state, stoa_error *err) {
    const play_rewind *rewind = &state->rewind;
    return !state->record || !rewind->is_open || rewind->tick >= rewind->span.newest ||
           stoa_fail(err, STOA_ERR_USAGE, "a demo is being recorded, so the past cannot change");
}

// The ticks that a held key has come to since the last call.
static int64_t scrub(play_rewind *rewind) {
    uint64_t now = stoa_clock_now();
    if (!rewind->direction || now < rewind->held_since + TAP_TIME) {
        rewind->scrubbed_until = now;
        return 0;
    }
    double speed = 1 + ACCELERATION * (double)(now - rewind->held_since - TAP_TIME) / STOA_SECOND;
    uint64_t tick_time = (uint64_t)(STOA_SECOND / (STOA_TICK_RATE * fmin(speed, TOP_SPEED)));
    uint64_t ticks = (now - rewind->scrubbed_until) / tick_time;
    rewind->scrubbed_until += ticks * tick_time;
    return rewind->direction * (int64_t)ticks;
}

static bool seek_as_asked(stoa_play *state, const rewind_requests *asked, stoa_error *err) {
    play_rewind *rewind = &state->rewind;
    stoa_session *game = state->game;
    stoa_history_status span = stoa_history_status_of(game->rewind.history);
    uint64_t from = rewind->target;
    if (asked->has_share)
        from = span.oldest + (uint64_t)lroundf(asked->share * (float)(span.newest - span.oldest));
    if (asked->runs_tick && from + (uint64_t)asked->steps > span.newest &&
        rewind->tick == span.newest)
        stoa_runner_step(state->runner);
    uint64_t target = rewind_offset(game, from, asked->steps + scrub(rewind));
    rewind->owes_search |= target != rewind->tick;
    if (target != rewind->tick && !rewind_seek(game, target, SEEK_PATIENCE, err)) return false;
    rewind_after_seek(state);
    rewind->target = target;
    if (!rewind->owes_search || rewind->direction || rewind->is_dragging || target != rewind->tick)
        return true;
    rewind->owes_search = false;
    return watches_search(game, err);
}

bool rewind_carry_out(stoa_play *state, stoa_error *err) {
    play_rewind *rewind = &state->rewind;
    rewind_requests asked = rewind->asked;
    rewind->asked = (rewind_requests){0};
    if (asked.plays_on) return rewind_play_on(state, err);
    // An earlier action may have closed it.
    if (!rewind->is_open && !asked.steps) return true;
    if (rewind->tick != stoa_world_tick(state->game->world))
        rewind->target = rewind->tick = stoa_world_tick(state->game->world);
    stoa_error why;
    if (rewind_open(state, &why) && seek_as_asked(state, &asked, &why)) return true;
    rewind->direction = 0;
    rewind->is_dragging = rewind->owes_search = false;
    rewind->target = rewind->tick = stoa_world_tick(state->game->world);
    stoa_play_show_error(state, &why);
    return true;
}

static bool repeat_input(stoa_world *world, void *history) {
    (void)world;
    return stoa_history_supply_input(history);
}

void rewind_direct(stoa_play *state, stoa_run_desc *run) {
    play_rewind *rewind = &state->rewind;
    stoa_session *game = state->game;
    uint64_t behind = rewind_ticks_behind(game);
    state->overlay.is_rewinding = rewind->is_open;
    state->overlay.offers_rewind = !has_demo(state) && may_rewind(game, NULL);
    if (rewind->is_open) {
        if (rewind->tick != stoa_world_tick(game->world)) { // A step or a command has run one.
            rewind->has_branched |= rewind->tick < rewind->span.newest;
            rewind_after_seek(state);
        }
        run->ticks = 1;
        if (behind || rewind->has_branched) run->before_tick = NULL;
        if (rewind->direction || rewind->is_dragging || rewind->target != rewind->tick)
            run->frame_rate = (uint32_t)state->chosen.values[SETTING_MAX_FPS];
    }
    if (!behind || !has_demo(state)) return;
    run->record = run->replay = NULL; // The demo has had these ticks.
    run->before_tick = repeat_input;
    run->context = game->rewind.history;
    run->ticks = behind;
}
