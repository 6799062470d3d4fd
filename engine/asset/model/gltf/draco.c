// Draco's compression. assimp has the decoder, so it is given a GLB of just the one primitive.
#include "reader.h"

#include "model/assimp/reader.h"

#include <assimp/cimport.h>

#include <stdio.h>

#define MAX_VERTICES 65536

// assimp hands back colours as they are, so every attribute but the positions goes as a colour.
typedef struct attribute {
    size_t accessor; // The file's.
    uint32_t width;
    float full; // What stands for 1, if its whole numbers are normalized.
} attribute;

typedef struct request {
    json_t *accessors, *attributes, *ids;              // For the GLB.
    attribute wanted[1 + AI_MAX_NUMBER_OF_COLOR_SETS]; // The positions come first.
    size_t count;
} request;

static json_int_t whole(const json_t *number) {
    return (json_int_t)fmin(fabs(json_number_value(number)), INT32_MAX);
}

static bool ask_for(gltf_reader *reader, const json_t *number, const json_t *id, request *to) {
    attribute *made = &to->wanted[to->count];
    const json_t *accessor = stoa__gltf_item(reader, "accessors", number, &made->accessor);
    if (!accessor) return false;
    made->width = stoa__gltf_width(accessor);
    made->full = !json_is_true(json_object_get(accessor, "normalized"))            ? 1
                 : gltf_number(accessor, "componentType", 0) == GLTF_UNSIGNED_BYTE ? UINT8_MAX
                                                                                   : UINT16_MAX;
    char name[32] = "POSITION";
    if (to->count) snprintf(name, sizeof name, "COLOR_%zu", to->count - 1);
    json_array_append_new(to->accessors,
                          json_pack("{s:i, s:I, s:s}", "componentType", GLTF_FLOAT, "count",
                                    whole(json_object_get(accessor, "count")), "type",
                                    gltf_text(accessor, "type")));
    json_object_set_new(to->attributes, name, json_integer((json_int_t)++to->count));
    json_object_set_new(to->ids, name, json_integer(whole(id)));
    // assimp 5.2 loses indices of 32 bits.
    if (gltf_number(accessor, "count", 0) > MAX_VERTICES)
        return stoa_fail(reader->import->err, STOA_ERR_LIMIT,
                         "with Draco it may have only %d vertices", MAX_VERTICES);
    return (made->width >= 2 && made->width <= 4) ||
           stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "an attribute is not a vector");
}

static bool ask_for_all(gltf_reader *reader, const json_t *primitive, const json_t *draco,
                        request *to) {
    static const char *const names[] = {"POSITION",   "NORMAL",   "TEXCOORD_0",
                                        "TEXCOORD_1", "COLOR_0",  "JOINTS_0",
                                        "WEIGHTS_0",  "JOINTS_1", "WEIGHTS_1"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const json_t *id = json_object_get(json_object_get(draco, "attributes"), names[i]);
        const json_t *number = json_object_get(json_object_get(primitive, "attributes"), names[i]);
        if ((!i || (id && number)) && !ask_for(reader, number, id, to)) return false;
    }
    return true;
}

static const struct aiScene *decode(gltf_reader *reader, const request *asked, gltf_bytes packed) {
    static const char name[] = "KHR_draco_mesh_compression";
    json_t *root =
        json_pack("{s:{s:s}, s:[s], s:i, s:[{s:[i]}], s:[{s:i}], s:[{s:I}], s:[{s:i, s:I}], s:O,"
                  "s:[{s:[{s:O, s:i, s:{s:{s:i, s:O}}}]}]}",
                  "asset", "version", "2.0", "extensionsUsed", name, "scene", 0, "scenes", "nodes",
                  0, "nodes", "mesh", 0, "buffers", "byteLength", (json_int_t)packed.size,
                  "bufferViews", "buffer", 0, "byteLength", (json_int_t)packed.size, "accessors",
                  asked->accessors, "meshes", "primitives", "attributes", asked->attributes,
                  "indices", 0, "extensions", name, "bufferView", 0, "attributes", asked->ids);
    uint32_t text_size = (uint32_t)(json_dumpb(root, NULL, 0, JSON_COMPACT) + 3) / 4 * 4;
    uint32_t head[] = {0, 2, 0, text_size, 0}, middle[] = {(uint32_t)packed.size, 0};
    size_t size = sizeof head + text_size + sizeof middle + packed.size;
    head[2] = (uint32_t)size;
    memcpy(&head[0], "glTF", 4), memcpy(&head[4], "JSON", 4), memcpy(&middle[1], "BIN", 4);
    char *file = stoa__gltf_take(reader, size, 1);
    if (file) {
        char *text = memset(mempcpy(file, head, sizeof head), ' ', text_size);
        json_dumpb(root, text, text_size, JSON_COMPACT);
        memcpy(mempcpy(text + text_size, middle, sizeof middle), packed.data, packed.size);
    }
    json_decref(root);
    return file ? stoa__assimp_parse(file, size, "glb", reader->import->err) : NULL;
}

static bool keep_attribute(gltf_reader *reader, const attribute *wanted, stoa__rows from) {
    float *numbers = stoa__gltf_take(reader, from.count, wanted->width * sizeof *numbers), most = 0;
    if (!numbers) return false;
    size_t count =
        from.numbers && wanted->width <= from.width ? (size_t)from.count * wanted->width : 0;
    for (size_t i = 0; i < count; i++) {
        numbers[i] = from.numbers[i / wanted->width * from.width + i % wanted->width];
        most = fmaxf(most, numbers[i]);
    }
    // The decoder divides them only if the encoder marked them as normalized.
    for (size_t i = 0; most > 1 && i < count; i++) numbers[i] /= wanted->full;
    reader->accessors[wanted->accessor] = (stoa__rows){numbers, from.count, wanted->width};
    return true;
}

static bool keep_mesh(gltf_reader *reader, const request *asked, const struct aiMesh *mesh,
                      size_t indices) {
    if (mesh->mNumVertices > MAX_VERTICES || mesh->mPrimitiveTypes != aiPrimitiveType_TRIANGLE)
        return stoa_fail(reader->import->err, STOA_ERR_BAD_DATA,
                         "its Draco data are not as its accessors say");
    for (size_t i = 0; i < asked->count; i++) {
        const void *numbers = i ? (void *)mesh->mColors[i - 1] : (void *)mesh->mVertices;
        if (!keep_attribute(reader, &asked->wanted[i],
                            (stoa__rows){numbers, mesh->mNumVertices, i ? 4 : 3}))
            return false;
    }
    float *corners = stoa__gltf_take(reader, mesh->mNumFaces, 3 * sizeof *corners);
    for (size_t face = 0; corners && face < mesh->mNumFaces; face++)
        for (size_t i = 0; i < 3; i++)
            corners[3 * face + i] = (float)mesh->mFaces[face].mIndices[i];
    reader->accessors[indices] = (stoa__rows){corners, 3 * mesh->mNumFaces, 1};
    return corners;
}

bool stoa__gltf_decompress(gltf_reader *reader, const json_t *primitive, const json_t *draco) {
    size_t index;
    gltf_bytes packed;
    const json_t *indices =
        stoa__gltf_item(reader, "accessors", json_object_get(primitive, "indices"), &index);
    if (!indices ||
        !stoa__gltf_view(reader, json_object_get(draco, "bufferView"), &packed, &(size_t){0}))
        return false;
    request asked = {
        .accessors = json_pack("[{s:i, s:I, s:s}]", "componentType", GLTF_UNSIGNED_SHORT, "count",
                               whole(json_object_get(indices, "count")), "type", "SCALAR"),
        .attributes = json_object(),
        .ids = json_object()};
    const struct aiScene *scene =
        ask_for_all(reader, primitive, draco, &asked) ? decode(reader, &asked, packed) : NULL;
    bool kept = scene && keep_mesh(reader, &asked, scene->mMeshes[0], index);
    aiReleaseImport(scene);
    json_decref(asked.accessors);
    json_decref(asked.attributes);
    json_decref(asked.ids);
    return kept;
}
