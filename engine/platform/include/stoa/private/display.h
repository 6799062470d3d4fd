// The parts of displays that only Stoa itself uses.
#pragma once

#include <stoa/display.h>

// Whether standard error is a terminal on which a line can be drawn again, as for progress.
bool stoa_stderr_is_terminal(void);

// Whether the last frame has to be shown again, as when a window is uncovered. Any thread may ask.
bool stoa_display_lost_picture(const stoa_display *display);

// One with no input, that takes frames of this size at any rate and shows them nowhere.
stoa_display *stoa_offscreen_open(uint32_t width, uint32_t height, stoa_error *err);
