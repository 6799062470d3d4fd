// Finds the edges between nodes.
#include "graph/builder.h"

#include <stoa/private/trigger.h>
#include <stoa/ray.h>

enum {
    CRAMPED = 6, // Clearance below which a node costs more, so that paths keep off walls.
    CLUTTER_COST = 400,
};

static stoa_vec2 seen_through(const stoa_link *link, stoa_vec2 point) {
    stoa_link back = stoa_link_inverse(link);
    return stoa_xy(stoa_link_point(&back, stoa_with_z(point, 0)));
}

stoa_link stoa_nav_edge_link(const stoa_nav_graph *graph, const stoa_nav_edge *edge) {
    if (!stoa_nav_is_portal(graph, edge)) return STOA_LINK_IDENTITY;
    if (edge->direction < STOA_NAV_LAYER)
        return stoa_level_links(graph->level)[graph->walls[edge->wall].link];
    stoa_vec3 shift = graph->internal->shifts[edge->direction - STOA_NAV_LAYER];
    return (stoa_link){.xx = 1, .yy = 1, .dx = shift.x, .dy = shift.y, .dz = shift.z};
}

stoa_vec2 stoa_nav_edge_end(const stoa_nav_graph *graph, const stoa_nav_edge *edge) {
    stoa_vec2 to = graph->nodes.items[edge->to].at;
    if (!stoa_nav_is_portal(graph, edge)) return to;
    stoa_link link = stoa_nav_edge_link(graph, edge);
    return seen_through(&link, to);
}

// A quick test. All of a wall lies beyond the line through its nearest point, square to the way
// there.
static inline bool keeps_off(const struct nearby_wall *near, stoa_vec2 step, float radius) {
    const float rounding = 0.25f;
    float distance = near->distance;
    return distance * (distance - radius - rounding) > stoa_max(stoa_dot(near->way, step), 0);
}

// The body may touch no sector on the way but those that it touches at either end.
static inline bool is_clear(const stoa_nav_graph *graph, const edge_origin *origin,
                            const stoa_nav_edge *edge, stoa_vec2 end) {
    const nearby *near = &origin->near;
    const stoa_nav_node *from = &graph->nodes.items[origin->node],
                        *to = &graph->nodes.items[edge->to];
    stoa_vec2 start = origin->start.at;
    float radius = graph->body.radius;
    float reach = radius + stoa_distance(start, end);
    bool grazes[2] = {false, false}; // On the left and on the right.
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        bool bars = near->walls[i].bars;
        if (near->walls[i].distance > reach ||
            keeps_off(&near->walls[i], stoa_delta(start, end), radius))
            continue;
        if (!bars && (wall->link != STOA_NONE || stands_in(graph, from, wall->behind) ||
                      stands_in(graph, to, wall->behind) ||
                      (edge->direction >= STOA_NAV_LAYER &&
                       graph->internal->sectors[wall->behind].floor.portal)))
            continue;
        float room = distance_between_segments(start, end, wall->start, wall->end);
        if (room <= (bars ? radius : radius - graph->internal->graze)) return false;
        stoa_vec2 side = stoa_delta(start, stoa_closest_point(wall->start, wall->end, start));
        grazes[stoa_cross(side, stoa_delta(start, end)) > 0] |= room < radius;
    }
    if (grazes[0] && grazes[1]) return false;
    for (uint32_t i = 0; i < near->obstacle_count; i++)
        if (!near->obstacles[i]->breaks &&
            stoa_segment_distance(start, end, near->obstacles[i]->at) <=
                radius + near->obstacles[i]->radius)
            return false;
    return true;
}

// At every stop that leaves both of its ends free, the way between them must be free too.
static bool passes_moving_walls(const stoa_nav_graph *graph, const edge_origin *origin,
                                const stoa_nav_node *to, stoa_vec2 end) {
    const stoa_nav_node *from = &graph->nodes.items[origin->node];
    uint32_t groups[MAX_NEARBY], count = stoa__list_groups(graph, &origin->near, groups);
    for (uint32_t i = 0; i < count; i++) {
        const group_stops *group = &graph->internal->groups[groups[i] - 1];
        uint32_t needed = stoa__stops_at_node(graph, from, group->sector) &
                          stoa__stops_at_node(graph, to, group->sector) &
                          ((1u << group->count) - 1);
        if (!needed || needed & ~stoa__free_stops(graph, &origin->near, groups[i], origin->start.at,
                                                  end, range_at_rest(graph, from).low))
            return false;
    }
    return true;
}

// How much it matters that an edge crosses this wall: an edge remembers only one.
static int weight_of(const stoa_nav_graph *graph, uint32_t index) {
    int weight = 0;
    for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[index]); i != STOA_NONE;
         i = graph->next_trigger[i]) {
        const stoa_trigger *trigger = &graph->map->triggers[i];
        if (!(stoa_whens_for(trigger, graph->body.monster) & STOA_WHEN_CROSSED)) continue;
        bool teleports = trigger->action.kind == STOA_DO_TELEPORT ||
                         trigger->action.kind == STOA_DO_LINE_TELEPORT;
        if (teleports && stoa_nav_is_front(graph, index)) return 2;
        weight |= !teleports;
    }
    return graph->walls[index].link != STOA_NONE ? 3 : weight;
}

// Returns whether the straight way arrives in the right sector.
static bool note_crossing(const stoa_nav_graph *graph, site from, stoa_vec2 end, uint32_t sector,
                          stoa_nav_edge *edge) {
    stoa_ray ray = stoa_ray_begin(space_in(graph, from.berth), from.sector, from.at.x, from.at.y,
                                  end.x - from.at.x, end.y - from.at.y);
    ray.limit = 1;
    uint32_t most_links = edge->direction < STOA_NAV_LAYER;
    for (int most = 0; stoa_ray_next_wall(&ray) && ray.t <= 1;) {
        int weight = weight_of(graph, ray.wall);
        if (weight > most) {
            most = weight;
            edge->wall = ray.wall;
        }
        if (!stoa_ray_pass(&ray) || ray.links > most_links) return false;
    }
    return ray.sector == sector;
}

// Where a node of another place appears through a nearby portal. Otherwise, where it is.
static stoa_vec2 apparent(const stoa_nav_graph *graph, const edge_origin *origin, stoa_vec2 at) {
    const nearby *near = &origin->near;
    stoa_vec2 end = at;
    for (uint32_t i = 0;
         i < near->wall_count && stoa_distance(origin->start.at, end) > LONGEST_EDGE; i++)
        if (!near->walls[i].bars && near->walls[i].wall->link != STOA_NONE)
            end = seen_through(&stoa_level_links(graph->level)[near->walls[i].wall->link], at);
    return end;
}

static inline __attribute__((always_inline)) void try_edge(stoa_nav_graph *graph,
                                                           const edge_origin *origin, stoa_vec2 end,
                                                           uint32_t sector, stoa_nav_edge edge) {
    stoa_nav_node *from = &graph->nodes.items[origin->node];
    const stoa_nav_node *to = &graph->nodes.items[edge.to];
    site start = origin->start;
    float length = stoa_distance(start.at, end);
    if (length > LONGEST_EDGE) {
        end = apparent(graph, origin, end);
        length = stoa_distance(start.at, end);
    }
    if (from == to || length > LONGEST_EDGE || from->edge_count == UINT8_MAX ||
        !is_clear(graph, origin, &edge, end) ||
        (length > 0 && (may_meet_wall(&origin->near, start.at, end)
                            ? !note_crossing(graph, start, end, sector, &edge)
                            : start.sector != sector)) ||
        (graph->internal->has_storeys &&
         (stoa__are_parted(graph, from, &edge) || stoa__hides_ledge(graph, from, &edge))) ||
        (origin->near.barrier_count && !stoa__passes_barriers(graph, origin, end)) ||
        (origin->near.moving_count && !passes_moving_walls(graph, origin, to, end)))
        return;
    edge.cost = (uint16_t)((int)(length + 1.5f) + (to->clearance < CRAMPED ? CRAMPED : 0) +
                           (to->cluttered ? CLUTTER_COST : 0));
    edge.level = from->footing_count == 1 && to->footing_count == 1 && from->sector == to->sector &&
                 !graph->moves[to->sector] && edge.wall == STOA_NONE;
    if (grow(graph, edges, edge)) from->edge_count++;
}

void stoa__try_edge(stoa_nav_graph *graph, const edge_origin *origin, stoa_vec2 end,
                    uint32_t sector, stoa_nav_edge edge) {
    try_edge(graph, origin, end, sector, edge);
}

void stoa_nav_expand(stoa_nav_graph *graph, uint32_t index) {
    stoa_nav_node from = graph->nodes.items[index];
    if (from.expanded) return;
    graph->nodes.items[index].expanded = true;
    graph->nodes.items[index].first_edge = graph->edges.count;
    const builder *own = graph->internal;
    cell home = own->cells.items[from.cell];
    edge_origin origin; // Too large to zero.
    origin.node = index;
    origin.start = site_of_node(&from);
    origin.near.wall_count = origin.near.obstacle_count = origin.near.moving_count =
        origin.near.barrier_count = 0;
    if (from.clearance < 2 * STOA_NAV_CELL || own->group_count)
        stoa__look_around(graph, origin.start,
                          own->has_storeys ? range_at_rest(graph, &from).low : NAN,
                          graph->body.radius + LONGEST_EDGE, &origin.near);
    for (unsigned i = 0; i <= STOA_NAV_DIRECTIONS; i++) {
        cell key = {home.column + steps_around[i][0], home.row + steps_around[i][1], from.sector,
                    .berth = from.berth};
        bool near_wall = may_meet_wall(&origin.near, from.at, stoa__middle_of(key.column, key.row));
        if (near_wall) key = stoa__step_to_cell(graph, origin.start, key.column, key.row);
        cell next = stoa__find_cell(graph, key, near_wall);
        for (uint32_t to = next.first_node; to < next.first_node + next.node_count; to++)
            try_edge(graph, &origin, graph->nodes.items[to].at, graph->nodes.items[to].sector,
                     (stoa_nav_edge){to, STOA_NONE, .direction = (uint8_t)i});
    }
    if (own->has_storeys) stoa__add_layer_edges(graph, &origin);
    if (own->berth_count > 1) stoa__add_berth_edges(graph, &origin);
}
