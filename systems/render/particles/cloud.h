// One emitter's particles as one view has them. A particle is a function of its emitter's seed, its
// own number and its age, so nothing is kept from frame to frame.
#pragma once

#include "particles.h"

enum {
    MAX_CLOUD_LIGHTS = 16
};

typedef struct cloud {
    const view *view;
    uint32_t emitter, link; // As in its occupants.
    uint32_t x0, x1;        // The columns that have come near it.
    double distance;        // Squared, from the eye.
    struct cloud *next_of_emitter;
} cloud;

typedef struct cloud_light {
    stoa_vec3 position;
    float falloff; // 1 over its squared radius.
    stoa_rgb color;
    stoa_cone cone;
} cloud_light;

// A cloud, ready for the inner loop. Vectors are to the right of the eye, ahead of it and above it.
typedef struct aimed_cloud {
    stoa_emitter emitter;
    uint32_t seed;
    stoa_vec3 source;   // Where it would be now, if it had kept
    stoa_vec3 velocity; // this.
    stoa_vec3 area[3];  // The edges of its box.
    stoa_vec3 cone[3];  // The direction, and two at right angles to it.
    stoa_vec3 east, north, acceleration;
    float cone_depth; // 1 less the cosine of the spread.

    stoa_rgb light; // All but the point lights'.
    uint32_t light_count;
    cloud_light lights[MAX_CLOUD_LIGHTS];

    float middle, horizon, focal_x, focal_y, x0, x1, height; // Of the screen, in pixels.
} aimed_cloud;

// Particles with numbers that count down from `number`, each older than the last by `age_step`.
typedef struct particle_run {
    uint32_t number, count;
    float age, age_step; // Seconds.
} particle_run;

bool stoa__has_particles(const stoa_scene_emitter *source);

// Map units from its position, in the plan, within which all its particles lie.
float stoa__emitter_reach(const stoa_scene_emitter *source);

// Adds a cloud's splats to the set, and takes the particles that it has worked out from `allowed`.
// Returns false if there is no memory.
bool stoa__project_cloud(particle_set *set, const picture *pic, const cloud *seen,
                         uint32_t *allowed);

// Gives the lights that shine on a place, with their positions taken from it.
uint32_t stoa__lights_on_cloud(const picture *pic, stoa_place place, cloud_light *lights);
