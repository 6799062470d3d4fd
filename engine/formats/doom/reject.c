// REJECT says which sectors cannot see each other. A node builder's table only saves time, and is
// not read. One that a mapper has edited keeps monsters blind, and is listed.
#include "doom/doom_map.h"

#include <math.h>

// Sectors that share an open line see each other, so no node builder parts them.
static bool parts_neighbours(const doom_map *doom, byte_span table, const stoa_line_desc *line) {
    if (!line->two_sided || line->flags & STOA_WALL_SELF_REFERENCING) return false;
    const doom_sector *front = &doom->sectors.items[line->front.sector];
    const doom_sector *back = &doom->sectors.items[line->back.sector];
    if (fminf(front->ceiling.height, back->ceiling.height) <=
        fmaxf(front->floor.height, back->floor.height))
        return false;
    uint64_t count = doom->sectors.count, a = line->front.sector, b = line->back.sector;
    uint64_t there = a * count + b, back_again = b * count + a;
    return (table.data[there / 8] >> there % 8 | table.data[back_again / 8] >> back_again % 8) & 1;
}

void stoa__list_edited_reject(const doom_map *doom, const pack_entry *reject) {
    uint64_t count = doom->sectors.count;
    if (!reject || reject->bytes.size != (count * count + 7) / 8) return;
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        if (!parts_neighbours(doom, reject->bytes, &doom->made_lines[i])) continue;
        stoa_map_unsupported(doom->map, "monsters blinded by REJECT");
        return;
    }
}
