#pragma once

#include <stoa/component.h>

// A child of more ancestors than this, or of a ring of them, stays where it is.
#define STOA_MAX_ANCESTORS 32

// Carries an entity along with another, which then sets its position and orientation. When the
// parent is destroyed, so is the child.
typedef struct stoa_parent {
    stoa_entity entity;
    stoa_vec3 offset; // From the parent's feet: x ahead of it, y to its left and z above.
    float yaw, pitch; // Degrees, added to the parent's.
    float roll;       // Degrees by which its left side is raised. It shows only on a bone.
    // Of the parent's model, or empty. The offset is then from the bone. It and the angles are as
    // above while the model is at rest, and turn as the bone does.
    char bone[64];
} stoa_parent;
STOA_COMPONENT(stoa_parent, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_parent, entity, .parent = true),
                           STOA_FIELD(stoa_parent, offset, .unit = "map units"),
                           STOA_FIELD(stoa_parent, yaw, .unit = "degrees"),
                           STOA_FIELD(stoa_parent, pitch, .unit = "degrees"),
                           STOA_FIELD(stoa_parent, roll, .unit = "degrees"),
                           STOA_FIELD(stoa_parent, bone)));
