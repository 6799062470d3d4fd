// The YAML files that packs hold for the game: actors, weapons and campaigns.
#pragma once

#include <stoa/linkage.h>
#include <stoa/packs.h>

STOA_BEGIN_DECLS

// False too for a hidden file, such as an editor's backup.
bool stoa_is_yaml_path(const char *path);

// The file that Stoa itself has at a path of the packs, or NULL.
const struct stoa_embedded_file *stoa_built_in_file(const char *path);

// Whether a file is one of those, and not a user's in its place.
bool stoa_is_built_in(const char *path, const stoa_pack_file *file);

STOA_END_DECLS
