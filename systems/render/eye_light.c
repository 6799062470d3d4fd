#include "picture.h"

#include <stoa/private/renderer.h>
#include <stoa/storeys.h>

// Water that has no fog takes its colour from its tint, this bright.
#define TINT_AS_WATER 0.5f

stoa_eye_light stoa_light_at_eye(const stoa_scene *scene, uint32_t sector) {
    const stoa_sector *sectors =
        scene->changed_sectors ? scene->changed_sectors : stoa_level_sectors(scene->space.level);
    if (!sectors[sector].slab_count) return (stoa_eye_light){.sector = sector};
    stoa_place eye = {scene->camera.position, sector};
    stoa_eye_light light = {.sector = stoa_light_sector_at(scene->space, eye)};
    const stoa_sector *water = &sectors[light.sector];
    stoa_rgb tint = water->tint;
    bool is_foggy = water->fog_distance > 0;
    light.is_under_water = stoa_slab_at(scene->space, eye, STOA_SLAB_WATER) != STOA_NONE &&
                           (is_foggy || !is_same_color(tint, (stoa_rgb){1, 1, 1}));
    light.water = is_foggy ? water->fog
                           : (stoa_rgb){tint.r * TINT_AS_WATER, tint.g * TINT_AS_WATER,
                                        tint.b * TINT_AS_WATER};
    return light;
}
