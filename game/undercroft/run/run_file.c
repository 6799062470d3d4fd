// Reads undercroft/run.yaml.
#include "run/run.h"

#include <stoa/inspect.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct reader {
    stoa_arena *arena;
    stoa_error *err;
} reader;

static bool read_text(reader in, const stoa_yaml_node *node, const char **text) {
    *text = "";
    return stoa_yaml_text(node, text, in.err) &&
           ((*text = stoa_arena_print(in.arena, "%s", *text)) || stoa_fail_memory(in.err));
}

static bool read_cast(reader in, const stoa_yaml_node *node, stoa_story *story) {
    if (!node) return true;
    if (!stoa_yaml_expect(node, STOA_YAML_MAP, in.err)) return false;
    stoa_cast_member *cast = stoa_arena_take(in.arena, node->count, sizeof *cast);
    story->cast = cast;
    for (const stoa_yaml_node *entry = node->items; entry < node->items + node->count; entry++) {
        if (!cast || !(cast->actor = stoa_arena_print(in.arena, "%s", entry->key)))
            return stoa_fail_memory(in.err);
        if (!read_text(in, entry, &cast++->title)) return false;
        story->cast_count++;
    }
    return true;
}

static bool read_ending(reader in, const stoa_yaml_node *node, stoa_story *story) {
    *story = (stoa_story){.picture = "", .second_picture = "", .last_music = ""};
    return stoa_yaml_check_keys(
               node, KEYS("text", "background", "music", "cast", "cast_background"), in.err) &&
           read_text(in, stoa_yaml_find(node, "text"), &story->text) &&
           read_text(in, stoa_yaml_find(node, "background"), &story->background) &&
           read_text(in, stoa_yaml_find(node, "music"), &story->music) &&
           read_text(in, stoa_yaml_find(node, "cast_background"), &story->cast_background) &&
           read_cast(in, stoa_yaml_find(node, "cast"), story);
}

static bool read_root(reader in, const stoa_yaml_node *root, run_chapter *into) {
    const stoa_yaml_node *floors;
    if (!stoa_yaml_check_version(root, 1, in.err) ||
        !stoa_yaml_check_keys(root, KEYS("version", "floors", "ending"), in.err) ||
        !(floors = stoa_yaml_require(root, "floors", in.err)) ||
        !stoa_yaml_expect(floors, STOA_YAML_LIST, in.err))
        return false;
    if (floors->count != FLOOR_COUNT)
        return stoa_yaml_fail(floors, in.err, "expected %d", FLOOR_COUNT);
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        if (!stoa_read_yaml(stoa_type_of(floor_rules), &floors->items[i], &into->floors[i],
                            in.arena, in.err))
            return false;
    return read_ending(in, stoa_yaml_find(root, "ending"), &into->ending);
}

bool read_run_file(stoa_packs *packs, stoa_arena *arena, run_chapter *into, stoa_error *err) {
    stoa_pack_file file;
    if (!stoa_packs_read(packs, "undercroft/run.yaml", arena, &file, err)) return false;
    stoa_yaml *document = stoa_yaml_parse(file.path, file.data, file.size, err);
    bool read = document && read_root((reader){arena, err}, stoa_yaml_root(document), into);
    stoa_yaml_destroy(document);
    return read;
}
