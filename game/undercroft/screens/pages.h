// What the run's screens share. They are laid out on a page of 400 by 240 units.
#pragma once

#include "screens/run_screens.h"

#include <stoa/widgets.h>

#define SHADE STOA_RGBA(9, 7, 9, 255)

#define PAGE_WIDTH 400.0f
#define PAGE_HEIGHT 240.0f

// What one player's screen shows in one frame.
typedef struct run_frame {
    const run_view *view;
    const stoa_world *world;
    const descent *whole;
    stoa_entity player;
    const run_player *record; // Never NULL.
    uint32_t depth;
    float seconds; // In this game state.
    float blend;
} run_frame;

bool has_fallen(const run_frame *on);
bool shows_help(const run_frame *on);

// Each takes the whole frame.
void draw_choice(const run_frame *on, stoa_ui screen);
void draw_summary(const run_frame *on, stoa_ui screen);
void draw_run_hud(const run_frame *on, stoa_ui screen);

typedef struct prompt_text {
    char text[64];
} prompt_text;

// What leads on from the summary.
prompt_text summary_prompt(const run_frame *on);

// On the left of the page. `descended` runs from 0 to 1 as the player goes down to the next floor.
void draw_descent_map(const run_frame *on, stoa_ui page, float descended);

// pages.c

stoa_ui page_in(stoa_ui screen);

// The part of the page that the map of the descent leaves.
stoa_ui column_in(stoa_ui screen);

// Both are centred.
stoa_ui_style body_style(float size, stoa_pixel color);
stoa_ui_style heading_style(float size, stoa_pixel color);

void draw_relic_icon(const run_frame *on, stoa_ui ui, uint32_t relic_actor);

// At the foot of the column.
void draw_prompt(const run_frame *on, stoa_ui screen, const char *text);

typedef struct clock_text {
    char text[24];
} clock_text;

clock_text clock_of(uint64_t ticks);
