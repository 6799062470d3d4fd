#include "packs/pack.h"

#include <stoa/private/pack_files.h>
#include <stoa/text.h>

#include <string.h>

bool stoa_is_yaml_path(const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && extension &&
           (stoa_same_name(extension, ".yaml") || stoa_same_name(extension, ".yml"));
}

static const pack_entry *find_built_in(const stoa_packs *packs, const char *path) {
    const pack_entry *entry =
        packs->built_in ? stoa__pack_find(packs->built_in, SPACE_PATH, path) : NULL;
    return entry && !strcmp(entry->path, path) ? entry : NULL;
}

bool stoa_is_built_in_path(const stoa_packs *packs, const char *path) {
    return find_built_in(packs, path);
}

bool stoa_is_built_in(const stoa_packs *packs, const char *path, const stoa_pack_file *file) {
    const pack_entry *original = find_built_in(packs, path);
    return original && original->bytes.size == file->size &&
           !memcmp(original->bytes.data, file->data, file->size);
}
