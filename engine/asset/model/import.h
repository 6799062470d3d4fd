// Loading a model. The reader of a format fills in the nodes and the clips, and describes the
// primitives and their materials. The steps that make meshes and textures of those are shared.
#pragma once

#include "storage.h"

#include <stoa/array.h>

// A file that a model names, or one that it holds.
typedef struct stoa__image_source {
    const char *name;  // NULL is none. Those of one name are the same.
    const void *bytes; // NULL means the file of that name, beside the model.
    size_t size;
    float base, gain; // Each value, from 0 to 1, becomes base + gain * value.
} stoa__image_source;

static inline stoa__image_source stoa__image_named(const char *name) {
    return (stoa__image_source){.name = name, .gain = 1};
}

// All that decides the texels of a texture.
typedef struct stoa__texture_recipe {
    stoa__image_source color;
    stoa__image_source opacity; // Takes the place of the colour's alpha.
    // Of `opacity`: 'r', 'g', 'b', 'm' for alpha or 'l' for luminance. 0 is alpha if it has any.
    char channel;
    bool keeps_alpha;
    uint32_t least_alpha; // Otherwise a texel is opaque from this alpha, and else clear.
} stoa__texture_recipe;

// How a material makes texture coordinates from a primitive's.
typedef struct stoa__uv_map {
    stoa_vec2 origin, per_u, per_v;
} stoa__uv_map;

typedef enum stoa__alpha_mode {
    STOA__OPAQUE,
    STOA__MASK,
    STOA__BLEND,
} stoa__alpha_mode;

typedef struct stoa__material {
    stoa__texture_recipe texture;
    uint32_t uv_set;
    stoa__uv_map uv_map;
    stoa_texture_wrap wrap_u, wrap_v;
    bool no_mipmaps;
    vec4 color; // With alpha.
    stoa_rgb emitted;
    bool is_linear; // Its colours, and its vertices', are amounts of light and not sRGB.
    stoa__alpha_mode alpha_mode;
    float cutoff;
    bool two_sided, unlit;
} stoa__material;

#define STOA__PLAIN_MATERIAL                                                                       \
    ((stoa__material){                                                                             \
        .uv_map = {.per_u = {1, 0}, .per_v = {0, 1}}, .color = {1, 1, 1, 1}, .cutoff = 0.5f})

// Rows of numbers, such as one for each vertex.
typedef struct stoa__rows {
    const float *numbers; // NULL if there are none.
    uint32_t count, width;
} stoa__rows;

typedef struct stoa__target {
    stoa__rows positions, normals; // Offsets.
} stoa__target;

// Triangles of one material. All its rows and influences have at least as many as `positions`.
typedef struct stoa__primitive {
    stoa__rows positions, uvs, colors;
    stoa__rows normals;                 // Without them, each triangle is flat.
    const stoa__influences *influences; // NULL, or with joints counted within a skin.
    const stoa__target *targets;
    const uint32_t *corners;
    uint32_t target_count, triangle_count;
    const stoa__material *material;
} stoa__primitive;

// Some of the import's joints.
typedef struct stoa__skin {
    uint32_t first, count;
} stoa__skin;

// A primitive where a node shows it.
typedef struct stoa__instance {
    const stoa__primitive *primitive;
    uint32_t node;
    stoa__skin skin;
    stoa__rows weights; // One row, of its targets at rest. Any that it lacks are 0.
} stoa__instance;

typedef struct stoa__made_texture {
    stoa__texture_recipe recipe;
    stoa_texture *texture;
} stoa__made_texture;

typedef struct stoa__import {
    const stoa_model_desc *desc;
    stoa__stored_model *stored;
    stoa_arena scratch;
    stoa_error *err;
    const char **warnings, **unsupported;

    STOA_ARRAY(stoa__instance) instances;
    STOA_ARRAY(stoa__joint) joints;
    STOA_ARRAY(stoa__made_texture) textures;
    size_t texels;
} stoa__import;

// Frees what it holds, but for the model.
void stoa__import_release(stoa__import *import);

// All that return false fill import->err.

// The readers. Each ends with stoa__import_meshes.
bool stoa__import_gltf(stoa__import *import, const char *bytes, size_t size);
bool stoa__import_by_assimp(stoa__import *import, const char *bytes, size_t size);

// Makes room for the file's nodes after node 0, which makes z up and x forward of these axes.
bool stoa__import_begin_nodes(stoa__import *import, size_t count, vec4 up, vec4 forward);

bool stoa__import_add_joint(stoa__import *import, uint32_t node, matrix into_node);
bool stoa__import_add_instance(stoa__import *import, stoa__instance instance);
bool stoa__import_check_materials(stoa__import *import, size_t count);

// Keeps the strongest.
void stoa__add_influence(stoa__import *import, stoa__influences *to, uint32_t joint, float weight);

// Makes the model's meshes and textures from the instances.
bool stoa__import_meshes(stoa__import *import);

// Fills in all of a mesh's look. `tint` multiplies the material's colour. If it has_colors, those
// take the place of both.
bool stoa__import_look(stoa__import *import, const stoa__material *material, vec4 tint,
                       bool alpha_varies, stoa_model_mesh *mesh);

// A material's colour times a tint, as it would be in a texture.
stoa_rgb stoa__tinted_color(const stoa__material *material, vec4 tint);

// Returns NULL only for want of memory.
const stoa_texture *stoa__import_texture(stoa__import *import, const stoa__texture_recipe *recipe);

// Makes room for the clips and their motions, and returns the former.
stoa_model_clip *stoa__import_begin_clips(stoa__import *import, size_t count);
// Names a clip, whose channels are there, and puts them in order.
bool stoa__import_finish_clip(stoa__import *import, stoa_model_clip *clip, const char *name);

// These fetch a file into import->scratch, through the desc's reader. The second takes a name that
// the model holds.
bool stoa__import_read(stoa__import *import, const char *path, const void **bytes, size_t *size,
                       stoa_error *err);
bool stoa__import_read_beside(stoa__import *import, const char *name, const void **bytes,
                              size_t *size, stoa_error *err);

// Returns a URI's path without its escapes, or NULL if there is no memory.
const char *stoa__import_unescape(stoa__import *import, const char *uri);

// What follows the last separator, of either kind.
const char *stoa__file_name(const char *path);
bool stoa__import_has_extension(const stoa__import *import, const char *extension);

// Notes a fault that loading passes over, once. The model's path goes before it.
__attribute__((format(printf, 2, 3))) void stoa__import_warn(stoa__import *import,
                                                             const char *format, ...);
// Notes a feature that is not drawn, once.
void stoa__import_leave_out(stoa__import *import, const char *feature);
