// What a model keeps beyond its public part.
#pragma once

#include <stoa/model.h>

#include <cglm/mat4.h>

#define STOA_MODEL_INFLUENCES 4
#define STOA_MODEL_NO_NODE UINT32_MAX

typedef struct stoa__node {
    mat4 local;      // At rest, into the parent's space.
    uint32_t parent; // Always an earlier node. Node 0 is ours: it turns and fits the file's root.
} stoa__node;

// Carries vertices along with a node: a bone of a skin, or the whole of a rigid mesh.
typedef struct stoa__joint {
    mat4 into_node; // From the mesh's space.
    uint32_t node;
} stoa__joint;

typedef struct stoa__bound_vertex {
    vec3 position, normal; // In the mesh's space.
    uint32_t joints[STOA_MODEL_INFLUENCES];
    float weights[STOA_MODEL_INFLUENCES]; // They sum to 1, and any zeros come last.
} stoa__bound_vertex;

typedef struct stoa__key {
    float seconds;
    float value[4]; // A vector or a quaternion.
} stoa__key;

typedef struct stoa__track {
    const stoa__key *keys; // One or more, in order of time.
    uint32_t count;
} stoa__track;

// Replaces one node's local transform while a clip plays.
typedef struct stoa__channel {
    uint32_t node;
    stoa__track position, rotation, scale;
} stoa__channel;

typedef struct stoa__motion {
    stoa__channel *channels;
    uint32_t channel_count;
} stoa__motion;

typedef struct stoa__stored_model {
    stoa_model model; // First, so that a pointer to either is a pointer to both.
    stoa_arena arena; // Holds every array.
    stoa_texture **textures;
    uint32_t texture_count;

    stoa__node *nodes;
    stoa__joint *joints;
    uint32_t node_count, joint_count;
    stoa__bound_vertex *vertices;
    stoa__motion *motions; // One for each clip.
} stoa__stored_model;

// Returns each node's transform into the model's space, or NULL if there is no memory. motion may
// be NULL, for the model at rest.
mat4 *stoa__model_place_nodes(const stoa__stored_model *stored, const stoa__motion *motion,
                              float seconds, stoa_arena *arena);

// Carries the vertices to where those transforms put them. Fails with STOA_ERR_BAD_DATA if that is
// not a finite place.
bool stoa__model_skin(const stoa__stored_model *stored, mat4 *placed, stoa_arena *arena,
                      stoa_model_pose *pose, stoa_error *err);

// What stands in for a texture that cannot be had.
stoa_texture *stoa__model_chequer(stoa_error *err);
