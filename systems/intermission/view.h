#pragma once

#include "score.h"

#include <stoa/intermission.h>
#include <stoa/text.h>
#include <stoa/widgets.h>

// Any of the pictures may be NULL.
struct stoa_intermission_view {
    const stoa_chapter *chapter;
    uint32_t slot;
    const stoa_texture *backdrop, *finished, *entering, *par;
    const stoa_texture *here, *exit_picture;
    const stoa_texture *labels[STOA_STATS];
    stoa_numerals numerals;
    struct route_pictures {
        const stoa_texture *title, *backdrop;
    } routes[];
};

// One frame in the making.
typedef struct drawer {
    const stoa_intermission_view *view;
    const stoa_intermission *now;
    score result;
    uint32_t route;      // The number of the result's.
    stoa_ui page;        // 320 by 240.
    float seconds;       // Since the intermission began.
    float state_seconds; // Since its state did.
} drawer;

extern const char *const stoa__stat_names[STOA_STATS];

typedef struct time_text {
    char text[16];
} time_text;

// As "1:05" or "2:03:09".
time_text stoa__time_text(int32_t seconds);

// The score in the form for the game's mode.
void stoa__draw_score(const drawer *on);

// The episode's levels, and the way from this one to the next. With too few, it draws nothing.
void stoa__draw_locations(const drawer *on);

// Whether the chapter says where on its picture the levels are.
bool stoa__locations_are_placed(const stoa_chapter *chapter);
