// How a sprite's picture stands in the level.
#pragma once

typedef enum stoa_alignment {
    STOA_ALIGN_CAMERA, // Upright, and turned to face whoever looks.
    STOA_ALIGN_WALL,   // Upright and fixed. Its front faces the way of its yaw.
    STOA_ALIGN_FLOOR,  // Level, and centred on its position, with its top edge towards its yaw.
    // The same with its front facing down, so that it reads rightly from below.
    STOA_ALIGN_CEILING,
} stoa_alignment;
