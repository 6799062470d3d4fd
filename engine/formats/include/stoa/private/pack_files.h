// The YAML files that packs hold for the game: actors, weapons and campaigns.
#pragma once

#include <stoa/packs.h>

// Whether the stack's built-in pack has a file at that path, even if a later pack hides it.
bool stoa_is_built_in_path(const stoa_packs *packs, const char *path);

// Whether the file that was read from a path is that one, and not a user's in its place.
bool stoa_is_built_in(const stoa_packs *packs, const char *path, const stoa_pack_file *file);

// Whether a folder, as a pack, would have this file on disk, by whatever path it is named.
bool stoa_folder_pack_holds(const char *folder, const char *file);
