// The tiles that are switches in Duke Nukem 3D, on a wall or as a sprite.
#pragma once

#include <stdint.h>

typedef struct duke_switch {
    uint16_t tile;
    enum {
        SWITCH_PLAIN,
        SWITCH_CARD,
        SWITCH_COMBINATION, // One of several that must each be set rightly.
        SWITCH_DIAL,        // It goes round four channels.
        SWITCH_EXIT,
    } kind;
} duke_switch;

// Or NULL. The next tile, which shows a switch the other way, counts too.
const duke_switch *stoa__duke_switch(uint16_t tile);
// The stoa_lock of a key card, or of its slot.
uint32_t stoa__duke_card(uint8_t palette);
