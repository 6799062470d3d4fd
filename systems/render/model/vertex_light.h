// The light on a model's vertices: its sector's, the sun's, and each point light that reaches them.
#pragma once

#include "light/plane_glow.h"
#include "spans/things.h"

typedef struct model_light {
    shade sector;
    stoa_vec3 toward_sun, toward_eye;
    stoa_rgb sun;
    float fade;
    struct nearby_light *points;
    plane_glows planes;
    float eye_height;
} model_light;

// The model lies within `reach` of `centre`. Returns false if there is no memory.
bool stoa__gather_model_light(const picture *pic, const seen_thing *seen, stoa_vec3 centre,
                              float reach, stoa_arena *arena, model_light *light);

// A position and a unit normal, in the level.
stoa_rgb stoa__light_vertex(const model_light *light, stoa_vec3 at, stoa_vec3 normal,
                            float inv_depth);
