// What the run's screens draw with. They are laid out on a board of 400 by 240 units.
#pragma once

#include "undercroft/screens/run_screens.h"

#define INK STOA_RGBA(238, 230, 214, 255)
#define DIM_INK STOA_RGBA(164, 154, 140, 255)
#define GOLD STOA_RGBA(255, 200, 92, 255)
#define BLOOD STOA_RGBA(226, 58, 44, 255)
#define SHADE STOA_RGBA(9, 7, 9, 255)

#define BOARD_WIDTH 400.0f
#define BOARD_HEIGHT 240.0f

// One frame of one player's screen.
typedef struct sheet {
    const run_view *view;
    const stoa_world *world;
    const descent *whole;
    stoa_entity player;
    const delver *record; // Never NULL.
    uint32_t depth;
    float seconds; // In this game state.
    float blend;

    stoa_draw_list *list; // NULL for a terminal.
    stoa_vec2 corner;     // Of the board, in pixels.
    float unit;           // Likewise.
    float opacity;        // Of all that is drawn.
} sheet;

typedef struct lettering {
    float size;
    stoa_pixel color;
    float anchor; // 0 puts the left end of the text at x, and 1 the right.
    bool serif;
    float room; // It shrinks to fit this width; 0 is any.
} lettering;

stoa_pixel faded(stoa_pixel color, float opacity);
float ease(float part); // From 0 to 1, and held at both ends.

// Centres the board in a frame of this size.
void sheet_fit(sheet *on, stoa_vec2 frame);

void sheet_fill(const sheet *on, stoa_rect area, stoa_pixel color);
void sheet_cover(const sheet *on, stoa_pixel color); // The whole frame.
void sheet_line(const sheet *on, stoa_vec2 from, stoa_vec2 to, float thickness, stoa_pixel color);
void sheet_image(const sheet *on, const stoa_texture *picture, stoa_rect area, stoa_pixel tint);

// y is the middle of the line.
__attribute__((format(printf, 5, 6))) void sheet_text(const sheet *on, float x, float y,
                                                      lettering style, const char *format, ...);

// Breaks the text at spaces to fit style.room, in three lines at most. y is its first line's.
void sheet_paragraph(const sheet *on, float x, float y, lettering style, const char *text);

// A relic's picture, as large as fits in a square.
void sheet_icon(const sheet *on, uint32_t relic_actor, stoa_vec2 centre, float side);

// A line that pulses below the page.
void sheet_prompt(const sheet *on, const char *text);

typedef struct clock_text {
    char text[24];
} clock_text;

clock_text clock_of(uint64_t ticks);

// The left of the board has the map of the descent, and a page has the rest.
#define PAGE_LEFT 158.0f
#define PAGE_WIDTH 232.0f
#define PAGE_MIDDLE (PAGE_LEFT + PAGE_WIDTH / 2)

// `descended` runs from 0 to 1 as the player goes down to the next floor.
void draw_descent_map(const sheet *on, float descended);

void draw_choice(const sheet *on);
void draw_summary(const sheet *on);
void draw_run_hud(const sheet *on);

bool has_fallen(const sheet *on);
bool shows_help(const sheet *on);

typedef struct prompt_text {
    char text[64];
} prompt_text;

// What leads on from the summary.
prompt_text summary_prompt(const sheet *on);
