// Build's GRP: a list of names and sizes, then the files back to back.
#include "packs/pack.h"

enum {
    NAME_BYTES = 12,
    ROW_BYTES = 16, // The header is one row, whose size is the number of files.
};

bool stoa__is_grp(byte_span bytes) {
    return span_starts(bytes, "KenSilverman");
}

bool stoa__pack_add_grp(pack *into, stoa_error *err) {
    byte_span grp = into->file;
    uint64_t count = grp.size < ROW_BYTES ? 0 : u32_at(grp.data + NAME_BYTES);
    uint64_t offset = (count + 1) * ROW_BYTES;
    if (offset > grp.size)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the GRP is truncated inside its list of files");
    for (uint64_t i = 1; i <= count; i++) {
        const uint8_t *row = grp.data + i * ROW_BYTES;
        char *name = stoa_arena_print(&into->arena, "%.*s", NAME_BYTES, (const char *)row);
        if (!name) return stoa_fail_memory(err);
        name[strcspn(name, " ")] = '\0';
        uint32_t size = u32_at(row + NAME_BYTES);
        if (!span_holds(grp, offset, size))
            return stoa_fail(err, STOA_ERR_BAD_DATA, "the GRP is truncated inside %s", name);
        pack_entry entry = {.path = name, .bytes = {grp.data + offset, size}};
        if (!stoa__pack_add_file(into, entry, err)) return false;
        offset += size;
    }
    return true;
}
