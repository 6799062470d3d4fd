#include "play/play.h"

#include <stoa/file.h>

#include <stdlib.h>

typedef struct save_place {
    char folder[4000], file[4096];
} save_place;

// In the user's data folder, as the XDG specification places it.
static bool find_save_place(save_place *where, stoa_error *err) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/')
        snprintf(where->folder, sizeof where->folder, "%s/stoa", data);
    else if (home && *home)
        snprintf(where->folder, sizeof where->folder, "%s/.local/share/stoa", home);
    else
        return stoa_fail(err, STOA_ERR_IO, "saves need XDG_DATA_HOME or HOME to be set");
    snprintf(where->file, sizeof where->file, "%s/quick.save", where->folder);
    return true;
}

void quick_save(play *state) {
    save_place where;
    stoa_error err;
    if (find_save_place(&where, &err) && stoa_folder_make(where.folder, &err) &&
        session_save(state->game, where.file, &err))
        hud_say(&state->overlay, "Saved to %s", where.file);
    else
        play_complain(state, &err);
}

session *quick_load(play *state) {
    save_place where;
    stoa_error err;
    session *loaded = NULL;
    if (play_may_leave(state, &err) && find_save_place(&where, &err))
        loaded = session_open_save(state->given, where.file, &err);
    if (!loaded) {
        play_complain(state, &err);
        return NULL;
    }
    hud_say(&state->overlay, "Loaded %s", where.file);
    return loaded;
}
