// The file of --hashes. It is opened for its first line, so that a command that fails to start, or
// finds that the file is one of its inputs, leaves it as it was.
#pragma once

#include <stoa/error.h>

#include <stdio.h>

typedef struct hash_file {
    const char *path; // NULL if none was asked for.
    FILE *stream;
    int failure; // The first errno.
} hash_file;

// It must have a path. A failure is kept for hash_file_finish.
__attribute__((format(printf, 2, 3))) void hash_file_print(hash_file *file, const char *format,
                                                           ...);

// With no lines, the file is left empty.
bool hash_file_finish(hash_file *file, stoa_error *err);

void hash_file_release(hash_file *file);
