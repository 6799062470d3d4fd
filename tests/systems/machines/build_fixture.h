// Build maps among the machines.
#pragma once

#include "level_fixture.h"
#include "sample_build.h"

// Sector 0 is west of sector 1, and sector 2 east of it. A map gives sector 1 itself.
#define WEST                                                                                       \
    { .box = {0, 0, 128, 128}, .ceiling.z = 128 }
#define MIDDLE .box = {128, 0, 192, 128}
#define EAST                                                                                       \
    { .box = {192, 0, 320, 128}, .ceiling.z = 128 }

// A large sector 0, for islands.
#define HALL                                                                                       \
    { .box = {0, 0, 512, 512}, .ceiling.z = 128 }

// Sprites, in a sector.
#define EFFECTOR(number, in) .tile = 1, .lotag = (number), .sector = (in)
#define ACTIVATOR(channel, in) .tile = 2, .lotag = (channel), .sector = (in)
#define PLATE(channel, in) .tile = 3, .lotag = (channel), .sector = (in)
#define SPEED(value, in) .tile = 10, .lotag = (value), .sector = (in)
// On the west wall, where it is used from (32, 64) facing west.
#define SWITCH(number, channel) .tile = (number), .lotag = (channel), .at = {1, 64, 32}, .flags = 16

#define open_build(...) open_build_file(&(sample_build){__VA_ARGS__})
void open_build_file(const sample_build *desc); // It must give no warning.
void open_build_bytes(const void *bytes, size_t size);

const stoa_sector_state *state_of(uint32_t sector);
uint32_t sector_of(stoa_entity body);
#define press_switch() use_from(32, 64, 180)

// Steers the player as a game does.
void play(int ticks, stoa_input input);

// Pushes the player at 4 map units a tick, and leaves it falling as it was.
void push(int ticks, float yaw);
