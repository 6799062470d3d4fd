#include "limiter.h"

#include <math.h>

#define CEILING 0.95f // Leaves room for the overshoot of a resampler on the way to the speakers.
#define RELEASE 0.99f // The cut shrinks by this in each block: it halves in a tenth of a second.

static float cut_needed(const float *block) {
    float peak = CEILING;
    for (int i = 0; i < 2 * STOA__LIMITER_BLOCK; i++) peak = fmaxf(peak, fabsf(block[i]));
    return 1 - CEILING / peak;
}

// The cut slides across the held block between two values that are each enough for all of it.
static void limit_block(stoa__limiter *limiter, float *block) {
    float from = limiter->cut;
    float to = fmaxf(from * RELEASE, fmaxf(cut_needed(limiter->held), cut_needed(block)));
    for (int i = 0; i < 2 * STOA__LIMITER_BLOCK; i++) {
        float incoming = block[i], share = (float)(i >> 1) / STOA__LIMITER_BLOCK;
        block[i] = limiter->held[i] * (1 - from - (to - from) * share);
        limiter->held[i] = incoming;
    }
    limiter->cut = to;
}

void stoa__limit(stoa__limiter *limiter, float *stereo, size_t frames) {
    for (size_t at = 0; at + STOA__LIMITER_BLOCK <= frames; at += STOA__LIMITER_BLOCK)
        limit_block(limiter, stereo + 2 * at);
}
