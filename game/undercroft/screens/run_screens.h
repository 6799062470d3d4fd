// What a run shows: its additions to the HUD, the choice of a relic, and the summary at its end.
#pragma once

#include "run/run.h"

#include <stoa/draw_list.h>

// What only the program around the game knows. It changes between runs of the engines.
typedef struct run_notes {
    char help[256];   // The line of keys for the first floor.
    char use_key[32]; // For prompts.
    char ranking[96]; // How the run that has just ended stands in the history.
} run_notes;

typedef struct run_view {
    const stoa_session *game;
    const run_notes *notes;
    const stoa_texture *rocks[FLOOR_COUNT]; // Any may be NULL.
} run_view;

// It borrows both, and needs no release.
run_view run_view_of(const stoa_session *game, const run_notes *notes);

typedef struct run_snapshot {
    const stoa_world *snapshot;
    float blend; // Towards the next tick.
    uint32_t slot;
} run_snapshot;

// For a level or an intermission.
void run_draw(const run_view *view, run_snapshot now, stoa_draw_list *list);

// The same in words, for a terminal. It appends to the text.
void run_describe(const run_view *view, run_snapshot now, char *text, size_t size);

// The relic on offer under a pointer, from 1, or 0: as drawn in a frame of this size, and as listed
// at the top of a terminal's caption.
uint32_t relic_card_at(stoa_vec2 frame, stoa_vec2 pointer);
uint32_t relic_in_caption_at(stoa_vec2 pointer);
