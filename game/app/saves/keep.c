// Keeps a save whose level has changed, so that it can be loaded once the pack is put back.
#include "identity.h"
#include "saves/saves.h"

#include <stoa/private/file.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SUFFIX ".save"

static bool is_in_data_folder(const char *path) {
    stoa_data_path data;
    char folder[PATH_MAX], file[PATH_MAX];
    if (!stoa_find_data_path("", &data, NULL) || !realpath(data.folder, folder) ||
        !realpath(path, file))
        return false;
    return !strncmp(file, folder, strlen(folder)) && file[strlen(folder)] == '/';
}

static bool may_overwrite(const options *given, const char *path) {
    if (given->save) return stoa_same_file(given->save, path);
    return (given->command == COMMAND_PLAY || given->command == COMMAND_SERVE) &&
           !strstr(basename(path), ".old") && is_in_data_folder(path);
}

static bool holds_bytes(const char *path, const void *bytes, size_t size) {
    size_t found;
    void *contents = stoa_file_read(path, size, &found, NULL);
    bool same = contents && found == size && !memcmp(contents, bytes, size);
    free(contents);
    return same;
}

// "quick.save" goes to "quick.old1.save", or the next number, unless one of those has it already.
static bool copy_aside(const char *path, char copy[PATH_MAX], stoa_error *err) {
    size_t size, stem = strlen(path);
    void *bytes = stoa_file_read(path, SIZE_MAX / 2, &size, err);
    if (!bytes) return false;
    if (stem >= strlen(SUFFIX) && !strcmp(path + stem - strlen(SUFFIX), SUFFIX))
        stem -= strlen(SUFFIX);
    bool is_free = false, is_kept = false;
    for (uint32_t number = 1; !is_free && !is_kept; number++) {
        snprintf(copy, PATH_MAX, "%.*s.old%u" SUFFIX, (int)stem, path, number);
        is_free = stoa_file_kind_of(copy) == STOA_FILE_MISSING;
        is_kept = !is_free && holds_bytes(copy, bytes, size);
    }
    is_kept = is_kept || stoa_file_write(copy, bytes, size, err);
    free(bytes);
    return is_kept;
}

bool stoa_session_keep_old_save(stoa_session *session, const char *path, stoa_error *err) {
    if (!*session->notice) return true;
    char copy[PATH_MAX];
    bool copies = may_overwrite(session->given, path);
    if (copies && !copy_aside(path, copy, err))
        return stoa_fail_in(
            err, "cannot load %s, whose level must start again, without keeping a copy", path);
    size_t used = strlen(session->notice);
    snprintf(session->notice + used, sizeof session->notice - used,
             ". The old save is kept in %.400s", copies ? copy : path);
    return true;
}
