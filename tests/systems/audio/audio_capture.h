// A mixer on SDL's dummy device, and the samples that it sends there.
#pragma once

#include "await.h"
#include "samples.h"

#include <criterion/criterion.h>
#include <stoa/mixer.h>

#define AUDIO_TEST(suite, name) Test(suite, name, .init = capture_open, .fini = capture_close)

extern stoa_mixer *mixer;
extern stoa_packs *packs; // With "low" and "high": DMX tones of 300 and 700 Hz that outlast a test.
extern stoa_arena arena;

void capture_open(void);
void capture_close(void);
void add_to_packs(const char *path, sample contents);

typedef struct heard {
    stoa_loudness peak; // Of the whole mix.
    stoa_loudness tone; // The amplitude at the frequency asked for.
    float rest;         // The root mean square of all else, in the left ear.
} heard;

// Listens to a tenth of a second, once all that has been asked of the voices is in effect.
heard hear(double hertz);

// The highest sample since the mixer opened.
float highest_ever(void);

bool is_near(float value, float wanted);
