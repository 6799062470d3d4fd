// Actions that spread from a sector to its neighbours: stairs and donuts. Doom takes the neighbours
// in the order of their lines.
#include "actions/actions.h"

uint32_t stoa__first_neighbour(const order *order, uint32_t sector, neighbour_test *accepts,
                               uint32_t argument) {
    const stoa_level *level = order->specials->level;
    outline walk = stoa__outline_of(level, sector);
    const stoa_wall *first = NULL;
    for (const stoa_wall *wall; (wall = stoa__next_outline_wall(&walk));)
        if (neighbour_through(wall) != STOA_NONE &&
            wall->line < (first ? first->line : STOA_NONE) && accepts(order, wall, argument))
            first = wall;
    return first ? first_piece(level, first->behind) : STOA_NONE;
}

static uint32_t floor_texture(const order *order, uint32_t sector) {
    return stoa_read_all(order->tick, stoa_sector_look, NULL)[sector].textures[FLOOR];
}

static bool is_next_stair(const order *order, const stoa_wall *wall, uint32_t texture) {
    return is_front(order->specials->level, wall) && !stoa__is_moving(order, wall->behind, FLOOR) &&
           (order->action.flags & STOA_DO_ANY_TEXTURE ||
            floor_texture(order, wall->behind) == texture);
}

static bool is_building(const order *order, uint32_t flight) {
    for (stoa_query each = stoa_each(order->tick, stoa_mover); stoa_next(&each);)
        if (stoa_row_read(&each, stoa_mover)->flight == flight) return true;
    return false;
}

bool stoa__build_stairs(const order *order, uint32_t sector) {
    uint32_t flight = order->action.flags & STOA_DO_UNINTERRUPTED ? sector + 1 : 0;
    if (stoa__is_moving(order, sector, FLOOR) || (flight && is_building(order, flight)))
        return false;
    uint32_t texture = floor_texture(order, sector);
    float height = order_space(order).sectors[sector].floor;
    for (; sector != STOA_NONE;
         sector = stoa__first_neighbour(order, sector, is_next_stair, texture)) {
        height += order->action.offset;
        stoa_mover stair = stoa__mover_for(order, sector, FLOOR, height);
        stair.out_is_up = order->action.offset > 0;
        stair.flight = flight;
        if (stair.cycle == STOA_CYCLE_TOGGLE) stair.cycle = STOA_CYCLE_STAY;
        stoa__launch(order, &stair);
    }
    return true;
}

static bool leads_away_from(const order *order, const stoa_wall *wall, uint32_t sector) {
    return first_piece(order->specials->level, wall->behind) != sector;
}

uint32_t stoa__donut_shore(const order *order, uint32_t pillar, uint32_t *pool) {
    *pool = stoa__first_neighbour(order, pillar, leads_away_from, pillar);
    return *pool == STOA_NONE ? STOA_NONE
                              : stoa__first_neighbour(order, *pool, leads_away_from, pillar);
}

bool stoa__level_donut(const order *order, uint32_t pillar) {
    uint32_t pool, shore = stoa__donut_shore(order, pillar, &pool);
    if (shore == STOA_NONE || stoa__is_moving(order, pillar, FLOOR) ||
        stoa__is_moving(order, pool, FLOOR))
        return false;
    float level = order_space(order).sectors[shore].floor;
    stoa_mover sinking = stoa__mover_for(order, pillar, FLOOR, level);
    stoa_mover filling = stoa__mover_for(order, pool, FLOOR, level);
    filling.change = STOA_CHANGE_TEXTURE | STOA_CHANGE_HARMLESS;
    filling.texture = floor_texture(order, shore);
    if (has_doom_rules(order)) {
        filling.change |= STOA_CHANGE_SPECIAL;
        filling.out_is_up = true;
        sinking.out_is_up = false;
    }
    stoa__launch(order, &sinking);
    stoa__launch(order, &filling);
    return true;
}
