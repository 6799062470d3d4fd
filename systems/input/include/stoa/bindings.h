// What each key does, and how the mouse and the sticks turn the view.
#pragma once

#include <stoa/keys.h>
#include <stoa/vector.h>

#include <stdbool.h>
#include <stdint.h>

// clang-format off
typedef enum stoa_action {
    STOA_ACTION_NONE,
    STOA_ACTION_FORWARD, STOA_ACTION_BACK, STOA_ACTION_STEP_LEFT, STOA_ACTION_STEP_RIGHT,
    STOA_ACTION_TURN_LEFT, STOA_ACTION_TURN_RIGHT,
    STOA_ACTION_LOOK_UP, STOA_ACTION_LOOK_DOWN, STOA_ACTION_LOOK_AHEAD,
    STOA_ACTION_RUN, STOA_ACTION_TOGGLE_RUN, STOA_ACTION_JUMP, STOA_ACTION_TOGGLE_GHOST,
    STOA_ACTION_FIRE, STOA_ACTION_USE, STOA_ACTION_NEXT_WEAPON, STOA_ACTION_PREVIOUS_WEAPON,
    STOA_ACTION_USE_ITEM,
    STOA_ACTION_WEAPON_1, STOA_ACTION_WEAPON_9 = STOA_ACTION_WEAPON_1 + 8,
    STOA_ACTION_SINK,
    STOA_ACTION_BUTTON_1 = 32, STOA_ACTION_BUTTON_32 = 63, // For stoa_input.buttons.
    STOA_ACTION_GAME = 64 // A game numbers its own actions from here to 255.
} stoa_action;
// clang-format on

typedef struct stoa_bindings {
    uint8_t actions[STOA_KEY_COUNT]; // A stoa_action for each key.
    stoa_vec2 mouse_speed;           // Degrees right and down for each count; 0 turns nothing.
    stoa_vec2 stick_speed;           // Degrees a second across and up, at full tilt.
    bool always_run;
} stoa_bindings;
