// How the library reports a failure. It never exits and never prints.
#pragma once

#include <stoa/linkage.h>

#include <stdbool.h>

STOA_BEGIN_DECLS

typedef enum stoa_status {
    STOA_OK,
    STOA_ERR_MEMORY,      // An allocation failed.
    STOA_ERR_IO,          // The operating system refused; the message says why.
    STOA_ERR_NOT_FOUND,   // No such file, map or name.
    STOA_ERR_BAD_DATA,    // A file is truncated, inconsistent or malformed.
    STOA_ERR_LIMIT,       // Well formed, but past a documented limit.
    STOA_ERR_UNSUPPORTED, // Needs a version, device or processor that is not here.
    STOA_ERR_USAGE,       // The caller's arguments contradict the documentation.
    STOA_ERR_BUSY,        // Another process holds it.
} stoa_status;

// Every function that takes one accepts NULL, and writes to it only on failure.
typedef struct stoa_error {
    stoa_status code;
    char message[2048]; // Names the file and the place.
} stoa_error;

// Fills err and returns false, for `return stoa_fail(...)`.
__attribute__((format(printf, 3, 4))) bool stoa_fail(stoa_error *err, stoa_status code,
                                                     const char *format, ...);

// Puts "CONTEXT: " before the message that err already holds, and returns false.
__attribute__((format(printf, 2, 3))) bool stoa_fail_in(stoa_error *err, const char *format, ...);

// Fills err with STOA_ERR_MEMORY and returns false.
bool stoa_fail_memory(stoa_error *err);

STOA_END_DECLS
