// Doom's WAD: a directory of named lumps, in which order gives meaning.
#include "packs/pack.h"

#include <stoa/text.h>

enum {
    HEADER_BYTES = 12,
    DIRECTORY_ROW_BYTES = 16,
};

bool stoa__is_wad(byte_span bytes) {
    return span_starts(bytes, "IWAD") || span_starts(bytes, "PWAD");
}

static bool is_one_of(const char *name, const char *const names[]) {
    while (*names && !stoa_same_name(*names, name)) names++;
    return *names;
}

// Moves *space on if the lump is a marker that starts or ends one.
static bool follow_marker(const char *name, entry_space *space) {
    static const struct {
        const char *starts[3], *ends[3];
        entry_space space;
    } markers[] = {
        {{"F_START", "FF_START"}, {"F_END", "FF_END"}, SPACE_FLATS},
        {{"S_START", "SS_START"}, {"S_END", "SS_END"}, SPACE_SPRITES},
        {{"P_START", "PP_START"}, {"P_END", "PP_END"}, SPACE_PATCHES},
        {{"TX_START"}, {"TX_END"}, SPACE_TEXTURES},
    };
    for (size_t i = 0; i < sizeof markers / sizeof *markers; i++) {
        bool starts = is_one_of(name, markers[i].starts);
        if (!starts && !is_one_of(name, markers[i].ends)) continue;
        *space = starts ? markers[i].space : SPACE_GLOBAL;
        return true;
    }
    return false;
}

static bool add_lumps(pack *into, byte_span wad, const char *path, stoa_error *err) {
    if (!stoa__is_wad(wad))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "not a WAD: it does not start with IWAD or PWAD");
    if (wad.size < HEADER_BYTES)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the WAD is truncated inside its header");
    uint32_t count = u32_at(wad.data + 4), directory = u32_at(wad.data + 8);
    if (!span_holds(wad, directory, (uint64_t)count * DIRECTORY_ROW_BYTES))
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "the WAD is truncated: it has %zu bytes, but its directory of %u lumps "
                         "starts at byte %u",
                         wad.size, count, directory);
    bool private = path && strchr(path, '/');
    entry_space space = SPACE_GLOBAL;
    for (uint32_t i = 0; i < count; i++) {
        const uint8_t *row = wad.data + directory + (size_t)i * DIRECTORY_ROW_BYTES;
        uint32_t size = u32_at(row + 4), offset = size ? u32_at(row) : 0;
        short_name name = name_at(row + 8);
        if (!span_holds(wad, offset, size))
            return stoa_fail(err, STOA_ERR_BAD_DATA,
                             "lump %u (%s) runs past the end of the WAD: %u bytes from byte %u, "
                             "of %zu",
                             i, name.text, size, offset, wad.size);
        bool marker = follow_marker(name.text, &space);
        const char *kept = stoa_arena_copy(&into->arena, &name, 1, sizeof name);
        pack_entry entry = {kept, kept, path, marker ? SPACE_PATH : space,
                            .bytes = {wad.data + offset, size}};
        if (private) entry.space = SPACE_PRIVATE;
        if (!stoa__pack_add_entry(into, entry, err)) return false;
    }
    return true;
}

static const char *const binary_lumps[] = {
    "THINGS",  "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",    "SSECTORS", "NODES",
    "SECTORS", "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS", NULL};

// How many of the lumps from `first` on belong to a map. Without ENDMAP, a UDMF map is one lump.
static uint32_t map_length(const pack_entry *first, const pack_entry *end) {
    const pack_entry *lump = first;
    if (!stoa_same_name(first->name, "TEXTMAP")) {
        while (lump < end && is_one_of(lump->name, binary_lumps)) lump++;
        return (uint32_t)(lump - first);
    }
    while (++lump < end && !stoa_same_name(lump->name, "TEXTMAP"))
        if (stoa_same_name(lump->name, "ENDMAP")) return (uint32_t)(lump - first);
    return 1;
}

// A marker may have any name, so a map is known by the lumps that follow it.
static bool list_maps(pack *into, uint32_t first) {
    const pack_entry *lumps = into->entries.items;
    static const char *const openers[] = {"TEXTMAP",  "THINGS",   "LINEDEFS",
                                          "SIDEDEFS", "VERTEXES", NULL};
    for (uint32_t i = first + 1; i < into->entries.count; i++) {
        if (!is_one_of(lumps[i].name, openers)) continue;
        pack_map map = {lumps[i - 1].name, MAP_WAD, i,
                        map_length(lumps + i, lumps + into->entries.count)};
        if (!stoa_array_add(into->maps, map)) return false;
        i += map.count;
    }
    return true;
}

bool stoa__pack_add_wad(pack *into, byte_span wad, const char *path, stoa_error *err) {
    uint32_t first = into->entries.count, first_map = into->maps.count;
    if (!add_lumps(into, wad, path, err)) return false;
    if (!list_maps(into, first)) return stoa_fail_memory(err);
    // The one map of maps/NAME.wad is called NAME, whatever its marker says.
    if (path && strchr(path, '/') && into->maps.count == first_map + 1)
        into->maps.items[first_map].name = into->entries.items[first - 1].name;
    return true;
}
