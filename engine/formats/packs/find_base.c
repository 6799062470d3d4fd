// The folders in which Doom engines keep their base packs.
#include "packs/pack.h"

#include <stoa/file.h>
#include <stoa/text.h>

#include <stdlib.h>

static const char *variable(const char *name, const char *unset) {
    const char *value = getenv(name);
    return value && *value ? value : unset;
}

static const char *find_in(const char *folder, const char *name, stoa_arena *arena) {
    size_t count = 0;
    const stoa_folder_entry *entries = stoa_folder_list(folder, arena, &count, NULL);
    const char *with_extension = stoa_arena_print(arena, "%s.wad", name);
    for (size_t i = 0; entries && with_extension && i < count; i++)
        if (stoa_same_name(entries[i].name, name) ||
            stoa_same_name(entries[i].name, with_extension))
            return stoa_arena_print(arena, "%s/%s", folder, entries[i].name);
    return NULL;
}

// Looks below each of a list of folders with colons between.
static const char *find_along(const char *list, const char *below, const char *name,
                              stoa_arena *arena) {
    const char *path = NULL;
    while (!path && list && *(list += strspn(list, ":"))) {
        int length = (int)strcspn(list, ":");
        const char *folder = stoa_arena_print(arena, "%.*s%s", length, list, below);
        path = folder ? find_in(folder, name, arena) : NULL;
        list += length;
    }
    return path;
}

const char *stoa_packs_find_base(const char *name, stoa_arena *arena, stoa_error *err) {
    if (strchr(name, '/') || stoa_file_kind_of(name) != STOA_FILE_MISSING) return name;
    const char *home = stoa_arena_print(arena, "%s/.local/share", variable("HOME", ""));
    const char *data[] = {variable("XDG_DATA_HOME", home),
                          variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share")};
    const char *path = find_along(getenv("DOOMWADDIR"), "", name, arena);
    if (!path) path = find_along(getenv("DOOMWADPATH"), "", name, arena);
    for (int i = 0; !path && i < 4; i++)
        path = find_along(data[i / 2], i % 2 ? "/doom" : "/games/doom", name, arena);
    if (!path)
        stoa_fail(err, STOA_ERR_NOT_FOUND,
                  "cannot find %s here, in DOOMWADDIR, in DOOMWADPATH or in the usual Doom folders",
                  name);
    return path;
}
