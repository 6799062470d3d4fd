#include <stoa/private/sound_files.h>

#include "packs/pack.h"
#include "sound/mus.h"

#include <stdio.h>

enum {
    DMX_FORMAT = 3,
    DMX_HEADER_SIZE = 8,
    DMX_PADDING = 16, // Samples at each end that Doom does not play.
    DMX_LOWEST_RATE = 1000,
};

// The name as it stands comes last, unless it has the prefix: PISTOL could be a picture, beside
// DSPISTOL. An empty lump of that name is a map's marker.
static const pack_entry *find_entry(const stoa_packs *packs, entry_space space, const char *prefix,
                                    const char *name, stoa_error *err) {
    char lump[PACK_MAX_PATH];
    snprintf(lump, sizeof lump, "%s%s", prefix, name);
    const pack_entry *entry = stoa__later_entry(stoa__packs_find(packs, space, name),
                                                stoa__packs_find(packs, space, lump));
    entry = stoa__later_entry(entry, stoa__packs_find(packs, SPACE_GLOBAL, lump));
    const pack_entry *exact = stoa__packs_find(packs, SPACE_PATH, name);
    bool prefixed = strncasecmp(name, prefix, strlen(prefix)) == 0;
    if (exact && (prefixed || (!entry && exact->bytes.size)))
        entry = stoa__later_entry(entry, exact);
    if (!entry) stoa_fail(err, STOA_ERR_NOT_FOUND, "no pack holds %s", lump);
    return entry;
}

// A copy in the arena, which outlasts the packs.
static bool read_entry(const stoa_packs *packs, const pack_entry *entry, stoa_arena *arena,
                       byte_span *bytes, const char **path, stoa_error *err) {
    if (!stoa__packs_bytes(packs, entry, arena, bytes, err)) return false;
    if (entry->bytes.data) bytes->data = stoa_arena_copy(arena, bytes->data, bytes->size, 1);
    *path = stoa_arena_print(arena, "%s", entry->path);
    return (bytes->data && *path) || stoa_fail_memory(err);
}

static bool read_dmx(byte_span bytes, stoa_sound_file *sound, stoa_error *err) {
    uint32_t rate = u16_at(bytes.data + 2), count = u32_at(bytes.data + 4);
    if (count > bytes.size - DMX_HEADER_SIZE)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "declares %u samples, but holds %zu", count,
                         bytes.size - DMX_HEADER_SIZE);
    if (rate < DMX_LOWEST_RATE)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "has only %u samples a second", rate);
    sound->rate = rate;
    if (count <= 2 * DMX_PADDING) return true;
    sound->samples = bytes.data + DMX_HEADER_SIZE + DMX_PADDING;
    sound->sample_count = count - 2 * DMX_PADDING;
    return true;
}

static bool read_sound(byte_span bytes, stoa_sound_file *sound, stoa_error *err) {
    if (bytes.size < DMX_HEADER_SIZE) return true; // Packs silence a sound with a stub.
    if (u16_at(bytes.data) == DMX_FORMAT) return read_dmx(bytes, sound, err);
    if (!span_starts(bytes, "RIFF") && !span_starts(bytes, "OggS") && !span_starts(bytes, "fLaC"))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "is not a DMX, WAV, Ogg or FLAC sound");
    sound->encoded = bytes.data;
    sound->encoded_size = bytes.size;
    return true;
}

bool stoa_sound_file_read(const stoa_packs *packs, const char *name, stoa_arena *arena,
                          stoa_sound_file *sound, stoa_error *err) {
    *sound = (stoa_sound_file){0};
    const pack_entry *entry = find_entry(packs, SPACE_SOUNDS, "DS", name, err);
    if (!entry) return false;
    if (entry->bytes.size > STOA_SOUND_MAX_BYTES) {
        stoa_fail(err, STOA_ERR_LIMIT, "is a sound of more than %d MB", STOA_SOUND_MAX_BYTES >> 20);
        return stoa__fail_in_entry(packs, entry, err);
    }
    byte_span bytes;
    return read_entry(packs, entry, arena, &bytes, &sound->path, err) &&
           (read_sound(bytes, sound, err) || stoa__fail_in_entry(packs, entry, err));
}

bool stoa_music_file_read(const stoa_packs *packs, const char *name, stoa_arena *arena,
                          stoa_pack_file *music, stoa_error *err) {
    const pack_entry *entry = find_entry(packs, SPACE_MUSIC, "D_", name, err);
    byte_span bytes;
    if (!entry || !read_entry(packs, entry, arena, &bytes, &music->path, err)) return false;
    if (stoa__is_mus(bytes) && !stoa__mus_to_midi(bytes, arena, &bytes, err))
        return stoa__fail_in_entry(packs, entry, err);
    music->data = bytes.data;
    music->size = bytes.size;
    return true;
}

bool stoa_music_file_exists(const stoa_packs *packs, const char *name) {
    return find_entry(packs, SPACE_MUSIC, "D_", name, NULL);
}

uint32_t stoa_music_file_pack(const stoa_packs *packs, const char *name) {
    const pack_entry *entry = find_entry(packs, SPACE_MUSIC, "D_", name, NULL);
    return entry ? entry->pack : UINT32_MAX;
}
