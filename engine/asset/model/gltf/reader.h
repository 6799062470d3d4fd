// Reads glTF 2. assimp's reader drops the modes of interpolation, and finds nodes by their names.
#pragma once

#include "model/import.h"

#include <jansson.h>

// The types of an accessor's numbers.
enum {
    GLTF_BYTE = 5120,
    GLTF_UNSIGNED_BYTE,
    GLTF_SHORT,
    GLTF_UNSIGNED_SHORT,
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT,
};

typedef struct gltf_bytes {
    const uint8_t *data;
    size_t size;
} gltf_bytes;

typedef struct gltf_reader {
    stoa__import *import;
    json_t *root;
    gltf_bytes binary; // A GLB's second chunk.
    size_t unpacked;   // Bytes, towards STOA_MODEL_MAX_UNPACKED_BYTES.

    // By the file's numbers. Each is filled in when it is first wanted.
    gltf_bytes *buffers;
    stoa__rows *accessors;
    stoa__image_source *images;
    stoa__material *materials; // With one more, for primitives that name none.
    uint32_t *nodes;           // The model's number for each.
} gltf_reader;

// All that return false or NULL fill the import's err, unless they say otherwise.

// In the order that they run.
bool stoa__gltf_nodes(gltf_reader *reader);
bool stoa__gltf_meshes(gltf_reader *reader);
bool stoa__gltf_clips(gltf_reader *reader);

// One of lines or points is left with no triangles.
bool stoa__gltf_primitive(gltf_reader *reader, const json_t *from, stoa__primitive *to);

// `number` may be NULL, for the default.
const stoa__material *stoa__gltf_material(gltf_reader *reader, const json_t *number);

// Returns the item of one of the document's lists that a number refers to. `index` may be NULL.
const json_t *stoa__gltf_item(gltf_reader *reader, const char *list, const json_t *number,
                              size_t *index);

// Counts some items towards what the file may unpack to.
bool stoa__gltf_charge(gltf_reader *reader, size_t count, size_t size);

// The same, with zeroed room in the scratch arena: for some items, or for one to each item of a
// list.
void *stoa__gltf_take(gltf_reader *reader, size_t count, size_t size);
void *stoa__gltf_take_for(gltf_reader *reader, const char *list, size_t size);

// A member that is a count or an offset, and one that is `count` numbers. If it is absent, the
// value stays as it was.
bool stoa__gltf_size(gltf_reader *reader, const json_t *object, const char *key, size_t *value);
bool stoa__gltf_numbers(gltf_reader *reader, const json_t *object, const char *key, float *values,
                        size_t count);

// Unpacks a "data:" URI.
bool stoa__gltf_data(gltf_reader *reader, const char *uri, gltf_bytes *bytes);
bool stoa__gltf_view(gltf_reader *reader, const json_t *number, gltf_bytes *bytes, size_t *stride);

// The numbers of an accessor, whatever their type. With no `number`, the rows are empty.
bool stoa__gltf_accessor(gltf_reader *reader, const json_t *number, stoa__rows *rows);

// The numbers in a row of an accessor, or 0 for a type that nothing here uses. It cannot fail.
uint32_t stoa__gltf_width(const json_t *accessor);

// Fills in the accessors of a primitive that Draco has compressed.
bool stoa__gltf_decompress(gltf_reader *reader, const json_t *primitive, const json_t *draco);

// These cannot fail: what is absent is NULL, or else has the default.
static inline json_t *gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

static inline const char *gltf_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline double gltf_number(const json_t *object, const char *key, double otherwise) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? fmin(fmax(json_number_value(value), -1e30), 1e30) : otherwise;
}
