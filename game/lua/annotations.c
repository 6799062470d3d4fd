// The command `annotations`.
#include "lua_module.h"

#include <stoa/file.h>

#include <stdlib.h>
#include <string.h>

// A slip of the hand must not cost a script.
static bool may_replace(const char *path, stoa_error *err) {
    if (stoa_file_kind_of(path) != STOA_FILE_REGULAR) return true;
    size_t size;
    char *old = stoa_file_read(path, 64 << 20, &size, err);
    bool is_ours =
        old && (!size || !strncmp(old, STOA_SCRIPT_ANNOTATIONS, strlen(STOA_SCRIPT_ANNOTATIONS)));
    if (old && !is_ours)
        stoa_fail(err, STOA_ERR_USAGE,
                  "%s is there already, and holds no annotations; choose another name", path);
    free(old);
    return is_ours;
}

bool write_annotations(const stoa_app *app, const char *path, stoa_error *err) {
    stoa_scenario start = stoa_app_scenario(app);
    stoa_session *session = may_replace(path, err) ? stoa_session_open(app, &start, err) : NULL;
    if (!session) return false;
    char *text = stoa_script_annotations(stoa_session_world(session), stoa_session_actions(session),
                                         stoa_session_actors(session));
    bool is_written = text ? stoa_file_write(path, text, strlen(text), err) : stoa_fail_memory(err);
    free(text);
    stoa_session_close(session);
    return is_written;
}
