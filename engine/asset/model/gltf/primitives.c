// The vertices and triangles of one primitive.
#include "reader.h"

#include <stdio.h>

enum {
    TRIANGLES = 4,
    TRIANGLE_STRIP,
    TRIANGLE_FAN,
    MAX_JOINT_SETS = 8,
};

// The rows are empty if there is no such attribute.
static bool read_attribute(gltf_reader *reader, const json_t *attributes, const char *name,
                           const stoa__primitive *of, stoa__rows *rows) {
    if (!stoa__gltf_accessor(reader, json_object_get(attributes, name), rows)) return false;
    return !rows->numbers || rows->count >= of->positions.count ||
           stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "it has %u of %s for %u vertices",
                     rows->count, name, of->positions.count);
}

static bool read_set(gltf_reader *reader, const json_t *attributes, const char *kind, uint32_t set,
                     const stoa__primitive *of, stoa__rows *rows) {
    char name[32];
    snprintf(name, sizeof name, "%s_%u", kind, set);
    return read_attribute(reader, attributes, name, of, rows);
}

static bool read_influences(gltf_reader *reader, const json_t *attributes, stoa__primitive *to) {
    stoa__influences *influences = NULL;
    for (uint32_t set = 0; set < MAX_JOINT_SETS; set++) {
        stoa__rows joints, weights;
        if (!read_set(reader, attributes, "JOINTS", set, to, &joints) ||
            !read_set(reader, attributes, "WEIGHTS", set, to, &weights))
            return false;
        if (!joints.numbers || joints.width != weights.width) break;
        if (!influences)
            to->influences = influences =
                stoa__gltf_take(reader, to->positions.count, sizeof *influences);
        if (!influences) return false;
        for (size_t i = 0; i < (size_t)to->positions.count * joints.width; i++)
            if (joints.numbers[i] >= 0 && joints.numbers[i] < STOA_MODEL_MAX_JOINTS)
                stoa__add_influence(reader->import, &influences[i / joints.width],
                                    (uint32_t)joints.numbers[i], weights.numbers[i]);
    }
    return true;
}

static bool read_targets(gltf_reader *reader, const json_t *list, stoa__primitive *to) {
    stoa__target *targets = stoa__gltf_take(reader, json_array_size(list), sizeof *targets);
    to->targets = targets;
    to->target_count = (uint32_t)json_array_size(list);
    for (uint32_t i = 0; targets && i < to->target_count; i++) {
        const json_t *from = json_array_get(list, i);
        if (!read_attribute(reader, from, "POSITION", to, &targets[i].positions) ||
            !read_attribute(reader, from, "NORMAL", to, &targets[i].normals))
            return stoa_fail_in(reader->import->err, "target %u", i);
        if (json_object_get(from, "COLOR_0") || json_object_get(from, "TEXCOORD_0") ||
            json_object_get(from, "TEXCOORD_1"))
            stoa__import_leave_out(reader->import, "morphed colours and texture coordinates");
    }
    return targets;
}

// Where a corner of a triangle comes in the list of indices.
static size_t place_of(size_t mode, size_t triangle, size_t corner) {
    if (mode == TRIANGLES) return 3 * triangle + corner;
    if (mode == TRIANGLE_FAN) return corner == 2 ? 0 : triangle + corner + 1;
    return triangle + (corner && triangle % 2 ? 3 - corner : corner);
}

static bool read_triangles(gltf_reader *reader, const json_t *from, size_t mode,
                           stoa__primitive *to) {
    stoa__rows indices;
    if (!stoa__gltf_accessor(reader, json_object_get(from, "indices"), &indices)) return false;
    size_t listed = indices.numbers ? indices.count : to->positions.count;
    size_t count = mode == TRIANGLES ? listed / 3 : listed > 2 ? listed - 2 : 0;
    uint32_t *corners = stoa__gltf_take(reader, count, 3 * sizeof *corners);
    to->corners = corners;
    for (size_t triangle = 0; corners && triangle < count; triangle++) {
        bool is_whole = true;
        for (size_t i = 0; i < 3; i++) {
            size_t place = place_of(mode, triangle, i);
            double index = indices.numbers ? indices.numbers[place] : (double)place;
            is_whole &= index >= 0 && index < to->positions.count;
            if (is_whole) corners[3 * (size_t)to->triangle_count + i] = (uint32_t)index;
        }
        to->triangle_count += is_whole;
    }
    if (corners && to->triangle_count < count)
        stoa__import_warn(reader->import, "triangles with an index past the vertices are left out");
    return corners;
}

bool stoa__gltf_primitive(gltf_reader *reader, const json_t *from, stoa__primitive *to) {
    const json_t *attributes = json_object_get(from, "attributes");
    const json_t *draco = gltf_extension(from, "KHR_draco_mesh_compression");
    size_t mode = TRIANGLES;
    if (!stoa__gltf_size(reader, from, "mode", &mode)) return false;
    if (mode < TRIANGLES || mode > TRIANGLE_FAN) {
        stoa__import_warn(reader->import, "lines and points are not drawn");
        return true;
    }
    if (!json_object_get(attributes, "POSITION")) return true;
    to->material = stoa__gltf_material(reader, json_object_get(from, "material"));
    if (!to->material || (draco && !stoa__gltf_decompress(reader, from, draco)) ||
        !stoa__gltf_accessor(reader, json_object_get(attributes, "POSITION"), &to->positions) ||
        !read_attribute(reader, attributes, "NORMAL", to, &to->normals) ||
        !read_attribute(reader, attributes, "COLOR_0", to, &to->colors) ||
        !read_set(reader, attributes, "TEXCOORD", to->material->uv_set, to, &to->uvs))
        return false;
    if (to->material->texture.color.name && !to->uvs.numbers)
        stoa__import_warn(reader->import, "a mesh lacks TEXCOORD_%u, which its texture needs",
                          to->material->uv_set);
    return read_influences(reader, attributes, to) &&
           read_targets(reader, json_object_get(from, "targets"), to) &&
           read_triangles(reader, from, mode, to);
}
