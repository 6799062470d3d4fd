// Which edges a body can take now, or once a door or a lift has moved.
#include "paths/query.h"

#include <stoa/movement.h>

// Costs, in map units of walking.
enum {
    DROP_COST = 24,
    WAIT_COST = 128,
    TELEPORT_COST = 64
};

#define REACH 32.0f // Map units from the body's edge to a door or a lift that it sets off.

#define BOARDING_TIME 0.5f // Seconds of a platform's rest that a body needs to get on.

#define BY_TOUCH (STOA_WHEN_USED | STOA_WHEN_BUMPED)

// What a body at a node can count on, and the trigger that it would need for that.
typedef struct prospect {
    const query *asked;
    const stoa_nav_node *from;
    uint32_t *trigger;
} prospect;

typedef struct sector_forecast {
    uint32_t sector;
    stoa_height_range range;
} sector_forecast;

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
    stoa_nav_heights now = {range_as_it_stands, .context = space.sectors};
    stoa_passage passage = stoa_nav_passage(graph, &now, from, edge);
    const stoa_nav_node *to = &graph->nodes.items[edge->to];
    if (passage != STOA_PASSAGE_WALK || from->sector == to->sector || is_portal(graph, edge))
        return passage;
    float feet = stoa_nav_range_at(graph, &now, from).low;
    if (stoa_nav_range_at(graph, &now, to).low <= feet + graph->body.step) return passage;
    stoa_place end =
        stoa__walk(graph, space, (stoa_place){stoa_with_z(from->at, feet), from->sector}, to->at);
    return stoa_distance(stoa_xy(end.position), to->at) < 1 ? passage : STOA_PASSAGE_NONE;
}

bool stoa__can_touch(const stoa_nav_graph *graph, const stoa_nav_node *from, uint32_t trigger) {
    const stoa_trigger *own = &graph->map->triggers[trigger];
    const stoa_line_desc *line = &graph->map->source.lines[own->line];
    return own->when & BY_TOUCH &&
           stoa_cross(stoa_delta(line->start, line->end), stoa_delta(line->start, from->at)) < 0 &&
           stoa_segment_distance(line->start, line->end, from->at) < graph->body.radius + REACH;
}

static bool is_usable(const query *asked, uint32_t trigger) {
    return asked->triggers && !asked->triggers[trigger].spent &&
           stoa_lock_opens(asked->graph->map->triggers[trigger].keys, asked->desc.keys);
}

static bool allows(const query *asked, bool floor) {
    return floor ? asked->desc.options.lifts : asked->desc.options.doors;
}

// One who stands on a lift can call it. From outside, it takes a face that can be used.
static bool can_set_off(const prospect *hope, uint32_t index, uint32_t sector) {
    const stoa_nav_graph *graph = hope->asked->graph;
    const stoa_trigger *trigger = &graph->map->triggers[index];
    bool is_lift = trigger->action.kind == STOA_DO_LIFT;
    if ((!is_lift && trigger->action.kind != STOA_DO_DOOR) || !allows(hope->asked, is_lift) ||
        !is_usable(hope->asked, index))
        return false;
    return stands_in(graph, hope->from, sector) ? trigger->when & (BY_TOUCH | STOA_WHEN_CROSSED)
                                                : stoa__can_touch(graph, hope->from, index);
}

static bool note_move(void *context, stoa_plane_move move) {
    sector_forecast *forecast = context;
    move.returns = true; // The body may leave it where it is.
    if (move.sector == forecast->sector) stoa_expect_move(&forecast->range, move);
    return true;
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
        if (stoa_row_read(&each, stoa_position)->sector == forecast->sector &&
            allows(asked, !platform->ceiling))
            stoa_expect_platform(&forecast->range, platform);
    }
    return is_busy;
}

static stoa_height_range range_in_prospect(const void *context, uint32_t sector, uint32_t state) {
    const prospect *hope = context;
    const query *asked = hope->asked;
    const stoa_nav_graph *graph = asked->graph;
    sector_forecast forecast = {sector, range_as_it_stands(asked->space.sectors, sector, state)};
    if (!graph->moves[sector]) return forecast.range;
    bool is_busy = expect_machines(asked, &forecast);
    if (!asked->navigation->has_handle[sector]) return forecast.range;
    const stoa_sector *own = &stoa_level_sectors(graph->level)[sector];
    for (uint32_t wall = own->first_wall; wall < own->first_wall + own->wall_count; wall++) {
        for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[wall]); i != STOA_NONE;
             i = graph->next_trigger[i]) {
            if (!can_set_off(hope, i, sector)) continue;
            stoa_height_range before = forecast.range;
            stoa_specials_forecast(graph->specials, asked->space, i, note_move, &forecast);
            bool opens = forecast.range.ceiling > before.ceiling;
            bool lifts = forecast.range.low < before.low || forecast.range.high > before.high;
            // A door goes first, as a lift would carry the body away from it.
            if (!is_busy && (opens || (lifts && *hope->trigger == STOA_NONE))) *hope->trigger = i;
        }
    }
    return forecast.range;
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

// Whether an edge gets on to a platform that will have left by then, and will later wait for
// longer.
static bool is_too_late(const query *asked, const stoa_nav_node *from, const stoa_nav_edge *edge) {
    if (!asked->has_platforms || !asked->desc.options.lifts) return false;
    const stoa_nav_graph *graph = asked->graph;
    for (stoa_query each = stoa_each(asked->scope, stoa_platform, stoa_position);
         stoa_next(&each);) {
        const stoa_platform *platform = stoa_row_read(&each, stoa_platform);
        uint32_t sector = stoa_row_read(&each, stoa_position)->sector;
        if (!platform->ceiling && platform->pause >= 2 * BOARDING_TIME &&
            platform->resting < BOARDING_TIME && !stands_in(graph, from, sector) &&
            stands_in(graph, &graph->nodes.items[edge->to], sector))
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
    if (is_portal(graph, own) && options.no_portals) return false;
    stoa_passage passage =
        kind == EDGE_DROP ? STOA_PASSAGE_DROP : stoa__passage_now(graph, asked->space, node, own);
    if (is_allowed(asked, passage) && is_too_late(asked, node, own)) {
        found->kind = STOA_STEP_WAIT;
        found->penalty = WAIT_COST;
    } else if (is_allowed(asked, passage)) {
        found->kind = is_portal(graph, own)          ? STOA_STEP_PORTAL
                      : passage == STOA_PASSAGE_DROP ? STOA_STEP_DROP
                                                     : STOA_STEP_WALK;
        found->penalty = passage == STOA_PASSAGE_DROP ? DROP_COST : 0;
    } else {
        stoa_nav_heights later = {range_in_prospect,
                                  .context = &(prospect){asked, node, &found->trigger}};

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
    stoa_broad_phase_search search =
        stoa_broad_phase_near(asked->desc.bodies, stoa_with_z(node->at, 0), body->radius);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));) {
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
