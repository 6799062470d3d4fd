#pragma once

#include <stoa/widgets.h>

// Pixels. Boxes are measured in units, so one made for some text may come out this much too small.
#define STOA__ROUNDING 0.05f

// The style in whole pixels, at its full size.
stoa_text_style stoa__text_style(stoa_ui ui, stoa_ui_style style);

// Pixels from one line to the next.
float stoa__line_height(stoa_ui ui, stoa_text_style font, float line_spacing);
