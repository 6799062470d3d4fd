// Opens a glTF or a GLB, and reads the plain members of its JSON.
#include "reader.h"

typedef struct glb_chunk {
    uint32_t size;
    char kind[4];
} glb_chunk;

enum {
    GLB_HEADER_SIZE = 12
};

static bool is_whole(const json_t *value) {
    double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number <= UINT32_MAX && number == floor(number);
}

const json_t *stoa__gltf_item(gltf_reader *reader, const char *list, const json_t *number,
                              size_t *index) {
    size_t at = is_whole(number) ? (size_t)json_number_value(number) : SIZE_MAX;
    const json_t *item = json_array_get(json_object_get(reader->root, list), at);
    if (index) *index = at;
    if (json_is_object(item)) return item;
    if (json_is_number(number))
        stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "the file's %s have no number %g", list,
                  json_number_value(number));
    else
        stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "it needs the number of one of the %s",
                  list);
    return NULL;
}

bool stoa__gltf_charge(gltf_reader *reader, size_t count, size_t size) {
    if (count > (STOA_MODEL_MAX_UNPACKED_BYTES - reader->unpacked) / size)
        return stoa_fail(reader->import->err, STOA_ERR_LIMIT, "it unpacks to over %d MiB",
                         STOA_MODEL_MAX_UNPACKED_BYTES >> 20);
    reader->unpacked += count * size;
    return true;
}

void *stoa__gltf_take(gltf_reader *reader, size_t count, size_t size) {
    if (!stoa__gltf_charge(reader, count, size)) return NULL;
    void *room = stoa_arena_zeroed(&reader->import->scratch, count, size);
    if (!room) stoa_fail_memory(reader->import->err);
    return room;
}

void *stoa__gltf_take_for(gltf_reader *reader, const char *list, size_t size) {
    return stoa__gltf_take(reader, json_array_size(json_object_get(reader->root, list)), size);
}

bool stoa__gltf_size(gltf_reader *reader, const json_t *object, const char *key, size_t *value) {
    const json_t *given = json_object_get(object, key);
    if (is_whole(given)) *value = (size_t)json_number_value(given);
    return !given || is_whole(given) ||
           stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "its %s must be a whole number", key);
}

bool stoa__gltf_numbers(gltf_reader *reader, const json_t *object, const char *key, float *values,
                        size_t count) {
    const json_t *list = json_object_get(object, key);
    bool fits = json_array_size(list) == count;
    for (size_t i = 0; fits && i < count; i++) {
        const json_t *item = json_array_get(list, i);
        fits = json_is_number(item) && fabs(json_number_value(item)) < 1e38;
        if (fits) values[i] = (float)json_number_value(item);
    }
    return !list || fits ||
           stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "its %s must be %zu numbers", key,
                     count);
}

// Leaves `text` as the JSON chunk.
static bool split_glb(gltf_reader *reader, gltf_bytes *text) {
    gltf_bytes file = *text;
    size_t at = GLB_HEADER_SIZE;
    for (int number = 0; number < 2 && at + sizeof(glb_chunk) <= file.size; number++) {
        glb_chunk chunk;
        memcpy(&chunk, file.data + at, sizeof chunk);
        at += sizeof chunk;
        if (number && memcmp(chunk.kind, "BIN", sizeof chunk.kind) != 0) break;
        if (chunk.size > file.size - at) return false;
        *(number ? &reader->binary : text) = (gltf_bytes){file.data + at, chunk.size};
        at += ((size_t)chunk.size + 3) / 4 * 4;
    }
    return text->data != file.data;
}

static bool is_used(const char *extension) {
    static const char *const used[] = {"KHR_draco_mesh_compression",
                                       "KHR_materials_emissive_strength",
                                       "KHR_materials_pbrSpecularGlossiness",
                                       "KHR_materials_unlit",
                                       "KHR_mesh_quantization",
                                       "KHR_texture_transform",
                                       "KHR_xmp_json_ld"};
    for (size_t i = 0; i < sizeof used / sizeof *used; i++)
        if (!strcmp(extension, used[i])) return true;
    return false;
}

static bool check_extensions(gltf_reader *reader) {
    const json_t *used = json_object_get(reader->root, "extensionsUsed");
    const json_t *required = json_object_get(reader->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(used); i++) {
        const char *name = json_string_value(json_array_get(used, i));
        if (name && !is_used(name)) stoa__import_leave_out(reader->import, name);
    }
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!name || is_used(name)) continue;
        if (strstr(name, "_compression"))
            return stoa_fail(reader->import->err, STOA_ERR_UNSUPPORTED,
                             "it is packed with %s: export it without", name);
        stoa__import_warn(reader->import, "it is drawn without %s, which it needs", name);
    }
    return true;
}

static bool read_document(gltf_reader *reader) {
    const char *version = gltf_text(json_object_get(reader->root, "asset"), "version");
    if (*version != '2')
        return stoa_fail(reader->import->err, STOA_ERR_UNSUPPORTED,
                         "its asset.version is \"%.20s\", and not 2.0", version);
    size_t materials = json_array_size(json_object_get(reader->root, "materials")) + 1;
    if (!stoa__import_check_materials(reader->import, materials)) return false;
    reader->materials = stoa__gltf_take(reader, materials, sizeof *reader->materials);
    reader->buffers = stoa__gltf_take_for(reader, "buffers", sizeof *reader->buffers);
    reader->accessors = stoa__gltf_take_for(reader, "accessors", sizeof *reader->accessors);
    reader->images = stoa__gltf_take_for(reader, "images", sizeof *reader->images);
    return reader->materials && reader->buffers && reader->accessors && reader->images &&
           check_extensions(reader) && stoa__gltf_nodes(reader) && stoa__gltf_meshes(reader) &&
           stoa__gltf_clips(reader) && stoa__import_meshes(reader->import);
}

bool stoa__import_gltf(stoa__import *import, const char *bytes, size_t size) {
    gltf_reader reader = {.import = import};
    gltf_bytes text = {(const uint8_t *)bytes, size};
    if (size >= 4 && !memcmp(bytes, "glTF", 4) && !split_glb(&reader, &text))
        return stoa_fail(import->err, STOA_ERR_BAD_DATA, "the file is cut short");
    json_error_t problem;
    reader.root =
        json_loadb((const char *)text.data, text.size,
                   JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &problem);
    if (!reader.root)
        return stoa_fail(import->err, STOA_ERR_BAD_DATA, "line %d, column %d of its JSON: %s",
                         problem.line, problem.column, problem.text);
    // Version 1 kept everything by name.
    bool is_old = json_is_object(json_object_get(reader.root, "meshes")) &&
                  json_is_object(json_object_get(reader.root, "nodes"));
    bool read = is_old ? stoa__import_by_assimp(import, bytes, size) : read_document(&reader);
    json_decref(reader.root);
    return read;
}
