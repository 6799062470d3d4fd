// A game in the test's own process, taken from level to level.
#pragma once

#include "flow/flow.h"
#include "samples.h"
#include "user.h"

#include <stoa/components.h>

extern options given;
extern stoa_session *game;
extern stoa_error err;

// With the pack of user_write_campaign for a base.
void arrive_with_campaign(void);
// With Freedoom 2, and over it the folder "mod".
void arrive_with_mod(void);
void leave_game(void);

// Puts a file in "mod", or a UDMF map of that name.
void write_to_mod(const char *name, const char *text);
void write_map(const char *name, sample_udmf map);

void enter(const char *map);
void run_ticks(int count); // Or until the level ends.
void take_exit(bool secret);
void press_keys_until_an_action(void);

// Returns the scene that comes next: "intermission", "finale", a map's name or "over".
const char *next_scene(void);
// The scenes up to the next level: from here, or after an exit of a map.
const char *way_on(void);
const char *way_from(const char *map, bool secret);

// How many of the notes hold the text.
uint32_t count_notes(const stoa_map_notes *notes, const char *text);

#define EXPECT_WAY(map, secret, wanted)                                                            \
    do {                                                                                           \
        const char *way = way_from(map, secret);                                                   \
        cr_expect_str_eq(way, wanted);                                                             \
    } while (0)
