// The menu's colours, and text that must fit.
#pragma once

#include <stoa/draw_list.h>

#define GOLD STOA_RGBA(240, 196, 106, 255)
#define BRONZE STOA_RGBA(168, 124, 62, 255)
#define IVORY STOA_RGBA(226, 218, 202, 255)
#define ASH STOA_RGBA(150, 143, 132, 255)
#define SLATE STOA_RGBA(70, 66, 64, 255)

#define SMALLEST_TEXT 9.0f // Pixels; any smaller cannot be read.

// Makes it a little smaller if that will do, and otherwise cuts it short.
stoa_rect stoa__draw_within(stoa_draw_list *list, stoa_vec2 at, stoa_text_style style, float width,
                            const char *text);

// The colour fades away towards both ends.
void stoa__draw_glow(stoa_draw_list *list, stoa_rect rect, stoa_pixel color);
