#pragma once

#include <stoa/component.h>

#define STOA_SOUND_NAME_SIZE 32

// A sound starts. Only presentation hears of it, so nothing in the simulation depends on sound.
typedef struct stoa_sound {
    // In any letter case: "pistol" is the lump DSPISTOL or a file such as sounds/pistol.ogg. An
    // empty name only silences the source's voice.
    char name[STOA_SOUND_NAME_SIZE];
    // Optional. The sound follows it while it has a position, and cuts off its last sound in the
    // same voice.
    stoa_entity source;
    uint8_t voice;
    stoa_vec3 at;         // Where it starts.
    bool everywhere;      // At full volume, wherever the listener is.
    stoa_entity only_for; // Optional: the one player who hears it.
} stoa_sound;
STOA_EVENT(stoa_sound, .replicate = true,
           STOA_FIELDS(STOA_FIELD(stoa_sound, name), STOA_FIELD(stoa_sound, source),
                       STOA_FIELD(stoa_sound, voice), STOA_FIELD(stoa_sound, at, .step = 4),
                       STOA_FIELD(stoa_sound, everywhere), STOA_FIELD(stoa_sound, only_for)));
