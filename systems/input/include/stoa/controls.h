// From keys, mouse and gamepad to a player's input, and from input to the player's movement.
#pragma once

#include <stoa/bindings.h>
#include <stoa/components/input.h>
#include <stoa/display.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

typedef struct stoa_controls stoa_controls;

typedef struct stoa_controls_desc {
    stoa_display *display; // Borrowed.
    uint32_t slot;         // The player whose input this fills.
    // Sees each event first, on the main thread, and returns true to keep it. May be NULL.
    bool (*respond)(stoa_tick *tick, const stoa_display_event *event, void *context);
    void *context;
} stoa_controls_desc;

// Controls outlive worlds, so a key stays held across a change of level. On failure, fills err and
// returns NULL.
stoa_controls *stoa_controls_create(const stoa_controls_desc *desc, stoa_error *err);
void stoa_controls_destroy(stoa_controls *controls);

// Copies the bindings; until then, no key does anything. Call these two on the main thread.
void stoa_controls_bind(stoa_controls *controls, const stoa_bindings *bindings);

// In place of the desc's. Call it between runs.
void stoa_controls_set_slot(stoa_controls *controls, uint32_t slot);

// Ends every action, as when a menu takes over the keys.
void stoa_controls_let_go(stoa_controls *controls);

// "controls", a presentation system on the main thread, empties the display's events into the next
// tick's input. The world's input type is stoa_input. A press always reaches at least one tick.
stoa_system_desc stoa_controls_system(stoa_controls *controls);

// "steering", a simulation system, turns and pushes each player by the input of its slot.
stoa_system_desc stoa_steering_system(void);

// The input with which a player goes on looking the same way: give it to a new runner, or after a
// load. A player that is not there gives all zeros.
stoa_input stoa_resting_input(const stoa_world *world, stoa_entity player);

STOA_END_DECLS
