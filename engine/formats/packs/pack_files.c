#include <stoa/embedded.h>
#include <stoa/pack_files.h>
#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

bool stoa_is_yaml_path(const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && extension &&
           (stoa_same_name(extension, ".yaml") || stoa_same_name(extension, ".yml"));
}

const stoa_embedded_file *stoa_built_in_file(const char *path) {
    char embedded[256];
    snprintf(embedded, sizeof embedded, "assets/%s", path);
    return stoa_embedded_find(embedded);
}

bool stoa_is_built_in(const char *path, const stoa_pack_file *file) {
    const stoa_embedded_file *original = stoa_built_in_file(path);
    return original && original->size == file->size &&
           !memcmp(original->bytes, file->data, file->size);
}
