// Turns the mix down ahead of a peak, and slowly back up, so that it never clips.
#pragma once

#include <stddef.h>

// Frames. The limiter sees this far ahead, and delays the sound as much.
#define STOA__LIMITER_BLOCK 64

// {0} is at rest.
typedef struct stoa__limiter {
    float held[2 * STOA__LIMITER_BLOCK];
    float cut; // 1 less the gain.
} stoa__limiter;

// frames counts stereo pairs, and is a multiple of the block.
void stoa__limit(stoa__limiter *limiter, float *stereo, size_t frames);
