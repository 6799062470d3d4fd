// Ending in good order on Ctrl+C, a hang-up or a request from the system.
#pragma once

#include <stdbool.h>

// From now on, none of them ends the process, and a display reports them as STOA_DISPLAY_QUIT. A
// write to a closed pipe, or past the limit on a file's size, just fails. Call it before starting
// any thread.
void stoa_defer_interrupts(void);

// Whether one has come since. Any thread may ask.
bool stoa_interrupted(void);
