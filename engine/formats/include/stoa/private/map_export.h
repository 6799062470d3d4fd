// Writing a map for an editor.
#pragma once

#include <stoa/art.h>
#include <stoa/map.h>

// Writes the map to a WAD as UDMF, with all of its art but that of pack `base`, which may be
// STOA_NONE. The file appears whole or not at all.
bool stoa_map_export(const stoa_map *map, stoa_art *art, uint32_t base, const char *path,
                     stoa_error *err);

// Adds to a list all that such an export leaves out: the map's `unsupported` and `skipped`, and
// what a WAD cannot hold. The files of sprites, models and music are for the game to list.
bool stoa_map_export_omissions(stoa_map *map, stoa_art *art, uint32_t base, stoa_map_notes *list,
                               stoa_error *err);
