// Numbers that tell whether content is the same, however its file was written. They are alike on
// every machine, so saves, demos and servers can compare them. They are never 0.
#pragma once

#include <stoa/linkage.h>
#include <stoa/map.h>
#include <stoa/yaml.h>

STOA_BEGIN_DECLS

// Covers what a world's state may refer to or begin from: the sectors and lines in their order, the
// numbers of floors' and ceilings' textures, the things, the triggers and the specials. It leaves
// out what is only seen or heard: the looks of walls, the names and alignment of textures, tints,
// the sky and the music.
uint64_t stoa_map_digest(const stoa_map *map);

// Comments, layout, letter case, the order of keys and the spelling of numbers do not count. node
// may be NULL.
uint64_t stoa_yaml_digest(const stoa_yaml_node *node);

// The same, as if a mapping lacked one of its keys.
uint64_t stoa_yaml_digest_without(const stoa_yaml_node *node, const char *key);

// Mixes a name, in any letter case, into a digest of your own.
uint64_t stoa_name_digest(uint64_t digest, const char *name);

STOA_END_DECLS
