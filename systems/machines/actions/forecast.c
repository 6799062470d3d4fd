// Says what a trigger would move, without moving it. Its orders have no tick.
#include "actions/actions.h"

#include <stoa/private/travel.h>
#include <stoa/private/trigger.h>

enum {
    MAX_STAIRS = 4096
};

typedef struct forecast {
    order order; // First, so that a neighbour_test can find the rest.
    stoa_space space;
    bool (*visit)(void *context, stoa_plane_move move);
    void *context;
    uint32_t stairs[MAX_STAIRS], stair_count;
} forecast;

static bool tell(const forecast *ahead, stoa_plane_move move) {
    stoa_pieces all = stoa_pieces_of(ahead->space.level, move.sector);
    for (move.sector = all.first; move.sector < all.end; move.sector++)
        if (!ahead->visit(ahead->context, move)) return false;
    return true;
}

static bool tell_floor(const forecast *ahead, uint32_t sector, float goal) {
    return tell(ahead, (stoa_plane_move){sector, .floor = true, .goal = goal});
}

static bool is_next_stair(const order *order, const stoa_wall *wall, uint32_t texture) {
    const forecast *ahead = (const forecast *)order;
    for (uint32_t i = 0; i < ahead->stair_count; i++)
        if (ahead->stairs[i] == first_piece(ahead->space.level, wall->behind)) return false;
    return is_front(ahead->space.level, wall) &&
           (order->action.flags & STOA_DO_ANY_TEXTURE ||
            stoa_level_sectors(ahead->space.level)[wall->behind].floor.texture == texture);
}

static bool foresee_stairs(forecast *ahead, uint32_t sector) {
    uint32_t texture = stoa_level_sectors(ahead->space.level)[sector].floor.texture;
    float height = ahead->space.sectors[sector].floor;
    for (ahead->stair_count = 0; sector != STOA_NONE && ahead->stair_count < MAX_STAIRS;
         sector = stoa__first_neighbour(&ahead->order, sector, is_next_stair, texture)) {
        ahead->stairs[ahead->stair_count++] = sector;
        height += ahead->order.action.offset;
        if (!tell_floor(ahead, sector, height)) return false;
    }
    return true;
}

static bool foresee_donut(const forecast *ahead, uint32_t pillar) {
    uint32_t pool, shore = stoa__donut_shore(&ahead->order, pillar, &pool);
    if (shore == STOA_NONE) return true;
    float level = ahead->space.sectors[shore].floor;
    return tell_floor(ahead, pillar, level) && tell_floor(ahead, pool, level);
}

static bool foresee_plane(const forecast *ahead, uint32_t sector) {
    const stoa_trigger_action *action = &ahead->order.action;
    int plane = plane_of(action->kind);
    bool both = stoa__moves_both(&ahead->order, sector);
    stoa_sector_state own = ahead->space.sectors[sector];
    stoa_plane_move move = {
        .sector = sector,
        .floor = plane == FLOOR || both,
        .ceiling = plane == CEILING || both,
        .goal = stoa__goal_height(&ahead->order, ahead->space, sector, plane),
        .returns = action->cycle != STOA_CYCLE_STAY,
    };
    if (both && plane == CEILING) move.goal += own.floor - own.ceiling;
    if (!tell(ahead, move)) return false;
    if (action->kind != STOA_DO_LIFT || action->cycle != STOA_CYCLE_FOREVER) return true;
    order upwards = ahead->order;
    upwards.action = (stoa_trigger_action){.goal = STOA_GOAL_HIGHEST_FLOOR};
    move.goal = stoa__goal_height(&upwards, ahead->space, sector, FLOOR);
    return tell(ahead, move);
}

static bool foresee_path(const forecast *ahead, stoa_plane_move move) {
    const stoa_map *map = ahead->order.specials->map;
    const stoa_trigger_action *action = &ahead->order.action;
    if (!stoa_has_its_path(map, action)) return true;
    stoa_stop_range route = stoa_stops_of(action);
    for (uint32_t i = route.first; i <= route.last; i++) {
        stoa_wall_waypoint point = stoa_stop_on_path(map, action, i);
        move.shift = point.shift;
        move.turn = point.turn;
        if ((i == route.first || i == route.last || point.wait > 0) &&
            !ahead->visit(ahead->context, move))
            return false;
    }
    return true;
}

static bool foresee_walls(const forecast *ahead, uint32_t sector) {
    const stoa_trigger_action *action = &ahead->order.action;
    stoa_sector_state base =
        action->goal == STOA_GOAL_HERE ? ahead->space.sectors[sector] : (stoa_sector_state){0};
    stoa_plane_move home = {.sector = sector,
                            .returns = action->cycle == STOA_CYCLE_RETURN ||
                                       action->cycle == STOA_CYCLE_FOREVER,
                            .walls = true,
                            .shift = base.shift,
                            .turn = base.turn};
    if (action->kind == STOA_DO_TRAVEL) return foresee_path(ahead, home);
    stoa_plane_move out = home, other_way = home;
    out.adds_up = action->goal == STOA_GOAL_HERE && action->cycle == STOA_CYCLE_STAY &&
                  ahead->order.trigger->repeats;
    if (action->kind == STOA_DO_SLIDE)
        out.shift = (stoa_vec2){base.shift.x + action->shift.x, base.shift.y + action->shift.y};
    else
        out.turn += action->angle;
    other_way.turn -= action->angle;
    return ahead->visit(ahead->context, out) &&
           (action->kind != STOA_DO_SWING || !(action->flags & STOA_DO_AWAY) ||
            ahead->visit(ahead->context, other_way)) &&
           (action->cycle != STOA_CYCLE_TOGGLE || ahead->visit(ahead->context, home));
}

bool stoa_specials_forecast(const stoa_specials *specials, stoa_space space, uint32_t trigger,
                            bool (*visit)(void *context, stoa_plane_move move), void *context) {
    const stoa_trigger *own = &specials->map->triggers[trigger];
    stoa_trigger_action_kind kind = own->action.kind;
    for (uint32_t i = 0; kind == STOA_DO_SEQUENCE && i < own->step_count; i++)
        if (!stoa_specials_forecast(specials, space, own->first_step + i, visit, context))
            return false;
    bool has_stops = kind == STOA_DO_SLIDE || kind == STOA_DO_SWING || kind == STOA_DO_TRAVEL;
    if (kind > STOA_DO_DONUT && !has_stops) return true;
    forecast ahead = {.order = {.specials = specials,
                                .index = trigger,
                                .trigger = own,
                                .action = stoa_trigger_action_in_full(own->action)},
                      .space = space,
                      .visit = visit,
                      .context = context};
    pair_run targets = stoa__targets(specials, trigger);
    for (const pair *at = targets.first; at < targets.end; at++)
        if (!(has_stops                ? foresee_walls(&ahead, at->value)
              : kind == STOA_DO_STAIRS ? foresee_stairs(&ahead, at->value)
              : kind == STOA_DO_DONUT  ? foresee_donut(&ahead, at->value)
                                       : foresee_plane(&ahead, at->value)))
            return false;
    return true;
}
