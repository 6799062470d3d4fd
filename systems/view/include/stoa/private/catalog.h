// What only Stoa's own libraries ask of a catalog.
#pragma once

#include <stoa/catalog.h>
#include <stoa/map.h>

// Adds what its models' files ask for, and is not drawn, to what a map lists as unsupported.
void stoa_catalog_list_unsupported(const stoa_catalog *catalog, stoa_map *map);

// Enters a pose from elsewhere under a name, unless the name is taken. Borrows the pose.
bool stoa_catalog_add_pose(stoa_catalog *catalog, const char *name, const stoa_sprite_pose *pose,
                           uint32_t *number);

// Until the next call, which may give NULL, it shares any model that the lender has in place of
// reading it. Both are of the same packs, and one thread uses them; either may outlive the other.
void stoa_catalog_borrow_models(stoa_catalog *catalog, stoa_catalog *lender);
