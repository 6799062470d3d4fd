// Plays a world's stoa_sound events as one player hears them.
#pragma once

#include <stoa/level.h>
#include <stoa/linkage.h>
#include <stoa/mixer.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

typedef struct stoa_audio stoa_audio;

typedef struct stoa_audio_desc {
    stoa_mixer *mixer; // Borrowed; NULL is silence.
    uint32_t slot;     // The ears are at this player's camera.
} stoa_audio_desc;

// It outlives worlds. On failure, fills err and returns NULL.
stoa_audio *stoa_audio_create(const stoa_audio_desc *desc, stoa_error *err);
void stoa_audio_destroy(stoa_audio *audio);

// In place of the desc's. Call it between runs.
void stoa_audio_set_slot(stoa_audio *audio, uint32_t slot);

// With a level, a sound comes from a portal where that is its shortest way. Borrows the level,
// which may be NULL. Call it between runs.
void stoa_audio_set_level(stoa_audio *audio, const stoa_level *level);

// Cuts off the sounds that it has started, as when the world jumps. Call it between runs.
void stoa_audio_stop_sounds(stoa_audio *audio);

// "audio", a presentation system on the main thread, starts sounds and keeps each in its place as
// its source and the listener move. A sound is at full volume within 160 units, and fades out at
// 1,200.
stoa_system_desc stoa_audio_system(stoa_audio *audio);

STOA_END_DECLS
