// The process's terminal: its modes, its signals, and putting it back however the process ends.
#pragma once

#include "device.h"

#include <stddef.h>

bool stoa__tty_open(stoa_error *err);
void stoa__tty_close(void);

// In pixels: two to a cell.
stoa__extent stoa__tty_size(void);

// Returns false if the terminal has gone, or has stopped reading while the process is to end.
bool stoa__tty_write(const char *text, size_t length);

typedef struct stoa__tty_events {
    bool quit;    // A signal that asks for it.
    bool hung_up; // No more input can come.
    bool suspend; // Ctrl-Z.
    bool redraw;  // It changed size, or another program has used it.
    size_t length;
    char typed[64];
} stoa__tty_events;

// Returns false if nothing happened within patience nanoseconds.
bool stoa__tty_wait(uint64_t patience, stoa__tty_events *happened);

// Gives the terminal back and stops the process; takes it again when the process goes on.
void stoa__tty_suspend(void);
