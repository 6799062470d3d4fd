// Reads OBJ, FBX and glTF 1 by way of assimp's scene.
#pragma once

#include "model/import.h"
#include "model/mtl.h"

#include <assimp/scene.h>

typedef struct assimp_reader {
    stoa__import *import;
    const struct aiScene *scene;
    bool is_obj, is_gltf;
    mtl_library library;

    const struct aiNode **sources; // For each node but ours.
    struct named_node *by_name;
    stoa__material *materials; // For each of the scene's.
} assimp_reader;

// In the order that they run.
bool stoa__assimp_nodes(assimp_reader *reader);
bool stoa__assimp_materials(assimp_reader *reader);
bool stoa__assimp_meshes(assimp_reader *reader);
bool stoa__assimp_clips(assimp_reader *reader);

// Returns STOA_MODEL_NO_NODE if there is none of that name.
uint32_t stoa__assimp_find_node(const assimp_reader *reader, const char *name);

matrix stoa__assimp_matrix(const struct aiMatrix4x4 *from);

// Has assimp parse a file that is in memory, whose extension is `kind`, and change nothing. On
// failure, fills err and returns NULL. Release the scene with aiReleaseImport.
const struct aiScene *stoa__assimp_parse(const void *bytes, size_t size, const char *kind,
                                         stoa_error *err);
