// The weapon that a player holds.
#pragma once

#include <stoa/component.h>

// The workings of the weapon that a player's stoa_view_model shows.
typedef struct stoa_weapon_state {
    uint32_t frame, ticks_left;
    uint32_t flash_frame, flash_ticks_left;
    uint32_t wanted;  // The weapon to change to, or 0.
    uint32_t lowered; // Ticks from being up and ready.
    uint32_t refires; // Since the trigger was pulled.
    bool lowering;
    bool held; // The trigger has not been let go since the last shot.
} stoa_weapon_state;
STOA_COMPONENT(stoa_weapon_state, .name = "wielder",
               STOA_FIELDS(STOA_FIELD(stoa_weapon_state, frame, .asset = "weapon_frame"),
                           STOA_FIELD(stoa_weapon_state, ticks_left),
                           STOA_FIELD(stoa_weapon_state, flash_frame, .asset = "weapon_frame"),
                           STOA_FIELD(stoa_weapon_state, flash_ticks_left),
                           STOA_FIELD(stoa_weapon_state, wanted, .asset = "weapon"),
                           STOA_FIELD(stoa_weapon_state, lowered, .unit = "ticks"),
                           STOA_FIELD(stoa_weapon_state, refires),
                           STOA_FIELD(stoa_weapon_state, lowering),
                           STOA_FIELD(stoa_weapon_state, held)));
