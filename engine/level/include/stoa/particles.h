// How an emitter's particles are born, move and look.
#pragma once

#include <stoa/vector.h>

#include <stdbool.h>
#include <stdint.h>

// Seconds.
#define STOA_MAX_PARTICLE_LIFE 60
// The most that one frame works out, with those in mirrors and portals. The farthest are left out.
#define STOA_MAX_PARTICLES 500000

typedef struct stoa_emitter {
    float rate;     // Particles a second.
    uint32_t burst; // Particles at once, as it starts,
    float interval; // and again after each so many seconds; 0 means never.
    float duration; // Seconds after which it lets no more out; 0 means never.
    float life;     // Seconds.

    // These have x ahead of the entity, y to its left and z above, in map units.
    stoa_vec3 offset;    // From its feet to the middle of
    stoa_vec3 area;      // a box of this size, in which they are born.
    stoa_vec3 direction; // Zero means up.
    float spread;        // Degrees from the direction; 180 is every way.
    float speed;         // Map units a second.

    float gravity;    // Map units a second squared. Below 0, they rise.
    float drag;       // The share of its speed through the air that one loses, for each second.
    stoa_vec3 wind;   // The air's velocity, east, north and up. It acts through the drag.
    float turbulence; // Map units by which one has come to wander at the end of its life.
    float variation;  // Each lacks a random share, up to this, of the life, speed and size.

    float size, end_size;      // Map units across, at birth and at death.
    stoa_rgb color, end_color; // Likewise. Additive ones may go up to 2.
    float translucency;        // 0 is opaque, at a particle's middle.
    float fade_in, fade_out;   // Shares of its life.
    float streak;              // Seconds of its motion over which one is drawn out.
    bool additive;             // They brighten what is behind them.
    bool glows;                // They ignore light.
} stoa_emitter;
