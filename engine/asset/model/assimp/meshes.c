// Describes each of the scene's meshes as a primitive, and lists the nodes that show it.
#include "reader.h"

typedef struct described_mesh {
    stoa__primitive primitive;
    stoa__skin skin;
} described_mesh;

static bool read_bones(assimp_reader *reader, const struct aiMesh *mesh, described_mesh *to) {
    stoa__import *import = reader->import;
    stoa__influences *influences =
        stoa_arena_zeroed(&import->scratch, mesh->mNumVertices, sizeof *influences);
    if (!influences) return stoa_fail_memory(import->err);
    to->primitive.influences = influences;
    to->skin.first = import->joints.count;
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        uint32_t node = stoa__assimp_find_node(reader, bone->mName.data);
        if (node == STOA_MODEL_NO_NODE) {
            stoa__import_warn(import, "bone %s is not in the scene", bone->mName.data);
            continue;
        }
        if (!stoa__import_add_joint(import, node, stoa__assimp_matrix(&bone->mOffsetMatrix)))
            return false;
        for (unsigned w = 0; w < bone->mNumWeights; w++)
            if (bone->mWeights[w].mVertexId < mesh->mNumVertices)
                stoa__add_influence(import, &influences[bone->mWeights[w].mVertexId],
                                    to->skin.count, bone->mWeights[w].mWeight);
        to->skin.count++;
    }
    return true;
}

static bool describe(assimp_reader *reader, const struct aiMesh *mesh, described_mesh *to) {
    stoa__import *import = reader->import;
    const stoa__material *material = &reader->materials[mesh->mMaterialIndex];
    uint32_t count = mesh->mNumVertices;
    uint32_t set = material->uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? material->uv_set : 0;
    uint32_t *corners = stoa_arena_take(&import->scratch, mesh->mNumFaces, 3 * sizeof *corners);
    if (!corners) return stoa_fail_memory(import->err);
    to->primitive = (stoa__primitive){.positions = {(const float *)mesh->mVertices, count, 3},
                                      .normals = {(const float *)mesh->mNormals, count, 3},
                                      .uvs = {(const float *)mesh->mTextureCoords[set], count, 3},
                                      .colors = {(const float *)mesh->mColors[0], count, 4},
                                      .corners = corners,
                                      .material = material};
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices == 3)
            memcpy(corners + 3 * (size_t)to->primitive.triangle_count++, mesh->mFaces[i].mIndices,
                   3 * sizeof *corners);
    if (to->primitive.triangle_count < mesh->mNumFaces)
        stoa__import_warn(import, "lines and points are not drawn");
    if (mesh->mNumAnimMeshes) stoa__import_warn(import, "an FBX's morph targets are not played");
    return !mesh->mNumBones || read_bones(reader, mesh, to);
}

bool stoa__assimp_meshes(assimp_reader *reader) {
    stoa__import *import = reader->import;
    const struct aiScene *scene = reader->scene;
    described_mesh *meshes = stoa_arena_zeroed(&import->scratch, scene->mNumMeshes, sizeof *meshes);
    if (!meshes) return stoa_fail_memory(import->err);
    if (scene->mNumLights) stoa__import_leave_out(import, "lights");
    for (uint32_t node = 1; node < import->stored->node_count; node++) {
        for (unsigned i = 0; i < reader->sources[node]->mNumMeshes; i++) {
            unsigned index = reader->sources[node]->mMeshes[i];
            described_mesh *mesh = &meshes[index];
            if (!mesh->primitive.material && !describe(reader, scene->mMeshes[index], mesh))
                return false;
            stoa__instance shown = {
                .primitive = &mesh->primitive, .node = node, .skin = mesh->skin};
            if (!stoa__import_add_instance(import, shown)) return false;
        }
    }
    return true;
}
