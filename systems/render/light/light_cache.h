// Keeps the beams of a light from frame to frame, until it or something in its reach moves.
#pragma once

#include "lighting.h"

// One block of the heap, which also holds all that it points to.
typedef struct traced_light {
    stoa_vec3 position;
    uint32_t sector;
    float radius;
    glow *glows;
    const dependency *dependencies;
    uint32_t dependency_count;
} traced_light;

// Gives each of the scene's lights what the last frame had for one in its place, and frees the
// rest. Returns false if there is no memory.
bool stoa__match_traced_lights(lighting *lights);
void stoa__forget_traced_lights(lighting *lights);

bool stoa__is_up_to_date(const traced_light *traced, const stoa_scene *scene);

// Gives the tracer those of all that it has looked at.
void stoa__list_dependencies(tracer *trace, const stoa_scene *scene, const stoa_scene_light *light);
