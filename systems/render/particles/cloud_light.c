// A light shines on all of a cloud or on none of it, by whether it reaches the emitter.
#include "cloud.h"

#include "kernels/shade.h"
#include "light/lighting.h"

// Smoke has no one direction, so it takes a fixed share of a light.
#define LIGHT_SHARE 0.7f

static bool holds(const glow *source, stoa_vec3 at) {
    for (const beam *part = source->beams; part < source->beams + source->beam_count; part++) {
        uint32_t side = 0;
        while (side < part->side_count && half_space_at(part->sides[side], at.x, at.y, at.z) >= 0)
            side++;
        if (side == part->side_count) return true;
    }
    return false;
}

static bool shines_on(const glow *source, stoa_vec3 place) {
    // Off the line between two beams, on which an emitter under its own light would lie.
    stoa_vec3 at = {place.x + 0.13f, place.y + 0.07f, place.z};
    return (source->is_whole || holds(source, at)) &&
           !(source->shadows && holds(source->shadows, at));
}

static float strength_of(const cloud_light *light) {
    float left = stoa_max(1 - stoa_dot3(light->position, light->position) * light->falloff, 0);
    return left * left * (light->color.r + light->color.g + light->color.b);
}

static cloud_light *weakest_of(cloud_light *lights) {
    cloud_light *weakest = lights;
    for (cloud_light *at = lights + 1; at < lights + MAX_CLOUD_LIGHTS; at++)
        if (strength_of(at) < strength_of(weakest)) weakest = at;
    return weakest;
}

uint32_t stoa__lights_on_cloud(const picture *pic, stoa_place place, cloud_light *lights) {
    const lit_sector *own =
        pic->lighting->in_sector ? pic->lighting->in_sector[place.sector] : NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; own && i < own->count; i++) {
        const glow *source = own->glows[i].glow;
        const beam *first = source->beams;
        stoa_vec3 at = place.position;
        cloud_light made = {
            .position = {(float)first->x - at.x, (float)first->y - at.y, (float)first->z - at.z},
            .falloff = 1 / (source->light->radius * source->light->radius),
            .color = plus((stoa_rgb){0}, source->light->color, LIGHT_SHARE * first->share),
            .cone = cone_of(source)};
        if (!(strength_of(&made) > 0) || !shines_on(source, at)) continue;
        cloud_light *slot = count < MAX_CLOUD_LIGHTS ? &lights[count] : weakest_of(lights);
        if (count < MAX_CLOUD_LIGHTS || strength_of(&made) > strength_of(slot)) *slot = made;
        count += count < MAX_CLOUD_LIGHTS;
    }
    return count;
}
