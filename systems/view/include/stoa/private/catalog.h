// Poses that do not come from the packs.
#pragma once

#include <stoa/catalog.h>

// Enters a pose from elsewhere under a name, unless the name is taken. Borrows the pose.
bool stoa_catalog_add_pose(stoa_catalog *catalog, const char *name, const stoa_sprite_pose *pose,
                           uint32_t *number);
