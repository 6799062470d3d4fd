// Sounds and music in packs, with Doom's own formats turned into ordinary ones. Any thread may call
// these. What they return lives in the arena.
#pragma once

#include <stoa/packs.h>

#define STOA_SOUND_MAX_BYTES (16 << 20)

typedef struct stoa_sound_file {
    const char *path;
    // DMX gives these:
    const uint8_t *samples; // Mono, with silence at 128.
    uint32_t sample_count, rate;
    // WAV, Ogg Vorbis and FLAC are left to a decoder:
    const void *encoded;
    size_t encoded_size;
} stoa_sound_file;

// "pistol" is the lump DSPISTOL, or sounds/pistol or sounds/dspistol with any extension. A whole
// path or lump name works too. Fails with STOA_ERR_NOT_FOUND if there is none.
bool stoa_sound_file_read(const stoa_packs *packs, const char *name, stoa_arena *arena,
                          stoa_sound_file *sound, stoa_error *err);

// Likewise, "runnin" is D_RUNNIN, music/runnin or music/d_runnin. MUS comes back as standard MIDI,
// and anything else as it is.
bool stoa_music_file_read(const stoa_packs *packs, const char *name, stoa_arena *arena,
                          stoa_pack_file *music, stoa_error *err);
bool stoa_music_file_exists(const stoa_packs *packs, const char *name);
// The number of the pack that holds it, or UINT32_MAX.
uint32_t stoa_music_file_pack(const stoa_packs *packs, const char *name);
