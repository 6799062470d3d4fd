// Stoa's own level format, which docs/levels.md describes.
#pragma once

#include <stoa/map.h>

// Fills a fresh map, ready for stoa_map_finish.
bool stoa__read_yaml_level(stoa_map *map, const stoa_pack_file *file, stoa_error *err);
