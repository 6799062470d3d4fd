// The overlay of what a player holds, and of the tints of wounds, pickups and power-ups.
#pragma once

#include <stoa/screen.h>

typedef struct first_person {
    stoa_screen *screen;
    const stoa_screen_view *view;
} first_person;

stoa_system_desc first_person_system(first_person *overlay);
