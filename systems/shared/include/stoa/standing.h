// Where a body can stand, among slabs and plane portals. Each place here is of a body's feet, and
// must have a sector.
#pragma once

#include <stoa/linkage.h>
#include <stoa/storeys.h>

STOA_BEGIN_DECLS

// The floor and the ceiling that hold a body there. Rounding cannot put it under its own floor.
stoa_storey stoa_standing_room(stoa_space space, stoa_place place);

// The same, or the next storey up while a slab leaves less than `height` of it.
stoa_storey stoa_room_for(stoa_space space, stoa_place place, float height);

// On the floor of that storey, which may lie through a plane portal, or on a solid sprite.
stoa_place stoa_on_floor(stoa_space space, stoa_place place, float height);

// Where the floor under a place of the level at rest has since carried it.
stoa_place stoa_since_rest(stoa_space space, stoa_place place);

#define STOA_MAX_STOREYS (STOA_MAX_SLABS_IN_SECTOR + 1)

// Lists a sector's storeys at a point, from the lowest up, and returns how many. The first is on
// its own floor, or what lies under that. A storey may have no room.
uint32_t stoa_list_storeys(stoa_space space, uint32_t sector, stoa_vec2 at,
                           stoa_storey found[STOA_MAX_STOREYS]);

STOA_END_DECLS
