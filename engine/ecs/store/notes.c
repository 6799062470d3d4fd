#include "notes.h"

#include <stdarg.h>
#include <stdio.h>
#include <xxhash.h>

stoa__field_path_text stoa__field_path_name(const stoa__field_path *trail) {
    stoa__field_path_text path =
        trail->outer ? stoa__field_path_name(trail->outer) : (stoa__field_path_text){""};
    size_t used = strlen(path.text);
    snprintf(path.text + used, sizeof path.text - used, "%s%.*s",
             !trail->name   ? "[]"
             : trail->outer ? "."
                            : "",
             trail->length, trail->name ? trail->name : "");
    return path;
}

// Most notes recur for every value, so they are known again without being written out.
static uint64_t key_of(stoa_load_note_kind kind, const stoa__field_path *trail,
                       const char *format) {
    uint64_t key = XXH3_64bits_withSeed(format, strlen(format), kind);
    for (; trail; trail = trail->outer)
        key = XXH3_64bits_withSeed(trail->name, (size_t)trail->length, key);
    return key;
}

// A save may have any bytes in its names.
static char *make_plain(char *text) {
    for (char *at = text; at && *at; at++)
        if (*at < ' ' || *at > '~') *at = '?';
    return text;
}

bool stoa__note(stoa__load_notes *notes, stoa_load_note_kind kind, bool migrated,
                const stoa__field_path *trail, const char *format, ...) {
    if (!notes || notes->count == STOA_MAX_LOAD_NOTES) return true;
    uint64_t key = key_of(kind, trail, format);
    for (size_t i = 0; i < notes->count; i++)
        if (notes->keys[i] == key) return true;
    stoa_arena *arena = &notes->arena;
    if (!notes->count) {
        notes->all = stoa_arena_take(arena, STOA_MAX_LOAD_NOTES, sizeof *notes->all);
        notes->keys = stoa_arena_take(arena, STOA_MAX_LOAD_NOTES, sizeof *notes->keys);
    }
    va_list arguments;
    va_start(arguments, format);
    const char *what = stoa_arena_print_list(arena, format, arguments);
    va_end(arguments);
    const char *path = make_plain(stoa_arena_print(arena, "%s", stoa__field_path_name(trail).text));
    const char *text =
        path && what ? make_plain(stoa_arena_print(arena, "%s: %s", path, what)) : NULL;
    if (!text || !notes->all || !notes->keys) return false;
    stoa_load_note note = {kind, path, text, migrated};
    if (notes->count == STOA_MAX_LOAD_NOTES - 1)
        note = (stoa_load_note){STOA_LOAD_DROPPED, "", "more differences are not listed", false};
    notes->keys[notes->count] = key;
    notes->all[notes->count++] = note;
    return true;
}

const stoa_load_note *stoa_world_load_notes(const stoa_world *world, size_t *count) {
    *count = world->load_notes.count;
    return world->load_notes.all;
}
