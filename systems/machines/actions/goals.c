// Finds the height or the light that an action aims for, among a sector's neighbours.
#include "actions/actions.h"

#include <stoa/vector_math.h>

typedef enum pick {
    LOWEST,
    HIGHEST
} pick;

// Map units. An underside with less room than this over a floor is no ceiling for it to rise to.
#define HEADROOM 56

// Map units: what Boom finds when it looks for a height among none.
#define BOOM_FAR 32000

typedef struct height_search {
    stoa_space space;
    uint32_t sector;
    int plane;
    pick pick;
    float above, below, best;
    bool is_for_door;
} height_search;

static void try_height(height_search *search, float height) {
    if (height > search->above && height < search->below)
        search->best = (search->pick == LOWEST ? fminf : fmaxf)(search->best, height);
}

// What a door shuts on, or a ceiling stands over.
static float base_of(stoa_space space, uint32_t sector) {
    return height_of(space.sectors[sector], is_slab(space.level, sector) ? CEILING : FLOOR);
}

static bool has_slab(const stoa_level *level, uint32_t sector, uint32_t control) {
    const stoa_sector *own = &stoa_level_sectors(level)[sector];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++)
        if (stoa_level_slabs(level, NULL)[i].control == control) return true;
    return false;
}

// Whether a slab comes in at one side of a sector and goes out at the other.
static bool runs_through(const stoa_level *level, uint32_t sector, uint32_t control) {
    stoa_vec2 first = {0};
    outline walk = stoa__outline_of(level, sector);
    for (const stoa_wall *wall; (wall = stoa__next_outline_wall(&walk));) {
        if (wall->behind == STOA_NONE || !has_slab(level, wall->sector, control) ||
            !has_slab(level, wall->behind, control))
            continue;
        stoa_vec2 along = stoa_delta(wall->start, wall->end);
        if (stoa_dot(first, along) < 0) return true;
        if (first.x == 0 && first.y == 0) first = along;
    }
    return false;
}

// The top of a solid STOA_SECTOR_SLAB counts as a floor, and its underside as a ceiling.
static void try_neighbour(void *context, uint32_t neighbour) {
    height_search *search = context;
    stoa_space space = search->space;
    try_height(search, height_of(space.sectors[neighbour], search->plane));
    const stoa_sector *own = &stoa_level_sectors(space.level)[neighbour];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[i];
        float height = height_of(space.sectors[slab->control], search->plane);
        if (slab->control != search->sector && is_slab(space.level, slab->control) &&
            !(slab->flags & STOA_SLAB_PASSABLE) && !slab->line_count &&
            (search->plane == FLOOR || height >= base_of(space, search->sector) + HEADROOM) &&
            !(search->is_for_door && runs_through(space.level, search->sector, slab->control)))
            try_height(search, height);
    }
}

// Of the neighbours' planes that lie strictly between two heights. With none, gives `otherwise`.
static float among_neighbours(stoa_space space, uint32_t sector, int plane, pick pick, float above,
                              float below, float otherwise) {
    height_search search = {space, sector, plane, pick, above, below, .best = NAN};
    stoa__visit_neighbours(space.level, sector, try_neighbour, &search);
    return isnan(search.best) ? otherwise : search.best;
}

// A door bars the top of a slab that runs through it too, so it rises past that slab.
static float top_of_door(stoa_space space, uint32_t sector, float otherwise) {
    height_search search = {space,     sector,   CEILING, LOWEST,
                            -INFINITY, INFINITY, NAN,     .is_for_door = true};
    stoa__visit_neighbours(space.level, sector, try_neighbour, &search);
    return isnan(search.best) ? otherwise : search.best;
}

// A slab's own floor and ceiling are the highest and the lowest of the sectors that it lies in.
static stoa_sector_state own_heights(stoa_space space, uint32_t sector) {
    uint32_t count;
    const uint32_t *covered = stoa_level_slab_sectors(space.level, sector, &count);
    if (!count || !is_slab(space.level, sector)) return space.sectors[sector];
    stoa_sector_state own = space.sectors[covered[0]];
    for (uint32_t i = 1; i < count; i++) {
        own.floor = fmaxf(own.floor, space.sectors[covered[i]].floor);
        own.ceiling = fminf(own.ceiling, space.sectors[covered[i]].ceiling);
    }
    return own;
}

// With no neighbours a plane stays where it is or, by Boom's rules, goes on and on.
static float extreme(const order *order, stoa_space space, uint32_t sector, int plane, pick pick) {
    float otherwise = !has_doom_rules(order) ? height_of(space.sectors[sector], plane)
                      : pick == LOWEST       ? BOOM_FAR
                                             : -BOOM_FAR;
    return among_neighbours(space, sector, plane, pick, -INFINITY, INFINITY, otherwise);
}

static float next_from(stoa_space space, uint32_t sector, int plane, float here, bool down) {
    return down ? among_neighbours(space, sector, plane, HIGHEST, -INFINITY, here, here)
                : among_neighbours(space, sector, plane, LOWEST, here, INFINITY, here);
}

// The lower texture for a floor, and the upper for a ceiling.
static float step_texture_height(const stoa_specials *specials, uint32_t wall, int plane) {
    if (wall == STOA_NONE) return NAN;
    const stoa_wall_look *look = &stoa_level_wall_looks(specials->level)[wall];
    uint32_t texture = plane == FLOOR ? look->lower.texture : look->upper.texture;
    return texture && specials->art ? specials->art->textures[texture]->size.y : NAN;
}

static float shortest_step_texture(const stoa_specials *specials, uint32_t sector, int plane) {
    float without_textures = specials->map->has_doom_rules && specials->art ? BOOM_FAR : 64;
    outline walk = stoa__outline_of(specials->level, sector);
    float shortest = NAN;
    for (const stoa_wall *wall; (wall = stoa__next_outline_wall(&walk));) {
        uint32_t index = (uint32_t)(wall - stoa_level_walls(specials->level));
        if (wall->behind != STOA_NONE)
            shortest = fminf(shortest, fminf(step_texture_height(specials, index, plane),
                                             step_texture_height(specials, wall->twin, plane)));
    }
    return isnan(shortest) ? without_textures : shortest;
}

static float reference_height(const order *order, stoa_space space, uint32_t sector, int plane) {
    stoa_sector_state own = own_heights(space, sector);
    float here = height_of(space.sectors[sector], plane);
    bool down = order->action.direction == STOA_DOWN;
    uint32_t line = order->trigger->line;
    switch (order->action.goal) {
    case STOA_GOAL_ZERO: return 0;
    case STOA_GOAL_OWN_FLOOR: return own.floor;
    case STOA_GOAL_OWN_CEILING: return own.ceiling;
    case STOA_GOAL_LOWEST_FLOOR:
        return fminf(extreme(order, space, sector, FLOOR, LOWEST), space.sectors[sector].floor);
    case STOA_GOAL_HIGHEST_FLOOR: return extreme(order, space, sector, FLOOR, HIGHEST);
    case STOA_GOAL_NEXT_FLOOR: return next_from(space, sector, FLOOR, here, down);
    case STOA_GOAL_LOWEST_CEILING:
        if (order->action.kind == STOA_DO_DOOR && !is_slab(space.level, sector))
            return top_of_door(space, sector, has_doom_rules(order) ? BOOM_FAR : here);
        return fminf(extreme(order, space, sector, CEILING, LOWEST),
                     plane == FLOOR && !(down && has_doom_rules(order)) ? own.ceiling : NAN);
    case STOA_GOAL_HIGHEST_CEILING: return extreme(order, space, sector, CEILING, HIGHEST);
    case STOA_GOAL_NEXT_CEILING: return next_from(space, sector, CEILING, here, down);
    case STOA_GOAL_LINE_FLOOR:
        if (line == STOA_NONE) return here;
        return space.sectors[order->specials->map->source.lines[line].front.sector].floor;
    default: return here;
    }
}

float stoa__goal_height(const order *order, stoa_space space, uint32_t sector, int plane) {
    const stoa_trigger_action *action = &order->action;
    float here = height_of(space.sectors[sector], plane), offset = action->offset;
    float reference = reference_height(order, space, sector, plane);
    if (action->flags & STOA_DO_UNLESS_THERE && reference == here) return here;
    if (action->flags & STOA_DO_BY_TEXTURE)
        offset *= shortest_step_texture(order->specials, sector, plane);
    bool sinks = action->kind == STOA_DO_LIFT && action->direction == STOA_DOWN;
    return sinks ? fminf(reference + offset, here) : reference + offset;
}

typedef struct light_search {
    stoa_space space;
    stoa_goal goal;
    float best;
} light_search;

static void try_light(void *context, uint32_t neighbour) {
    light_search *search = context;
    search->best = (search->goal == STOA_GOAL_DIMMEST ? fminf : fmaxf)(
        search->best, search->space.sectors[neighbour].light);
}

float stoa__light_around(stoa_space space, uint32_t sector, stoa_goal goal) {
    float own = space.sectors[sector].light;
    light_search search = {space, goal, goal == STOA_GOAL_DIMMEST ? own : NAN};
    stoa__visit_neighbours(space.level, sector, try_light, &search);
    return isnan(search.best) ? own : search.best;
}
