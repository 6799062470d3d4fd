// For the readers of files that name components.
#pragma once

#include <stoa/world.h>

// For readers of such files: whether to leave an entry out. If so, skip_component has been told.
bool stoa_world_skips_component(const stoa_world *world, const stoa_yaml_node *entry);
