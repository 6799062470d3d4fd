// Flattens the scene's tree of nodes, parents first, under one that makes z up and x forward.
#include "import.h"

#include <stdlib.h>
#include <string.h>

typedef struct stoa__named_node {
    const struct aiNode *source;
    uint32_t node;
} named_node;

void stoa__import_matrix(const struct aiMatrix4x4 *from, mat4 to) {
    memcpy(to, from, sizeof(mat4));
    glm_mat4_transpose(to); // assimp stores rows.
}

static int32_t scene_number(const struct aiScene *scene, const char *key, int32_t otherwise) {
    const struct aiMetadata *facts = scene->mMetaData;
    for (unsigned i = 0; facts && i < facts->mNumProperties; i++)
        if (facts->mValues[i].mType == AI_INT32 && !strcmp(facts->mKeys[i].data, key))
            return *(const int32_t *)facts->mValues[i].mData;
    return otherwise;
}

// In glTF and OBJ y is up and z forward. An FBX file says which axes it uses.
static void turn_upright(const struct aiScene *scene, mat4 turn) {
    uint32_t up = (uint32_t)scene_number(scene, "UpAxis", 1) % 3;
    uint32_t front = (uint32_t)scene_number(scene, "FrontAxis", 2) % 3;
    if (front == up) front = (up + 1) % 3;
    glm_mat4_zero(turn);
    turn[0][front] = scene_number(scene, "FrontAxisSign", 1) < 0 ? -1 : 1;
    turn[2][up] = scene_number(scene, "UpAxisSign", 1) < 0 ? -1 : 1;
    glm_vec3_cross(turn[2], turn[0], turn[1]);
    turn[3][3] = 1;
    glm_mat4_transpose(turn);
}

// Bones are known only by name, and a mesh is often named after its bone: the bone comes first.
static int compare_nodes(const void *first, const void *second) {
    const named_node *a = first, *b = second;
    int order = strcmp(a->source->mName.data, b->source->mName.data);
    if (!order) order = (a->source->mNumMeshes > 0) - (b->source->mNumMeshes > 0);
    return order ? order : (a->node > b->node) - (a->node < b->node);
}

uint32_t stoa__import_find_node(const stoa__import *import, const char *name) {
    uint32_t low = 0, count = import->stored->node_count - 1;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (strcmp(import->by_name[middle].source->mName.data, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < count && !strcmp(import->by_name[low].source->mName.data, name);
    return found ? import->by_name[low].node : STOA_MODEL_NO_NODE;
}

bool stoa__import_nodes(stoa__import *import) {
    size_t room = STOA_MODEL_MAX_NODES + 1;
    const struct aiNode **sources = stoa_arena_take(&import->scratch, room, sizeof(void *));
    stoa__node *nodes = stoa_arena_take(&import->scratch, room, sizeof *nodes);
    named_node *by_name = stoa_arena_take(&import->scratch, room, sizeof *by_name);
    if (!sources || !nodes || !by_name) return stoa_fail_memory(import->err);

    turn_upright(import->scene, nodes[0].local);
    nodes[0].parent = nodes[1].parent = 0;
    sources[1] = import->scene->mRootNode;
    uint32_t count = 2;
    for (uint32_t node = 1; node < count; node++) {
        const struct aiNode *source = sources[node];
        stoa__import_matrix(&source->mTransformation, nodes[node].local);
        by_name[node - 1] = (named_node){source, node};
        if (source->mNumChildren > room - count)
            return stoa_fail(import->err, STOA_ERR_LIMIT, "it has over %d nodes",
                             STOA_MODEL_MAX_NODES);
        for (unsigned i = 0; i < source->mNumChildren; i++) {
            nodes[count].parent = node;
            sources[count++] = source->mChildren[i];
        }
    }
    qsort(by_name, count - 1, sizeof *by_name, compare_nodes);
    import->sources = sources;
    import->by_name = by_name;
    import->stored->node_count = count;
    import->stored->nodes = stoa_arena_copy(&import->stored->arena, nodes, count, sizeof *nodes);
    return import->stored->nodes || stoa_fail_memory(import->err);
}
