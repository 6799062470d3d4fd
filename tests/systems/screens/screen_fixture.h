// A world with nothing in it but players, the one ticker under test and a small level.
#pragma once

#include <criterion/criterion.h>
#include <stoa/art.h>
#include <stoa/components.h>
#include <stoa/components/game.h>
#include <stoa/components/level_events.h>
#include <stoa/draw_list.h>
#include <stoa/system.h>

#define SCREEN_TEST(suite, name) Test(suite, name, .init = open_fixture, .fini = close_fixture)

enum {
    PLAYERS = 3
};

extern stoa_world *world;
extern stoa_entity players[PLAYERS];
extern stoa_art *art;        // It has no pictures.
extern stoa_map *room;       // 512 units square about the origin. Its east wall is an exit.
extern stoa_draw_list *list; // For a frame of 320 by 200.

void open_fixture(void);
void close_fixture(void);

// Adds the ticker, with the game in that state.
void start_ticker(stoa_system_desc ticker, stoa_game_state state);

void run_ticks(uint32_t count);

// One tick in which that slot's player presses a key.
void press_key(uint32_t slot);

// How often a sound of that name has begun.
uint32_t times_heard(const char *name);

bool world_is_done(void);

// Paints the list over black, and empties it. The frame lasts until the next call.
const stoa_frame *paint_list(void);

// The same, for telling pictures apart.
uint64_t picture_digest(void);
