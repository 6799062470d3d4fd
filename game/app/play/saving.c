#include "flow/flow.h"
#include "play/play.h"
#include "saves/saves.h"

#include <stoa/clock.h>
#include <stoa/private/file.h>

#include <string.h>

#define NOTICE_TIME (15 * STOA_SECOND)

static void tell_of_restart(stoa_play *state) {
    hud_say(&state->overlay, "%s", state->game->notice);
    state->overlay.message_until = stoa_clock_now() + NOTICE_TIME;
    stoa_console_print(state->console, "%s", state->game->notice);
}

void saves_begin_game(stoa_play *state) {
    if (*state->game->notice) tell_of_restart(state);
    play_saves *saves = &state->saves;
    *saves = (play_saves){.saved_ticks = flow_ticks(state->game),
                          .has_failed = saves->has_failed,
                          .loaded_from = saves->loaded_from,
                          .loaded_stamp = saves->loaded_stamp};
}

void saves_forget_game(stoa_play *state) {
    *state->saves.loaded_from.text = '\0';
}

// A tour, a demo and the bot's game have no progress to keep, and must not replace the player's.
static bool is_players_game(const stoa_play *state) {
    return !state->title.showing && !state->replay && !state->game->start.tour &&
           !state->game->is_replica && !autopilot_is_on(&state->pilot);
}

void offer_continue(stoa_play *state) {
    const options *given = state->given;
    if (given->load || given->record || !is_players_game(state) || state->game->kind->is_one_life)
        return;
    state->saves.offers_continue = true;
    if (has_own_save(given, state->game) && stoa_clock_now() >= state->overlay.message_until)
        hud_say(&state->overlay, "Your last game is under Continue, in the menu");
}

bool has_unsaved_progress(const stoa_play *state) {
    return !state->title.showing && !state->replay &&
           flow_ticks(state->game) != state->saves.saved_ticks;
}

bool saves_on_quit(const stoa_play *state) {
    return is_players_game(state) && !state->saves.has_failed;
}

static bool may_save(const stoa_play *state, stoa_error *err) {
    if (state->title.showing) return stoa_fail(err, STOA_ERR_USAGE, "no game is going on");
    if (!play_may_save_or_skip(state, err)) return false;
    return flow_outcome(state->game) != OUTCOME_DIED ||
           stoa_fail(err, STOA_ERR_USAGE, "the player is dead");
}

static void set_path(slot_path *to, const char *path) {
    snprintf(to->text, sizeof to->text, "%s", path);
}

// With no path, it goes in the game's own slot of that kind.
static bool write_save(stoa_play *state, slot_kind kind, const char *path, const char *name,
                       stoa_error *err) {
    play_saves *saves = &state->saves;
    if (!may_save(state, err)) return stoa_fail_in(err, "not saved");
    slot_path file;
    if (path) set_path(&file, path);
    if (stoa_file_stamp(saves->loaded_from.text) != saves->loaded_stamp) saves_forget_game(state);
    saves->has_failed = (!path && !slot_due(state->given, state->game, kind,
                                            saves->loaded_from.text, &file, err)) ||
                        !slot_save(state->given, state->game, file.text, name, err);
    if (saves->has_failed) return stoa_fail_in(err, "not saved");
    saves->saved_ticks = flow_ticks(state->game);
    saves->is_on_disk = true;
    saves->offers_continue = false;
    saves->checkpoint = file;
    return true;
}

static void save_by_hand(stoa_play *state, slot_kind kind, const char *path, const char *name) {
    stoa_error why;
    if (!write_save(state, kind, path, name, &why)) {
        stoa_play_show_error(state, &why);
        return;
    }
    hud_say(&state->overlay, "Saved: %s", name);
    stoa_menu_close(state->menu.pages);
}

void save_in_slot(stoa_play *state, uint32_t slot, const char *name) {
    save_by_hand(state, SLOT_NAMED, state->menu.saves.slots[slot].path, name);
}

void quick_save(stoa_play *state) {
    save_by_hand(state, SLOT_QUICK, NULL, "Quick save");
}

void autosave(stoa_play *state) {
    keep_game_in_hand(state);
    stoa_error why;
    if (is_players_game(state) && !state->game->kind->is_one_life &&
        !write_save(state, SLOT_AUTO, NULL, "Autosave", &why))
        stoa_play_show_error(state, &why);
}

// The dead go on from their last save.
bool save_on_leaving(stoa_play *state, stoa_error *err) {
    const play_saves *saves = &state->saves;
    if (saves->has_left || !state->game) return true;
    if (state->game->start.saves_itself) return state->game->kind->saving.keep(state, err);
    if (!is_players_game(state) || flow_outcome(state->game) == OUTCOME_DIED) return true;
    bool has_news = has_unsaved_progress(state) || (!saves->is_on_disk && saves->saved_ticks);
    return !has_news || write_save(state, SLOT_LEAVING, NULL, "On leaving", err);
}

void save_and_quit(stoa_play *state) {
    stoa_error why;
    if (saves_on_quit(state) && !(state->saves.has_left = save_on_leaving(state, &why))) {
        state->saves.has_failed = true;
        stoa_play_show_error(state, &why);
        return;
    }
    state->requests |= 1u << ACTION_QUIT;
}

static bool enter_loaded(stoa_play *state, stoa_session *loaded, const char *path,
                         stoa_error *err) {
    slot_path file;
    set_path(&file, path);
    stoa_error why;
    if (!stoa_session_keep_old_save(loaded, path, &why)) {
        stoa_session_close(loaded);
        stoa_play_show_error(state, &why);
        return true;
    }
    hud_say(&state->overlay, "Loaded: %s", loaded->chapter->here.title);
    if (!play_enter(state, loaded, err)) return false;
    play_saves *saves = &state->saves;
    saves->is_on_disk = true;
    saves->loaded_from = file;
    saves->loaded_stamp = stoa_file_stamp(file.text);
    if (flow_outcome(loaded) != OUTCOME_DIED) saves->checkpoint = file;
    return true;
}

static bool load_file(stoa_play *state, const char *path, stoa_error *err) {
    stoa_error why;
    stoa_session *loaded = play_may_leave(state, &why)
                               ? stoa_session_load_beside(state->given, state->game, path, &why)
                               : NULL;
    if (loaded) return enter_loaded(state, loaded, path, err);
    if (!strcmp(path, state->saves.checkpoint.text)) *state->saves.checkpoint.text = '\0';
    stoa_play_show_error(state, &why);
    return true;
}

bool load_slot(stoa_play *state, uint32_t slot, stoa_error *err) {
    return load_file(state, state->menu.saves.slots[slot].path, err);
}

bool load_checkpoint(stoa_play *state, stoa_error *err) {
    return load_file(state, state->saves.checkpoint.text, err);
}

// The latest that suits best: of the game in hand, or at the title of any. If none does, `why` is
// the reason for the game's own.
static stoa_session *open_quick_save(stoa_play *state, const char **path, stoa_error *why) {
    const options *given = state->given;
    save_slots *shelf = &state->menu.saves;
    game_name in_hand = name_game(given, state->game);
    bool takes_any = state->title.showing;
    stoa_fail(why, STOA_ERR_NOT_FOUND, "this game has no quick save");
    slots_scan(shelf, given);
    stoa_session *best = NULL;
    slot_fitness best_verdict = SLOT_REFUSED;
    for (uint32_t i = 0; i < shelf->count && best_verdict != SLOT_LOADS; i++) {
        const save_slot *slot = &shelf->slots[i];
        bool is_own = slot->game_folder && is_folder_of_game(slot->game_folder, &in_hand);
        if (slot->kind != SLOT_QUICK || (slot->game_folder && !is_own && !takes_any)) continue;
        stoa_session *loaded = stoa_session_load_beside(given, state->game, slot->path,
                                                        is_own ? why : &(stoa_error){0});
        slot_fitness verdict = slot_judge(slot, given, loaded);
        bool is_better = verdict > best_verdict &&
                         (takes_any || !strcmp(name_game(given, loaded).text, in_hand.text));
        stoa_session_close(is_better ? best : loaded);
        if (!is_better) continue;
        best = loaded;
        best_verdict = verdict;
        *path = slot->path;
    }
    return best;
}

bool quick_load(stoa_play *state, stoa_error *err) {
    stoa_error why;
    const char *path;
    bool may_load = play_may_leave(state, &why) && play_may_save_or_skip(state, &why);
    stoa_session *loaded = may_load ? open_quick_save(state, &path, &why) : NULL;
    if (loaded) return enter_loaded(state, loaded, path, err);
    stoa_play_show_error(state, &why);
    return true;
}
