// PK3: a zip laid out as a folder is. Nothing in it is ever written to the disk.
#include "packs/pack.h"

#include <zip.h>

bool stoa__is_zip(byte_span bytes) {
    return span_starts(bytes, "PK\3\4") || span_starts(bytes, "PK\5\6");
}

static bool open_zip(pack *into, stoa_error *err) {
    into->zip_lock = stoa_arena_take(&into->arena, 1, sizeof(pthread_mutex_t));
    if (!into->zip_lock) return stoa_fail_memory(err);
    pthread_mutex_init(into->zip_lock, NULL);
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(into->file.data, into->file.size, 0, &error);
    into->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!into->zip) {
        zip_source_free(source);
        stoa_fail(err, STOA_ERR_BAD_DATA, "the zip is truncated or damaged (%s)",
                  zip_error_strerror(&error));
    }
    zip_error_fini(&error);
    return into->zip;
}

// False for a folder, for what a file manager adds, and for a path that leads out of the pack.
static bool file_path(zip_t *zip, uint64_t index, char path[PACK_MAX_PATH]) {
    const char *name = zip_get_name(zip, index, 0);
    return name && *name && !strchr("/\\", name[strlen(name) - 1]) && stoa__tidy_path(name, path) &&
           *path && *stoa__base_name(path) != '.' && !stoa__path_below(path, "__MACOSX");
}

// People often zip a pack's folder in place of its contents. Returns the length of "FOLDER/".
static size_t enclosing_folder(zip_t *zip, uint64_t count) {
    char folder[PACK_MAX_PATH] = "", path[PACK_MAX_PATH];
    entry_space space;
    for (uint64_t i = 0; i < count; i++) {
        if (!file_path(zip, i, path)) continue;
        if (!*folder) memcpy(folder, path, strcspn(path, "/"));
        if (!stoa__path_below(path, folder) || stoa__space_of_folder(path, &space)) return 0;
    }
    return strlen(folder) + 1;
}

bool stoa__pack_add_zip(pack *into, stoa_error *err) {
    if (!open_zip(into, err)) return false;
    uint64_t count = (uint64_t)zip_get_num_entries(into->zip, 0);
    size_t skipped = enclosing_folder(into->zip, count);
    for (uint64_t i = 0; i < count; i++) {
        char path[PACK_MAX_PATH];
        zip_stat_t facts;
        if (!file_path(into->zip, i, path) || zip_stat_index(into->zip, i, 0, &facts) != 0)
            continue;
        pack_entry entry = {.path = stoa_arena_print(&into->arena, "%s", path + skipped),
                            .bytes.size = facts.size,
                            .zip_index = i};
        if (!stoa__pack_add_file(into, entry, err)) return false;
    }
    return true;
}

// One read may give fewer bytes than there are.
static bool read_fully(zip_file_t *file, uint8_t *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        zip_int64_t count = zip_fread(file, bytes + done, size - done);
        if (count <= 0) return false;
        done += (size_t)count;
    }
    return true;
}

static bool unpack(const pack *from, const pack_entry *entry, uint8_t *bytes, stoa_error *err) {
    zip_file_t *file = zip_fopen_index(from->zip, entry->zip_index, 0);
    if (!file)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "cannot be unpacked (%s)",
                         zip_strerror(from->zip));
    // The read past the end checks the CRC, and that the entry holds no more than it declares.
    uint8_t extra;
    bool whole = read_fully(file, bytes, entry->bytes.size) && zip_fread(file, &extra, 1) == 0;
    if (!whole)
        stoa_fail(err, STOA_ERR_BAD_DATA, "is damaged in the zip (%s)",
                  zip_error_code_zip(zip_file_get_error(file)) ? zip_file_strerror(file)
                                                               : "not the size that it declares");
    zip_fclose(file);
    return whole;
}

bool stoa__zip_read(const pack *from, const pack_entry *entry, uint8_t *bytes, stoa_error *err) {
    pthread_mutex_lock(from->zip_lock);
    bool read = unpack(from, entry, bytes, err);
    pthread_mutex_unlock(from->zip_lock);
    return read;
}

void stoa__zip_close(pack *from) {
    if (from->zip) zip_discard(from->zip);
}
