// For the readers of files that name components, and for scripts.
#pragma once

#include <stoa/world.h>

// For readers of such files: whether to leave an entry out. If so, skip_component has been told.
bool stoa_world_skips_component(const stoa_world *world, const stoa_yaml_node *entry);

// False for an entity that is alive, or that a system has spawned and that waits for the merge.
bool stoa_world_has_destroyed(const stoa_world *world, stoa_entity entity);

bool stoa_world_has_system(const stoa_world *world, const char *name);

// That its values and their lists take. Call it between ticks, or from an exclusive system.
size_t stoa_world_bytes(const stoa_world *world);

// Loads an asset, as naming it in YAML does. Call it between ticks.
bool stoa_world_find_asset(const stoa_world *world, const char *kind, const char *name,
                           uint32_t *asset, stoa_error *err);
