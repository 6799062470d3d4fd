// Fetches a model's file, and those that it names.
#include "import.h"

#include <stoa/file.h>
#include <stoa/text.h>

#include <ctype.h>

static bool read_from_disk(void *context, const char *path, stoa_arena *arena, const void **bytes,
                           size_t *size, stoa_error *err) {
    (void)context;
    if (stoa_file_kind_of(path) == STOA_FILE_OTHER) // A pipe would keep us waiting.
        return stoa_fail(err, STOA_ERR_IO, "%s is not a plain file", path);
    void *contents = stoa_file_read(path, STOA_MODEL_MAX_FILE_BYTES, size, err);
    if (!contents) return false;
    *bytes = stoa_arena_copy(arena, contents, *size, 1);
    free(contents);
    return *bytes || stoa_fail_memory(err);
}

bool stoa__import_read(stoa__import *import, const char *path, const void **bytes, size_t *size,
                       stoa_error *err) {
    stoa_model_reader *read = import->desc->read ? import->desc->read : read_from_disk;
    if (!read(import->desc->context, path, &import->scratch, bytes, size, err)) return false;
    return *size <= STOA_MODEL_MAX_FILE_BYTES || stoa_fail(err, STOA_ERR_LIMIT, "%s is over %d MiB",
                                                           path, STOA_MODEL_MAX_FILE_BYTES >> 20);
}

const char *stoa__file_name(const char *path) {
    const char *part = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') part = at + 1;
    return part;
}

bool stoa__import_has_extension(const stoa__import *import, const char *extension) {
    const char *own = strrchr(import->desc->path, '.');
    return own && stoa_same_name(own, extension);
}

const char *stoa__import_unescape(stoa__import *import, const char *uri) {
    char *path = stoa_arena_take(&import->scratch, strlen(uri) + 1, 1), *to = path;
    if (!path) return NULL;
    for (const char *at = uri; *at; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *to++ = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
            at += 2;
        } else {
            *to++ = *at;
        }
    }
    *to = '\0';
    return path;
}

// Files often hold a path on their maker's disk, so the bare name is tried too.
bool stoa__import_read_beside(stoa__import *import, const char *name, const void **bytes,
                              size_t *size, stoa_error *err) {
    const char *model = import->desc->path, *bare = stoa__file_name(name);
    int folder_length = (int)(stoa__file_name(model) - model);
    const char *places[][2] = {{"", name}, {"", bare}, {"textures/", bare}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        char *path = stoa_arena_print(&import->scratch, "%.*s%s%s", folder_length, model,
                                      places[i][0], places[i][1]);
        if (!path) return stoa_fail_memory(err);
        for (char *at = path + folder_length; (at = strchr(at, '\\'));) *at = '/';
        if (stoa__import_read(import, path, bytes, size, i ? NULL : err)) return true;
    }
    return false;
}
