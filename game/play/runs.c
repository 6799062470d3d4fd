#include "play/play.h"

#include <string.h>

session *open_new_game(play *state, const scenario *start, stoa_error *err) {
    keep_run_in_hand(state);
    return is_true_run(state->given, start) ? open_true_run(state->given, start, err)
                                            : session_open(state->given, start, err);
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
    if (start->seed.given) state->runs.last = start->seed;
}

void keep_run_in_hand(play *state) {
    if (!state->game || !state->game->start.is_true_run) return;
    run_notes *notes = &state->shown.notes;
    stoa_error err;
    bool kept = keep_run(state->game, notes->verdict, sizeof notes->verdict, &err);
    state->runs.in_run = state->game->start.is_true_run;
    scan_runs(state);
    if (!kept) play_complain(state, &err);
}

bool abandon_chosen_run(play *state, stoa_error *err) {
    play_runs *runs = &state->runs;
    bool is_in_hand = runs->in_run && runs->last.value == runs->abandoned;
    stoa_error why;
    if (!abandon_run(runs->abandoned, &why)) {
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
