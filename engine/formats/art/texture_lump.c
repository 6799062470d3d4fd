// Doom's TEXTURE1 and TEXTURE2, which build walls from the patches that PNAMES numbers.
#include "art/library.h"

enum {
    TEXTURE_BYTES = 22,
    PATCH_BYTES = 10,
    NAME_BYTES = 8,
    UNIT_SCALE = 8, // ZDoom keeps a scale in two bytes that Doom leaves at 0.
};

static const char *keep_name(stoa_art *art, const uint8_t *at) {
    short_name name = name_at(at);
    return stoa_arena_copy(&art->arena, &name, 1, sizeof name);
}

static float scale_at(const uint8_t *at) {
    return *at ? (float)*at / UNIT_SCALE : 1;
}

static bool cut_short(stoa_error *err) {
    return stoa_fail(err, STOA_ERR_BAD_DATA, "a texture runs past the end of the lump");
}

// One that is cut short is defined by the patches that it has, and still fails.
static bool read_texture(stoa_art *art, uint32_t pack_number, byte_span lump, uint32_t offset,
                         byte_span names, stoa_error *err) {
    if (!span_holds(lump, offset, TEXTURE_BYTES)) return cut_short(err);
    size_t patches = u16_at(lump.data + offset + 20);
    size_t held = (lump.size - offset - TEXTURE_BYTES) / PATCH_BYTES;
    if (patches && !held) return cut_short(err);
    const uint8_t *at = lump.data + offset;
    definition defined = {.name = keep_name(art, at),
                          .kind = DEFINES_WALL,
                          .pack = pack_number,
                          .width = i16_at(at + 12),
                          .height = i16_at(at + 14),
                          .scale = {scale_at(at + 10), scale_at(at + 11)},
                          .from_lump = true,
                          .doom_placing = u32_at(at + 8) == 0, // With none of ZDoom's additions.
                          .first_patch = art->patches.count,
                          .patch_count = (uint32_t)(held < patches ? held : patches)};
    if (!stoa__art_has_room(art, err)) return false;
    for (uint32_t i = 0; i < defined.patch_count; i++) {
        const uint8_t *use = at + TEXTURE_BYTES + PATCH_BYTES * i;
        size_t name = 4 + (size_t)NAME_BYTES * u16_at(use + 4);
        patch_use patch = {
            .name = span_holds(names, name, NAME_BYTES) ? keep_name(art, names.data + name) : "",
            .x = i16_at(use),
            .y = i16_at(use + 2),
            .alpha = 1};
        if (!patch.name || !stoa_array_add(art->patches, patch)) return stoa_fail_memory(err);
    }
    if (!stoa__art_define(art, defined)) return stoa_fail_memory(err);
    return held >= patches || cut_short(err);
}

// A pack that brings no PNAMES means the one below it.
static const pack_entry *find_names(const stoa_art *art, const pack_entry *textures) {
    const pack_entry *names = NULL;
    for (uint32_t i = textures->pack + 1; !names && i-- > 0;)
        names = stoa__pack_find(art->packs->all.items[i], SPACE_GLOBAL, "PNAMES");
    return names;
}

static bool read_lump(stoa_art *art, const pack *from, const pack_entry *entry, stoa_error *err) {
    const pack_entry *names_entry = find_names(art, entry);
    if (!names_entry) return stoa_fail(err, STOA_ERR_NOT_FOUND, "no pack holds PNAMES");
    byte_span lump, names;
    if (!stoa__entry_bytes(from, entry, &art->scratch, &lump, err) ||
        !stoa__packs_bytes(art->packs, names_entry, &art->scratch, &names, err))
        return false;
    if (lump.size < 4 || !span_holds(lump, 4, 4 * (uint64_t)u32_at(lump.data)))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the list of textures is cut short");
    // Backwards, because of two with one name Doom finds the first.
    bool is_whole = true;
    for (size_t i = u32_at(lump.data); i > 0; i--) {
        if (read_texture(art, from->number, lump, u32_at(lump.data + 4 * i), names, err)) continue;
        if (err->code != STOA_ERR_BAD_DATA) return false;
        is_whole = false;
    }
    return is_whole;
}

bool stoa__read_texture_lumps(stoa_art *art, const pack *from) {
    const char *const lumps[] = {"TEXTURE2", "TEXTURE1"};
    for (int i = 0; i < 2; i++) {
        const pack_entry *entry = stoa__pack_find(from, SPACE_GLOBAL, lumps[i]);
        stoa_error fault;
        if (entry && !read_lump(art, from, entry, &fault) &&
            !stoa__art_note_fault(art, entry, &fault))
            return false;
    }
    return true;
}
