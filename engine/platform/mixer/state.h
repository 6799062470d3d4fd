// SDL_mixer opens the device, decodes files and plays the music. Sounds are mixed over that here,
// under a lock of their own, so that starting or moving one never waits for the synthesiser.
#pragma once

#include "limiter.h"

#include <stoa/mixer.h>

#include <pthread.h>

// A sound in mono, at its own rate.
typedef struct stoa__clip {
    struct stoa__clip *next;
    const char *name;
    float *samples;
    uint32_t count, rate; // No samples if the sound is missing or broken.
} stoa__clip;

typedef struct stoa__voice {
    const stoa__clip *clip; // NULL if the voice is free.
    uint64_t serial;
    double position;           // In samples of the clip.
    stoa_loudness now, wanted; // It slides to the wanted one, as a jump would click.
    bool stopping;
} stoa__voice;

typedef struct stoa__track {
    char name[256];
    bool loops;
} stoa__track;

struct stoa_mixer {
    int rate;

    pthread_rwlock_t packs_lock; // Taken before any other.
    const stoa_packs *packs;

    pthread_mutex_t clips_lock;
    stoa__clip *clips;
    stoa_arena clip_memory;

    pthread_mutex_t voices_lock;
    stoa__voice voices[STOA_MIXER_VOICES];
    uint64_t last_serial;
    float sound_volume;
    stoa__limiter limiter; // Only for the device's thread.

    pthread_mutex_t notes_lock; // For the rest. Never held for long.
    pthread_cond_t music_changed;
    pthread_t music_thread;
    stoa__track wanted_track;
    bool wants_pause, track_is_new, closing;
    stoa_error problem;
};

void stoa__mixer_note_problem(stoa_mixer *mixer, const stoa_error *problem);

// Loads it on first use. NULL if there is nothing to play. The caller holds packs_lock.
const stoa__clip *stoa__mixer_clip(stoa_mixer *mixer, const char *name);

// Adds the voices to frames of stereo.
void stoa__mixer_mix_voices(stoa_mixer *mixer, float *stereo, size_t frames);

// The music thread: loads and starts each wanted track until the mixer closes.
void *stoa__mixer_run_music(void *argument);
