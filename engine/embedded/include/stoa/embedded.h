// The files of assets/ and shaders/, which the build copies into the program. They never change,
// so any thread may read them.
#pragma once

#include <stoa/linkage.h>

#include <stddef.h>

STOA_BEGIN_DECLS

typedef struct stoa_embedded_file {
    const char *path;  // From the source root, such as "assets/layouts/dual.yaml".
    const char *bytes; // Followed by a zero byte that size does not count.
    size_t size;
} stoa_embedded_file;

// Returns NULL if there is no such file.
const stoa_embedded_file *stoa_embedded_find(const char *path);

// Returns the *count files whose paths start with prefix, in byte order of path.
const stoa_embedded_file *stoa_embedded_list(const char *prefix, size_t *count);

STOA_END_DECLS
