#pragma once

#include <stoa/component.h>

// What a player sees of the weapon that they hold.
typedef struct stoa_view_model {
    uint32_t weapon;           // Named by its file; 0 is none.
    int32_t ammo;              // The stoa_ammo that it uses, or -1.
    uint32_t pose, flash_pose; // The flash is drawn over the weapon; 0 shows nothing.
    bool glows;                // The weapon ignores light. Its flash always does.
    stoa_vec2 offset;          // Right and down from rest, on a screen of 320 by 200.
} stoa_view_model;
STOA_COMPONENT(stoa_view_model, .name = "hands", .replicate = true, .owner_only = true,
               .defaults = &(const stoa_view_model){.ammo = -1},
               STOA_FIELDS(STOA_FIELD(stoa_view_model, weapon, .asset = "weapon"),
                           STOA_FIELD(stoa_view_model, ammo),
                           STOA_FIELD(stoa_view_model, pose, .asset = "pose"),
                           STOA_FIELD(stoa_view_model, flash_pose, .asset = "pose"),
                           STOA_FIELD(stoa_view_model, glows),
                           STOA_FIELD(stoa_view_model, offset)));
