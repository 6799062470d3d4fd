// The line specials of Hexen and ZDoom, for reading and for writing.
#pragma once

#include "doom/specials.h"

// What an argument means.
typedef enum argument_role {
    UNUSED,
    TAG,
    OTHER, // The tag of a thing.
    LOCK,
    EIGHTHS_A_TIC, // The speed.
    WAIT_TICS,
    WAIT_EIGHTHS, // Of a second.
    DELAY_TICS,
    CRUSH,
    RISE, // The offset, in units of the row's `scale`.
    RISE_HUNDREDTHS,
    NEGATES,
    SCROLL_X,
    SCROLL_Y,
    LEVEL,
    ENTRANCE,
    SPAWN_ID,
    BYTE_ANGLE,  // Of 256 to a turn.
    UNITS_A_TIC, // The speed.
    SILENCES,
    UNSILENCES,
    ADDS, // To the speed that a thing has.
} argument_role;

typedef struct hexen_special {
    int32_t number;
    argument_role roles[DOOM_ARGS];
    stoa_trigger_action action;
    float scale; // Of a rise or a rate of scrolling.
} hexen_special;

// A number of 0 ends it. Of specials that can say the same, the most usual comes first.
extern const hexen_special stoa__hexen_specials[];

// ZDoom's lock numbers. A number of 0 ends it.
extern const struct hexen_lock { uint32_t number, keys; } stoa__hexen_locks[];

// Fills all but the line and who sets it off. False if the special is not in the table.
bool stoa__hexen_action(const doom_line *line, stoa_trigger *trigger);
