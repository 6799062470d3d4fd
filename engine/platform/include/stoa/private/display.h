// What a display knows of when to draw again.
#pragma once

#include <stoa/display.h>

// Whether standard error is a terminal on which a line can be drawn again, as for progress.
bool stoa_stderr_is_terminal(void);

// Whether the last frame has to be shown again, as when a window is uncovered. Any thread may ask.
bool stoa_display_lost_picture(const stoa_display *display);
