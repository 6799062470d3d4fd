// Turns frames into the text that brings a terminal up to date with them.
#pragma once

#include "device.h"

#include <stddef.h>

// The colours of a cell's halves, as the style numbers them. In ASCII and in a caption, top is
// the character.
typedef struct stoa__cell {
    uint32_t top, bottom;
} stoa__cell;

// {.style} is ready to use.
typedef struct stoa__cells {
    stoa_terminal_style style;
    uint32_t columns, rows;
    stoa__cell *shown; // Row by row.
    char *text;        // Room for the longest update.
} stoa__cells;

// size is in pixels. Returns the update, which is empty if no cell changed and lasts until the
// next call, or NULL if there is no memory.
const char *stoa__cells_update(stoa__cells *cells, const stoa_frame *frame, const char *caption,
                               stoa__extent size, size_t *length);

// Frees the memory, so that the next update is of every cell.
void stoa__cells_forget(stoa__cells *cells);
