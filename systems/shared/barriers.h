// What the level's barriers mean for bodies and shots.
#pragma once

#include "surroundings.h"

#include <stoa/barriers.h>
#include <stoa/ray.h>

// Set in an obstacle's `wall` if that is the index of a barrier.
#define IS_BARRIER (UINT32_C(1) << 31)

// Adds those of one sector that are within `reach` of the body, as it appears through a link.
void stoa__survey_barriers(stoa__survey *survey, uint32_t sector, uint32_t link, double reach);

// The t from `entry` to `end` at which a ray, whose height is z + t * dz, first meets a barrier of
// its sector that blocks shots; or infinity.
double stoa__shoot_barriers(const stoa_ray *ray, double z, double dz, double entry, double end);
