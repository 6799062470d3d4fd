// A file that the build has copied into the program; see stoa_embed_pack in docs/modules.md.
#pragma once

#include <stddef.h>

typedef struct stoa_embedded_file {
    const char *path;  // From the source root, such as "assets/layouts/dual.yaml".
    const char *bytes; // Followed by a zero byte that size does not count.
    size_t size;
} stoa_embedded_file;
