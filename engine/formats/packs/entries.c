// Adding, finding and reading the entries of a pack.
#include "build_engine/tiles.h"
#include "packs/pack.h"

#include <stoa/file.h>
#include <stoa/text.h>

#include <stdlib.h>

// Editors cut a picture's file name to the eight letters that a map or PNAMES has room for.
static bool add_short_name(pack *into, const pack_entry *entry, uint32_t index) {
    if (entry->space == SPACE_GLOBAL || entry->space == SPACE_SPRITES || strlen(entry->name) <= 8)
        return true;
    const char *cut = stoa_arena_print(&into->arena, "%.8s", entry->name);
    return cut && (stoa__name_get(&into->names, entry->space, cut) != STOA_NONE ||
                   stoa__name_put(&into->names, entry->space, cut, index));
}

bool stoa__pack_add_entry(pack *into, pack_entry entry, stoa_error *err) {
    uint32_t index = into->entries.count;
    if (index == PACK_MAX_ENTRIES)
        return stoa_fail(err, STOA_ERR_LIMIT, "holds more than %d files or lumps",
                         PACK_MAX_ENTRIES);
    entry.pack = into->number;
    entry.is_read = stoa_arena_zeroed(&into->arena, 1, sizeof *entry.is_read);
    bool added = entry.path && entry.name && entry.is_read && stoa_array_add(into->entries, entry);
    if (added && entry.space < SPACE_PATH)
        added = stoa__name_put(&into->names, entry.space, entry.name, index) &&
                add_short_name(into, &entry, index);
    if (added && entry.space != SPACE_PRIVATE)
        added = stoa__name_put(&into->names, SPACE_PATH, entry.path, index);
    return added || stoa_fail_memory(err);
}

// WADs and ART files hold many things, so they are unpacked once and kept.
static bool unpack(pack *into, pack_entry *entry, stoa_error *err) {
    byte_span bytes;
    if (!entry->bytes.data && entry->bytes.size <= PACK_MAX_ENTRY_BYTES)
        into->inner_bytes += entry->bytes.size;
    if (into->inner_bytes > PACK_MAX_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "the WADs and ART files come to more than %d MB",
                         PACK_MAX_BYTES >> 20);
    if (!stoa__entry_peek(into, entry, &into->arena, &bytes, err))
        return stoa_fail_in(err, "%s", entry->path);
    entry->bytes = bytes;
    return true;
}

bool stoa__is_loose(const pack *in, const pack_entry *entry) {
    return in->file.data && !entry->wad && entry->bytes.data == in->file.data &&
           entry->bytes.size == in->file.size;
}

bool stoa__is_text_named(const pack_entry *entry, const char *name) {
    char stem[sizeof(short_name) + 1] = "";
    memcpy(stem, entry->name, strnlen(entry->name, sizeof stem - 1));
    stem[strcspn(stem, ".")] = '\0';
    return entry->space == SPACE_GLOBAL && stoa_same_name(stem, name) &&
           !stoa__has_extension(entry->path, "wad");
}

static bool is_yaml(const char *path) {
    return stoa__has_extension(path, "yaml") || stoa__has_extension(path, "yml");
}

bool stoa__pack_add_file(pack *into, pack_entry entry, stoa_error *err) {
    if (!entry.path) return stoa_fail_memory(err);
    const char *path = entry.path, *base = stoa__base_name(path), *dot = strrchr(base, '.');
    int length = (int)(dot ? (size_t)(dot - base) : strlen(base));
    entry.name = stoa_arena_print(&into->arena, "%.*s", length, base);
    stoa__space_of_folder(path, &entry.space);
    bool may_be_map = path == base || stoa__path_below(path, "maps");
    bool is_wad = may_be_map && stoa__has_extension(path, "wad");
    if ((is_wad || stoa__is_tile_file(&entry)) && !unpack(into, &entry, err)) return false;
    if (!stoa__pack_add_entry(into, entry, err)) return false;
    if (is_wad) {
        atomic_store(into->entries.items[into->entries.count - 1].is_read, true);
        return stoa__pack_add_wad(into, entry.bytes, path, err) || stoa_fail_in(err, "%s", path);
    }

    pack_map map = {entry.name, MAP_BUILD, into->entries.count - 1, 1};
    if (is_yaml(path) && (stoa__is_loose(into, &entry) || stoa__path_below(path, "levels")))
        map.kind = MAP_YAML;
    else if (!may_be_map || !stoa__has_extension(path, "map"))
        return true;
    return stoa_array_add(into->maps, map) || stoa_fail_memory(err);
}

const pack_entry *stoa__pack_find(const pack *in, entry_space space, const char *name) {
    uint32_t index = stoa__name_get(&in->names, space, name);
    return index == STOA_NONE ? NULL : &in->entries.items[index];
}

const pack_entry *stoa__packs_find(const stoa_packs *packs, entry_space space, const char *name) {
    const pack_entry *entry = NULL;
    for (uint32_t i = packs->all.count; !entry && i-- > 0;)
        entry = stoa__pack_find(packs->all.items[i], space, name);
    return entry;
}

const pack_entry *stoa__later_entry(const pack_entry *first, const pack_entry *second) {
    return !first || (second && second->pack > first->pack) ? second : first;
}

static bool read_from_disk(const pack_entry *entry, stoa_arena *arena, byte_span *bytes,
                           stoa_error *err) {
    void *data = stoa_file_read(entry->disk_path, PACK_MAX_ENTRY_BYTES, &bytes->size, err);
    if (!data) return false;
    bytes->data = stoa_arena_copy(arena, data, bytes->size, 1);
    free(data);
    return bytes->data || stoa_fail_memory(err);
}

bool stoa__entry_peek(const pack *from, const pack_entry *entry, stoa_arena *arena,
                      byte_span *bytes, stoa_error *err) {
    *bytes = entry->bytes;
    if (bytes->data) return true;
    if (bytes->size > PACK_MAX_ENTRY_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "unpacks to more than %d MB",
                         PACK_MAX_ENTRY_BYTES >> 20);
    if (entry->disk_path) return read_from_disk(entry, arena, bytes, err);
    uint8_t *room = stoa_arena_take(arena, bytes->size, 1);
    bytes->data = room;
    return room ? stoa__zip_read(from, entry, room, err) : stoa_fail_memory(err);
}

bool stoa__entry_bytes(const pack *from, const pack_entry *entry, stoa_arena *arena,
                       byte_span *bytes, stoa_error *err) {
    atomic_store(entry->is_read, true);
    return stoa__entry_peek(from, entry, arena, bytes, err);
}

bool stoa__fail_in_entry(const stoa_packs *packs, const pack_entry *entry, stoa_error *err) {
    stoa_fail_in(err, "%s", entry->path);
    if (entry->wad) stoa_fail_in(err, "%s", entry->wad);
    return stoa_fail_in(err, "%s", packs->all.items[entry->pack]->name);
}

bool stoa__packs_bytes(const stoa_packs *packs, const pack_entry *entry, stoa_arena *arena,
                       byte_span *bytes, stoa_error *err) {
    return stoa__entry_bytes(packs->all.items[entry->pack], entry, arena, bytes, err) ||
           stoa__fail_in_entry(packs, entry, err);
}
