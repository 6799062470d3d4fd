// What a model keeps beyond its public part.
#pragma once

#include "matrix.h"

#include <stoa/model.h>

#define STOA_MODEL_INFLUENCES 4
#define STOA_MODEL_NO_NODE UINT32_MAX

typedef struct stoa__node {
    matrix local;    // At rest, into the parent's space.
    trs rest;        // The same.
    uint32_t parent; // Always an earlier node. Node 0 is ours: it turns and fits the file's roots.
    bool has_mesh;
    const char *name;
} stoa__node;

// Carries vertices along with a node: a bone of a skin, or the whole of a rigid mesh.
typedef struct stoa__joint {
    matrix into_node; // From the mesh's space.
    uint32_t node;
} stoa__joint;

typedef struct stoa__influences {
    uint32_t joints[STOA_MODEL_INFLUENCES];
    float weights[STOA_MODEL_INFLUENCES]; // Strongest first.
} stoa__influences;

typedef struct stoa__surface_point {
    vec4 position, normal;
} stoa__surface_point;

// The morph targets of one mesh.
typedef struct stoa__morph {
    uint32_t node; // Whose STOA__WEIGHTS channel moves them.
    uint32_t first_vertex, vertex_count, target_count;
    const float *weights;               // At rest.
    const stoa__surface_point *offsets; // For each target, for each vertex.
} stoa__morph;

typedef enum stoa__interpolation {
    STOA__LINEAR,
    STOA__STEP,
    STOA__CUBIC, // Each key has three values: the slope into it, itself, and the slope out.
} stoa__interpolation;

// Replaces one part of a node while a clip plays.
typedef struct stoa__channel {
    uint32_t node;
    uint32_t order; // In the file. Of two for one part, the later counts.
    stoa__path path;
    stoa__interpolation interpolation;
    uint32_t key_count, width; // One or more keys, and the numbers in a value.
    const float *seconds, *values;
} stoa__channel;

typedef struct stoa__motion {
    stoa__channel *channels; // In order of node.
    uint32_t channel_count;
} stoa__motion;

typedef struct stoa__stored_model {
    stoa_model model; // First, so that a pointer to either is a pointer to both.
    stoa_arena arena; // Holds every array.
    stoa_texture **textures;
    uint32_t texture_count;

    stoa__node *nodes;
    stoa__joint *joints;
    stoa__morph *morphs;
    uint32_t node_count, joint_count, morph_count;
    stoa__surface_point *points;  // By vertex, in its mesh's space.
    stoa__influences *influences; // By vertex. The weights sum to 1.
    stoa__motion *motions;        // One for each clip.
} stoa__stored_model;

// A model at one moment of some clips. With no layers, it is at rest.
typedef struct stoa__mix {
    const stoa__stored_model *stored;
    const stoa_model_layer *layers;
    uint32_t count;
} stoa__mix;

// A node's transform into its parent's space, and the weight of a morph target.
matrix stoa__sample_node(const stoa__mix *mix, uint32_t node);
float stoa__sample_weight(const stoa__mix *mix, const stoa__morph *morph, uint32_t target);

// Returns each node's transform into the model's space, or NULL if there is no memory.
matrix *stoa__model_place_nodes(const stoa__mix *mix, stoa_arena *arena);

// Fails with STOA_ERR_BAD_DATA if a vertex is not at a finite place, and leaves the pose as it was.
bool stoa__model_pose(const stoa__mix *mix, stoa_arena *arena, stoa_model_pose *pose,
                      stoa_error *err);

// What stands in for a texture that cannot be had.
stoa_texture *stoa__model_chequer(stoa_error *err);
