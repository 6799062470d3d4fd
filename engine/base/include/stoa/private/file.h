// Questions about a file, before it is written and after it was read.
#pragma once

#include <stoa/file.h>

// Fails, and changes nothing, if stoa_file_write could not begin there or the file is read-only.
bool stoa_file_check_write(const char *path, stoa_error *err);

// Whether both paths lead to one regular file, by any spelling or link, or would once it is made.
bool stoa_same_file(const char *a, const char *b);

// A number that changes when the file is written or replaced, or 0 if there is no such file. A
// folder's stamp covers its list of names only.
uint64_t stoa_file_stamp(const char *path);
