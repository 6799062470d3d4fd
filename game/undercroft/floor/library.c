#include "floor/library.h"

#include <stoa/text.h>

#include <string.h>

const char *const piece_role_names[] = {"room", "start", "set_piece", "exit",  "arena",  "passage",
                                        "arch", "door",  "lock",      "niche", "secret", NULL};

const stoa_yaml_node *floor_library_parse(floor_library *library, const char *path,
                                          stoa_error *err) {
    if (library->document_count == MAX_LIBRARY_FILES) {
        stoa_fail(err, STOA_ERR_LIMIT, "%s: floors are made from at most %d files", path,
                  MAX_LIBRARY_FILES);
        return NULL;
    }
    stoa_pack_file file;
    if (!stoa_packs_read(library->packs, path, &library->arena, &file, err)) return NULL;
    stoa_yaml *document = stoa_yaml_parse(path, file.data, file.size, err);
    if (!document) return NULL;
    library->documents[library->document_count++] = document;
    const stoa_yaml_node *root = stoa_yaml_root(document);
    return stoa_yaml_check_version(root, 1, err) ? root : NULL;
}

bool floor_read_whole(const stoa_yaml_node *node, int32_t low, int32_t high, int32_t *value,
                      stoa_error *err) {
    int64_t wide = *value;
    if (!stoa_yaml_integer(node, low, high, &wide, err)) return false;
    *value = (int32_t)wide;
    return true;
}

static bool read_span(const stoa_yaml_node *node, span widest, span *range, stoa_error *err) {
    *range = widest;
    if (!node) return true;
    if (node->kind != STOA_YAML_LIST || node->count != 2)
        return stoa_yaml_fail(node, err, "expected [least, most]");
    return floor_read_whole(&node->items[0], widest.low, widest.high, &range->low, err) &&
           floor_read_whole(&node->items[1], range->low, widest.high, &range->high, err);
}

bool floor_read_depths(const stoa_yaml_node *map, span *depths, stoa_error *err) {
    return read_span(stoa_yaml_find(map, "depths"), (span){1, FLOOR_COUNT}, depths, err);
}

const stoa_yaml_node *floor_require_list(const stoa_yaml_node *map, const char *key,
                                         stoa_error *err) {
    const stoa_yaml_node *list = stoa_yaml_require(map, key, err);
    if (!list || (list->kind == STOA_YAML_LIST && list->count)) return list;
    stoa_yaml_fail(list, err, "expected a list of one or more");
    return NULL;
}

static bool check_room(const stoa_yaml_node *root, stoa_error *err) {
    const char *const sides[] = {"east", "north", "west", "south", NULL};
    const stoa_yaml_node *annex = stoa_yaml_find(root, "annex");
    return stoa_yaml_require(root, "size", err) &&
           stoa_yaml_check_keys(stoa_yaml_find(root, "doors"), sides, err) &&
           stoa_yaml_check_keys(annex, (const char *const[]){"size", "items", NULL}, err) &&
           (!annex ||
            (stoa_yaml_require(annex, "size", err) && floor_require_list(annex, "items", err)));
}

static bool check_themes(const floor_library *library, const stoa_yaml_node *names,
                         stoa_error *err) {
    if (!stoa_yaml_expect(names, STOA_YAML_LIST, err)) return false;
    for (uint32_t i = 0; names && i < names->count; i++) {
        const stoa_yaml_node *name = &names->items[i];
        bool found = false;
        for (uint32_t each = 0; each < library->theme_count; each++)
            found |= stoa_same_name(library->themes[each].name, name->text);
        if (!found) return stoa_yaml_fail(name, err, "undercroft/themes has no \"%s\"", name->text);
    }
    return true;
}

static bool read_piece(const floor_library *library, const stoa_yaml_node *root, piece *out,
                       stoa_error *err) {
    const char *const keys[] = {"version", "roles", "weight", "depths", "themes", "rise",
                                "vary",    "size",  "doors",  "annex",  "items",  NULL};
    const stoa_yaml_node *roles = stoa_yaml_find(root, "roles");
    int32_t weight = 10;
    *out = (piece){root, stoa_yaml_find(root, "themes"), .roles = roles ? 0 : 1u << ROLE_ROOM};
    if (!stoa_yaml_check_keys(root, keys, err) || !stoa_yaml_expect(roles, STOA_YAML_LIST, err) ||
        !floor_read_whole(stoa_yaml_find(root, "weight"), 0, 100000, &weight, err) ||
        !floor_read_depths(root, &out->depths, err) ||
        !read_span(stoa_yaml_find(root, "rise"), (span){0, INT32_MAX}, &out->rise, err) ||
        !check_themes(library, out->themes, err) || !floor_require_list(root, "items", err))
        return false;
    out->weight = (uint32_t)weight;
    for (uint32_t i = 0, role = 0; roles && i < roles->count; i++) {
        if (!stoa_yaml_choice(&roles->items[i], piece_role_names, &role, err)) return false;
        out->roles |= 1u << role;
    }
    return !(out->roles & ((1u << ROLE_PASSAGE) - 1)) || check_room(root, err);
}

static bool read_theme(const stoa_yaml_node *root, theme *out, stoa_error *err) {
    const char *const keys[] = {"version", "titles", "depths", "level", "vary", NULL};
    const char *const level_keys[] = {"sky", "ambient", "sun", "music", NULL};
    *out = (theme){.root = root};
    if (!stoa_yaml_check_keys(root, keys, err) || !floor_read_depths(root, &out->depths, err) ||
        !stoa_yaml_check_keys(stoa_yaml_find(root, "level"), level_keys, err) ||
        !(out->titles = floor_require_list(root, "titles", err)))
        return false;
    for (uint32_t i = 0; i < out->titles->count; i++)
        if (!stoa_yaml_expect(&out->titles->items[i], STOA_YAML_SCALAR, err)) return false;
    return true;
}

static bool read_pieces(floor_library *library, stoa_error *err) {
    const char **paths;
    size_t count;
    if (!stoa_packs_list(library->packs, "undercroft/rooms", &library->arena, &paths, &count, err))
        return false;
    library->pieces = stoa_arena_take(&library->arena, count, sizeof(piece));
    if (!library->pieces) return stoa_fail_memory(err);
    for (size_t i = 0; i < count; i++) {
        if (!stoa_is_yaml_path(paths[i])) continue;
        const stoa_yaml_node *root = floor_library_parse(library, paths[i], err);
        if (!root || !read_piece(library, root, &library->pieces[library->piece_count++], err))
            return false;
    }
    return true;
}

static bool read_themes(floor_library *library, stoa_error *err) {
    const char **paths;
    size_t count;
    if (!stoa_packs_list(library->packs, "undercroft/themes", &library->arena, &paths, &count, err))
        return false;
    library->themes = stoa_arena_take(&library->arena, count, sizeof(theme));
    if (!library->themes) return stoa_fail_memory(err);
    for (size_t i = 0; i < count; i++) {
        if (!stoa_is_yaml_path(paths[i])) continue;
        const stoa_yaml_node *root = floor_library_parse(library, paths[i], err);
        theme *look = &library->themes[library->theme_count++];
        if (!root || !read_theme(root, look, err)) return false;
        const char *file = strrchr(paths[i], '/') + 1;
        look->name =
            stoa_arena_print(&library->arena, "%.*s", (int)(strrchr(file, '.') - file), file);
        if (!look->name) return stoa_fail_memory(err);
    }
    return true;
}

static bool read_parts(floor_library *library, stoa_error *err) {
    const stoa_yaml_node *root = floor_library_parse(library, "undercroft/parts.yaml", err);
    if (!root ||
        !stoa_yaml_check_keys(root, (const char *const[]){"version", "locks", "parts", NULL}, err))
        return false;
    library->parts = stoa_yaml_find(root, "parts");
    library->locks = floor_require_list(root, "locks", err);
    if (!library->locks || !stoa_yaml_expect(library->parts, STOA_YAML_MAP, err)) return false;
    if (library->locks->count != MAX_LOCKS)
        return stoa_yaml_fail(library->locks, err, "expected %d", MAX_LOCKS);
    for (uint32_t i = 0; i < MAX_LOCKS; i++)
        if (!stoa_yaml_require(&library->locks->items[i], "key", err)) return false;
    return true;
}

bool floor_library_open(floor_library *library, stoa_packs *packs, stoa_error *err) {
    *library = (floor_library){.packs = packs};
    return stoa_packs_list(packs, "actors", &library->arena, &library->actor_paths,
                           &library->actor_count, err) &&
           read_parts(library, err) && read_themes(library, err) && read_pieces(library, err) &&
           floor_read_encounters(library, err);
}

void floor_library_close(floor_library *library) {
    for (uint32_t i = 0; i < library->document_count; i++) stoa_yaml_destroy(library->documents[i]);
    stoa_arena_release(&library->arena);
}
