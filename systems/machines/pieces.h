// A shape that slabs have cut into several sectors is still one machine. Its first piece leads, and
// the others follow.
#pragma once

#include "specials.h"

#include <stoa/storeys.h>

static inline uint32_t first_piece(const stoa_level *level, uint32_t sector) {
    return stoa_level_sectors(level)[sector].flags & STOA_SECTOR_PIECE
               ? stoa_pieces_of(level, sector).first
               : sector;
}

static inline bool is_slab(const stoa_level *level, uint32_t sector) {
    return stoa_level_sectors(level)[sector].flags & STOA_SECTOR_SLAB;
}

// Each copies from a first piece to the others: heights, light and gravity; or movers, damage and
// textures.
void stoa__share_state(const stoa_level *level, stoa_sector_state *states, uint32_t sector);
void stoa__share_status(stoa_tick *tick, const stoa_level *level, uint32_t sector);

// The walls of all the pieces of a sector, but for those between them.
typedef struct outline {
    const stoa_level *level;
    stoa_pieces pieces;
    uint32_t sector, done;
} outline;

outline stoa__outline_of(const stoa_level *level, uint32_t sector);
const stoa_wall *stoa__next_outline_wall(outline *walk); // NULL at the end.

// Visits the sectors through a sector's openings, some more than once. Those of a slab are the
// sectors that it lies in, and the ones beside them.
void stoa__visit_neighbours(const stoa_level *level, uint32_t sector,
                            void (*visit)(void *context, uint32_t neighbour), void *context);
