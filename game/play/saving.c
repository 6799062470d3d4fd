// Saving, loading and screenshots, with a word on screen of how each went.
#include "data_folder.h"
#include "flow/flow.h"
#include "play/play.h"

#include <stoa/file.h>
#include <stoa/image.h>

#include <time.h>

static bool may_save(const play *state, stoa_error *err) {
    if (state->title.showing) return stoa_fail(err, STOA_ERR_USAGE, "no game is going on");
    if (!play_may_meddle(state, err)) return false;
    return flow_outcome(state->game) != OUTCOME_DIED ||
           stoa_fail(err, STOA_ERR_USAGE, "the player is dead");
}

static bool write_slot(play *state, uint32_t slot, const char *name) {
    stoa_error err;
    if (!may_save(state, &err) || !slot_save(state->given, state->game, slot, name, &err)) {
        stoa_fail_in(&err, "not saved");
        play_complain(state, &err);
        return false;
    }
    state->saved_ticks = flow_ticks(state->game);
    state->checkpoint = slot;
    return true;
}

void save_game(play *state, uint32_t slot, const char *name) {
    if (!write_slot(state, slot, name)) return;
    hud_say(&state->overlay, "Saved: %s", name);
    stoa_menu_close(state->menu.pages);
}

void autosave(play *state) {
    keep_run_in_hand(state);
    if (state->replay || state->game->start.gallery || is_run(state->game)) return;
    slots_scan(&state->menu.saves);
    write_slot(state, slots_older_auto(&state->menu.saves), "Autosave");
}

bool load_game(play *state, uint32_t slot, stoa_error *err) {
    stoa_error why;
    session *loaded = play_may_leave(state, &why) ? slot_load(state->given, slot, &why) : NULL;
    if (!loaded) {
        state->checkpoint = slot == state->checkpoint ? STOA_NONE : state->checkpoint;
        play_complain(state, &why);
        return true;
    }
    hud_say(&state->overlay, "Loaded: %s", loaded->chapter->here.title);
    bool begun = play_enter(state, loaded, err);
    if (flow_outcome(loaded) != OUTCOME_DIED) state->checkpoint = slot;
    return begun;
}

// By the time, and then by a number.
static bool name_screenshot(data_path *where, stoa_error *err) {
    char stamp[32], name[64];
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &local));
    for (uint32_t number = 1;; number++) {
        snprintf(name, sizeof name, "shot-%s-%u.png", stamp, number);
        if (!find_data_path(name, where, err)) return false;
        if (stoa_file_kind_of(where->file) == STOA_FILE_MISSING) return true;
    }
}

void take_screenshot(play *state) {
    data_path where;
    stoa_error err;
    const stoa_frame *frame = stoa_screen_last_frame(state->screen);
    if (!frame->pixels) return;
    if (name_screenshot(&where, &err) && stoa_folder_make(where.folder, &err) &&
        stoa_frame_write_png(frame, where.file, &err))
        hud_say(&state->overlay, "Wrote %s", where.file);
    else
        play_complain(state, &err);
}
