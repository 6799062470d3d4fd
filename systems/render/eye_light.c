#include "picture.h"

#include <stoa/private/renderer.h>
#include <stoa/storeys.h>

// Water that has no fog takes its colour from its tint, this bright.
#define TINT_AS_WATER 0.5f

stoa_eye_light stoa_light_at_eye(stoa_space space, const stoa_sector *sectors, stoa_place eye) {
    if (!stoa_is_stacked(&sectors[eye.sector])) return (stoa_eye_light){.sector = eye.sector};
    stoa_eye_light light = {.sector = stoa_light_sector_at(space, eye)};
    const stoa_sector *water = &sectors[light.sector];
    stoa_rgb tint = water->tint;
    bool is_foggy = water->fog_distance > 0;
    light.is_under_water = stoa_slab_at(space, eye, STOA_SLAB_WATER) != STOA_NONE &&
                           (is_foggy || !is_same_color(tint, (stoa_rgb){1, 1, 1}));
    light.water = is_foggy ? water->fog
                           : (stoa_rgb){tint.r * TINT_AS_WATER, tint.g * TINT_AS_WATER,
                                        tint.b * TINT_AS_WATER};
    return light;
}
