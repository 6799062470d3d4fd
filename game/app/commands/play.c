#include "play/play.h"
#include "cli/report.h"
#include "commands/commands.h"
#include "picture.h"
#include "saves/saves.h"

#include <stoa/clock.h>
#include <stoa/private/interrupt.h>

#define GREETING_TIME (8 * STOA_SECOND)

static stoa_display *open_display(const options *given, const int32_t *values, stoa_error *err) {
    if (given->terminal)
        return stoa_terminal_open(
            &(stoa_terminal_desc){.style = (stoa_terminal_style)given->colors}, err);
    return stoa_window_open(
        &(stoa_window_desc){.title = given->modules->title,
                            .width = (uint32_t)values[SETTING_WIDTH],
                            .height = (uint32_t)values[SETTING_HEIGHT],
                            .pixel_scale = (uint32_t)values[SETTING_PIXEL_SCALE],
                            .full_screen = values[SETTING_FULL_SCREEN]},
        err);
}

static bool open_devices(stoa_play *state, stoa_error *err) {
    const options *given = state->given;
    state->display = open_display(given, state->chosen.values, err);
    if (!state->display) return false;
    if (given->terminal) state->overlay.terminal = state->display;
    stoa_error why_silent;
    state->mixer = given->no_sound ? NULL : stoa_mixer_open(&why_silent);
    if (!state->mixer && !given->terminal && !given->no_sound)
        report("playing in silence: %s", why_silent.message);
    return play_open_devices(state, err);
}

// Any option that says where or how to play passes the title by.
static bool starts_at_title(const options *given, const stoa_session *game) {
    if (given->connect) return true;
    uint32_t maps = stoa_packs_map_count(game->stack.packs);
    return !names_level(given) && !given->skips_title && !given->load && !given->replay &&
           !given->record && !given->at.axes && !given->lights &&
           stoa_packs_map(game->stack.packs, maps - 1).pack < game->stack.first_file;
}

static void greet(stoa_play *state, const stoa_session *game, bool at_title) {
    hud *overlay = &state->overlay;
    uint64_t until = stoa_clock_now() + GREETING_TIME;
    // A terminal has few cells to spare for text.
    if (!overlay->terminal && !at_title && !game->kind->has_own_screens) {
        overlay->shows_frame_rate = true;
        overlay->help_until = state->replay ? 0 : until;
    }
    if (game->stack.lacks_base)
        hud_say(overlay, "%s", game->stack.advice);
    else if (game->broken_art_count)
        hud_say(overlay, "%s", game->broken_art.message);
    else if (overlay->terminal && !at_title)
        hud_say(overlay, "F1 lists the keys; Esc opens the menu");
    else
        return;
    overlay->message_until = until;
}

static stoa_session *open_first_game(stoa_play *state, stoa_error *err) {
    const options *given = state->given;
    stoa_scenario asked = stoa_app_scenario(given);
    if (given->load || !saving_for(given, &asked))
        return session_open_chosen(given, state->replay, err);
    stoa_session *game = open_new_game(state, &asked, err);
    if (!game || !given->has_skill || game->start.skill == given->skill) return game;
    stoa_fail(err, STOA_ERR_USAGE,
              "this seed's run is suspended at skill %u, not %u. Leave out --skill to go on with "
              "it, or abandon it in the menu",
              game->start.skill, given->skill);
    stoa_session_close(game);
    return NULL;
}

static bool set_up(stoa_play *state, stoa_error *err) {
    const options *given = state->given;
    if (!modules_prepare(state, err)) return false;
    if (given->replay && !(state->replay = open_replay(given, given->replay, err))) return false;
    stoa_session *game = open_first_game(state, err);
    if (!game) return false;
    stoa_error bad_settings;
    bool has_settings = load_settings(state, &bad_settings);
    if ((given->record && !(state->record = session_create_demo(game, given->record, err))) ||
        !menu_create(state, game, err) || !open_devices(state, err)) {
        stoa_session_close(game);
        return false;
    }
    state->view = (stoa_screen_view){.options = chosen_render_options(given, &game->stage)};
    state->overlay.menu = state->menu.pages;
    state->shown =
        (screens){state->screen, state->mixer, given->terminal ? state->overlay.game_caption : NULL,
                  .caption_size = sizeof state->overlay.game_caption};
    bool at_title = starts_at_title(given, game);
    greet(state, game, at_title);
    if (!has_settings) stoa_play_show_error(state, &bad_settings);
    modules_open(state);
    if (at_title) {
        bool begun = title_begin(state, game, err);
        if (begun && given->connect) join_server(state);
        return begun;
    }
    if (!play_begin(state, game, err)) return false;
    keep_game_in_hand(state);
    offer_continue(state);
    return true;
}

// The caller reports the last, and this any before it.
static bool add_failure(bool is_first, const stoa_error *failure, stoa_error *err) {
    if (!is_first) report("%s", err->message);
    *err = *failure;
    return false;
}

bool run_play(const options *given, stoa_error *err) {
    stoa_play state = {.given = given, .pilot.source = given->input};
    stoa_defer_interrupts();
    online_prepare(&state);
    stoa_error unsaved, unrecorded;
    bool has_begun = set_up(&state, err), played = has_begun && play_run(&state, err);
    bool saved = !has_begun || save_on_leaving(&state, &unsaved);
    bool recorded = !has_begun || !state.record ||
                    stoa_demo_finish(state.record, state.game->world, &unrecorded);
    play_release(&state); // Only now can a terminal show what went wrong.
    if (!saved) played = add_failure(played, &unsaved, err);
    if (!recorded) played = add_failure(played, &unrecorded, err);
    return played;
}
