// Puts one shape into a frame. Any part of it, or all, may lie outside.
#pragma once

#include "font.h"

#include <stoa/draw_list.h>

void stoa__paint_rect(stoa_frame *frame, stoa_rect rect, stoa_pixel color);
void stoa__paint_line(stoa_frame *frame, stoa_vec2 from, stoa_vec2 to, float thickness,
                      stoa_pixel color);
void stoa__paint_image(stoa_frame *frame, const stoa_texture *texture, stoa_rect rect,
                       stoa_pixel tint);
void stoa__paint_frame(stoa_frame *frame, const stoa_frame *source, stoa_vec2 at);

// The pen is at whole pixels.
void stoa__paint_glyph(stoa_frame *frame, const stoa__glyph *glyph, stoa_vec2 pen,
                       stoa_pixel color);

// Brings that part of the frame into the cache, for the glyphs that are about to go there.
void stoa__paint_expect(stoa_frame *frame, stoa_rect rect);
