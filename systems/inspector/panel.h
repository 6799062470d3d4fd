// What the parts of the panel share. A unit of every box is an em.
#pragma once

#include "state.h"

#include <stoa/widgets.h>

#define STOA__LINK_COLOR STOA_RGBA(120, 190, 255, 255)
#define STOA__WELL_COLOR STOA_RGBA(255, 255, 255, 16) // Behind what can be edited.

// controls.c

float stoa__row_height(stoa_ui ui); // A whole number of pixels.

// One line of text, which shrinks only a little before it is cut short.
stoa_ui stoa__draw_word(stoa_ui box, stoa_pixel color, float align, const char *text);

// Has the box answer to the mouse, and lights it up under the pointer.
void stoa__add_control(stoa_inspector *inspector, stoa_ui box, stoa__control *control,
                       const char *name, const char *text);

void stoa__draw_check_box(stoa_ui box, bool checked, stoa_pixel color);

// The text that is being typed, with its cursor.
void stoa__draw_typing(const stoa_inspector *inspector, stoa_ui box);

// Draws a pane's scroll bar, and notes how many rows it has room for. Returns the box for those.
stoa_ui stoa__begin_pane(stoa_inspector *inspector, stoa_ui box, stoa__pane pane);

// field_pane.c
void stoa__draw_fields(stoa_inspector *inspector, stoa_ui box);
