// The steps that turn assimp's scene into a model.
#pragma once

#include "storage.h"

#include <assimp/scene.h>

typedef enum stoa__model_format {
    STOA_MODEL_GLTF,
    STOA_MODEL_OBJ,
    STOA_MODEL_FBX,
} stoa__model_format;

// How a material makes texture coordinates from a mesh's.
typedef struct stoa__uv_map {
    unsigned set;
    stoa_vec2 origin, per_u, per_v;
} stoa__uv_map;

typedef struct stoa__import {
    const stoa_model_desc *desc;
    stoa__model_format format;
    const struct aiScene *scene;
    stoa__stored_model *stored;
    stoa_arena scratch;
    stoa_error *err;

    const char **warnings;
    const struct aiNode **sources; // For each node but ours.
    struct stoa__named_node *by_name;
    stoa_model_mesh *materials; // For each of the scene's: a mesh with no triangles.
    stoa__uv_map *uv_maps;      // Likewise.
} stoa__import;

// In the order that they run. Each fills import->err on failure.
bool stoa__import_scene(stoa__import *import);
bool stoa__import_nodes(stoa__import *import);
bool stoa__import_materials(stoa__import *import);
bool stoa__import_meshes(stoa__import *import);
bool stoa__import_clips(stoa__import *import);

bool stoa__import_check_gltf(stoa__import *import, const char *bytes, size_t size);

// Fetches a file into import->scratch, through the desc's reader.
bool stoa__import_read(stoa__import *import, const char *path, const void **bytes, size_t *size,
                       stoa_error *err);

// Notes something that will not look as its maker meant, once. The model's path goes before it.
__attribute__((format(printf, 2, 3))) void stoa__import_warn(stoa__import *import,
                                                             const char *format, ...);

// Returns STOA_MODEL_NO_NODE if there is none of that name.
uint32_t stoa__import_find_node(const stoa__import *import, const char *name);

void stoa__import_matrix(const struct aiMatrix4x4 *from, mat4 to);

// Returns the colour as it would be in a texture.
stoa_rgb stoa__import_color(const stoa__import *import, struct aiColor4D color);
