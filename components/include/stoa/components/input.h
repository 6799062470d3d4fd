#pragma once

#include <stoa/component.h>

#define STOA_COMMAND_SIZE 160

// What one player does in one tick. All zero is standing still.
typedef struct stoa_input { // NOLINT(clang-analyzer-optin.performance.Padding): grows at its end
    float forward, right;   // -1 to 1.
    float yaw, pitch;       // Where the player looks, in degrees; see stoa_player.turn.
    bool run;
    bool jump;
    bool fire, use;    // Held.
    uint8_t weapon;    // Asks for a weapon of this slot, from 1; 0 asks for none.
    int8_t cycle;      // Asks for the next weapon (1) or the previous (-1).
    bool use_item;     // Uses what the player carries, in a way that the game decides.
    bool toggle_ghost; // Starts or stops passing through walls.
    bool pressed;      // A key has gone down since the last tick.
    char command[STOA_COMMAND_SIZE]; // A line from the console that changes the world, or "".
    uint32_t buttons;                // Bit n: the game's own button n + 1 is held.
    bool sink;                       // Swims downwards, as `jump` swims up.
} stoa_input;
STOA_INPUT(stoa_input, .snapshot = true,
           STOA_FIELDS(STOA_FIELD(stoa_input, forward), STOA_FIELD(stoa_input, right),
                       STOA_FIELD(stoa_input, yaw), STOA_FIELD(stoa_input, pitch),
                       STOA_FIELD(stoa_input, run), STOA_FIELD(stoa_input, jump),
                       STOA_FIELD(stoa_input, fire), STOA_FIELD(stoa_input, use),
                       STOA_FIELD(stoa_input, weapon, .latched = true),
                       STOA_FIELD(stoa_input, cycle, .latched = true),
                       STOA_FIELD(stoa_input, use_item, .latched = true),
                       STOA_FIELD(stoa_input, toggle_ghost, .latched = true),
                       STOA_FIELD(stoa_input, pressed, .latched = true),
                       STOA_FIELD(stoa_input, command, .latched = true),
                       STOA_FIELD(stoa_input, buttons), STOA_FIELD(stoa_input, sink)));
