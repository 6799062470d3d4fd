// The files of assets/ and shaders/, which the build copies into the program. They never change,
// so any thread may read them.
#pragma once

#include <stoa/embedded.h>

// Returns NULL if there is no such file.
const stoa_embedded_file *stoa_embedded_find(const char *path);

// Returns the *count files whose paths start with prefix, in byte order of path.
const stoa_embedded_file *stoa_embedded_list(const char *prefix, size_t *count);
