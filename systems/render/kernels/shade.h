// How light falls off. A sector's fades with distance as Doom's does, but smoothly.
#pragma once

#include "kernels.h"
#include "numbers.h"

#include <stoa/vector_math.h>

// Doom has 32 shades. Each 16 of light is four of them, and inverse depth adds up to 23.5 more.
#define SHADES 32.0f
#define INV_DEPTH_GAIN 40.0f
#define MOST_FROM_INV_DEPTH (23.5f / SHADES)

// Light brightens a texture in proportion until its highlights reach this.
#define ROLL_OFF_KNEE 176

// Past the knee, light keeps its hue and rolls off toward the top, at which the highlights are
// full. All of a texture's texels take the same light, so it keeps its contrast too. Both are in
// FULL_SUMs.
typedef struct roll_off {
    uint32_t knee;
    float top;
} roll_off;

static inline roll_off roll_off_of(const stoa_texture *texture) {
    uint32_t highlight = GREATER(texture->highlight, 64u);
    float unit = FULL_SUM / (float)highlight;
    return (roll_off){highlight < ROLL_OFF_KNEE ? (uint32_t)(ROLL_OFF_KNEE * unit) : FULL_SUM,
                      256 * unit};
}

// `light` is a sector's, 0 to 1. `added` does not fade with distance.
static inline shade shade_of(float light, stoa_rgb tint, stoa_rgb added) {
    return (shade){(63.75f * light - 27.5f) / SHADES, tint, added};
}

static inline stoa_rgb shade_at(const shade *light, float inv_depth) {
    float gain = INV_DEPTH_GAIN * inv_depth;
    float level = stoa_clamp(light->base + LESSER(gain, MOST_FROM_INV_DEPTH), 1 / SHADES, 1);
    return (stoa_rgb){stoa_clamp(level * light->tint.r + light->added.r, 0, 1),
                      stoa_clamp(level * light->tint.g + light->added.g, 0, 1),
                      stoa_clamp(level * light->tint.b + light->added.b, 0, 1)};
}

static inline stoa_rgb plus(stoa_rgb sum, stoa_rgb color, float share) {
    return (stoa_rgb){sum.r + color.r * share, sum.g + color.g * share, sum.b + color.b * share};
}

// One channel of a light, for a sum.
static inline uint32_t channel_of(float amount) {
    return (uint32_t)stoa_clamp(amount * FULL_SUM, 0, MOST_SUM);
}

// 2 to the power of -halvings, to within a thousandth: the sixteenth power of a short series.
static inline float clear_after(float halvings) {
    float step = stoa_clamp(halvings, 0, 12) * (0.6931472f / 16);
    float clear = 1 - step * (1 - 0.5f * step);
    for (int i = 0; i < 4; i++) clear *= clear;
    return clear;
}

static inline uint32_t whole_clearness(float clear) {
    return (uint32_t)(int32_t)(clear * FULL_LIGHT + 0.5f);
}

// Each channel is 0 to 1.
static inline packed_light pack_light(stoa_rgb light) {
    int32_t red = (int32_t)(light.r * FULL_LIGHT), green = (int32_t)(light.g * FULL_LIGHT);
    int32_t blue = (int32_t)(light.b * FULL_LIGHT);
    return (packed_light){(uint32_t)(red | blue << 16), (uint32_t)(green | FULL_LIGHT << 16)};
}

// The share of a point light that a surface takes when the light just grazes it. It dies away as
// the light comes within a 16th of its radius of the surface's plane, so passing it makes no jump.
static inline float grazing_share(float square_on) {
    return 0.3f * LESSER(256 * square_on, 1.0f);
}

// A point light's strength, 0 to 1. `distance` is the squared distance to it as a share of its
// squared radius, and `square_on` is the same for the nearest point of the surface's plane.
static inline float glow_strength(float distance, float square_on, float grazing) {
    float left = GREATER(1 - distance, 0.0f);
    // Close to the cosine of the angle of incidence, and needs no square root.
    float facing = 2 * (1 - grazing) * square_on / (square_on + distance);
    return LESSER(left * left * (grazing + facing), 1.0f);
}
