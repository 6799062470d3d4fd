// Buffers, the views of them, and the accessors that say what numbers those hold.
#include "reader.h"

// How numbers lie in a view.
typedef struct layout {
    size_t type, count, width;
    bool normalized;
} layout;

bool stoa__gltf_data(gltf_reader *reader, const char *uri, gltf_bytes *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *text = strstr(uri, ";base64,");
    if (!text)
        return stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "its data must be in base64");
    text = strchr(text, ',') + 1;
    uint8_t *data = stoa__gltf_take(reader, strlen(text) / 4 * 3 + 3, 1);
    *bytes = (gltf_bytes){.data = data};
    for (uint32_t bits = 0, held = 0; data && *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit)
            return stoa_fail(reader->import->err, STOA_ERR_BAD_DATA, "its base64 is damaged");
        bits = (bits << 6 | (uint32_t)(digit - digits)) & 0xffff;
        held += 6;
        if (held >= 8) data[bytes->size++] = (uint8_t)(bits >> (held -= 8));
    }
    return data;
}

static bool read_buffer(gltf_reader *reader, const json_t *buffer, gltf_bytes *bytes) {
    stoa__import *import = reader->import;
    const char *uri = gltf_text(buffer, "uri");
    if (!strncmp(uri, "data:", 5)) return stoa__gltf_data(reader, uri, bytes);
    if (!*uri) {
        *bytes = reader->binary;
        return bytes->data ||
               stoa_fail(import->err, STOA_ERR_BAD_DATA, "it has no uri, or the file is cut short");
    }
    const char *path = stoa__import_unescape(import, uri);
    const void *data;
    if (!path) return stoa_fail_memory(import->err);
    if (!stoa__import_read_beside(import, path, &data, &bytes->size, import->err)) return false;
    bytes->data = data;
    return stoa__gltf_charge(reader, bytes->size, 1);
}

bool stoa__gltf_view(gltf_reader *reader, const json_t *number, gltf_bytes *bytes, size_t *stride) {
    stoa_error *err = reader->import->err;
    size_t index, buffer_index, offset = 0, size = 0;
    const json_t *view = stoa__gltf_item(reader, "bufferViews", number, &index);
    if (!view) return false;
    const json_t *buffer =
        stoa__gltf_item(reader, "buffers", json_object_get(view, "buffer"), &buffer_index);
    *stride = 0;
    if (!buffer || !stoa__gltf_size(reader, view, "byteOffset", &offset) ||
        !stoa__gltf_size(reader, view, "byteLength", &size) ||
        !stoa__gltf_size(reader, view, "byteStride", stride))
        return stoa_fail_in(err, "bufferView %zu", index);
    gltf_bytes *whole = &reader->buffers[buffer_index];
    if (!whole->data && !read_buffer(reader, buffer, whole))
        return stoa_fail_in(err, "buffer %zu", buffer_index);
    if (!whole->data || offset + size > whole->size)
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "bufferView %zu runs past the %zu bytes of buffer %zu", index, whole->size,
                         buffer_index);
    *bytes = (gltf_bytes){whole->data + offset, size};
    return true;
}

// 0 for a type that there is not.
static size_t size_of(size_t type) {
    switch (type) {
    case GLTF_BYTE:
    case GLTF_UNSIGNED_BYTE: return 1;
    case GLTF_SHORT:
    case GLTF_UNSIGNED_SHORT: return 2;
    case GLTF_UNSIGNED_INT:
    case GLTF_FLOAT: return 4;
    default: return 0;
    }
}

// A float holds every whole number up to 2^24, which is more than a model has vertices.
static float number_at(const uint8_t *at, const layout *how) {
    union {
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        uint32_t u32;
        float f32;
    } is = {0};
    memcpy(&is, at, size_of(how->type));
    bool share = how->normalized;
    switch (how->type) {
    case GLTF_BYTE: return share ? fmaxf((float)is.i8 / INT8_MAX, -1) : (float)is.i8;
    case GLTF_UNSIGNED_BYTE: return (float)is.u8 / (share ? UINT8_MAX : 1);
    case GLTF_SHORT: return share ? fmaxf((float)is.i16 / INT16_MAX, -1) : (float)is.i16;
    case GLTF_UNSIGNED_SHORT: return (float)is.u16 / (share ? UINT16_MAX : 1);
    case GLTF_UNSIGNED_INT: return (float)is.u32;
    default: return is.f32;
    }
}

// Reads from the "bufferView" and "byteOffset" of an object. With no view, all are 0.
static float *unpack(gltf_reader *reader, const json_t *object, layout how) {
    stoa_error *err = reader->import->err;
    const json_t *view = json_object_get(object, "bufferView");
    size_t size = size_of(how.type), offset = 0, stride = 0;
    gltf_bytes bytes = {0};
    if (!size || !how.width) {
        stoa_fail(err, STOA_ERR_BAD_DATA, "its type or its componentType is unknown here");
        return NULL;
    }
    if (view && !(stoa__gltf_view(reader, view, &bytes, &stride) &&
                  stoa__gltf_size(reader, object, "byteOffset", &offset)))
        return NULL;
    if (!stride) stride = size * how.width;
    if (view && how.count && offset + (how.count - 1) * stride + size * how.width > bytes.size) {
        stoa_fail(err, STOA_ERR_BAD_DATA, "it runs past the end of its bufferView");
        return NULL;
    }
    float *numbers = stoa__gltf_take(reader, how.count, how.width * sizeof *numbers);
    for (size_t row = 0; bytes.data && numbers && row < how.count; row++)
        for (size_t i = 0; i < how.width; i++)
            numbers[row * how.width + i] =
                number_at(bytes.data + offset + row * stride + i * size, &how);
    return numbers;
}

// Replaces some of the rows.
static bool apply_sparse(gltf_reader *reader, const json_t *sparse, layout whole, float *numbers) {
    const json_t *indices = json_object_get(sparse, "indices");
    layout of_rows = {.width = 1}, of_values = whole;
    if (!stoa__gltf_size(reader, sparse, "count", &of_rows.count) ||
        !stoa__gltf_size(reader, indices, "componentType", &of_rows.type))
        return false;
    of_values.count = of_rows.count;
    const float *rows = unpack(reader, indices, of_rows);
    const float *values =
        rows ? unpack(reader, json_object_get(sparse, "values"), of_values) : NULL;
    for (size_t i = 0; values && i < of_rows.count; i++) {
        if (!(rows[i] >= 0 && (double)rows[i] < (double)whole.count))
            return stoa_fail(reader->import->err, STOA_ERR_BAD_DATA,
                             "its sparse index %g is past its count", rows[i]);
        memcpy(numbers + (size_t)rows[i] * whole.width, values + i * whole.width,
               whole.width * sizeof *numbers);
    }
    return values;
}

uint32_t stoa__gltf_width(const json_t *accessor) {
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    for (uint32_t width = 0; width < sizeof types / sizeof *types; width++)
        if (types[width] && !strcmp(types[width], gltf_text(accessor, "type"))) return width;
    return 0;
}

static bool read_accessor(gltf_reader *reader, const json_t *accessor, stoa__rows *rows) {
    layout how = {.width = stoa__gltf_width(accessor),
                  .normalized = json_is_true(json_object_get(accessor, "normalized"))};
    if (!stoa__gltf_size(reader, accessor, "componentType", &how.type) ||
        !stoa__gltf_size(reader, accessor, "count", &how.count))
        return false;
    float *numbers = unpack(reader, accessor, how);
    const json_t *sparse = json_object_get(accessor, "sparse");
    *rows = (stoa__rows){numbers, (uint32_t)how.count, (uint32_t)how.width};
    return numbers && (!sparse || apply_sparse(reader, sparse, how, numbers));
}

bool stoa__gltf_accessor(gltf_reader *reader, const json_t *number, stoa__rows *rows) {
    *rows = (stoa__rows){0};
    if (!number) return true;
    size_t index;
    const json_t *accessor = stoa__gltf_item(reader, "accessors", number, &index);
    if (!accessor) return false;
    stoa__rows *known = &reader->accessors[index];
    if (!known->numbers && !read_accessor(reader, accessor, known))
        return stoa_fail_in(reader->import->err, "accessor %zu", index);
    *rows = *known;
    return true;
}
