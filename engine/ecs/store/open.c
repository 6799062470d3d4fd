// Finds the parts of a save, and checks that each lies within it.
#include "contents.h"

#include <stoa/array.h>
#include <stoa/file.h>

#include <stdlib.h>

static void take_world(stoa_save *save, stoa__reader *reader) {
    save->note = stoa__take_text(reader);
    save->fingerprint = stoa__take_text(reader);
    save->tick = stoa__take64(reader);
    save->seed = stoa__take64(reader);
    save->tick_rate = stoa__take32(reader);
}

// Returns false if there is no memory.
static bool take_values(stoa_save *save, stoa__reader *reader) {
    if ((reader->failed = save->value_count == STOA_MAX_TYPES)) return true;
    if (!stoa__reserve(&save->values, &save->value_capacity, save->value_count + 1,
                       sizeof *save->values))
        return false;
    stoa__saved_values *values = &save->values[save->value_count++];
    values->name = stoa__take_text(reader);
    values->role = stoa__take32(reader);
    if (!stoa__take_table(reader, &save->arena, &values->table)) return false;
    values->keys = reader->at;
    uint32_t rows = values->table.rows;
    if (values->role == STOA_ROLE_COMPONENT)
        stoa__take(reader, rows, sizeof(stoa_entity));
    else if (values->role == STOA_ROLE_EVENT)
        for (uint32_t row = 0; row < rows && !reader->failed; row++) stoa__take_text(reader);
    else if (values->role != STOA_ROLE_SINGLETON || rows != 1)
        reader->failed = true;
    return true;
}

bool stoa__take_save(stoa_save *save, stoa_error *err) {
    stoa__reader reader = {save->stream.bytes, save->stream.bytes + save->stream.size, false};
    stoa__reader section;
    for (const char *name; stoa__take_section(&reader, &name, &section);) {
        if (strcmp(name, "world") == 0) take_world(save, &section);
        if (strcmp(name, "ids") == 0) save->ids = section;
        if (strcmp(name, "groups") == 0) save->groups = section;
        if (strcmp(name, "values") == 0 && !take_values(save, &section))
            return stoa_fail_memory(err);
        reader.failed = section.failed;
    }
    if (!reader.failed && save->note && save->ids.at) return true;
    return stoa_fail(err, STOA_ERR_BAD_DATA, "the save's sections are malformed");
}

stoa_save *stoa_save_open_bytes(const char *name, const void *bytes, size_t size, stoa_error *err) {
    stoa_save *save = calloc(1, sizeof *save);
    if (!save || !(save->path = stoa_arena_print(&save->arena, "%s", name)))
        stoa_fail_memory(err);
    else if (!bytes)
        stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no such save");
    else if (stoa__unpack_block(STOA__SAVE_FORMAT, bytes, size, &save->stream, err) &&
             stoa__take_save(save, err))
        return save;
    stoa_fail_in(err, "%s", name);
    stoa_save_close(save);
    return NULL;
}

stoa_save *stoa_save_open(const char *path, stoa_error *err) {
    size_t size;
    void *file = stoa_file_read(path, STOA__MOST_FILE_BYTES, &size, err);
    stoa_save *save = file ? stoa_save_open_bytes(path, file, size, err) : NULL;
    free(file);
    return save;
}

void stoa_save_close(stoa_save *save) {
    if (!save) return;
    free(save->values);
    free(save->stream.bytes);
    stoa_arena_release(&save->arena);
    free(save);
}

const char *stoa_save_note(const stoa_save *save) {
    return save->note;
}

stoa_attachment stoa_save_attachment(const stoa_save *save, const char *name) {
    stoa__reader reader = {save->stream.bytes, save->stream.bytes + save->stream.size, false};
    stoa__reader section;
    for (const char *kind; stoa__take_section(&reader, &kind, &section);)
        if (!strcmp(kind, "attachment") && !strcmp(stoa__take_text(&section), name) &&
            !section.failed)
            return (stoa_attachment){name, section.at, (size_t)(section.end - section.at)};
    return (stoa_attachment){.name = name};
}
