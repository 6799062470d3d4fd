// Mends the numbers of sides and sectors that a map lacks, which other engines put up with.
#include "doom/doom_map.h"

enum {
    // Each mends at least one more side at either end of a run of damaged ones.
    MAX_PASSES = 16
};

static void drop_missing_side(doom_map *doom, uint32_t line, uint32_t *side) {
    if (*side == STOA_NONE || *side < doom->sides.count) return;
    stoa_map_warn(doom->map, "line %u names side %u, but the map has %u", line, *side,
                  doom->sides.count);
    *side = STOA_NONE;
}

// The sides of a closed sector meet in pairs. So when each corner takes the exclusive or of the
// sectors, from 1, whose sides end there, what remains is the sector that lacks one.
static void mark_ends(uint32_t *open, const doom_line *line, uint32_t sector) {
    open[line->start] ^= sector + 1;
    open[line->end] ^= sector + 1;
}

// Visits the sides of the lines whose corners exist: `at` counts two for each line.
static doom_side *side_at(const doom_map *doom, uint32_t at) {
    const doom_line *line = &doom->lines.items[at / 2];
    uint32_t side = at % 2 ? line->back : line->front;
    bool has_ends = line->start < doom->vertices.count && line->end < doom->vertices.count;
    return has_ends && side != STOA_NONE ? &doom->sides.items[side] : NULL;
}

static bool close_sectors(doom_map *doom) {
    uint32_t *open = stoa_arena_zeroed(&doom->scratch, doom->vertices.count, sizeof *open);
    if (!open) return stoa_fail_memory(doom->err);
    uint32_t count = doom->sectors.count;
    for (uint32_t pass = 0; pass <= MAX_PASSES; pass++) {
        for (uint32_t at = 0; at < 2 * doom->lines.count; at++) {
            const doom_line *line = &doom->lines.items[at / 2];
            doom_side *side = side_at(doom, at);
            if (!side || (side->sector < count) != (pass == 0)) continue;
            if (pass && open[line->start] - 1 < count)
                side->sector = open[line->start] - 1;
            else if (pass && open[line->end] - 1 < count)
                side->sector = open[line->end] - 1;
            if (side->sector < count) mark_ends(open, line, side->sector);
        }
    }
    for (uint32_t i = 0; i < doom->sides.count; i++)
        if (doom->sides.items[i].sector >= count) doom->sides.items[i].sector = 0;
    return true;
}

bool stoa__doom_mend_numbers(doom_map *doom) {
    bool lacks_sectors = false;
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        drop_missing_side(doom, i, &doom->lines.items[i].front);
        drop_missing_side(doom, i, &doom->lines.items[i].back);
    }
    for (uint32_t at = 0; at < 2 * doom->lines.count; at++) {
        const doom_side *side = side_at(doom, at);
        if (!side || side->sector < doom->sectors.count) continue;
        lacks_sectors = true;
        uint32_t index = (uint32_t)(side - doom->sides.items);
        if (side->sector == STOA_NONE)
            stoa_map_warn(doom->map, "side %u names no sector", index);
        else
            stoa_map_warn(doom->map, "side %u names sector %u, but the map has %u", index,
                          side->sector, doom->sectors.count);
    }
    return !lacks_sectors || close_sectors(doom);
}
