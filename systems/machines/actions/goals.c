// Finds the height or the light that an action aims for, among a sector's neighbours.
#include "actions/actions.h"

typedef enum pick {
    LOWEST,
    HIGHEST
} pick;

// Of the neighbours' planes that lie strictly between two heights. With none, gives `otherwise`.
static float among_neighbours(stoa_space space, uint32_t sector, int plane, pick pick, float above,
                              float below, float otherwise) {
    const stoa_sector *own = &stoa_level_sectors(space.level)[sector];
    float best = NAN;
    for (uint32_t i = 0; i < own->wall_count; i++) {
        uint32_t next = neighbour_through(&stoa_level_walls(space.level)[own->first_wall + i]);
        float height = next == STOA_NONE ? NAN : height_of(space.sectors[next], plane);
        if (height > above && height < below)
            best = pick == LOWEST ? fminf(best, height) : fmaxf(best, height);
    }
    return isnan(best) ? otherwise : best;
}

static float extreme(stoa_space space, uint32_t sector, int plane, pick pick) {
    return among_neighbours(space, sector, plane, pick, -INFINITY, INFINITY,
                            height_of(space.sectors[sector], plane));
}

static float next_from(stoa_space space, uint32_t sector, int plane, float here, bool down) {
    return down ? among_neighbours(space, sector, plane, HIGHEST, -INFINITY, here, here)
                : among_neighbours(space, sector, plane, LOWEST, here, INFINITY, here);
}

static float lower_texture_height(const stoa_specials *specials, uint32_t wall) {
    uint32_t texture =
        wall == STOA_NONE ? 0 : stoa_level_wall_looks(specials->level)[wall].lower.texture;
    return texture && specials->art ? specials->art->textures[texture]->size.y : NAN;
}

static float shortest_step_texture(const stoa_specials *specials, uint32_t sector) {
    const float without_textures = 64;
    const stoa_sector *own = &stoa_level_sectors(specials->level)[sector];
    float shortest = NAN;
    for (uint32_t i = own->first_wall; i < own->first_wall + own->wall_count; i++) {
        const stoa_wall *wall = &stoa_level_walls(specials->level)[i];
        if (wall->behind != STOA_NONE)
            shortest = fminf(shortest, fminf(lower_texture_height(specials, i),
                                             lower_texture_height(specials, wall->twin)));
    }
    return isnan(shortest) ? without_textures : shortest;
}

static float reference_height(const order *order, stoa_space space, uint32_t sector, int plane) {
    stoa_sector_state own = space.sectors[sector];
    float here = height_of(own, plane);
    bool down = order->action.direction == STOA_DOWN;
    uint32_t line = order->trigger->line;
    switch (order->action.goal) {
    case STOA_GOAL_ZERO: return 0;
    case STOA_GOAL_OWN_FLOOR: return own.floor;
    case STOA_GOAL_OWN_CEILING: return own.ceiling;
    case STOA_GOAL_LOWEST_FLOOR: return fminf(extreme(space, sector, FLOOR, LOWEST), own.floor);
    case STOA_GOAL_HIGHEST_FLOOR: return extreme(space, sector, FLOOR, HIGHEST);
    case STOA_GOAL_NEXT_FLOOR: return next_from(space, sector, FLOOR, here, down);
    case STOA_GOAL_LOWEST_CEILING:
        return fminf(extreme(space, sector, CEILING, LOWEST), plane == FLOOR ? own.ceiling : NAN);
    case STOA_GOAL_HIGHEST_CEILING: return extreme(space, sector, CEILING, HIGHEST);
    case STOA_GOAL_NEXT_CEILING: return next_from(space, sector, CEILING, here, down);
    case STOA_GOAL_LINE_FLOOR:
        if (line == STOA_NONE) return here;
        return space.sectors[order->specials->map->source.lines[line].front.sector].floor;
    default: return here;
    }
}

float stoa__goal_height(const order *order, stoa_space space, uint32_t sector, int plane) {
    float offset = order->action.offset;
    if (order->action.flags & STOA_DO_BY_TEXTURE)
        offset *= shortest_step_texture(order->specials, sector);
    return reference_height(order, space, sector, plane) + offset;
}

float stoa__light_around(stoa_space space, uint32_t sector, stoa_goal goal) {
    const stoa_sector *own = &stoa_level_sectors(space.level)[sector];
    float light = goal == STOA_GOAL_DIMMEST ? space.sectors[sector].light : NAN;
    for (uint32_t i = 0; i < own->wall_count; i++) {
        uint32_t next = neighbour_through(&stoa_level_walls(space.level)[own->first_wall + i]);
        if (next != STOA_NONE)
            light = (goal == STOA_GOAL_DIMMEST ? fminf : fmaxf)(light, space.sectors[next].light);
    }
    return isnan(light) ? space.sectors[sector].light : light;
}
