#pragma once

#include <stoa/component.h>

// While one lasts, only the same or a later one takes its place.
typedef enum stoa_expression {
    STOA_FACE_CALM,
    STOA_FACE_FIERCE, // Firing without a break, or hurt from ahead.
    STOA_FACE_LEFT,   // Turned to an attacker.
    STOA_FACE_RIGHT,
    STOA_FACE_SHOCKED, // By a heavy blow.
    STOA_FACE_GRIN,    // At a new weapon.
} stoa_expression;
STOA_ENUM(stoa_expression, STOA_NAME(STOA_FACE_CALM, "calm"), STOA_NAME(STOA_FACE_FIERCE, "fierce"),
          STOA_NAME(STOA_FACE_LEFT, "left"), STOA_NAME(STOA_FACE_RIGHT, "right"),
          STOA_NAME(STOA_FACE_SHOCKED, "shocked"), STOA_NAME(STOA_FACE_GRIN, "grin"));

// A player's face in the status bar.
typedef struct stoa_face {
    stoa_expression expression;
    uint32_t glance;     // Where a calm face looks: 0 to 2.
    uint32_t ticks_left; // Until it is calm, and glances afresh.
    uint32_t firing;     // Ticks for which the trigger has been held.
} stoa_face;
STOA_COMPONENT(stoa_face, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(stoa_face, expression,
                                      .names = stoa_names_of(stoa_expression)),
                           STOA_FIELD(stoa_face, glance), STOA_FIELD(stoa_face, ticks_left),
                           STOA_FIELD(stoa_face, firing, .unit = "ticks")));
