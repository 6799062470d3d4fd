// Chains the sides of each closed sector into loops of walls.
#include "level_internal.h"

#include <stdlib.h>
#include <string.h>

typedef struct chainer {
    level_draft *draft;
    stoa_level *level;
    uint32_t *leaving; // For each vertex, a side that leaves it and is not yet a wall,
    uint32_t *next;    // and for each side, another such.
} chainer;

// A mended wall may be solid where its model is open, or the reverse, so it spreads one texture.
static stoa_wall_look mended_look(stoa_wall_look model, bool solid) {
    stoa_wall_part part = model.middle.texture  ? model.middle
                          : model.lower.texture ? model.lower
                                                : model.upper;
    part.anchor = STOA_ANCHOR_CEILING;
    if (solid) return (stoa_wall_look){.middle = part};
    return (stoa_wall_look){.upper = part, .lower = part};
}

static void add_wall(const chainer *chain, uint32_t index) {
    const level_draft *draft = chain->draft;
    draft_side *side = &draft->sides[index];
    const stoa_line_desc *line = &draft->desc->lines[side->like / 2];
    stoa_wall wall = {
        .start = draft->vertices[side->from],
        .end = draft->vertices[side->to],
        .sector = side->sector,
        .behind = draft->sides[index ^ 1].sector,
        .twin = STOA_NONE,
        .link = STOA_NONE,
        .line = side->line,
        .flags = side->like % 2 ? line->flags & ~(uint32_t)STOA_WALL_MIRROR : line->flags,
    };
    stoa_wall_look look = side->like % 2 ? line->back.look : line->front.look;
    if (side->line == STOA_NONE) {
        wall.flags = STOA_WALL_MENDED;
        look = mended_look(look, wall.behind == STOA_NONE);
    }
    wall.flags &= ~(uint32_t)(STOA_WALL_MOVES | STOA_WALL_COPY);
    if (draft->vertex_groups[side->from] || draft->vertex_groups[side->to])
        wall.flags |= STOA_WALL_MOVES;
    if (side->is_copy) wall.flags |= STOA_WALL_COPY;
    fill_part_defaults(&look.upper);
    fill_part_defaults(&look.middle);
    fill_part_defaults(&look.lower);
    side->wall = chain->level->wall_count++;
    chain->level->walls[side->wall] = wall;
    chain->level->looks[side->wall] = look;
    if (side->line != STOA_NONE && side->like % 2 == 0 && !side->is_copy)
        chain->level->front_walls[side->line] = side->wall;
}

// As many sides leave each vertex as reach it, so a walk can end only where it began.
static void chain_sides(const chainer *chain, const uint32_t *sides, uint32_t count, bool inner) {
    const draft_side *all = chain->draft->sides;
    for (uint32_t i = count; i-- > 0;) {
        if (is_inner_side(chain->draft, sides[i]) != inner) continue;
        chain->next[sides[i]] = chain->leaving[all[sides[i]].from];
        chain->leaving[all[sides[i]].from] = sides[i];
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = all[sides[i]].from;
        for (uint32_t side; (side = chain->leaving[at]) != STOA_NONE; at = all[side].to) {
            chain->leaving[at] = chain->next[side];
            add_wall(chain, side);
        }
    }
}

// Morton order: the bits of x and y take turns, so points that are close mostly sort close.
static uint32_t place_on_curve(stoa_vec2 point) {
    const double cells_per_unit = UINT16_MAX / (2.0 * STOA_LEVEL_MAX_COORDINATE);
    uint32_t x = (uint32_t)(((double)point.x + STOA_LEVEL_MAX_COORDINATE) * cells_per_unit);
    uint32_t y = (uint32_t)(((double)point.y + STOA_LEVEL_MAX_COORDINATE) * cells_per_unit);
    uint32_t place = 0;
    for (int bit = 0; bit < 16; bit++)
        place |= (x >> bit & 1) << 2 * bit | (y >> bit & 1) << (2 * bit + 1);
    return place;
}

static int compare_keys(const void *one, const void *other) {
    uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

// Loops are chained in the order of their first sides. Among hundreds of pillars, the boxes around
// runs of walls are small only if neighbours follow each other.
static bool sort_by_place(const level_draft *draft, uint32_t *sides, uint32_t count) {
    uint64_t *keys = stoa_arena_take(draft->scratch, count, sizeof *keys);
    if (!keys) return false;
    for (uint32_t i = 0; i < count; i++)
        keys[i] =
            (uint64_t)place_on_curve(draft->vertices[draft->sides[sides[i]].from]) << 32 | sides[i];
    qsort(keys, count, sizeof *keys, compare_keys);
    for (uint32_t i = 0; i < count; i++) sides[i] = (uint32_t)keys[i];
    return true;
}

bool stoa__make_walls(level_draft *draft, stoa_level *level) {
    buckets groups;
    if (!stoa__sides_by_sector(draft, &groups)) return false;
    uint32_t total = groups.first[level->sector_count];
    level->walls = stoa_arena_take(&level->arena, total, sizeof *level->walls);
    level->looks = stoa_arena_take(&level->arena, total, sizeof *level->looks);
    level->line_count = draft->desc->line_count;
    level->front_walls = stoa_arena_take(&level->arena, level->line_count, sizeof(uint32_t));
    chainer chain = {draft, level,
                     stoa_arena_take(draft->scratch, draft->vertex_count, sizeof(uint32_t)),
                     stoa_arena_take(draft->scratch, draft->side_count, sizeof(uint32_t))};
    if (!level->walls || !level->looks || !level->front_walls || !chain.leaving || !chain.next)
        return false;
    memset(level->front_walls, 0xff, level->line_count * sizeof(uint32_t));
    memset(chain.leaving, 0xff, draft->vertex_count * sizeof *chain.leaving);

    for (uint32_t sector = 0; sector < level->sector_count; sector++) {
        uint32_t first = groups.first[sector], count = groups.first[sector + 1] - first;
        level->sectors[sector].first_wall = first;
        level->sectors[sector].wall_count = count;
        if (count > CROWDED_SECTOR && !sort_by_place(draft, groups.items + first, count))
            return false;
        // Lines with the sector on both sides bound nothing, so they get loops of their own.
        chain_sides(&chain, groups.items + first, count, false);
        chain_sides(&chain, groups.items + first, count, true);
    }
    for (uint32_t side = 0; side < draft->side_count; side++)
        if (draft->sides[side].wall != STOA_NONE)
            level->walls[draft->sides[side].wall].twin = draft->sides[side ^ 1].wall;
    return true;
}
