// Every gamepad that is plugged in, as one set of keys.
#pragma once

#include "device.h"

#include <SDL.h>

#define STOA__MAX_GAMEPADS 8

typedef struct stoa__gamepad {
    SDL_GameController *handle; // NULL if this place is free.
    SDL_JoystickID id;
    bool buttons[STOA_KEY_PAD_RIGHT - STOA_KEY_PAD_A + 1];
    float axes[SDL_CONTROLLER_AXIS_MAX]; // -1 to 1.
} stoa__gamepad;

typedef struct stoa__gamepads {
    stoa__gamepad pads[STOA__MAX_GAMEPADS];
    float tilts[STOA_KEY_COUNT - STOA_KEY_FIRST_ANALOG]; // As last reported.
} stoa__gamepads;

// Ignores events that are not a gamepad's.
void stoa__gamepads_take(stoa__gamepads *all, stoa_display *display, const SDL_Event *event);

// Reports every button and stick as let go.
void stoa__gamepads_rest(stoa__gamepads *all, stoa_display *display);

void stoa__gamepads_close(stoa__gamepads *all);
