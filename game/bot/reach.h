// Whether a wall can be pressed or shot from a place.
#pragma once

#include "heights.h"

// Map units above the feet, from which shots leave.
#define MUZZLE_HEIGHT 36.0f

// Where on a wall to press from a point: as near as may be, but clear of its ends.
stoa_vec2 press_point(const stoa_wall *wall, stoa_vec2 from);

bool can_press(const heights *known, stoa_place feet, uint32_t wall, float range, uint32_t given);

// If so, gives the point to aim at.
bool can_shoot(stoa_space space, stoa_place muzzle, uint32_t wall, stoa_vec3 *aim);
