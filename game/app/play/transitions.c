// From one game state to the next: what the game's flow means in front of a player.
#include "flow/flow.h"
#include "play/play.h"
#include "saves/saves.h"

bool play_enter(stoa_play *state, stoa_session *game, stoa_error *err) {
    title_end(&state->title);
    stoa_menu_close(state->menu.pages);
    stoa_screen_wipe(state->screen);
    return play_begin(state, game, err);
}

bool play_enter_level(stoa_play *state, stoa_session *game, stoa_error *err) {
    if (!play_enter(state, game, err)) return false;
    autosave(state);
    return true;
}

bool start_new_game(stoa_play *state, const stoa_scenario *start, stoa_error *err) {
    if (!keep_game_to_leave(state)) return true;
    stoa_error why;
    stoa_session *game = play_may_leave(state, &why) ? open_new_game(state, start, &why) : NULL;
    if (!game) {
        stoa_play_show_error(state, &why);
        return true;
    }
    state->paused = false;
    saves_forget_game(state);
    return play_enter_level(state, game, err);
}

// A demo ends with its game.
bool stoa_play_end_game(stoa_play *play, stoa_error *err) {
    if (!keep_game_to_leave(play)) return true;
    stoa_error why;
    if (play_may_leave(play, NULL)) {
        stoa_session *home =
            stoa_session_open_beside(play->given, play->game, &(stoa_scenario){.skill = 3}, &why);
        if (home) return title_begin(play, home, err);
        stoa_play_show_error(play, &why);
        stoa_menu_close(play->menu.pages);
        stoa_menu_push(play->menu.pages, stoa_main_page, 0);
    } else {
        play->requests |= 1u << ACTION_QUIT;
    }
    return true;
}

// A kind's own page puts the next game one key away.
static bool finish_game(stoa_play *state, stoa_error *err) {
    stoa_menu_callback *page = state->game->kind->menu.end_page;
    if (!stoa_play_end_game(state, err)) return false;
    if (!page || !state->title.showing) return true;
    stoa_menu_close(state->menu.pages);
    stoa_menu_push(state->menu.pages, stoa_main_page, 0);
    stoa_menu_push(state->menu.pages, page, 0);
    return true;
}

// The player can still save or load, and closing the menu tries again.
static bool stand_still(stoa_play *state, const stoa_error *why, stoa_error *err) {
    if (state->replay) return stoa_fail(err, why->code, "%s", why->message);
    stoa_play_show_error(state, why);
    stoa_menu_push(state->menu.pages, stoa_main_page, 0);
    return true;
}

bool follow_flow(stoa_play *state, stoa_error *err) {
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
    if (step.over) return finish_game(state, err);
    if (!step.next) {
        keep_game_in_hand(state);
        stoa_screen_wipe(state->screen);
        play_music(state);
        return true;
    }
    if (!demo_enter_level(state->given, state->record, state->replay, step.next, err)) {
        stoa_session_close(step.next);
        return false;
    }
    if (action == STOA_GAME_LOST) return play_enter(state, step.next, err);
    if (!play_enter_level(state, step.next, err)) return false;
    if (*state->game->notice) stoa_play_say(state, "%s", state->game->notice);
    return true;
}
