#pragma once

#include <stoa/components/sector.h>
#include <stoa/entities.h>

// The level as it now stands. A system declares that it reads stoa_sector_state. A world that gives
// its sectors no state has a level in which nothing moves.
#define stoa_space_of(scope, level) stoa_scope_space(stoa_scope_of(scope), level)

static inline stoa_space stoa_scope_space(const stoa_scope *scope, const stoa_level *level) {
    size_t count;
    const stoa_sector_state *sectors = stoa_read_all(scope, stoa_sector_state, &count);
    return count == stoa_level_sector_count(level) ? (stoa_space){level, sectors}
                                                   : stoa_level_at_rest(level);
}
