// The look of Stoa's own screens.
#pragma once

#include <stoa/widgets.h>

stoa_pixel stoa_player_color(uint32_t slot);

// A label that a pack may have a picture of, in Doom's pixels, each one unit wide.
void stoa_ui_picture_label(stoa_ui ui, stoa_ui_style style, const stoa_texture *picture,
                           const char *text);

// Backdrops for the whole frame: a picture that covers it, or one that is tiled if it is small.
// `light` is 0 to 1, and no picture gives a dusky gradient.
void stoa_draw_backdrop(stoa_draw_list *list, const stoa_texture *picture, float light);
void stoa_draw_tiled_backdrop(stoa_draw_list *list, const stoa_texture *picture, float light);

// Sparks that drift up the frame.
void stoa_draw_embers(stoa_draw_list *list, float seconds);
