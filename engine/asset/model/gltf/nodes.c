// Numbers the nodes so that parents come first. Nothing refers to one by its name.
#include "reader.h"

// Fills in each node's parent, plus 1.
static bool find_parents(gltf_reader *reader, const json_t *nodes, size_t *above) {
    stoa_error *err = reader->import->err;
    for (size_t node = 0; node < json_array_size(nodes); node++) {
        const json_t *children = json_object_get(json_array_get(nodes, node), "children");
        for (size_t i = 0, child; i < json_array_size(children); i++) {
            if (!stoa__gltf_item(reader, "nodes", json_array_get(children, i), &child))
                return stoa_fail_in(err, "node %zu", node);
            if (above[child])
                return stoa_fail(err, STOA_ERR_BAD_DATA, "node %zu must have only one parent",
                                 child);
            above[child] = node + 1;
        }
    }
    for (size_t node = 0; node < json_array_size(nodes); node++)
        for (size_t depth = 1, at = above[node]; at; at = above[at - 1])
            if (++depth > STOA_MODEL_MAX_DEPTH)
                return stoa_fail(err, STOA_ERR_LIMIT,
                                 "node %zu is inside itself, or over %d nodes deep", node,
                                 STOA_MODEL_MAX_DEPTH);
    return true;
}

// Gives a node the next number, after its ancestors. `above` is its index plus 1, or 0 for none.
static uint32_t number_of(gltf_reader *reader, const size_t *parents, size_t above,
                          uint32_t *last) {
    if (!above) return 0;
    uint32_t *number = &reader->nodes[above - 1];
    if (!*number) {
        uint32_t parent = number_of(reader, parents, parents[above - 1], last);
        *number = ++*last;
        reader->import->stored->nodes[*number].parent = parent;
    }
    return *number;
}

static bool read_node(gltf_reader *reader, const json_t *from, size_t index, stoa__node *to) {
    float numbers[16] = {0}, parts[STOA__WEIGHTS][4] = {{0}, {0, 0, 0, 1}, {1, 1, 1, 0}};
    if (!stoa__gltf_numbers(reader, from, "matrix", numbers, 16) ||
        !stoa__gltf_numbers(reader, from, "translation", parts[STOA__TRANSLATION], 3) ||
        !stoa__gltf_numbers(reader, from, "rotation", parts[STOA__ROTATION], 4) ||
        !stoa__gltf_numbers(reader, from, "scale", parts[STOA__SCALE], 3))
        return false;
    if (json_object_get(from, "matrix")) {
        to->local = stoa__matrix_of(numbers);
        to->rest = stoa__decompose(&to->local);
    } else {
        memcpy(to->rest.parts, parts, sizeof parts);
        to->local = stoa__compose(&to->rest);
    }
    stoa_arena *arena = &reader->import->stored->arena;
    const char *name = gltf_text(from, "name");
    to->name =
        *name ? stoa_arena_print(arena, "%s", name) : stoa_arena_print(arena, "node%zu", index);
    return to->name || stoa_fail_memory(reader->import->err);
}

bool stoa__gltf_nodes(gltf_reader *reader) {
    stoa__import *import = reader->import;
    const json_t *nodes = json_object_get(reader->root, "nodes");
    size_t count = json_array_size(nodes);
    if (!stoa__import_begin_nodes(import, count, (vec4){0, 1, 0, 0}, (vec4){0, 0, 1, 0}))
        return false;
    size_t *parents = stoa__gltf_take(reader, count, sizeof *parents);
    reader->nodes = stoa__gltf_take(reader, count, sizeof *reader->nodes);
    if (!parents || !reader->nodes || !find_parents(reader, nodes, parents)) return false;
    uint32_t last = 0;
    for (size_t i = 0; i < count; i++) {
        stoa__node *to = &import->stored->nodes[number_of(reader, parents, i + 1, &last)];
        if (!read_node(reader, json_array_get(nodes, i), i, to))
            return stoa_fail_in(import->err, "node %zu", i);
    }
    return true;
}
