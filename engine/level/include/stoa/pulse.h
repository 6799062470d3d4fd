// How a point light pulses or flickers.
#pragma once

// A wave runs between 0, at which the light is as it was given, and 1.
typedef enum stoa_wave {
    STOA_WAVE_SINE,    // From 0 to 1 and back in each period.
    STOA_WAVE_FLICKER, // For each period, 1 by `share` of a chance and otherwise 0.
    STOA_WAVE_RANDOM,  // Glides to a new random level in each period, like a flame.
    STOA_WAVE_STROBE,  // 1 for the last `share` of each period, and otherwise 0.
    STOA_WAVE_SECTOR,  // The light level of the sector that it is in.
} stoa_wave;

// With no dimming and no growth, the light is steady.
typedef struct stoa_pulse {
    stoa_wave wave;
    float period;  // Seconds.
    float phase;   // Periods by which it is ahead.
    float share;   // 0 to 1.
    float dimming; // The part of its colour that the light has lost where the wave is 1,
    float growth;  // and the map units that its radius has gained. It may be negative.
} stoa_pulse;
