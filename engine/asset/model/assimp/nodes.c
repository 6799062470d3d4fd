// Flattens the scene's tree of nodes, parents first.
#include "reader.h"

typedef struct named_node {
    const struct aiNode *source;
    uint32_t node;
} named_node;

matrix stoa__assimp_matrix(const struct aiMatrix4x4 *from) {
    return (matrix){{{from->a1, from->b1, from->c1, 0},
                     {from->a2, from->b2, from->c2, 0},
                     {from->a3, from->b3, from->c3, 0},
                     {from->a4, from->b4, from->c4, 0}}};
}

static int32_t scene_number(const struct aiScene *scene, const char *key, int32_t otherwise) {
    const struct aiMetadata *facts = scene->mMetaData;
    for (unsigned i = 0; facts && i < facts->mNumProperties; i++)
        if (facts->mValues[i].mType == AI_INT32 && !strcmp(facts->mKeys[i].data, key))
            return *(const int32_t *)facts->mValues[i].mData;
    return otherwise;
}

// In glTF and OBJ y is up and z forward. An FBX file says which axes it uses.
static bool begin_nodes(assimp_reader *reader, size_t count) {
    const struct aiScene *scene = reader->scene;
    uint32_t up_axis = (uint32_t)scene_number(scene, "UpAxis", 1) % 3;
    uint32_t front_axis = (uint32_t)scene_number(scene, "FrontAxis", 2) % 3;
    if (front_axis == up_axis) front_axis = (up_axis + 1) % 3;
    vec4 up = {0}, forward = {0};
    up[up_axis] = scene_number(scene, "UpAxisSign", 1) < 0 ? -1 : 1;
    forward[front_axis] = scene_number(scene, "FrontAxisSign", 1) < 0 ? -1 : 1;
    return stoa__import_begin_nodes(reader->import, count, up, forward);
}

// Bones are known only by name, and a mesh is often named after its bone: the bone comes first.
static int compare_nodes(const void *first, const void *second) {
    const named_node *a = first, *b = second;
    int order = strcmp(a->source->mName.data, b->source->mName.data);
    if (!order) order = (a->source->mNumMeshes > 0) - (b->source->mNumMeshes > 0);
    return order ? order : (a->node > b->node) - (a->node < b->node);
}

uint32_t stoa__assimp_find_node(const assimp_reader *reader, const char *name) {
    uint32_t low = 0, count = reader->import->stored->node_count - 1;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (strcmp(reader->by_name[middle].source->mName.data, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < count && !strcmp(reader->by_name[low].source->mName.data, name);
    return found ? reader->by_name[low].node : STOA_MODEL_NO_NODE;
}

// Lists the nodes from 1, and returns how many there are. It stops at one past the limit.
static uint32_t list_nodes(const struct aiNode *root, const struct aiNode **sources) {
    uint32_t count = 1;
    sources[count] = root;
    for (uint32_t node = 1; node <= count; node++)
        for (unsigned i = 0; i < sources[node]->mNumChildren && count <= STOA_MODEL_MAX_NODES; i++)
            sources[++count] = sources[node]->mChildren[i];
    return count;
}

bool stoa__assimp_nodes(assimp_reader *reader) {
    stoa__import *import = reader->import;
    size_t room = STOA_MODEL_MAX_NODES + 2;
    reader->sources = stoa_arena_take(&import->scratch, room, sizeof(void *));
    reader->by_name = stoa_arena_take(&import->scratch, room, sizeof *reader->by_name);
    if (!reader->sources || !reader->by_name) return stoa_fail_memory(import->err);
    uint32_t count = list_nodes(reader->scene->mRootNode, reader->sources);
    if (!begin_nodes(reader, count)) return false;
    stoa__node *nodes = import->stored->nodes;
    for (uint32_t node = 1, child = 2; node <= count; node++) {
        const struct aiNode *source = reader->sources[node];
        nodes[node].local = stoa__assimp_matrix(&source->mTransformation);
        nodes[node].rest = stoa__decompose(&nodes[node].local);
        nodes[node].name = stoa_arena_print(&import->stored->arena, "%s", source->mName.data);
        if (!nodes[node].name) return stoa_fail_memory(import->err);
        for (unsigned i = 0; i < source->mNumChildren; i++) nodes[child++].parent = node;
        reader->by_name[node - 1] = (named_node){source, node};
    }
    qsort(reader->by_name, count, sizeof *reader->by_name, compare_nodes);
    return true;
}
