#include "identity.h"
#include "play/play.h"

#include <stoa/file.h>
#include <stoa/image.h>

#include <time.h>

// By the time, and then by a number.
static bool name_screenshot(stoa_data_path *where, stoa_error *err) {
    char stamp[32], name[64];
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &local));
    for (uint32_t number = 1;; number++) {
        snprintf(name, sizeof name, "shot-%s-%u.png", stamp, number);
        if (!stoa_find_data_path(name, where, err)) return false;
        if (stoa_file_kind_of(where->file) == STOA_FILE_MISSING) return true;
    }
}

void take_screenshot(stoa_play *state) {
    stoa_data_path where;
    stoa_error err;
    const stoa_frame *frame = stoa_screen_last_frame(state->screen);
    if (!frame->pixels) return;
    if (name_screenshot(&where, &err) && stoa_folder_make(where.folder, &err) &&
        stoa_frame_write_png(frame, where.file, &err))
        hud_say(&state->overlay, "Wrote %s", where.file);
    else
        stoa_play_show_error(state, &err);
}
