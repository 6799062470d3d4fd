// Refuses the glTF files that would crash assimp 5.2, or keep it busy for ever. It finds the other
// faults by itself.
#include "import.h"

#include <jansson.h>

#include <string.h>

enum {
    GLB_LENGTH_OFFSET = 12, // Of the length of the JSON chunk.
    GLB_TEXT_OFFSET = 20,
};

static bool check_tree(stoa__import *import, const json_t *nodes) {
    size_t count = json_array_size(nodes);
    if (count > STOA_MODEL_MAX_NODES)
        return stoa_fail(import->err, STOA_ERR_LIMIT, "it has over %d nodes", STOA_MODEL_MAX_NODES);
    size_t *above =
        stoa_arena_zeroed(&import->scratch, count, sizeof *above); // The parent, plus 1.
    if (!above) return stoa_fail_memory(import->err);
    for (size_t node = 0; node < count; node++) {
        const json_t *children = json_object_get(json_array_get(nodes, node), "children");
        for (size_t i = 0; i < json_array_size(children); i++) {
            double child = json_number_value(json_array_get(children, i));
            if (child < 0 || child >= (double)count || above[(size_t)child])
                return stoa_fail(import->err, STOA_ERR_BAD_DATA,
                                 "node %zu: its child %g must exist, and have one parent", node,
                                 child);
            above[(size_t)child] = node + 1;
        }
    }
    for (size_t node = 0; node < count; node++)
        for (size_t depth = 1, at = above[node]; at; at = above[at - 1])
            if (++depth > STOA_MODEL_MAX_DEPTH)
                return stoa_fail(import->err, STOA_ERR_LIMIT,
                                 "node %zu is inside itself, or over %d nodes deep", node,
                                 STOA_MODEL_MAX_DEPTH);
    return true;
}

static bool check_skins(stoa__import *import, const json_t *skins) {
    for (size_t i = 0; i < json_array_size(skins); i++)
        if (!json_is_number(json_object_get(json_array_get(skins, i), "inverseBindMatrices")))
            return stoa_fail(import->err, STOA_ERR_UNSUPPORTED,
                             "skin %zu has no inverseBindMatrices", i);
    return true;
}

static bool is_pair_or_absent(const json_t *value) {
    return !value || (json_array_size(value) == 2 && json_is_number(json_array_get(value, 0)) &&
                      json_is_number(json_array_get(value, 1)));
}

static bool transforms_are_whole(json_t *object) {
    const json_t *transform = json_object_get(object, "KHR_texture_transform");
    bool whole = is_pair_or_absent(json_object_get(transform, "offset")) &&
                 is_pair_or_absent(json_object_get(transform, "scale"));
    const char *key;
    json_t *member;
    json_object_foreach(object, key, member) whole &= transforms_are_whole(member);
    return whole;
}

static bool check_materials(stoa__import *import, const json_t *materials) {
    for (size_t i = 0; i < json_array_size(materials); i++)
        if (!transforms_are_whole(json_array_get(materials, i)))
            return stoa_fail(import->err, STOA_ERR_BAD_DATA,
                             "material %zu: a texture's offset and scale are two numbers each", i);
    return true;
}

bool stoa__import_check_gltf(stoa__import *import, const char *bytes, size_t size) {
    if (size >= GLB_TEXT_OFFSET && !memcmp(bytes, "glTF", 4)) {
        uint32_t length;
        memcpy(&length, bytes + GLB_LENGTH_OFFSET, sizeof length);
        if (length > size - GLB_TEXT_OFFSET)
            return stoa_fail(import->err, STOA_ERR_BAD_DATA, "the file is cut short");
        bytes += GLB_TEXT_OFFSET;
        size = length;
    }
    json_error_t problem;
    json_t *root = json_loadb(
        bytes, size, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &problem);
    if (!root)
        return stoa_fail(import->err, STOA_ERR_BAD_DATA, "line %d, column %d of its JSON: %s",
                         problem.line, problem.column, problem.text);
    bool sound = check_tree(import, json_object_get(root, "nodes")) &&
                 check_skins(import, json_object_get(root, "skins")) &&
                 check_materials(import, json_object_get(root, "materials"));
    json_decref(root);
    return sound;
}
