#include "wipe.h"

#include <stoa/clock.h>
#include <stoa/random.h>

#include <math.h>
#include <string.h>

#define STRIPS 160
#define LONGEST_DELAY 0.3f // Seconds, as is the next.
#define FALL_TIME 0.55f

void stoa__wipe_begin(stoa__wipe *wipe, const stoa_frame *old) {
    wipe->start = 0;
    if (old->pixels && stoa_frame_resize(&wipe->old, old->width, old->height, NULL))
        memcpy(wipe->old.pixels, old->pixels, sizeof *old->pixels * old->width * old->stride);
}

void stoa__wipe_paint(stoa__wipe *wipe, stoa_frame *frame, uint64_t now) {
    if (!wipe->start) wipe->start = now;
    float seconds = (float)(now - wipe->start) / STOA_SECOND;
    if (wipe->old.width != frame->width || wipe->old.height != frame->height ||
        seconds > LONGEST_DELAY + FALL_TIME) {
        stoa_frame_release(&wipe->old);
        return;
    }
    stoa_random random = stoa_random_stream(wipe->start, "wipe", 0);
    float delay = LONGEST_DELAY / 2;
    for (uint32_t strip = 0, x = 0; strip < STRIPS; strip++) {
        delay = fminf(fmaxf(delay + stoa_random_between(&random, -0.04f, 0.04f), 0), LONGEST_DELAY);
        float fallen = fminf(fmaxf(seconds - delay, 0) / FALL_TIME, 1);
        uint32_t drop = (uint32_t)(fallen * fallen * (float)frame->height);
        for (; x < (strip + 1) * frame->width / STRIPS; x++)
            memcpy(frame->pixels + (size_t)x * frame->stride + drop,
                   wipe->old.pixels + (size_t)x * frame->stride,
                   (frame->height - drop) * sizeof *frame->pixels);
    }
}
