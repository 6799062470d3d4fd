// From one scene to the next: what the game's flow means in front of a player.
#include "flow/flow.h"
#include "play/play.h"
#include "saves/saves.h"

bool play_enter(play *state, session *game, stoa_error *err) {
    title_end(&state->title);
    stoa_menu_close(state->menu.pages);
    stoa_screen_wipe(state->screen);
    return play_begin(state, game, err);
}

bool play_enter_level(play *state, session *game, stoa_error *err) {
    if (!play_enter(state, game, err)) return false;
    autosave(state);
    return true;
}

bool start_new_game(play *state, const scenario *start, stoa_error *err) {
    if (!keep_run_to_leave(state)) return true;
    stoa_error why;
    session *game = play_may_leave(state, &why) ? open_new_game(state, start, &why) : NULL;
    if (!game) {
        play_complain(state, &why);
        return true;
    }
    state->paused = false;
    saves_forget_game(state);
    if (!play_enter_level(state, game, err)) return false;
    greet_resumed_run(state);
    return true;
}

// A demo ends with its game.
bool end_game(play *state, stoa_error *err) {
    if (!keep_run_to_leave(state)) return true;
    stoa_error why;
    if (play_may_leave(state, NULL)) {
        session *home = session_open(state->given, &(scenario){.skill = 3}, &why);
        if (home) return title_begin(state, home, err);
        play_complain(state, &why);
        stoa_menu_close(state->menu.pages);
        stoa_menu_push(state->menu.pages, stoa_main_page, 0);
    } else {
        state->requests |= 1u << ACTION_QUIT;
    }
    return true;
}

// The next run is one key away.
static bool end_run(play *state, stoa_error *err) {
    if (!end_game(state, err)) return false;
    if (!state->title.showing) return true;
    stoa_menu_close(state->menu.pages);
    stoa_menu_push(state->menu.pages, stoa_main_page, 0);
    stoa_menu_push(state->menu.pages, runs_page, 0);
    return true;
}

// The player can still save or load, and closing the menu tries again.
static bool stand_still(play *state, const stoa_error *why, stoa_error *err) {
    if (state->replay) return stoa_fail(err, why->code, "%s", why->message);
    play_complain(state, why);
    stoa_menu_push(state->menu.pages, stoa_main_page, 0);
    return true;
}

bool follow_flow(play *state, stoa_error *err) {
    if (stoa_menu_is_open(state->menu.pages)) return true;
    if (state->title.showing)
        return !title_page_is_over(&state->title, state->game->world) ||
               title_turn_page(state, err);
    stoa_game_action action = stoa_read_singleton(state->game->world, stoa_game)->action;
    if (action == STOA_GAME_NOTHING) return true;
    if (action == STOA_GAME_LOST && *state->saves.checkpoint.text && play_may_leave(state, NULL))
        return load_checkpoint(state, err);

    flow_step step;
    stoa_error why;
    if (!flow_apply(state->given, state->game, &step, &why)) return stand_still(state, &why, err);
    if (step.over) return is_run(state->game) ? end_run(state, err) : end_game(state, err);
    if (!step.next) {
        keep_run_in_hand(state);
        stoa_screen_wipe(state->screen);
        play_music(state);
        return true;
    }
    if (!demo_enter_level(state->given, state->record, state->replay, step.next, err)) {
        session_close(step.next);
        return false;
    }
    return action == STOA_GAME_LOST ? play_enter(state, step.next, err)
                                    : play_enter_level(state, step.next, err);
}
