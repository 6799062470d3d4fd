// Whether a map has scripts, which are listed and never run.
#include "doom/doom_map.h"

enum {
    ACS_HEADER_BYTES = 8, // "ACS", a letter for the form, and the offset of the directory.
    CHUNK_HEADER_BYTES = 8,
};

static bool starts_chunks(byte_span rest) {
    return span_starts(rest, "ACSE") || span_starts(rest, "ACSe");
}

// ZDoom's forms keep their scripts, and the libraries that they import, in chunks.
static bool chunks_hold_scripts(byte_span code, size_t at, size_t end) {
    while (at + CHUNK_HEADER_BYTES <= end) {
        byte_span chunk = {code.data + at, end - at};
        uint32_t size = u32_at(chunk.data + 4);
        if (size && (span_starts(chunk, "SPTR") || span_starts(chunk, "LOAD"))) return true;
        at += CHUNK_HEADER_BYTES + (size_t)size;
    }
    return false;
}

// Editors compile an empty library for a map that has no scripts.
static bool holds_scripts(byte_span code) {
    if (code.size < ACS_HEADER_BYTES + 4) return false;
    uint32_t directory = u32_at(code.data + 4);
    if (!span_starts(code, "ACS") || directory < ACS_HEADER_BYTES || directory > code.size)
        return code.size > 2 * ACS_HEADER_BYTES;
    if (starts_chunks(code)) return chunks_hold_scripts(code, directory, code.size);
    // They may also hide before the directory of Hexen's form.
    if (directory >= 2 * ACS_HEADER_BYTES &&
        starts_chunks((byte_span){code.data + directory - 4, 4}))
        return chunks_hold_scripts(code, u32_at(code.data + directory - 8), directory - 8);
    return span_holds(code, directory, 4) && u32_at(code.data + directory);
}

void stoa__list_scripts(stoa_map *map, const pack_entry *lumps, uint32_t count) {
    const pack_entry *compiled = stoa__find_lump(lumps, count, "BEHAVIOR");
    const pack_entry *dialogue = stoa__find_lump(lumps, count, "DIALOGUE");
    byte_span marker = lumps[-1].bytes;
    if (compiled && holds_scripts(compiled->bytes)) stoa_map_unsupported(map, "scripts");
    if (dialogue && dialogue->bytes.size) stoa_map_unsupported(map, "dialogues");
    // Legacy and Eternity keep sections such as [scripts] and [level info] there.
    if (marker.size && memchr(marker.data, '[', marker.size) &&
        !memchr(marker.data, 0, marker.size - 1))
        stoa_map_unsupported(map, "scripts and settings in the map's marker");
}
