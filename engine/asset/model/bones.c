// Finds bones by name, and places one without posing the rest. Bone n is node n + 1.
#include "storage.h"

#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

enum {
    MAX_PATH_BYTES = 256
};

// Whether the path's last part names the node, and each part before it some ancestor.
static bool is_at_path(const stoa__node *nodes, uint32_t node, const char *path) {
    char rest[MAX_PATH_BYTES];
    snprintf(rest, sizeof rest, "%s", path);
    for (bool is_last = true; node; node = nodes[node].parent, is_last = false) {
        char *slash = strrchr(rest, '/');
        if (stoa_same_name(nodes[node].name, slash ? slash + 1 : rest)) {
            if (!slash) return true;
            *slash = '\0';
        } else if (is_last) {
            break;
        }
    }
    return false;
}

uint32_t stoa_model_find_bone(const stoa_model *model, const char *name) {
    const stoa__stored_model *stored = (const stoa__stored_model *)model;
    bool is_path = strchr(name, '/');
    uint32_t found = STOA_MODEL_NO_BONE;
    for (uint32_t node = 1; node < stored->node_count; node++) {
        if (!stoa_same_name(stored->nodes[node].name, name) &&
            !(is_path && is_at_path(stored->nodes, node, name)))
            continue;
        // A mesh is often named after its bone.
        if (!stored->nodes[node].has_mesh) return node - 1;
        if (found == STOA_MODEL_NO_BONE) found = node - 1;
    }
    return found;
}

const char *stoa_model_bone_name(const stoa_model *model, uint32_t bone) {
    const stoa__stored_model *stored = (const stoa__stored_model *)model;
    return (uint64_t)bone + 1 < stored->node_count ? stored->nodes[bone + 1].name : NULL;
}

static matrix place_node(const stoa__mix *mix, uint32_t node) {
    matrix placed = stoa__sample_node(mix, node);
    while (node) {
        node = mix->stored->nodes[node].parent;
        matrix above = stoa__sample_node(mix, node);
        placed = product(&above, &placed);
    }
    return placed;
}

static matrix rotation_of(const matrix *placed) {
    vec4 turn = stoa__decompose(placed).parts[STOA__ROTATION];
    return stoa__compose(&(trs){{[STOA__ROTATION] = turn, [STOA__SCALE] = {1, 1, 1, 0}}});
}

stoa_model_transform stoa_model_place_bone(const stoa_model *model, uint32_t bone,
                                           const stoa_model_layer *layers, uint32_t count) {
    const stoa__stored_model *stored = (const stoa__stored_model *)model;
    matrix moved = IDENTITY;
    if (stoa_model_bone_name(model, bone)) {
        matrix now = place_node(&(stoa__mix){stored, layers, count}, bone + 1);
        matrix rest = place_node(&(stoa__mix){.stored = stored}, bone + 1);
        matrix turn = rotation_of(&now), turn_at_rest = rotation_of(&rest);
        matrix undo = stoa__transpose(&turn_at_rest);
        moved = product(&turn, &undo);
        if (isfinite(dot(now.columns[3], now.columns[3]))) moved.columns[3] = now.columns[3];
    }
    const vec4 *c = moved.columns;
    return (stoa_model_transform){.origin = vec3_of(c[3]),
                                  .axes = {vec3_of(c[0]), vec3_of(c[1]), vec3_of(c[2])}};
}

stoa_vec3 stoa_model_transform_direction(const stoa_model_transform *by, stoa_vec3 direction) {
    matrix turn = {{vec4_of(by->axes[0]), vec4_of(by->axes[1]), vec4_of(by->axes[2]), {0}}};
    return vec3_of(times_direction(&turn, vec4_of(direction)));
}

stoa_vec3 stoa_model_transform_point(const stoa_model_transform *by, stoa_vec3 point) {
    return vec3_of(vec4_of(stoa_model_transform_direction(by, point)) + vec4_of(by->origin));
}
