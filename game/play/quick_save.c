#include "data_folder.h"
#include "play/play.h"

#include <stoa/file.h>

#define QUICK_SAVE "quick.save"

void quick_save(play *state) {
    data_path where;
    stoa_error err;
    if (find_data_path(QUICK_SAVE, &where, &err) && stoa_folder_make(where.folder, &err) &&
        session_save(state->game, where.file, NULL, 0, &err))
        hud_say(&state->overlay, "Saved to %s", where.file);
    else
        play_complain(state, &err);
}

session *quick_load(play *state) {
    data_path where;
    stoa_error err;
    session *loaded = NULL;
    if (play_may_leave(state, &err) && find_data_path(QUICK_SAVE, &where, &err))
        loaded = session_open_save(state->given, where.file, &err);
    if (!loaded) {
        play_complain(state, &err);
        return NULL;
    }
    hud_say(&state->overlay, "Loaded %s", where.file);
    return loaded;
}
