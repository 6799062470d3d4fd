// The picture that the probe shows.
#pragma once

#include <stdint.h>

// Keys that make the probe act, besides logging them.
#define PROBE_CAPTURE STOA_KEY_F1
#define PROBE_FULL_SCREEN STOA_KEY_F2
#define PROBE_MARK STOA_KEY_F3 // Turns pixel (5, 6) to PROBE_MARK_COLOR.
#define PROBE_CAPTION STOA_KEY_F4
#define PROBE_CRASH STOA_KEY_F5
#define PROBE_EXIT STOA_KEY_F6 // Without closing the display.
#define PROBE_TEXT_OFF STOA_KEY_F7
#define PROBE_TEXT_ON STOA_KEY_F8

#define PROBE_MARK_COLOR 0x123456U

// A grey ramp in the top two rows, then colours that differ from all their neighbours.
static inline uint32_t probe_pattern(uint32_t x, uint32_t y) {
    if (y < 2) return (x * 4 & 255) * 0x010101;
    return (x * 37 & 255) | (y * 59 & 255) << 8 | ((x + y) * 11 & 255) << 16;
}
