// What the status bar, the automap, the intermission and the finale draw with. Not part of the API.
#pragma once

#include <stoa/art.h>
#include <stoa/draw_list.h>
#include <stoa/entities.h>

#define STOA__INK STOA_RGBA(236, 230, 216, 255)
#define STOA__DIM_INK STOA_RGBA(160, 152, 140, 255)
#define STOA__GOLD STOA_RGBA(255, 200, 84, 255)
#define STOA__RED STOA_RGBA(232, 64, 48, 255)

// Doom's pictures are made for pixels this much taller than wide.
#define STOA__TALL 1.2f

static inline stoa_pixel stoa__faded(stoa_pixel color, float opacity) {
    float held = opacity > 1 ? 1 : opacity > 0 ? opacity : 0;
    return (color & 0xffffff) | (stoa_pixel)((float)(color >> 24) * held) << 24;
}

static inline const char *stoa__or_empty(const char *text) {
    return text ? text : "";
}

// A part of the frame, laid out in units of its own.
typedef struct stoa__board {
    stoa_draw_list *list;
    stoa_vec2 corner; // Pixels.
    float unit;       // Likewise.
} stoa__board;

// The largest board of 320 by 240 units that fits, in the middle of the frame.
stoa__board stoa__page(stoa_draw_list *list);

stoa_vec2 stoa__point(stoa__board board, float x, float y);
void stoa__fill(stoa__board board, stoa_rect area, stoa_pixel color);

// Smoked glass with a fine edge.
void stoa__panel(stoa__board board, stoa_rect area);

// Where and how words, numbers and pictures are put, in a board's units.
typedef struct stoa__place {
    float x, y;   // y is the middle of the line.
    float anchor; // 0 puts the left end at x, and 1 the right.
    float size;   // Of text, to the em.
    stoa_pixel color;
    float room; // The most width that it may take; 0 is any.
} stoa__place;

void stoa__text(stoa__board board, stoa__place place, const char *text);

// Draws the picture or, if that is NULL, the text.
void stoa__word(stoa__board board, stoa__place place, const stoa_texture *picture,
                const char *text);

// A pack's pictures of "0123456789%:-". Any may be NULL.
typedef struct stoa__numerals {
    const stoa_texture *pictures[13];
} stoa__numerals;

// NULL if the packs lack it, or the name is empty.
__attribute__((format(printf, 2, 3))) const stoa_texture *stoa__picture(stoa_art *art,
                                                                        const char *format, ...);

// The digits are named `digits` and then 0 to 9.
stoa__numerals stoa__find_numerals(stoa_art *art, const char *digits, const char *percent,
                                   const char *colon, const char *minus);

// In the numerals if they have every character, and otherwise as text.
__attribute__((format(printf, 4, 5))) void stoa__number(stoa__board board, stoa__place place,
                                                        const stoa__numerals *numerals,
                                                        const char *format, ...);

// Each of these covers the whole frame. `light` is 0 to 1, and a NULL picture is a dusky gradient.
void stoa__cover(stoa_draw_list *list, const stoa_texture *picture, float light);
void stoa__tile(stoa_draw_list *list, const stoa_texture *picture, float light);

// Where a picture shows whole, as large as it can, in pixels.
stoa_rect stoa__fit(const stoa_draw_list *list, const stoa_texture *picture);

// Sparks that drift up the frame.
void stoa__embers(stoa_draw_list *list, float seconds);

// A line that pulses at the foot of the frame.
void stoa__prompt(stoa_draw_list *list, float seconds, const char *text);

// The bytes of UTF-8 that make up the next line, which ends before a line feed or is broken after a
// space where it can be.
size_t stoa__line_length(const char *text, uint32_t columns);

stoa_pixel stoa__player_color(uint32_t slot);
