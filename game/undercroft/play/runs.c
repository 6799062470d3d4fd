#include "play/runs.h"

#include <stdio.h>

stoa_session *open_run(stoa_play *play, const stoa_scenario *start, stoa_error *err) {
    play_runs *runs = runs_of(play);
    bool is_in_hand = runs->in_run && runs->last.value == start->seed.value;
    if (!is_in_hand && !lock_run(start->seed.value, &runs->next_lock, err)) return NULL;
    bool was_suspended = is_suspended_run(start->seed.value);
    stoa_session *game = open_ranked_run(stoa_play_app(play), start, err);
    runs->is_resumed = game && was_suspended;
    if (game) return game;
    stoa_file_lock_close(runs->next_lock);
    runs->next_lock = NULL;
    return NULL;
}

// Lets go of a run that is no longer in hand.
static void pass_lock(play_runs *runs) {
    if (runs->in_run && !runs->next_lock) return;
    stoa_file_lock_close(runs->lock);
    runs->lock = runs->next_lock;
    runs->next_lock = NULL;
}

void release_runs(stoa_play *play) {
    stoa_file_lock_close(runs_of(play)->lock);
    stoa_file_lock_close(runs_of(play)->next_lock);
}

void scan_runs(stoa_play *play) {
    play_runs *runs = runs_of(play);
    stoa_error err;
    bool was_sound = !runs->history_is_bad;
    runs->history_is_bad = !scan_saved_runs(&runs->on_disk, &err);
    if (runs->history_is_bad && was_sound) stoa_play_show_error(play, &err);
}

bool begin_run(stoa_play *play, stoa_error *err) {
    (void)err;
    play_runs *runs = runs_of(play);
    const stoa_session *game = stoa_play_session(play);
    const stoa_scenario *start = stoa_session_scenario(game);
    runs->view = is_run(game) ? run_view_of(game, &runs->notes) : (run_view){0};
    runs->in_run = is_run(game) && start->saves_itself;
    snprintf(runs->notes.ranking, sizeof runs->notes.ranking, "%s",
             runs->in_run                    ? ""
             : stoa_session_is_replica(game) ? "Co-op"
                                             : "Practice");
    pass_lock(runs);
    if (is_run(game)) runs->last = start->seed;
    if (runs->is_resumed && !*stoa_session_notice(game)) {
        stoa_play_say(play, "The run goes on where you left it, at skill %u", start->skill);
        stoa_play_await_player(play);
    }
    runs->is_resumed = false;
    return true;
}

bool save_current_run(stoa_play *play, stoa_error *err) {
    play_runs *runs = runs_of(play);
    stoa_session *game = stoa_play_session(play);
    bool kept = save_or_record_run(game, runs->notes.ranking, sizeof runs->notes.ranking, err);
    runs->in_run = stoa_session_scenario(game)->saves_itself;
    if (!runs->next_lock) pass_lock(runs);
    scan_runs(play);
    return kept;
}

bool abandon_chosen_run(stoa_play *play, stoa_error *err) {
    play_runs *runs = runs_of(play);
    bool is_in_hand = runs->in_run && runs->last.value == runs->abandoned;
    stoa_error why;
    stoa_file_lock *lock = NULL;
    bool is_gone = (is_in_hand || lock_run(runs->abandoned, &lock, &why)) &&
                   abandon_run(runs->abandoned, &why);
    stoa_file_lock_close(lock);
    if (!is_gone) {
        stoa_play_show_error(play, &why);
        return true;
    }
    if (is_in_hand) stoa_session_set_saves_itself(stoa_play_session(play), false);
    scan_runs(play);
    return !is_in_hand || stoa_play_end_game(play, err);
}

#define KEY(action) stoa_play_key_of(play, action).text

void write_run_notes(stoa_play *play) {
    run_notes *notes = &runs_of(play)->notes;
    bool clicks = stoa_play_is_bound(play, STOA_KEY_MOUSE_LEFT, "fire") &&
                  !stoa_play_status_of(play).in_terminal;
    snprintf(notes->use_key, sizeof notes->use_key, "%.30s", KEY("use"));
    snprintf(notes->help, sizeof notes->help,
             "%.16s %.16s %.16s %.16s move   %s%.16s fire   %.16s use   %.16s flare   %.16s run   "
             "%.16s map   Find the stairs down",
             KEY("forward"), KEY("step_left"), KEY("back"), KEY("step_right"),
             clicks ? "Click or " : "", KEY("fire"), notes->use_key, KEY("flare"), KEY("run"),
             KEY("automap"));
}
