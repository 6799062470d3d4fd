#include "campaign/kinds.h"
#include "console/console.h"
#include "flow/flow.h"
#include "headless.h"
#include "play/play.h"
#include "play/presentation.h"
#include "saves/saves.h"

#define RESTING_RATE 40u // Frames a second while nothing moves, of which few are drawn.

void play_request(stoa_play *state, stoa_tick *tick, game_action action) {
    state->requests |= 1u << action;
    stoa_tick_stop(tick);
}

void play_ask(stoa_play *state, game_action action) {
    state->requests |= 1u << action;
    stoa_runner_stop(state->runner);
}

void stoa_play_show_error(stoa_play *play, const stoa_error *err) {
    hud_say_error(&play->overlay, err);
    stoa_console_print(play->console, "%s", err->message);
    if (!play->given->terminal) report("%s", err->message);
}

bool play_may_leave(const stoa_play *state, stoa_error *err) {
    return (!state->record && !state->replay) ||
           stoa_fail(err, STOA_ERR_USAGE, "a demo stays in the game that it began in");
}

// What a new runner takes over from the last.
typedef struct handover {
    bool paused;
    stoa_input input;
} handover;

static handover stop_engines(stoa_play *state) {
    handover last = {0};
    if (!state->runner) return last;
    last.paused = stoa_runner_paused(state->runner);
    last.input = ((const stoa_input *)stoa_runner_lock_input(state->runner))[state->view.slot];
    stoa_runner_unlock_input(state->runner);
    stoa_runner_destroy(state->runner);
    state->runner = NULL;
    stoa_timeline_release(&state->overlay.timeline);
    return last;
}

static bool resume_engines(stoa_play *state, const handover *last, stoa_error *err) {
    state->runner =
        start_engines(state->game, chosen_layout(state), (stoa_runner_desc){.profile = true}, err);
    if (!state->runner) return false;
    stoa_runner_pause(state->runner, last->paused);
    ((stoa_input *)stoa_runner_lock_input(state->runner))[state->view.slot] = last->input;
    stoa_runner_unlock_input(state->runner);
    return true;
}

bool play_restart_engines(stoa_play *state, stoa_error *err) {
    handover last = stop_engines(state);
    return resume_engines(state, &last, err);
}

// The title's scenes and a server's world have input of their own.
static bool is_piloted(const stoa_play *state) {
    return autopilot_is_on(&state->pilot) && !state->title.showing && !state->game->is_replica;
}

void stoa_play_await_player(stoa_play *play) {
    if (play->paused || play->title.showing || play->game->is_replica || play->replay ||
        is_piloted(play) || stoa_menu_is_open(play->menu.pages))
        return;
    play->paused = play->is_away = true;
}

static void tell_losses(stoa_play *state) {
    const stoa_session *game = state->game;
    for (uint32_t i = 0; i < game->losses.count; i++)
        stoa_console_print(state->console, "warning: %s", game->losses.lines[i]);
    for (uint32_t i = 0; i < game->guesses.count; i++)
        stoa_console_print(state->console, "note: %s", game->guesses.lines[i]);
    if (game->losses.count)
        hud_say(&state->overlay, "Some of this save was left out: see the console");
}

// A module's code may change the world, which the history cannot follow.
static bool call_modules(stoa_play *state, bool (*call)(stoa_play *, stoa_error *),
                         stoa_error *err) {
    uint64_t before = state->game->rewind.history ? stoa_world_hash(state->game->world) : 0;
    if (!call(state, err)) return false;
    if (before && stoa_world_hash(state->game->world) != before) rewind_restart(state->game);
    return true;
}

bool play_take_over(stoa_play *state, stoa_session *game, stoa_error *err) {
    keep_game_in_hand(state);
    online_change_game(state, game);
    stoa_mixer_use_packs(state->mixer, game->stack.packs);
    autopilot_release(&state->pilot);
    rewind_change_game(state, game);
    adopt_buttons(state, game);
    stoa_session_close(state->game);
    state->game = game;
    list_console_commands(state);
    game->console = state->console;
    state->view.slot = game->start.slot;
    stoa_controls_set_slot(state->controls, state->view.slot);
    stoa_audio_set_slot(state->audio, state->view.slot);
    stoa_audio_set_level(state->audio, game->map->level);
    state->view.stage = &game->stage;
    state->view.seen_walls = stoa_automap_seen(game->automap);
    tell_losses(state);
    if (!state->title.showing) tell_needs(&state->told, game, &state->overlay, state->console);
    use_settings(state);
    play_music(state);
    saves_begin_game(state);
    inspecting_begin(state);
    if (is_piloted(state) && !autopilot_enter(&state->pilot, game, err)) return false;
    return screens_show(&state->shown, game, err) && call_modules(state, modules_begin, err) &&
           add_presentation(state, err);
}

bool play_begin(stoa_play *state, stoa_session *game, stoa_error *err) {
    handover last = stop_engines(state);
    if (!play_take_over(state, game, err)) return false;
    last.input = stoa_resting_input(game->world, stoa_find_player(game->world, state->view.slot));
    return resume_engines(state, &last, err);
}

static bool carry_out(stoa_play *state, game_action action, stoa_error *err) {
    stoa_render_options *render = &state->view.options;
    stoa_session *next = NULL;
    switch (action) {
    case ACTION_SAVE: save_in_slot(state, state->menu.slot, state->menu.save_name); break;
    case ACTION_LOAD: return load_slot(state, state->menu.slot, err);
    case ACTION_NEW_GAME: return start_new_game(state, &state->menu.new_game, err);
    case ACTION_DEFERRED: return call_modules(state, state->modules.deferred, err);
    case ACTION_JOIN: join_server(state); break;
    case ACTION_END_GAME: return stoa_play_end_game(state, err);
    case ACTION_SCREENSHOT: take_screenshot(state); break;
    case ACTION_QUICK_SAVE: quick_save(state); break;
    case ACTION_QUICK_LOAD: return quick_load(state, err);
    case ACTION_PREVIOUS_MAP:
    case ACTION_NEXT_MAP:
        next = change_map(state, action == ACTION_NEXT_MAP);
        return !next ||
               play_enter(state, next, err); // Leafing through must not use up the autosaves.
    case ACTION_RELOAD: return reload(state, err);
    case ACTION_TOGGLE_MIPMAPS:
        state->chosen.values[SETTING_MIPMAPS] = render->mipmaps ? MIPMAPS_OFF : MIPMAPS_ON;
        hud_say(&state->overlay, "Mipmaps %s", render->mipmaps ? "off" : "on");
        return apply_settings(state, err);
    case ACTION_APPLY_SETTINGS: return apply_settings(state, err);
    case ACTION_REWIND: return rewind_carry_out(state, err);
    case ACTION_CONSOLE: return run_console_lines(state, err);
    case ACTION_REPORT_SOUND: stoa_play_show_error(state, &state->sound_problem); break;
    case ACTION_INSPECTOR: inspecting_carry_out(state); break;
    case ACTION_NEXT_VIEW:
        render->view = view_names[render->view + 1] ? render->view + 1 : STOA_VIEW_COLOR;
        hud_say(&state->overlay, "View: %s", view_names[render->view]);
        break;
    case ACTION_LOOK_AWAY:
        if (state->unfocused) stoa_play_await_player(state);
        break;
    case ACTION_SAVE_AND_QUIT: save_and_quit(state); break;
    case ACTION_NOTHING:
    case ACTION_QUIT: break;
    }
    return true;
}

// It stops at the moment of death too, for a game of one life to record it before anyone can
// prevent that.
static bool may_go_on(stoa_world *world, void *context) {
    return stoa_game_goes_on(world, context) &&
           stoa_read_singleton(world, stoa_game)->ticks_dead != 1;
}

// Brings the devices and the view into line with what is going on.
static stoa_run_desc prepare_run(stoa_play *state) {
    menu_catch_up(state);
    stoa_game_state game_state = stoa_read_singleton(state->game->world, stoa_game)->state;
    bool in_menu = stoa_menu_is_open(state->menu.pages), held = in_menu || state->paused;
    bool online = state->game->is_replica; // Its world waits for nobody.
    stoa_runner_pause(state->runner, held && !online);
    stoa_mixer_pause_music(state->mixer, (state->paused && !in_menu) ||
                                             !state->chosen.values[SETTING_MUSIC_VOLUME]);
    state->overlay.awaits_player = state->is_away &= state->paused;
    state->shown.hides_status = in_menu || state->title.looks_around;
    state->overlay.has_own_death_screen = state->game->kind->is_one_life;
    state->overlay.at_title = state->shown.at_title = state->title.showing;
    prepare_input(state, held);
    state->view.ignores_live_input =
        state->replay || state->title.showing || is_piloted(state) || state->rewind.is_open;
    state->view.shows_every_frame = state->given->terminal; // Its caption may have changed.
    state->view.backdrop = game_state == STOA_STATE_LEVEL   ? STOA_BACKDROP_WORLD
                           : game_state == STOA_STATE_TITLE ? STOA_BACKDROP_STILL
                                                            : STOA_BACKDROP_BLACK;
    stoa_screen_show(state->screen, &state->view);

    stoa_run_desc run = {.real_time = true,
                         .frame_rate = (uint32_t)state->chosen.values[SETTING_MAX_FPS],
                         .after_tick = may_go_on,
                         .record = state->record,
                         .replay = state->replay};
    if (online)
        online_direct(state, &run);
    else if ((held || game_state == STOA_STATE_TITLE) &&
             (!run.frame_rate || run.frame_rate > RESTING_RATE))
        run.frame_rate = RESTING_RATE;
    if (state->title.showing && !in_menu) title_direct(&state->title, state->game->world, &run);
    if (is_piloted(state)) autopilot_direct(&state->pilot, &run);
    rewind_direct(state, &run);
    inspecting_direct(state, &run);
    return run;
}

static bool has_ended(const stoa_play *state) {
    return state->requests >> ACTION_QUIT & 1 ||
           (state->replay && !stoa_demo_ticks_left(state->replay));
}

bool play_run(stoa_play *state, stoa_error *err) {
    while (!has_ended(state)) {
        if (flow_outcome(state->game) == OUTCOME_DIED) keep_game_in_hand(state);
        if (!follow_server(state, err)) return false;
        if (!state->game->is_replica && !follow_flow(state, err)) return false;
        if (has_ended(state)) break;
        state->requests = 0;
        stoa_run_desc run = prepare_run(state);
        // A demo that goes astray on the title is just passed over.
        if (!stoa_runner_run(state->runner, &run, err) &&
            !(state->title.demo && title_turn_page(state, err)))
            return false;
        for (game_action action = 0; action < ACTION_QUIT; action++)
            if (state->requests >> action & 1 && !carry_out(state, action, err)) return false;
    }
    return true;
}
