// How point lights spread: the cone of a spot light, and what mirrors do.
#pragma once

#include <stoa/level.h>
#include <stoa/trig.h>
#include <stoa/vector_math.h>

STOA_BEGIN_DECLS

// {0} lets light out all round.
typedef struct stoa_cone {
    stoa_vec3 axis; // Of unit length.
    float edge;     // The cosine of the angle from the axis at which the light ends.
    float scale;    // 1 over the rise of that cosine from there to full strength.
} stoa_cone;

// `angle` is from the axis to the edge, and the light fades over `softness` of it, 0.05 to 1.
// Angles are in degrees.
static inline stoa_cone stoa_cone_of(float yaw, float pitch, float angle, float softness) {
    double level = stoa_cos(pitch), outer = stoa_clamp(angle, 1, 179);
    double edge = stoa_cos(outer), full = stoa_cos(outer * (1 - stoa_clamp(softness, 0.05f, 1)));
    stoa_cone cone = {
        {(float)(stoa_cos(yaw) * level), (float)(stoa_sin(yaw) * level), (float)stoa_sin(pitch)},
        (float)edge,
        (float)(1 / (full - edge))};
    return cone;
}

// The share of the light, 0 to 1, that leaves in a direction.
static inline float stoa_cone_share(const stoa_cone *cone, stoa_vec3 way) {
    if (!(cone->scale > 0)) return 1;
    float cosine = stoa_dot3(cone->axis, way) / sqrtf(stoa_dot3(way, way) + 1e-12f);
    float share = stoa_clamp((cosine - cone->edge) * cone->scale, 0, 1);
    return share * share * (3 - 2 * share);
}

// The walls that are mirrors.
const uint32_t *stoa_level_mirrors(const stoa_level *level, uint32_t *count);

STOA_END_DECLS

// What a mirror gives back of a point light, and how many it passes on its way, with portals.
#define STOA_MIRROR_REFLECTANCE 0.8f
#define STOA_MAX_LIGHT_LINKS 4
