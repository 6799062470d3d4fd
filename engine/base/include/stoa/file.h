// Whole files and folders. Any thread may call these. A failure's message names the path.
#pragma once

#include <stoa/arena.h>
#include <stoa/error.h>
#include <stoa/linkage.h>

#include <stdint.h>

STOA_BEGIN_DECLS

// Returns the contents, followed by a zero byte that *size does not count; release them with free.
// Pipes work too. On failure, such as more than limit bytes, fills err and returns NULL.
void *stoa_file_read(const char *path, size_t limit, size_t *size, stoa_error *err);

// Replaces the file in one step: whenever the process or the machine stops, path holds all of the
// old contents or all of the new. A link is followed, and a device or pipe is simply written to.
bool stoa_file_write(const char *path, const void *bytes, size_t size, stoa_error *err);

typedef enum stoa_file_kind {
    STOA_FILE_MISSING,
    STOA_FILE_REGULAR,
    STOA_FILE_FOLDER,
    STOA_FILE_OTHER, // A device, a pipe or a socket; in a folder's list, also a link.
} stoa_file_kind;

// Follows links.
stoa_file_kind stoa_file_kind_of(const char *path);

typedef struct stoa_folder_entry {
    const char *name;
    stoa_file_kind kind; // Links are not followed, so a walk over these stays in the folder.
    uint64_t size;       // Bytes.
} stoa_folder_entry;

// Returns the entries, but for "." and "..", in byte order of name. They live in the arena. On
// failure, fills err and returns NULL.
stoa_folder_entry *stoa_folder_list(const char *path, stoa_arena *arena, size_t *count,
                                    stoa_error *err);

// Makes the folder and any that are missing above it. One that exists is not a failure.
bool stoa_folder_make(const char *path, stoa_error *err);

STOA_END_DECLS
