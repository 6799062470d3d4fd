#include "sample_gltf.h"

static void add_text(sample *to, sample text) {
    if (to->size) sample_append(to, ",", 1);
    sample_append(to, text.data, text.size);
}

int sample_gltf_add(sample_gltf *to, const char *members, const void *bytes, size_t size) {
    stoa_arena *arena = to->bytes.arena;
    add_text(&to->views, sample_text(arena, "{'buffer':0,'byteOffset':%zu,'byteLength':%zu}",
                                     to->bytes.size, size));
    add_text(&to->accessors, sample_text(arena, "{'bufferView':%d,%s}", to->count, members));
    sample_append(&to->bytes, bytes, size);
    while (to->bytes.size % 4) sample_put(&to->bytes, "b", 0);
    return to->count++;
}

int sample_gltf_add_floats(sample_gltf *to, int width, const float *numbers, size_t size) {
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    return sample_gltf_add(to,
                           stoa_arena_print(to->bytes.arena,
                                            "'componentType':5126,'type':'%s','count':%zu",
                                            types[width], size / sizeof *numbers / (size_t)width),
                           numbers, size);
}

sample_gltf sample_gltf_square(stoa_arena *arena) {
    sample empty = {.arena = arena};
    sample_gltf made = {empty, empty, empty, 0};
    SAMPLE_FLOATS(&made, 3, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0);
    SAMPLE_FLOATS(&made, 2, 0, 1, 1, 1, 1, 0, 0, 0);
    sample_gltf_add(&made, "'componentType':5121,'type':'SCALAR','count':6", "\0\1\2\0\2\3", 6);
    return made;
}

sample sample_glb(const sample_gltf *from, const char *members) {
    sample text = sample_text(from->bytes.arena,
                              "{'asset':{'version':'2.0'},'buffers':[{'byteLength':%zu}],"
                              "'bufferViews':[%.*s],'accessors':[%.*s],%s}",
                              from->bytes.size, (int)from->views.size, from->views.data,
                              (int)from->accessors.size, from->accessors.data, members);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == '\'') text.data[i] = '"';
    while (text.size % 4) sample_put(&text, "b", ' ');
    sample file = {.arena = text.arena};
    sample_append(&file, "glTF", 4);
    sample_put(&file, "iii", 2, (int)(28 + text.size + from->bytes.size), (int)text.size);
    sample_append(&file, "JSON", 4);
    sample_append(&file, text.data, text.size);
    sample_put(&file, "i", (int)from->bytes.size);
    sample_append(&file, "BIN", 4);
    sample_append(&file, from->bytes.data, from->bytes.size);
    return file;
}

sample sample_tga(stoa_arena *arena, const uint32_t *pixels, int count) {
    sample file = {.arena = arena};
    sample_put(&file, "bbbhhbhhhhbb", 0, 0, 2, 0, 0, 0, 0, 0, count, 1, 32, 8);
    for (int i = 0; i < count; i++)
        sample_put(&file, "bbbb", (int)(pixels[i] >> 16 & 255), (int)(pixels[i] >> 8 & 255),
                   (int)(pixels[i] & 255), (int)(pixels[i] >> 24));
    return file;
}
