#pragma once

#include <stoa/component.h>

// Angular velocity: turns an entity's orientation or, if it has a parent, its turn on the parent.
typedef struct stoa_spin {
    float yaw, pitch; // Degrees a second.
} stoa_spin;
STOA_COMPONENT(stoa_spin, STOA_FIELDS(STOA_FIELD(stoa_spin, yaw, .unit = "degrees a second"),
                                      STOA_FIELD(stoa_spin, pitch, .unit = "degrees a second")));
