#include "play/play.h"

#include <string.h>

session *open_new_game(play *state, const scenario *start, stoa_error *err) {
    play_runs *runs = &state->runs;
    runs->is_resumed = false;
    if (!is_true_run(state->given, start)) return session_open(state->given, start, err);
    bool is_in_hand = runs->in_run && runs->last.value == start->seed.value;
    if (!is_in_hand && !lock_run(start->seed.value, &runs->next_lock, err)) return NULL;
    runs->is_resumed = is_suspended_run(start->seed.value);
    session *game = open_true_run(state->given, start, err);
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

void runs_release(play_runs *runs) {
    stoa_file_lock_close(runs->lock);
    stoa_file_lock_close(runs->next_lock);
}

void greet_resumed_run(play *state) {
    if (!state->runs.is_resumed || *state->game->notice) return;
    hud_say(&state->overlay, "The run goes on where you left it, at skill %u",
            state->game->start.skill);
    play_await_player(state);
}

void scan_runs(play *state) {
    play_runs *runs = &state->runs;
    stoa_error err;
    bool was_sound = !runs->history_is_bad;
    runs->history_is_bad = !shelf_scan(&runs->shelf, &err);
    if (runs->history_is_bad && was_sound) play_complain(state, &err);
}

void greet_run(play *state) {
    const scenario *start = &state->game->start;
    run_notes *notes = &state->shown.notes;
    snprintf(notes->verdict, sizeof notes->verdict, "%s",
             start->is_true_run        ? ""
             : state->game->is_replica ? "Co-op"
                                       : "Practice");
    state->runs.in_run = start->is_true_run;
    pass_lock(&state->runs);
    if (start->seed.given) state->runs.last = start->seed;
}

void keep_run_in_hand(play *state) {
    if (!state->game || !state->game->start.is_true_run) return;
    run_notes *notes = &state->shown.notes;
    stoa_error err;
    bool kept = keep_run(state->game, notes->verdict, sizeof notes->verdict, &err);
    state->runs.in_run = state->game->start.is_true_run;
    if (!state->runs.next_lock) pass_lock(&state->runs);
    state->saves.has_failed = !kept;
    scan_runs(state);
    if (!kept) play_complain(state, &err);
}

bool keep_run_to_leave(play *state) {
    bool was_asked = state->saves.has_failed;
    keep_run_in_hand(state);
    return was_asked || !state->saves.has_failed || !state->runs.in_run;
}

bool abandon_chosen_run(play *state, stoa_error *err) {
    play_runs *runs = &state->runs;
    bool is_in_hand = runs->in_run && runs->last.value == runs->abandoned;
    stoa_error why;
    stoa_file_lock *lock = NULL;
    bool is_gone = (is_in_hand || lock_run(runs->abandoned, &lock, &why)) &&
                   abandon_run(runs->abandoned, &why);
    stoa_file_lock_close(lock);
    if (!is_gone) {
        play_complain(state, &why);
        return true;
    }
    if (is_in_hand) state->game->start.is_true_run = false;
    scan_runs(state);
    return !is_in_hand || end_game(state, err);
}

bool play_may_meddle(const play *state, stoa_error *err) {
    if (state->game->is_replica) return stoa_fail(err, STOA_ERR_USAGE, "this game is the server's");
    return !state->game->start.is_true_run ||
           stoa_fail(err, STOA_ERR_USAGE, "a run has one life; leaving it suspends it");
}

// The first that is bound to it, with a capital.
static setting_text key_for(const play *state, uint8_t action) {
    setting_text keys = settings_keys_text(&state->chosen, action);
    keys.text[strcspn(keys.text, ",")] = '\0';
    for (char *gap = keys.text; (gap = strchr(gap, '_'));) *gap = ' ';
    if (keys.text[0] >= 'a' && keys.text[0] <= 'z') keys.text[0] -= 'a' - 'A';
    return keys;
}

void write_run_notes(play *state) {
    run_notes *notes = &state->shown.notes;
    snprintf(notes->use_key, sizeof notes->use_key, "%.30s", key_for(state, STOA_ACTION_USE).text);
    snprintf(notes->help, sizeof notes->help,
             "%.16s %.16s %.16s %.16s move   %s%.16s fire   %.16s use   %.16s flare   %.16s run   "
             "%.16s map   Find the stairs down",
             key_for(state, STOA_ACTION_FORWARD).text, key_for(state, STOA_ACTION_STEP_LEFT).text,
             key_for(state, STOA_ACTION_BACK).text, key_for(state, STOA_ACTION_STEP_RIGHT).text,
             state->chosen.actions[STOA_KEY_MOUSE_LEFT] == STOA_ACTION_FIRE &&
                     !state->given->terminal
                 ? "Click or "
                 : "",
             key_for(state, STOA_ACTION_FIRE).text, notes->use_key,
             key_for(state, STOA_ACTION_USE_ITEM).text, key_for(state, STOA_ACTION_RUN).text,
             key_for(state, HOTKEY_AUTOMAP).text);
}
