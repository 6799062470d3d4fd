// Defined by the file that stoa_embed writes at build time.
#pragma once

#include <stoa/embedded.h>

// In byte order of path, and ended by a NULL path.
extern const stoa_embedded_file stoa__embedded_files[];
