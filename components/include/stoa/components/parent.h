#pragma once

#include <stoa/component.h>

// Carries an entity along with another, which then sets its position and orientation. When the
// parent is destroyed, so is the child.
typedef struct stoa_parent {
    stoa_entity entity;
    stoa_vec3 offset; // From the parent's feet: x ahead of it, y to its left and z above.
    float yaw, pitch; // Degrees, added to the parent's.
} stoa_parent;
STOA_COMPONENT(stoa_parent, STOA_FIELDS(STOA_FIELD(stoa_parent, entity, .parent = true),
                                        STOA_FIELD(stoa_parent, offset, .unit = "map units"),
                                        STOA_FIELD(stoa_parent, yaw, .unit = "degrees"),
                                        STOA_FIELD(stoa_parent, pitch, .unit = "degrees")));
