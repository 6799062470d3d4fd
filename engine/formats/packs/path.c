// Paths inside a pack.
#include "packs/pack.h"

#include <stoa/text.h>

bool stoa__tidy_path(const char *path, char tidy[PACK_MAX_PATH]) {
    size_t used = 0;
    while (*(path += strspn(path, "/\\"))) {
        size_t length = strcspn(path, "/\\");
        if (length == 2 && path[0] == '.' && path[1] == '.') {
            if (!used) return false;
            while (used && tidy[--used] != '/') continue;
        } else if (length != 1 || path[0] != '.') {
            if (used + length + 2 > PACK_MAX_PATH) return false;
            if (used) tidy[used++] = '/';
            memcpy(tidy + used, path, length);
            used += length;
        }
        path += length;
    }
    tidy[used] = '\0';
    return true;
}

const char *stoa__base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool stoa__has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && stoa_same_name(dot + 1, extension);
}

const char *stoa__path_below(const char *path, const char *folder) {
    char start[PACK_MAX_PATH];
    size_t length = strlen(folder);
    if (length >= sizeof start || strnlen(path, length) < length || path[length] != '/')
        return NULL;
    memcpy(start, path, length);
    start[length] = '\0';
    return stoa_same_name(start, folder) ? path + length + 1 : NULL;
}

bool stoa__space_of_folder(const char *path, entry_space *space) {
    static const struct {
        const char *name;
        entry_space space;
    } folders[] = {
        {"textures", SPACE_TEXTURES}, {"flats", SPACE_FLATS},       {"sprites", SPACE_SPRITES},
        {"patches", SPACE_PATCHES},   {"graphics", SPACE_GRAPHICS}, {"maps", SPACE_PATH},
        {"levels", SPACE_PATH},       {"actors", SPACE_PATH},       {"layouts", SPACE_PATH},
        {"models", SPACE_PATH},       {"sounds", SPACE_SOUNDS},     {"music", SPACE_MUSIC},
        {"hires", SPACE_PATH},
    };
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        *space = folders[i].space;
        if (stoa__path_below(path, folders[i].name)) return true;
    }
    *space = strchr(path, '/') ? SPACE_PATH : SPACE_GLOBAL;
    return false;
}
