// The menu's colours, type and ornaments.
#pragma once

#include <stoa/widgets.h>

#define GOLD STOA_RGBA(240, 196, 106, 255)
#define BRONZE STOA_RGBA(168, 124, 62, 255)
#define IVORY STOA_RGBA(226, 218, 202, 255)
#define ASH STOA_RGBA(150, 143, 132, 255)
#define SLATE STOA_RGBA(70, 66, 64, 255)

// A label in it shrinks a little if that will do, and is otherwise cut short.
stoa_ui_style stoa__menu_style(stoa_ui ui, float size, stoa_pixel color, float align);

// The colour fades away towards both ends.
void stoa__draw_glow(stoa_ui ui, stoa_pixel color);
