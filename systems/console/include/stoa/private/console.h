// The console's log and scripts, from outside a command.
#pragma once

#include <stoa/console.h>

// For a command that fails later: prints why, with the place in a script that the last line came
// from, and ends the script. Call it while the main thread does not use the console.
void stoa_console_fail(stoa_console *console, const stoa_error *why);

// A line of what has been printed, counting back from 0, the latest. False if there are fewer.
bool stoa_console_read(stoa_console *console, uint32_t age, char line[STOA_CONSOLE_LINE_SIZE]);

void stoa_console_close(stoa_console *console);
