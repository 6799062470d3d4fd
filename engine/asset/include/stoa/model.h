// Triangle models and their animation, from glTF, GLB, OBJ and FBX files. A model never changes,
// so any thread may read or pose it. In its own space z is up and it faces along x.
#pragma once

#include <stoa/arena.h>
#include <stoa/linkage.h>
#include <stoa/texture.h>

STOA_BEGIN_DECLS

#define STOA_MODEL_MAX_FILE_BYTES (256 << 20)
#define STOA_MODEL_MAX_TRIANGLES 2000000 // A mesh counts once for each node that shows it.
#define STOA_MODEL_MAX_NODES 65536
#define STOA_MODEL_MAX_DEPTH 512     // Of nodes within nodes.
#define STOA_MODEL_MAX_JOINTS 262144 // Meshes, and the bones of each.
#define STOA_MODEL_MAX_MATERIALS 4096
#define STOA_MODEL_MAX_TEXELS (1 << 28)  // Textures past this total get a placeholder.
#define STOA_MODEL_MAX_MORPHED (1 << 24) // The vertices of each mesh, times its morph targets.
#define STOA_MODEL_MAX_UNPACKED_BYTES (1 << 30) // Of a glTF's buffers, and the numbers in them.

// In place of a clip: the model as its file arranges it, with no animation.
#define STOA_MODEL_REST UINT32_MAX

#define STOA_MODEL_NO_BONE UINT32_MAX

// What a texture shows beyond its edges.
typedef enum stoa_texture_wrap {
    STOA_WRAP_REPEAT,
    STOA_WRAP_CLAMP,  // The texels at the edge.
    STOA_WRAP_MIRROR, // Every other repeat is reflected.
} stoa_texture_wrap;

// A run of vertices, and the triangles between them, that share a material.
typedef struct stoa_model_mesh {
    uint32_t first_vertex, vertex_count;
    uint32_t first_triangle, triangle_count;
    const stoa_texture *texture; // Never NULL: a plain mesh has one white texel.
    stoa_rgb color;              // Multiplies the texture.
    bool two_sided;              // Its back faces are drawn too.
    bool cutout;                 // Texels under half alpha are holes; otherwise ignore alpha.
    bool glows;                  // Ignores light.
    stoa_texture_wrap wrap_u, wrap_v;
    bool has_colors; // The model's `colors` multiply it, and its `opacities` count.
    // In place of `cutout`. A pixel's alpha is its texel's, times its vertices' opacity, times
    // 1 - translucency, and it covers that much of what is behind.
    bool blends;
    float translucency;
    float cutoff; // If above 0, a pixel that `blends` is opaque from this alpha, and else a hole.
} stoa_model_mesh;

typedef struct stoa_model_triangle {
    uint32_t corners[3]; // Among all the model's vertices; anticlockwise as seen from outside.
} stoa_model_triangle;

typedef struct stoa_model_clip {
    const char *name;
    float seconds;
} stoa_model_clip;

// Where each vertex is at one moment.
typedef struct stoa_model_pose {
    const stoa_vec3 *positions;
    const stoa_vec3 *normals; // Of unit length.
    stoa_vec3 low, high;      // The corners of a box around the positions.
} stoa_model_pose;

typedef struct stoa_model {
    uint32_t vertex_count, triangle_count, mesh_count, clip_count, warning_count, unsupported_count;
    const stoa_vec2 *uvs; // (0, 0) is the texture's top left, (1, 1) its bottom right.
    const stoa_model_triangle *triangles;
    const stoa_model_mesh *meshes;
    const stoa_model_clip *clips;
    const char *const *warnings; // Each names a texture that got a placeholder, or the like.
    stoa_model_pose rest;
    const stoa_rgb *colors; // By vertex, like `opacities`. Both are NULL unless a mesh has_colors.
    const float *opacities;
    // What the file asks for that is not drawn, such as "normal maps".
    const char *const *unsupported;
} stoa_model;

// Fetches a file into memory that lasts as long as the arena. It must not load a model.
typedef bool stoa_model_reader(void *context, const char *path, stoa_arena *arena,
                               const void **bytes, size_t *size, stoa_error *err);

typedef struct stoa_model_desc {
    const char *path;        // The files that it names are looked for beside it.
    stoa_model_reader *read; // NULL means the file system.
    void *context;
    float height; // Stands it on the origin, this many map units tall at rest; 0 keeps the file's
                  // place and units.
} stoa_model_desc;

// On failure, fills err and returns NULL: show the message, and use the placeholder.
stoa_model *stoa_model_load(const stoa_model_desc *desc, stoa_error *err);

// A chequered cube that stands on the origin. Returns NULL if there is no memory.
stoa_model *stoa_model_placeholder(float height, stoa_error *err);
void stoa_model_destroy(stoa_model *model);

// Matches in any letter case, and "walk" finds FBX's "Armature|Walk". Returns STOA_MODEL_REST if
// there is no such clip.
uint32_t stoa_model_find_clip(const stoa_model *model, const char *name);

// Poses the model at a time in a clip, which loops; the arrays live in the arena. Any number past
// the last clip gives model->rest at no cost. It fails only for want of memory.
bool stoa_model_animate(const stoa_model *model, uint32_t clip, double seconds, stoa_arena *arena,
                        stoa_model_pose *pose, stoa_error *err);

// One of the clips that make a pose together.
typedef struct stoa_model_layer {
    uint32_t clip;
    double seconds;
    float weight; // Its share is this over the sum of the layers' weights.
    bool once;    // It holds its first and last frames, and does not loop.
} stoa_model_layer;

// As stoa_model_animate, for a mix of clips. With no layers it gives model->rest.
bool stoa_model_blend(const stoa_model *model, const stoa_model_layer *layers, uint32_t count,
                      stoa_arena *arena, stoa_model_pose *pose, stoa_error *err);

// A turn and a move: where the origin goes, and where the three axes then point.
typedef struct stoa_model_transform {
    stoa_vec3 origin, axes[3];
} stoa_model_transform;

// Any node of the file counts as a bone. Names match in any letter case, and "left arm/hand" tells
// apart those that share one. Returns STOA_MODEL_NO_BONE if there is none.
uint32_t stoa_model_find_bone(const stoa_model *model, const char *name);

// Bones are numbered from 0. Returns NULL past the last.
const char *stoa_model_bone_name(const stoa_model *model, uint32_t bone);

// Where a bone is in a pose, and how it has turned from rest. It gives the same bits everywhere, so
// a simulation may use it.
stoa_model_transform stoa_model_place_bone(const stoa_model *model, uint32_t bone,
                                           const stoa_model_layer *layers, uint32_t count);

stoa_vec3 stoa_model_transform_direction(const stoa_model_transform *by, stoa_vec3 direction);
stoa_vec3 stoa_model_transform_point(const stoa_model_transform *by, stoa_vec3 point);

// Replaces a pose with a copy in the arena, turned and moved. It fails only for want of memory.
bool stoa_model_transform_pose(const stoa_model *model, const stoa_model_transform *by,
                               stoa_arena *arena, stoa_model_pose *pose, stoa_error *err);

STOA_END_DECLS
