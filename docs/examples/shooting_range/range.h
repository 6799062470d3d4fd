// The level, its art and the world that is played in it. Nothing here needs a display.
#pragma once

#include "rules.h"

#include <stoa/chapter.h>
#include <stoa/view.h>

typedef struct range {
    stoa_packs *packs;
    stoa_art *art;
    stoa_map *map;
    stoa_catalog *catalog;
    stoa_stage stage;
    stoa_world *world;
} range;

// What the intermission says of a round.
extern const stoa_chapter round_chapter;

// Fills an empty range, and starts the first round. Close it even if this fails.
bool range_open(range *game, stoa_error *err);
void range_close(range *game);

// Call the rest between ticks.
bool range_start_round(range *game, scoreboard so_far, stoa_error *err);

// Carries out the action that a system has asked for, if any.
bool range_advance(range *game, stoa_error *err);
