// Ending in good order on Ctrl+C or a request from the system.
#pragma once

#include <stdbool.h>

// From now on, neither ends the process. Call it before starting any thread.
void stoa_defer_interrupts(void);

// Whether one has come since. Any thread may ask.
bool stoa_interrupted(void);
