#include "pieces.h"

void stoa__share_state(const stoa_level *level, stoa_sector_state *states, uint32_t sector) {
    for (uint32_t piece = stoa_pieces_of(level, sector).end - 1; piece > sector; piece--) {
        states[piece].floor = states[sector].floor;
        states[piece].ceiling = states[sector].ceiling;
        states[piece].light = states[sector].light;
        states[piece].gravity = states[sector].gravity;
    }
}

void stoa__share_status(stoa_tick *tick, const stoa_level *level, uint32_t sector) {
    for (uint32_t piece = stoa_pieces_of(level, sector).end - 1; piece > sector; piece--) {
        stoa_sector_status *statuses = stoa_write_all(tick, stoa_sector_status, NULL);
        stoa_sector_look *looks = stoa_write_all(tick, stoa_sector_look, NULL);
        statuses[piece].movers[FLOOR] = statuses[sector].movers[FLOOR];
        statuses[piece].movers[CEILING] = statuses[sector].movers[CEILING];
        statuses[piece].damage = statuses[sector].damage;
        statuses[piece].ends_level = statuses[sector].ends_level;
        statuses[piece].effects = statuses[sector].effects;
        looks[piece] = looks[sector];
    }
}

outline stoa__outline_of(const stoa_level *level, uint32_t sector) {
    stoa_pieces pieces = stoa_pieces_of(level, sector);
    return (outline){.level = level, .pieces = pieces, .sector = pieces.first};
}

const stoa_wall *stoa__next_outline_wall(outline *walk) {
    for (; walk->sector < walk->pieces.end; walk->sector++, walk->done = 0) {
        const stoa_sector *own = &stoa_level_sectors(walk->level)[walk->sector];
        while (walk->done < own->wall_count) {
            const stoa_wall *wall = &stoa_level_walls(walk->level)[own->first_wall + walk->done++];
            uint32_t next = neighbour_through(wall);
            if (wall->flags & STOA_WALL_SELF_REFERENCING) continue;
            if (next < walk->pieces.first || next >= walk->pieces.end) return wall;
        }
    }
    return NULL;
}

void stoa__visit_neighbours(const stoa_level *level, uint32_t sector,
                            void (*visit)(void *context, uint32_t neighbour), void *context) {
    uint32_t count = 1;
    const uint32_t *covered =
        is_slab(level, sector) ? stoa_level_slab_sectors(level, sector, &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (covered) visit(context, covered[i]);
        outline walk = covered ? (outline){.level = level,
                                           .pieces = {.first = covered[i], .end = covered[i] + 1},
                                           .sector = covered[i]}
                               : stoa__outline_of(level, sector);
        for (const stoa_wall *wall; (wall = stoa__next_outline_wall(&walk));)
            if (neighbour_through(wall) != STOA_NONE) visit(context, wall->behind);
    }
}
