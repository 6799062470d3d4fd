// The systems that move entities by their velocity. Add them in this order.
#pragma once

#include <stoa/level.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// "ballistics": applies gravity and friction to bodies.
stoa_system_desc stoa_ballistics_system(void);

// "collision": moves every entity that has a velocity through the level, which it borrows. A body
// slides along the walls and bodies that it meets, and sends a stoa_bump; anything else ignores
// heights and stops at a solid wall. Portals turn an entity's orientation, and a step up sags its
// camera.
stoa_system_desc stoa_collision_system(const stoa_level *level);

STOA_END_DECLS
