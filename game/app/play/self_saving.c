#include "play/play.h"

const stoa_campaign_saving *saving_for(const options *given, const stoa_scenario *start) {
    const stoa_campaign_kind *kind = campaign_kind_named(given->modules, start->kind, NULL);
    return kind && kind->saving.applies && kind->saving.applies(given, start) ? &kind->saving
                                                                              : NULL;
}

stoa_session *open_new_game(stoa_play *state, const stoa_scenario *start, stoa_error *err) {
    const stoa_campaign_saving *saving = saving_for(state->given, start);
    return saving ? saving->open(state, start, err)
                  : stoa_session_open_beside(state->given, state->game, start, err);
}

void keep_game_in_hand(stoa_play *state) {
    if (!state->game || !state->game->start.saves_itself) return;
    stoa_error err;
    state->saves.has_failed = !state->game->kind->saving.keep(state, &err);
    if (state->saves.has_failed) stoa_play_show_error(state, &err);
}

bool keep_game_to_leave(stoa_play *state) {
    bool was_asked = state->saves.has_failed;
    keep_game_in_hand(state);
    return was_asked || !state->saves.has_failed || !state->game->start.saves_itself;
}

bool play_may_save_or_skip(const stoa_play *state, stoa_error *err) {
    if (state->game->is_replica) return stoa_fail(err, STOA_ERR_USAGE, "this game is the server's");
    return !state->game->start.saves_itself ||
           stoa_fail(err, STOA_ERR_USAGE, "a run has one life; leaving it suspends it");
}
