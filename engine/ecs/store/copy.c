// One world's state into another, by way of a save in memory.
#include "contents.h"
#include "convert.h"

#include <stdlib.h>

bool stoa_world_copy(stoa_world *to, const stoa_world *from, stoa_error *err) {
    stoa_save *save = calloc(1, sizeof *save);
    if (!save) return stoa_fail_memory(err);
    save->path = "the world";
    bool copied = stoa__put_save(from, NULL, &save->stream, err) && stoa__take_save(save, err);
    save->fingerprint = to->desc.fingerprint;
    copied = copied && stoa_world_restore(to, save, err);
    stoa_save_close(save);
    return copied;
}

static void clear_entities(stoa_value value) {
    if (stoa_value_entity(value).bits) *(stoa_entity *)value.address = (stoa_entity){0};
    for (stoa_value part = {0}; stoa_value_next(value, &part);) clear_entities(part);
}

static bool take_value(stoa_world *to, const stoa__buffer *stream, const stoa_type *type,
                       void *copy, stoa_arena *scratch, stoa_error *err) {
    stoa__reader reader = {stream->bytes, stream->bytes + stream->size, false};
    stoa__table table;
    void *converted = stoa_arena_take(scratch, 1, type->size);
    if (!converted || !stoa__take_table(&reader, scratch, &table) || reader.failed)
        return stoa_fail_memory(err);
    clear_entities(stoa_value_of(table.type, table.values));
    if (!stoa__convert_table(&table, to, type, converted, NULL, err)) return false;
    memcpy(copy, converted, type->size);
    return true;
}

bool stoa_world_copy_value(stoa_world *to, const stoa_world *from, const stoa_type *type,
                           const void *value, void *copy, stoa_error *err) {
    stoa__buffer stream = {0};
    stoa_arena scratch = {0};
    stoa__writer writer;
    stoa__start_writing(&writer, &stream, err);
    stoa__put_table(&writer, from, type, value, 1);
    bool copied = stoa__flush(&writer) && take_value(to, &stream, type, copy, &scratch, err);
    stoa_arena_release(&scratch);
    free(stream.bytes);
    return copied;
}
