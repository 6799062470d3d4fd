#include "disturbance.h"

#include <stoa/components/sector.h>
#include <stoa/storeys.h>

void stoa__find_disturbance(stoa_tick *tick, const stoa_level *level, stoa__box_set *found) {
    const stoa_sector_state *loaded = stoa_level_at_rest(level).sectors;
    uint32_t sector = 0, sector_count = stoa_level_sector_count(level);
    found->count = 0;
    for (stoa_query query = stoa_each(tick, stoa_sector_state); stoa_next_span(&query);) {
        const stoa_sector_state *now = stoa_span_read(&query, stoa_sector_state);
        for (size_t i = 0; i < query.count && sector < sector_count; i++, sector++) {
            const stoa_settled *noted = stoa_read(tick, query.ids[i], stoa_settled);
            stoa_settled before =
                noted ? *noted : (stoa_settled){loaded[sector].floor, loaded[sector].ceiling};
            if (before.floor == now[i].floor && before.ceiling == now[i].ceiling) continue;
            stoa_add(tick, query.ids[i], stoa_settled, now[i].floor, now[i].ceiling);
            // Each piece has moved, and answers for itself.
            bool is_piece = stoa_level_sectors(level)[sector].flags & STOA_SECTOR_PIECE;
            stoa__box_set_add(found, (is_piece ? stoa_sector_box : stoa_moved_box)(level, sector));
        }
    }
}
