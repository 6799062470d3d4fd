// A fight in a small level, run a tick at a time in the test's own process. It needs Freedoom.
#pragma once

#include "scratch.h"
#include "session.h"

#include <stoa/monsters.h>
#include <stoa/players.h>

#include <criterion/criterion.h>
#include <stdio.h>

#define RING_TEST(suite, name) Test(suite, name, .init = ring_prepare, .fini = ring_clear)

typedef struct ring_state {
    test_scratch folder;
    options given;
    stoa_scenario start; // Change it before ring_open.
    stoa_session *game;
    stoa_world *world;
    stoa_entity player;
    stoa_input input;  // The first player's, until it is changed.
    char sounds[4096]; // The name of each sound heard so far, followed by a space.
} ring_state;
extern ring_state ring;

void ring_prepare(void);
void ring_clear(void);

// Opens a room 2,048 units square and 256 high, with the player in the middle, facing east, and
// more items as a level's file lists them. Files written below "pack" are in play.
void ring_open(const char *items);
stoa_session *ring_try(const char *items, stoa_error *err);

void ring_run(uint32_t ticks);

// Runs until the condition holds, and gives the ticks that it took. Fails the test at `limit`.
#define RUN_UNTIL(ticks, limit, condition)                                                         \
    for ((ticks) = 0; !(condition); (ticks)++, ring_run(1))                                        \
    cr_assert_lt(ticks, limit, "never: %s", #condition)

// The nth entity of an actor, or none; and how many there are.
stoa_entity ring_find(const char *name, uint32_t n);
uint32_t ring_count(const char *name);

// The entity's component, which it must have.
#define PART(entity, T) ((T *)ring_part(entity, stoa_type_of(T)))
void *ring_part(stoa_entity entity, const stoa_type *type);
#define HEALTH(entity) (PART(entity, stoa_health)->points)
#define AT(entity) (PART(entity, stoa_position)->at)

bool in_state(stoa_entity entity, const char *state);
bool heard(const char *sound);
bool holds(const char *weapon);

// Deals damage, and runs the tick that applies it. from may be none.
void ring_hurt(stoa_entity to, stoa_entity from, int32_t points);

// Gives the player a weapon and 100 of all ammunition, and waits until it is up.
void ring_arm(const char *weapon);

// Something to shoot at that does not move or fight back: "dummy", with 10,000 hit points.
#define DUMMY_HEALTH 10000
