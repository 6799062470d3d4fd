// Opening packs and stacking them.
#include "packs/unread.h"

#include <stoa/private/file.h>
#include <stoa/private/packs.h>

#include <stdlib.h>
#include <xxhash.h>

stoa_packs *stoa_packs_create(stoa_error *err) {
    stoa_packs *packs = calloc(1, sizeof *packs);
    if (!packs) stoa_fail_memory(err);
    return packs;
}

static void close_pack(pack *old) {
    stoa__zip_close(old);
    stoa__name_table_release(&old->names);
    stoa_arena_release(&old->arena);
    free(old->entries.items);
    free(old->maps.items);
    free(old->notable.items);
    free((void *)old->file.data);
    free(old);
}

void stoa_packs_destroy(stoa_packs *packs) {
    if (!packs) return;
    for (uint32_t i = 0; i < packs->all.count; i++) close_pack(packs->all.items[i]);
    free(packs->all.items);
    free(packs);
}

static pack *begin_pack(const stoa_packs *packs, const char *name, stoa_error *err) {
    pack *fresh = calloc(1, sizeof *fresh);
    if (fresh && (fresh->name = stoa_arena_print(&fresh->arena, "%s", name))) {
        fresh->number = packs->all.count;
        return fresh;
    }
    free(fresh);
    stoa_fail_memory(err);
    return NULL;
}

static bool end_pack(stoa_packs *packs, pack *fresh, bool filled, stoa_error *err) {
    if (filled && ((stoa__find_notable_entries(fresh) && stoa_array_add(packs->all, fresh)) ||
                   stoa_fail_memory(err)))
        return true;
    close_pack(fresh);
    return false;
}

static bool add_contents(pack *into, bool must_be_pack, stoa_error *err) {
    const char *name = into->name;
    if (into->is_folder) return stoa__pack_add_folder(into, err);
    if (stoa__is_grp(into->file)) return stoa__pack_add_grp(into, err);
    if (stoa__is_zip(into->file)) return stoa__pack_add_zip(into, err);
    if (stoa__is_wad(into->file) || stoa__has_extension(name, "wad"))
        return stoa__pack_add_wad(into, into->file, NULL, err);
    if (span_starts(into->file, "7z\xbc\xaf"))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "a 7z archive: unpack it to a folder");
    if (must_be_pack || stoa__has_extension(name, "pk3") || stoa__has_extension(name, "zip") ||
        stoa__has_extension(name, "grp"))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "not a WAD, PK3 or GRP");
    pack_entry loose = {.path = stoa__base_name(name), .bytes = into->file};
    return stoa__pack_add_file(into, loose, err);
}

static uint64_t stamp_now(const pack *on_disk) {
    return on_disk->is_folder ? stoa__folder_stamp(on_disk->name) : stoa_file_stamp(on_disk->name);
}

static bool add_path(stoa_packs *packs, const char *path, bool must_be_pack, stoa_error *err) {
    pack *fresh = begin_pack(packs, path, err);
    if (!fresh) return false;
    fresh->on_disk = true;
    fresh->is_folder = stoa_file_kind_of(path) == STOA_FILE_FOLDER;
    fresh->stamp = stamp_now(fresh);
    if (!fresh->is_folder)
        fresh->file.data = stoa_file_read(path, PACK_MAX_BYTES, &fresh->file.size, err);
    fresh->is_base = must_be_pack || span_starts(fresh->file, "IWAD");
    bool filled = (fresh->is_folder || fresh->file.data) &&
                  (add_contents(fresh, must_be_pack, err) || stoa_fail_in(err, "%s", path));
    return end_pack(packs, fresh, filled, err);
}

bool stoa_packs_add(stoa_packs *packs, const char *path, stoa_error *err) {
    return add_path(packs, path, false, err);
}

bool stoa_packs_add_base(stoa_packs *packs, const char *name, stoa_error *err) {
    stoa_arena scratch = {0};
    const char *path = stoa_packs_find_base(name, &scratch, err);
    bool added = path && add_path(packs, path, true, err);
    stoa_arena_release(&scratch);
    return added;
}

bool stoa_packs_add_memory(stoa_packs *packs, const char *name, const stoa_pack_file *files,
                           size_t count, stoa_error *err) {
    pack *fresh = begin_pack(packs, name, err);
    if (!fresh) return false;
    bool filled = true;
    for (size_t i = 0; filled && i < count; i++) {
        pack_entry entry = {.path = stoa_arena_print(&fresh->arena, "%s", files[i].path),
                            .bytes = {files[i].size ? files[i].data : "", files[i].size}};
        filled = stoa__pack_add_file(fresh, entry, err) || stoa_fail_in(err, "%s", name);
    }
    return end_pack(packs, fresh, filled, err);
}

uint32_t stoa_packs_count(const stoa_packs *packs) {
    return packs->all.count;
}

static bool hash_folder(const stoa_packs *packs, const pack *folder, uint64_t *hash,
                        stoa_error *err) {
    stoa_arena scratch = {0};
    bool read = true;
    for (uint32_t i = 0; read && i < folder->entries.count; i++) {
        const pack_entry *entry = &folder->entries.items[i];
        byte_span bytes;
        if (entry->wad) continue;
        stoa_arena_reset(&scratch);
        read = stoa__entry_peek(folder, entry, &scratch, &bytes, err) ||
               stoa__fail_in_entry(packs, entry, err);
        *hash = XXH3_64bits_withSeed(entry->path, strlen(entry->path), *hash);
        if (read) *hash = XXH3_64bits_withSeed(bytes.data, bytes.size, *hash);
    }
    stoa_arena_release(&scratch);
    return read;
}

bool stoa_packs_fingerprint(stoa_packs *packs, uint64_t *fingerprint, stoa_error *err) {
    *fingerprint = 0;
    for (uint32_t i = 0; i < packs->all.count; i++) {
        const pack *next = packs->all.items[i];
        if (next->is_folder && !hash_folder(packs, next, fingerprint, err)) return false;
        if (next->file.data)
            *fingerprint = XXH3_64bits_withSeed(next->file.data, next->file.size, *fingerprint);
    }
    return true;
}

static uint64_t join_stamps(const stoa_packs *packs, bool looks) {
    uint64_t all = 0;
    for (uint32_t i = 0; i < packs->all.count; i++) {
        const pack *next = packs->all.items[i];
        if (!next->on_disk) continue;
        uint64_t stamp = looks ? stamp_now(next) : next->stamp;
        all = XXH3_64bits_withSeed(&stamp, sizeof stamp, all);
    }
    return all;
}

uint64_t stoa_packs_disk_stamp(const stoa_packs *packs) {
    return join_stamps(packs, true);
}

uint64_t stoa_packs_opening_stamp(const stoa_packs *packs) {
    return join_stamps(packs, false);
}
