#pragma once

#include "device.h"
#include "gamepads.h"
#include "presenter.h"

#include <SDL.h>

typedef struct stoa__window {
    stoa_display display;
    SDL_Window *handle;
    SDL_GLContext context; // Current on a thread only while it presents.
    stoa__presenter presenter;
    bool vsync;

    int pixel_scale;
    _Atomic stoa__extent drawable; // Screen pixels.
    stoa_vec2 frame_per_point;     // SDL places the pointer in points, which may be several pixels.
    bool wants_pointer, unfocused;
    int keys_without_text; // Presses that SDL queued before its text input was turned on.
    stoa__gamepads gamepads;
} stoa__window;

// Reads the window's size and its screen's refresh rate.
void stoa__window_measure(stoa__window *window);

bool stoa__window_pump(stoa_display *display, uint64_t patience);
void stoa__window_capture_pointer(stoa_display *display, bool captured);
void stoa__window_accept_text(stoa_display *display, bool accepted);
