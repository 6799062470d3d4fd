// Stoa's own level format, which docs/levels.md describes.
#pragma once

#include <stoa/map.h>

// Fills a fresh map, ready for stoa_map_finish.
bool stoa__read_yaml_level(stoa_map *map, const stoa_pack_file *file, stoa_error *err);

// Copies a tree into the arena, to outlive its document. NULL if there is no memory.
const struct stoa_yaml_node *stoa__keep_yaml(stoa_arena *arena, const struct stoa_yaml_node *root);
