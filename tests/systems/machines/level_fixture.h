// A small level with its machines and real physics, and a player to try them.
#pragma once

#include <criterion/criterion.h>
#include <stoa/components.h>
#include <stoa/machines.h>

// A room from (0, 0) to (512, 256), 128 high, as the first of a level's items.
#define ROOM "- {box: [0, 0, 512, 256], light: 0.25}\n"

extern stoa_world *world;
extern stoa_map *map;
extern stoa_specials *specials;
extern stoa_entity player; // At the level's start, with 100 hit points that nothing takes.

// Replaces the level with one of these YAML items, and starts the player at (32, 128), facing east.
void open_level(const char *items);
void open_map(stoa_map *loaded, const stoa_map_art *art); // Takes the map over.
void close_level(void);

void step(int ticks);
// Ticks until a height has a value; fails after 2,000.
int ticks_until(const float *height, float value);

// Of the sector at a point.
uint32_t sector_at(float x, float y);
const stoa_sector_state *state_at(float x, float y);
const stoa_sector_status *status_at(float x, float y);
const char *floor_texture_at(float x, float y);

stoa_entity add_monster(float x, float y);
void put(stoa_entity body, float x, float y, float yaw);
stoa_vec3 place_of(stoa_entity body);

// Each takes one tick.
void press_use(void);
void use_from(float x, float y, float yaw);
void walk(stoa_entity body, float x, float y); // By that much.

// Since the level opened.
int times_heard(const char *sound);
int32_t damage_to(stoa_entity body);
const char *last_message(void);

#define expect_near(value, expected) expect_within(value, expected, #value, __LINE__)
void expect_within(double value, double expected, const char *text, int line);
