// The files and maps of a stack, as its users see them.
#include "packs/pack.h"

#include <stoa/private/packs.h>
#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>

bool stoa_packs_read(stoa_packs *packs, const char *path, stoa_arena *arena, stoa_pack_file *file,
                     stoa_error *err) {
    char tidy[PACK_MAX_PATH];
    const pack_entry *entry = stoa__later_entry(stoa__packs_find(packs, SPACE_PATH, path),
                                                stoa__packs_find(packs, SPACE_GLOBAL, path));
    if (!entry && stoa__tidy_path(path, tidy)) entry = stoa__packs_find(packs, SPACE_PATH, tidy);
    if (!entry) return stoa_fail(err, STOA_ERR_NOT_FOUND, "no pack holds %s", path);

    stoa_arena scratch = {0};
    byte_span bytes;
    bool read = stoa__packs_bytes(packs, entry, &scratch, &bytes, err);
    if (read) {
        char *copy = stoa_arena_take(arena, bytes.size + 1, 1);
        *file = (stoa_pack_file){stoa_arena_print(arena, "%s", entry->path), copy, bytes.size};
        if (copy) *(char *)mempcpy(copy, bytes.data, bytes.size) = '\0';
        read = (copy && file->path) || stoa_fail_memory(err);
    }
    stoa_arena_release(&scratch);
    return read;
}

static int by_name(const void *a, const void *b) {
    return stoa_compare_names(*(const char *const *)a, *(const char *const *)b);
}

bool stoa_packs_list(const stoa_packs *packs, const char *folder, stoa_arena *arena,
                     const char ***paths, size_t *count, stoa_error *err) {
    STOA_ARRAY(const char *) found = {0};
    char tidy[PACK_MAX_PATH];
    bool inside = stoa__tidy_path(folder, tidy), listed = true;
    for (uint32_t p = 0; inside && p < packs->all.count; p++) {
        const pack *next = packs->all.items[p];
        for (uint32_t i = 0; listed && i < next->entries.count; i++) {
            const pack_entry *entry = &next->entries.items[i];
            if (*tidy && !stoa__path_below(entry->path, tidy)) continue;
            if (stoa__packs_find(packs, SPACE_PATH, entry->path) != entry) continue;
            const char *path = stoa_arena_print(arena, "%s", entry->path);
            listed = path && stoa_array_add(found, path);
        }
    }
    *paths = stoa_arena_copy(arena, found.items, found.count, sizeof **paths);
    *count = found.count;
    free(found.items);
    if (!listed || !*paths) return stoa_fail_memory(err);
    qsort(*paths, *count, sizeof **paths, by_name);
    return true;
}

const char *stoa_packs_loose_path(const stoa_packs *packs, uint32_t number) {
    const pack *one = packs->all.items[number];
    return one->entries.count == 1 && stoa__is_loose(one, one->entries.items)
               ? one->entries.items->path
               : NULL;
}

uint32_t stoa_packs_map_count(const stoa_packs *packs) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < packs->all.count; i++) count += packs->all.items[i]->maps.count;
    return count;
}

const pack_map *stoa__packs_map(const stoa_packs *packs, uint32_t index, const pack **holder) {
    for (uint32_t i = 0; i < packs->all.count; i++) {
        *holder = packs->all.items[i];
        if (index < (*holder)->maps.count) return &(*holder)->maps.items[index];
        index -= (*holder)->maps.count;
    }
    return NULL;
}

stoa_map_listing stoa_packs_map(const stoa_packs *packs, uint32_t index) {
    const pack *holder;
    const pack_map *map = stoa__packs_map(packs, index, &holder);
    return map ? (stoa_map_listing){map->name, holder->number} : (stoa_map_listing){"", STOA_NONE};
}

static bool fail_unknown_map(const stoa_packs *packs, const char *wanted, stoa_error *err) {
    char list[1600] = "";
    name_table seen = {0};
    size_t used = 0;
    for (uint32_t i = 0, count = stoa_packs_map_count(packs); i < count; i++) {
        const char *name = stoa_packs_map(packs, i).name;
        if (stoa__name_get(&seen, 0, name) != STOA_NONE) continue;
        bool fits = used + strlen(name) + sizeof ", , ..." < sizeof list &&
                    stoa__name_put(&seen, 0, name, i);
        used += (size_t)sprintf(list + used, "%s%s", used ? ", " : "", fits ? name : "...");
        if (!fits) break;
    }
    stoa__name_table_release(&seen);
    return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no map called %.100s; %s%s", wanted,
                     used ? "the maps are " : "the packs hold no maps", list);
}

bool stoa_packs_find_map(const stoa_packs *packs, const char *name, uint32_t *index,
                         stoa_error *err) {
    for (*index = stoa_packs_map_count(packs); (*index)-- > 0;)
        if (stoa_same_name(stoa_packs_map(packs, *index).name, name)) return true;
    return fail_unknown_map(packs, name, err);
}
