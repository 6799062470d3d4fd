#include "packs/unread.h"

#include "scanner.h"

#include <stoa/text.h>

enum {
    SAMPLE_BYTES = 256,      // That tell whether a lump is text.
    MOST_EMPTY_BYTES = 4096, // A longer text holds more than comments.
};

static const lump_meaning unknown_text = {.class = LUMP_SKIPPED};

static bool matches(const char *name, const char *path, size_t stem) {
    if (*name == '.') return stoa__has_extension(path, name + 1);
    size_t length = stem + (path[stem] == '/');
    return !strncasecmp(name, path, length) && !name[length] &&
           (path[stem] == '/' || !strchr(path, '/'));
}

// What is still packed is judged by its name alone.
static bool is_text(const pack_entry *entry) {
    byte_span bytes = entry->bytes;
    if (!bytes.data) return stoa__has_extension(entry->path, "txt");
    bool has_space = false;
    for (size_t i = 0; i < bytes.size && i < SAMPLE_BYTES; i++) {
        if (bytes.data[i] < '\t' || (bytes.data[i] > '\r' && bytes.data[i] < ' ')) return false;
        has_space |= bytes.data[i] <= ' ';
    }
    return has_space;
}

// The file that tells people about the WAD beside it, or a node builder's label.
static bool is_note(const pack *in, const pack_entry *entry, stoa_arena *scratch) {
    const char *wad = stoa_arena_print(scratch, "%s.wad", entry->name);
    return (wad && stoa__pack_find(in, SPACE_PATH, wad)) || !strncasecmp(entry->name, "GL_", 3);
}

static const lump_meaning *meaning_of(const pack *in, const pack_entry *entry,
                                      stoa_arena *scratch) {
    if (entry->space > SPACE_GLOBAL && entry->space < SPACE_PATH) return NULL;
    size_t stem = strcspn(entry->path, "./");
    // MAPINFO.wad is a WAD, and DEHACKED.dbs an editor's.
    const lump_meaning *named = NULL;
    for (const lump_meaning *row = stoa__lump_meanings; row->name; row++) {
        if (!matches(row->name, entry->path, stem)) continue;
        if (*row->name == '.') return row;
        named = row;
    }
    // A game's own pack holds what its own code reads, whenever it likes.
    if (named || entry->space != SPACE_GLOBAL || !in->on_disk) return named;
    return is_text(entry) && !is_note(in, entry, scratch) ? &unknown_text : NULL;
}

bool stoa__find_notable_entries(pack *in) {
    stoa_arena scratch = {0};
    bool found = true;
    for (uint32_t i = 0, next_map = 0; found && i < in->entries.count; i++) {
        // A map's reader sees to its marker, or to the file that is the whole of it.
        const pack_map *map = next_map < in->maps.count ? &in->maps.items[next_map] : NULL;
        if (map && i + (map->kind == MAP_WAD) == map->first) {
            next_map++;
            continue;
        }
        const lump_meaning *meaning = meaning_of(in, &in->entries.items[i], &scratch);
        if (meaning && meaning->class != LUMP_IGNORED &&
            !(in->is_base && meaning->class == LUMP_SKIPPED))
            found = stoa_array_add(in->notable, (notable_entry){i, meaning});
    }
    stoa_arena_release(&scratch);
    return found;
}

static bool is_empty(const pack *in, const pack_entry *entry, stoa_arena *scratch) {
    byte_span text;
    scanner scan;
    if (entry->bytes.size > MOST_EMPTY_BYTES || !stoa__entry_peek(in, entry, scratch, &text, NULL))
        return false;
    stoa__scan_begin(&scan, text);
    return scan.kind == TOKEN_END;
}

static bool is_as_in_base(const stoa_packs *packs, const pack_entry *entry, stoa_arena *scratch) {
    for (uint32_t i = 0; i < packs->all.count; i++) {
        const pack *base = packs->all.items[i];
        const pack_entry *usual = stoa__pack_find(base, SPACE_GLOBAL, entry->name);
        byte_span bytes, usual_bytes;
        if (base->is_base && usual && usual->bytes.size == entry->bytes.size &&
            stoa__entry_peek(packs->all.items[entry->pack], entry, scratch, &bytes, NULL) &&
            stoa__entry_peek(base, usual, scratch, &usual_bytes, NULL) &&
            bytes.size == usual_bytes.size && memcmp(bytes.data, usual_bytes.data, bytes.size) == 0)
            return true;
    }
    return false;
}

static bool has_other_level_info(const pack *in, const lump_meaning *own) {
    for (const lump_meaning *row = stoa__lump_meanings; row->name; row++) {
        const pack_entry *other = row->class == LUMP_LEVEL_INFO && row != own
                                      ? stoa__pack_find(in, SPACE_GLOBAL, row->name)
                                      : NULL;
        if (other && atomic_load(other->is_read)) return true;
    }
    return false;
}

static bool asks_for_nothing(const stoa_packs *packs, const pack_entry *entry,
                             const lump_meaning *meaning, stoa_arena *scratch) {
    const pack *in = packs->all.items[entry->pack];
    if (meaning->class == LUMP_MARKER) return false;
    if (meaning->class == LUMP_LEVEL_INFO && has_other_level_info(in, meaning)) return true;
    if (meaning->class == LUMP_REPLACES)
        return stoa__packs_find(packs, SPACE_GLOBAL, entry->name) != entry ||
               is_as_in_base(packs, entry, scratch);
    return meaning->class == LUMP_SKIPPED ? !entry->bytes.size : is_empty(in, entry, scratch);
}

void stoa__list_unread_entries(stoa_map *map, const stoa_packs *packs) {
    stoa_arena scratch = {0};
    for (uint32_t p = 0; p < packs->all.count; p++) {
        const pack *in = packs->all.items[p];
        const lump_meaning *listed = NULL; // A folder may hold thousands of one kind.
        for (uint32_t i = 0; i < in->notable.count; i++) {
            const pack_entry *entry = &in->entries.items[in->notable.items[i].entry];
            const lump_meaning *meaning = in->notable.items[i].meaning;
            stoa_arena_reset(&scratch);
            if (meaning == listed || atomic_load(entry->is_read) ||
                asks_for_nothing(packs, entry, meaning, &scratch))
                continue;
            // No engine looks at what lies beside a map in a WAD below maps/.
            if (meaning->class == LUMP_SKIPPED || entry->space == SPACE_PRIVATE) {
                stoa_map_note(map, &map->skipped, "the lump or file %s", entry->path);
                continue;
            }
            stoa_map_unsupported(map, "%s", meaning->feature ? meaning->feature : meaning->name);
            listed = meaning;
        }
    }
    stoa_arena_release(&scratch);
}
