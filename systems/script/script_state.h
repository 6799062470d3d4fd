// The state that scripts need of the world.
#pragma once

#include "declare/declared.h"

#include <stoa/components/input.h>

// A sequence that is running.
typedef struct stoa_script_sequence {
    char name[LONGEST_SCRIPT_NAME + 1];
    stoa_entity by;
    uint32_t step;   // The next, from 0.
    uint32_t waited; // Ticks, in that step.
} stoa_script_sequence;
STOA_COMPONENT(stoa_script_sequence,
               STOA_FIELDS(STOA_FIELD(stoa_script_sequence, name),
                           STOA_FIELD(stoa_script_sequence, by),
                           STOA_FIELD(stoa_script_sequence, step),
                           STOA_FIELD(stoa_script_sequence, waited, .unit = "ticks")));

// A line from the console.
typedef struct stoa_script_command {
    stoa_entity player;
    char line[STOA_COMMAND_SIZE];
} stoa_script_command;
STOA_EVENT(stoa_script_command, STOA_FIELDS(STOA_FIELD(stoa_script_command, player),
                                            STOA_FIELD(stoa_script_command, line)));
