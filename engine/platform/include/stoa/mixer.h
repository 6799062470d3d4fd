// The audio device, with sounds and music by name from packs (see docs/sound.md). A process
// has one mixer at a time, which the main thread opens and closes; any thread may call the rest.
// They all take a NULL mixer as one that stays silent.
#pragma once

#include <stoa/linkage.h>
#include <stoa/packs.h>

STOA_BEGIN_DECLS

#define STOA_MIXER_VOICES 32

typedef struct stoa_mixer stoa_mixer;

// With no audio device, fills err and returns NULL. Open the display first, so that it is the one
// that handles signals.
stoa_mixer *stoa_mixer_open(stoa_error *err);
void stoa_mixer_close(stoa_mixer *mixer);

// Borrows packs, which may be NULL, in place of the last, and stops every sound. Music goes on.
// Given the same packs again, it keeps the sounds that it has decoded.
void stoa_mixer_use_packs(stoa_mixer *mixer, const stoa_packs *packs);

// From 0 to 1; both start at 1. However loud the sum, it is turned down rather than clipped.
void stoa_mixer_set_volumes(stoa_mixer *mixer, float sounds, float music);

// From 0 to 1 in each ear.
typedef struct stoa_loudness {
    float left, right;
} stoa_loudness;

// Straight ahead and near, as for a menu.
#define STOA_CENTERED ((stoa_loudness){0.7071f, 0.7071f})

// One playing of a sound; {0} is none.
typedef struct stoa_voice {
    uint64_t serial;
} stoa_voice;

// Returns {0} if the sound is missing or broken, or if every voice is taken by a louder one.
stoa_voice stoa_mixer_play(stoa_mixer *mixer, const char *name, stoa_loudness loudness);

// Returns false if the voice has ended.
bool stoa_mixer_adjust(stoa_mixer *mixer, stoa_voice voice, stoa_loudness loudness);
void stoa_mixer_stop(stoa_mixer *mixer, stoa_voice voice);

// Returns at once: another thread reads and loads the track. NULL, "" or a missing track is
// silence. A track that is already looping goes on undisturbed.
void stoa_mixer_play_music(stoa_mixer *mixer, const char *name, bool loops);

// Holds the music where it is, and any track chosen meanwhile at its start. Sounds go on.
void stoa_mixer_pause_music(stoa_mixer *mixer, bool paused);

// Takes the reason why a sound or a track that is there did not play, if one is waiting.
bool stoa_mixer_take_problem(stoa_mixer *mixer, stoa_error *problem);

STOA_END_DECLS
