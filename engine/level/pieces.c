// What belongs together where slabs cut the plan.
#include "level_internal.h"

#include <stoa/storeys.h>

stoa_pieces stoa_pieces_of(const stoa_level *level, uint32_t sector) {
    stoa_pieces all = {.first = sector, .end = sector + 1};
    while (all.first && level->sectors[all.first].flags & STOA_SECTOR_PIECE) all.first--;
    while (all.end < level->sector_count && level->sectors[all.end].flags & STOA_SECTOR_PIECE)
        all.end++;
    return all;
}

static stoa_box with_sector(stoa_box box, const stoa_level *level, uint32_t sector) {
    stoa_box own = stoa_sector_box(level, sector);
    return (stoa_box){{fminf(box.low.x, own.low.x), fminf(box.low.y, own.low.y)},
                      {fmaxf(box.high.x, own.high.x), fmaxf(box.high.y, own.high.y)}};
}

stoa_box stoa_moved_box(const stoa_level *level, uint32_t sector) {
    stoa_box box = stoa_sector_box(level, sector);
    if (!level->slab_count) return box;
    for (stoa_pieces all = stoa_pieces_of(level, sector); all.first < all.end; all.first++) {
        box = with_sector(box, level, all.first);
        uint32_t count;
        const uint32_t *covered = stoa_level_slab_sectors(level, all.first, &count);
        for (uint32_t i = 0; i < count; i++) box = with_sector(box, level, covered[i]);
    }
    return box;
}
