// Which edges a body can take now, or once a door or a lift has moved.
#include "paths/query.h"

#include <stoa/movement.h>
#include <stoa/nearby.h>
#include <stoa/storeys.h>

// Costs, in map units of walking.
enum {
    DROP_COST = 24,
    WAIT_COST = 128,
    TELEPORT_COST = 64
};

#define BOARDING_TIME 0.5f // Seconds of a platform's rest that a body needs to get on.

// What a body at a node can count on, and the trigger that it would need for that.
typedef struct prospect {
    const query *asked;
    const stoa_nav_node *from;
    const stoa_nav_edge *edge;
    uint32_t *trigger;
} prospect;

typedef struct sector_forecast {
    uint32_t sector;
    stoa_height_range range;
} sector_forecast;

typedef struct group_forecast {
    const stoa_nav_graph *graph;
    uint32_t sector;
    uint32_t stops;
} group_forecast;

stoa_place stoa__walk(const stoa_nav_graph *graph, stoa_space space, stoa_place from,
                      stoa_vec2 to) {
    const float seconds = 0.125f; // In which a body keeps to a floor that falls by about a step.
    stoa_body body = graph->body;
    body.on_ground = true;
    stoa_position position = {from.position, from.sector};
    stoa_vec2 move = stoa_delta(stoa_xy(from.position), to);
    stoa_move_body(space, &body, &position,
                   &(stoa_velocity){{move.x / seconds, move.y / seconds, 0}}, seconds);
    return (stoa_place){position.at, position.sector};
}

stoa_passage stoa__passage_now(const stoa_nav_graph *graph, stoa_space space,
                               const stoa_nav_node *from, const stoa_nav_edge *edge) {
    stoa_nav_heights now = stoa__heights_as_they_stand(space.sectors);
    stoa_passage passage = stoa_nav_passage(graph, &now, from, edge);
    const stoa_nav_node *to = &graph->nodes.items[edge->to];
    if (passage != STOA_PASSAGE_WALK || from->sector == to->sector ||
        stoa_nav_is_portal(graph, edge))
        return passage;
    float feet = stoa_nav_range_at(graph, &now, from).high;
    if (stoa_nav_range_at(graph, &now, to).low <= feet + graph->body.step) return passage;
    stoa_place end =
        stoa__walk(graph, space, (stoa_place){stoa_with_z(from->at, feet), from->sector}, to->at);
    return stoa_distance(stoa_xy(end.position), to->at) < 1 ? passage : STOA_PASSAGE_NONE;
}

static bool is_usable(const query *asked, uint32_t trigger) {
    return asked->triggers && !asked->triggers[trigger].spent &&
           stoa_lock_opens(asked->graph->map->triggers[trigger].keys, asked->desc.keys);
}

static bool allows(const query *asked, bool floor) {
    return floor ? asked->desc.options.lifts : asked->desc.options.doors;
}

// A wall group that can be stood on counts as a lift, as well as a door.
static bool allows_group(const query *asked, uint32_t sector) {
    const builder *own = asked->graph->internal;
    bool has_deck = own->groups[own->group_of[sector] - 1].stops[0].berth;
    return asked->desc.options.doors || (has_deck && asked->desc.options.lifts);
}

static bool can_set_off(const prospect *hope, handle own) {
    return is_usable(hope->asked, own.trigger) &&
           stoa__can_work(hope->asked->graph, hope->from, own);
}

static bool note_move(void *context, stoa_plane_move move) {
    sector_forecast *forecast = context;
    move.returns = true; // The body may leave it where it is.
    if (move.sector == forecast->sector) stoa_expect_move(&forecast->range, move);
    return true;
}

static bool is_moved_by(const query *asked, uint32_t sector, const stoa_platform *platform,
                        const stoa_position *position) {
    stoa_pieces all = stoa_pieces_of(asked->graph->level, sector);
    uint32_t moved = stoa_platform_sector(platform, position->sector);
    return moved >= all.first && moved < all.end;
}

// Returns whether a machine is at work on the sector.
static bool expect_machines(const query *asked, sector_forecast *forecast) {
    bool is_busy = false;
    for (int plane = 0; asked->statuses && plane < 2; plane++) {
        stoa_entity entity = asked->statuses[forecast->sector].movers[plane];
        const stoa_mover *mover = entity.bits ? stoa_read(asked->scope, entity, stoa_mover) : NULL;
        if (mover && allows(asked, mover->floor)) stoa_expect_mover(&forecast->range, mover);
        is_busy |= mover && !mover->halted;
    }
    if (!asked->has_platforms) return is_busy;
    for (stoa_query each = stoa_each(asked->scope, stoa_platform, stoa_position);
         stoa_next(&each);) {
        const stoa_platform *platform = stoa_row_read(&each, stoa_platform);
        if (is_moved_by(asked, forecast->sector, platform, stoa_row_read(&each, stoa_position)) &&
            allows(asked, !platform->ceiling))
            stoa_expect_platform(&forecast->range, platform);
    }
    return is_busy;
}

static stoa_height_range range_in_prospect(const void *context, uint32_t sector, uint32_t state) {
    const prospect *hope = context;
    const query *asked = hope->asked;
    const stoa_nav_graph *graph = asked->graph;
    sector_forecast forecast = {sector, asked->now.of_sector(asked->now.context, sector, state)};
    if (!graph->moves[sector]) return forecast.range;
    bool is_busy = expect_machines(asked, &forecast);
    const stoa_navigation *navigation = asked->navigation;
    for (uint32_t i = navigation->first_handle[sector]; i < navigation->first_handle[sector + 1];
         i++) {
        handle own = navigation->handles.items[i];
        if (!allows(asked, graph->map->triggers[own.trigger].action.kind == STOA_DO_LIFT) ||
            !can_set_off(hope, own))
            continue;
        stoa_height_range before = forecast.range;
        stoa_specials_forecast(graph->specials, asked->space, own.trigger, note_move, &forecast);
        bool opens = forecast.range.ceiling > before.ceiling;
        bool lifts = forecast.range.low < before.low || forecast.range.high > before.high;
        // A door goes first, as a lift would carry the body away from it.
        if (!is_busy && (opens || (lifts && *hope->trigger == STOA_NONE)))
            *hope->trigger = own.trigger;
    }
    return forecast.range;
}

static const stoa_wall_mover *wall_mover_of(const query *asked, uint32_t sector) {
    return asked->statuses
               ? stoa_read(asked->scope, asked->statuses[sector].wall_mover, stoa_wall_mover)
               : NULL;
}

static bool note_stop(void *context, stoa_plane_move move) {
    group_forecast *forecast = context;
    if (move.walls && move.sector == forecast->sector)
        forecast->stops |= stoa_nav_stop_bit(forecast->graph, move.sector, move.shift, move.turn);
    return true;
}

static uint32_t stops_in_prospect(const stoa_nav_graph *graph, const void *context, uint32_t sector,
                                  uint32_t state) {
    (void)state;
    const prospect *hope = context;
    const query *asked = hope->asked;
    group_forecast forecast = {graph, sector, stoa__stops_of(graph, &asked->now, sector)};
    if (!allows_group(asked, sector)) return forecast.stops;
    const stoa_wall_mover *mover = wall_mover_of(asked, sector);
    if (mover) forecast.stops |= stoa_expect_wall_mover(graph, mover);
    uint32_t needed = stoa__stops_at_node(graph, &graph->nodes.items[hope->edge->to], sector);
    if (hope->edge->direction != STOA_NAV_RIDE)
        needed &= stoa__stops_at_node(graph, hope->from, sector);
    const stoa_navigation *navigation = asked->navigation;
    for (uint32_t i = navigation->first_handle[sector];
         i < navigation->first_handle[sector + 1] && !(forecast.stops & needed); i++) {
        handle own = navigation->handles.items[i];
        if (!can_set_off(hope, own)) continue;
        stoa_specials_forecast(graph->specials, asked->space, own.trigger, note_stop, &forecast);
        if (forecast.stops & needed && (!mover || mover->halted) && *hope->trigger == STOA_NONE)
            *hope->trigger = own.trigger;
    }
    return forecast.stops;
}

static bool is_allowed(const query *asked, stoa_passage passage) {
    return passage == STOA_PASSAGE_WALK ||
           (passage == STOA_PASSAGE_DROP && asked->desc.options.drops);
}

// Returns false if the edge leads into a teleport that the path may not take.
static bool follow_teleport(const query *asked, const stoa_nav_edge *edge, step *found) {
    for (uint32_t i = STOA_NONE; (i = stoa__next_teleport(asked->graph, edge, i)) != STOA_NONE;) {
        if (!is_usable(asked, i)) continue;
        if (found->kind != STOA_STEP_WAIT) found->kind = STOA_STEP_TELEPORT;
        found->to = asked->navigation->landings[i];
        found->penalty += TELEPORT_COST;
        return asked->desc.options.teleports && found->to != STOA_NONE;
    }
    return true;
}

static bool is_on(const query *asked, const stoa_nav_node *node, const stoa_platform *platform,
                  const stoa_position *position) {
    const stoa_nav_footing *under = footings_of(asked->graph, node);
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (isfinite(under[i].floor) && is_moved_by(asked, under[i].sector, platform, position))
            return true;
    return false;
}

// Whether an edge gets on to a platform that will have left by then, and will later wait for
// longer.
static bool is_too_late(const query *asked, const stoa_nav_node *from, const stoa_nav_edge *edge) {
    if (!asked->has_platforms || !asked->desc.options.lifts) return false;
    const stoa_nav_graph *graph = asked->graph;
    for (stoa_query each = stoa_each(asked->scope, stoa_platform, stoa_position);
         stoa_next(&each);) {
        const stoa_platform *platform = stoa_row_read(&each, stoa_platform);
        const stoa_position *position = stoa_row_read(&each, stoa_position);
        if (!platform->ceiling && platform->pause >= 2 * BOARDING_TIME &&
            platform->resting < BOARDING_TIME && !is_on(asked, from, platform, position) &&
            is_on(asked, &graph->nodes.items[edge->to], platform, position))
            return true;
    }
    return false;
}

bool stoa__find_step(const query *asked, uint32_t from, uint32_t edge, step *found) {
    const stoa_nav_graph *graph = asked->graph;
    const stoa_nav_edge *own = &graph->edges.items[edge];
    const stoa_nav_node *node = &graph->nodes.items[from];
    edge_kind kind = asked->navigation->edge_kinds[edge];
    *found = (step){edge, own->to, STOA_STEP_WALK, STOA_NONE, 0};
    if (kind == EDGE_WALK || kind == EDGE_SHUT) return kind == EDGE_WALK;
    stoa_path_options options = asked->desc.options;
    if (stoa_nav_is_portal(graph, own) && options.no_portals) return false;
    stoa_passage passage =
        kind == EDGE_DROP ? STOA_PASSAGE_DROP : stoa__passage_now(graph, asked->space, node, own);
    bool rides = own->direction == STOA_NAV_RIDE;
    if (rides && !options.lifts) return false;
    if (is_allowed(asked, passage) && (rides || is_too_late(asked, node, own) ||
                                       stoa_nav_misses_ride(graph, asked->scope, node, own))) {
        found->kind = STOA_STEP_WAIT;
        found->penalty = WAIT_COST;
    } else if (is_allowed(asked, passage)) {
        found->kind = stoa_nav_is_portal(graph, own) ? STOA_STEP_PORTAL
                      : passage == STOA_PASSAGE_DROP ? STOA_STEP_DROP
                                                     : STOA_STEP_WALK;
        found->penalty = passage == STOA_PASSAGE_DROP ? DROP_COST : 0;
    } else {
        stoa_nav_heights later = {range_in_prospect,
                                  .context = &(prospect){asked, node, own, &found->trigger},
                                  .stops_of = stops_in_prospect};
        if (kind == EDGE_DROP || !(options.doors || options.lifts) ||
            !is_allowed(asked, stoa_nav_passage(graph, &later, node, own)))
            return false;
        // What the heights allow already, and the body cannot do, no wait will mend.
        if (is_allowed(asked, stoa_nav_passage(graph, &asked->now, node, own))) return false;
        found->kind = STOA_STEP_WAIT;
        found->penalty = WAIT_COST;
    }
    return follow_teleport(asked, own, found);
}

bool stoa__is_occupied(const query *asked, uint32_t index) {
    if (!asked->desc.bodies) return false;
    const stoa_nav_node *node = &asked->graph->nodes.items[index];
    const stoa_body *body = &asked->graph->body;
    stoa_nearby search;
    stoa_nearby_begin(&search, asked->graph->level, asked->desc.bodies,
                      (stoa_place){stoa_with_z(node->at, 0), node->sector}, body->radius);
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));) {
        if (stoa_same_entity(other->entity, asked->desc.self) ||
            stoa_same_entity(other->entity, asked->desc.target) ||
            stoa_distance(node->at, stoa_xy(other->place.position)) >= body->radius + other->radius)
            continue;
        float above =
            other->place.position.z - stoa_nav_range_at(asked->graph, &asked->now, node).low;
        if (above < body->height && above + other->height > body->step) return true;
    }
    return false;
}
