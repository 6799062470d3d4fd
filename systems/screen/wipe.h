// The last picture of one scene, sliding down in ragged strips off the first of the next.
#pragma once

#include <stoa/frame.h>

typedef struct stoa__wipe {
    stoa_frame old; // Empty when there is no wipe.
    uint64_t start; // By stoa_clock_now; 0 until the first frame, as loading may take a while.
} stoa__wipe;

// With no memory to spare, there is no wipe.
void stoa__wipe_begin(stoa__wipe *wipe, const stoa_frame *old);

// Ends by itself, and at once if the size has changed.
void stoa__wipe_paint(stoa__wipe *wipe, stoa_frame *frame, uint64_t now);
