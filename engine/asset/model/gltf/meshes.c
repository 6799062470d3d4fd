// Lists the primitives that the scene's nodes show, with their skins and morph weights.
#include "reader.h"

typedef struct mesh_reader {
    gltf_reader *gltf;
    stoa__primitive **primitives; // By mesh: NULL until it is first shown.
    stoa__skin *skins;
} mesh_reader;

// Without inverseBindMatrices, each joint's is the identity.
static bool read_skin(gltf_reader *gltf, const json_t *from, stoa__skin *to) {
    stoa__import *import = gltf->import;
    const json_t *joints = json_object_get(from, "joints");
    stoa__rows binds;
    if (!stoa__gltf_accessor(gltf, json_object_get(from, "inverseBindMatrices"), &binds))
        return false;
    if (binds.numbers && (binds.width != 16 || binds.count < json_array_size(joints)))
        return stoa_fail(import->err, STOA_ERR_BAD_DATA, "it needs a matrix for each joint");
    *to = (stoa__skin){import->joints.count, (uint32_t)json_array_size(joints)};
    for (size_t i = 0, node; i < to->count; i++)
        if (!stoa__gltf_item(gltf, "nodes", json_array_get(joints, i), &node) ||
            !stoa__import_add_joint(import, gltf->nodes[node],
                                    binds.numbers ? stoa__matrix_of(binds.numbers + 16 * i)
                                                  : IDENTITY))
            return false;
    return true;
}

static bool find_skin(mesh_reader *reader, const json_t *number, stoa__skin *skin) {
    size_t index;
    const json_t *from = stoa__gltf_item(reader->gltf, "skins", number, &index);
    if (!from) return false;
    if (!reader->skins[index].count && !read_skin(reader->gltf, from, &reader->skins[index]))
        return stoa_fail_in(reader->gltf->import->err, "skin %zu", index);
    *skin = reader->skins[index];
    return true;
}

// A node's own win over its mesh's.
static bool read_weights(gltf_reader *gltf, const json_t *node, const json_t *mesh,
                         stoa__rows *rows) {
    const json_t *holder = json_object_get(node, "weights") ? node : mesh;
    size_t count = json_array_size(json_object_get(holder, "weights"));
    float *numbers = stoa__gltf_take(gltf, count, sizeof *numbers);
    *rows = (stoa__rows){numbers, 1, (uint32_t)count};
    return numbers && stoa__gltf_numbers(gltf, holder, "weights", numbers, count);
}

static bool show_mesh(mesh_reader *reader, const json_t *node, uint32_t number) {
    gltf_reader *gltf = reader->gltf;
    size_t index;
    const json_t *mesh = stoa__gltf_item(gltf, "meshes", json_object_get(node, "mesh"), &index);
    const json_t *list = json_object_get(mesh, "primitives"), *skin = json_object_get(node, "skin");
    stoa__instance shown = {.node = number};
    if (!mesh || (skin && !find_skin(reader, skin, &shown.skin)) ||
        !read_weights(gltf, node, mesh, &shown.weights) ||
        !stoa__gltf_charge(gltf, json_array_size(list), sizeof shown))
        return false;
    stoa__primitive **primitives = &reader->primitives[index];
    bool is_new = !*primitives;
    if (is_new) *primitives = stoa__gltf_take(gltf, json_array_size(list), sizeof **primitives);
    for (size_t i = 0; *primitives && i < json_array_size(list); i++) {
        if (is_new && !stoa__gltf_primitive(gltf, json_array_get(list, i), &(*primitives)[i]))
            return stoa_fail_in(gltf->import->err, "mesh %zu, primitive %zu", index, i);
        shown.primitive = &(*primitives)[i];
        if (!stoa__import_add_instance(gltf->import, shown)) return false;
    }
    return *primitives;
}

// Marks the nodes of the default scene, or else of the first. With no scene, all are shown.
static bool mark_scene(gltf_reader *gltf, bool *shown) {
    const stoa__stored_model *stored = gltf->import->stored;
    const json_t *scenes = json_object_get(gltf->root, "scenes");
    const json_t *number = json_object_get(gltf->root, "scene");
    const json_t *scene =
        number ? stoa__gltf_item(gltf, "scenes", number, NULL) : json_array_get(scenes, 0);
    if (number && !scene) return false;
    if (json_array_size(scenes) > 1) stoa__import_leave_out(gltf->import, "other scenes");
    shown[0] = !scene;
    const json_t *roots = json_object_get(scene, "nodes");
    for (size_t i = 0, node; i < json_array_size(roots); i++) {
        if (!stoa__gltf_item(gltf, "nodes", json_array_get(roots, i), &node))
            return stoa_fail_in(gltf->import->err, "its scene");
        shown[gltf->nodes[node]] = true;
    }
    for (uint32_t i = 1; i < stored->node_count; i++) shown[i] |= shown[stored->nodes[i].parent];
    return true;
}

bool stoa__gltf_meshes(gltf_reader *gltf) {
    mesh_reader reader = {gltf, stoa__gltf_take_for(gltf, "meshes", sizeof(void *)),
                          stoa__gltf_take_for(gltf, "skins", sizeof *reader.skins)};
    bool *shown = stoa__gltf_take(gltf, gltf->import->stored->node_count, sizeof *shown);
    if (!reader.primitives || !reader.skins || !shown || !mark_scene(gltf, shown)) return false;
    const json_t *nodes = json_object_get(gltf->root, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *node = json_array_get(nodes, i);
        if (shown[gltf->nodes[i]] && json_object_get(node, "mesh") &&
            !show_mesh(&reader, node, gltf->nodes[i]))
            return stoa_fail_in(gltf->import->err, "node %zu", i);
    }
    return true;
}
