// How a monster gets about: in steps along one of eight headings, changed when it is blocked.
#pragma once

#include <stoa/monsters.h>

typedef struct pursuit {
    stoa_rules_context *ctx;
    stoa_hunter *hunter;
    stoa_body_info monster, target;
} pursuit;

// What a system that walks monsters declares that it writes.
#define WALKS_MONSTERS                                                                             \
    STOA_TYPES(stoa_hunter, stoa_position, stoa_orientation, stoa_body, stoa_shove)

// Returns false if it could not.
bool stoa__step_ahead(pursuit *chase);

// Steps along the best heading that is open.
void stoa__step_anew(pursuit *chase);

// Sends a monster flying at its target; see `charging`. It changes only its arguments.
stoa_charging stoa__begin_charge(stoa_rules_context *ctx, const stoa_row_action *act,
                                 const stoa_body_info *monster, const stoa_body_info *target,
                                 stoa_body *body, stoa_velocity *velocity);
