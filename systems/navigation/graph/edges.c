// Finds cells, and the edges between their nodes.
#include "graph/builder.h"

#include <stoa/ray.h>

#define LONGEST_EDGE 40.0f // Map units.

enum {
    CRAMPED = 6, // Clearance below which a node costs more, so that paths keep off walls.
    CLUTTER_COST = 400,
};

static const int8_t steps[STOA_NAV_DIRECTIONS + 1][2] = {
    {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {0, 0}};

// Off the whole numbers, on which maps put their lines.
static stoa_vec2 middle_of(int32_t column, int32_t row) {
    return (stoa_vec2){((float)column + 0.5f) * STOA_NAV_CELL + 0.25f,
                       ((float)row + 0.5f) * STOA_NAV_CELL + 0.125f};
}

static int32_t cell_of(float coordinate) {
    return (int32_t)floorf(coordinate / STOA_NAV_CELL);
}

// A step past a wall can leak out of the level where a map's lines cross, and the grid would follow
// for ever. So after one, a new cell must be inside its sector.
static cell find_cell(stoa_nav_graph *graph, int32_t column, int32_t row, uint32_t sector,
                      bool near_wall) {
    uint32_t *bucket =
        &graph->internal
             ->buckets[(uint32_t)row % BUCKET_SIDE * BUCKET_SIDE + (uint32_t)column % BUCKET_SIDE];
    for (uint32_t at = *bucket; at; at = graph->internal->cells.items[at - 1].next) {
        cell known = graph->internal->cells.items[at - 1];
        if (known.column == column && known.row == row && known.sector == sector) return known;
    }
    if (graph->internal->frozen ||
        (near_wall &&
         !stoa_sector_contains(stoa_level_at_rest(graph->level), sector, middle_of(column, row))))
        return (cell){0};
    cell made = {column, row, sector, graph->nodes.count, .next = *bucket};
    stoa__place_nodes(graph, middle_of(column, row), sector);
    made.node_count = graph->nodes.count - made.first_node;
    if (!grow(graph, internal->cells, made)) return (cell){0};
    *bucket = graph->internal->cells.count;
    return made;
}

static stoa_place follow(const stoa_nav_graph *graph, stoa_place from, stoa_vec2 to) {
    return stoa_follow(stoa_level_at_rest(graph->level), from, stoa_with_z(to, 0), NULL);
}

static bool is_at(stoa_place place, stoa_vec2 point) {
    return place.sector != STOA_NONE && stoa_distance(stoa_xy(place.position), point) == 0;
}

// The cell that a straight step reaches. It has no nodes if a wall is in the way.
static cell step_to_cell(stoa_nav_graph *graph, stoa_vec2 at, uint32_t sector, int32_t column,
                         int32_t row) {
    stoa_place start = {stoa_with_z(at, 0), sector};
    stoa_vec2 middle = middle_of(column, row);
    stoa_place end = follow(graph, start, middle);
    if (is_at(end, middle)) return find_cell(graph, column, row, end.sector, true);
    if (stoa_distance(stoa_xy(end.position), middle) <= 2 * LONGEST_EDGE) return (cell){0};
    // Beyond a portal the grid lies otherwise, and the first cell's middle may be outside.
    for (int tries = 0; tries < 2; tries++) {
        column = cell_of(end.position.x);
        row = cell_of(end.position.y);
        end = follow(graph, end, middle_of(column, row));
        if (is_at(end, middle_of(column, row)))
            return find_cell(graph, column, row, end.sector, true);
        end = follow(
            graph, start,
            stoa_add_scaled(middle, stoa_with_length(stoa_delta(at, middle), STOA_NAV_CELL), 1));
    }
    return (cell){0};
}

uint32_t stoa__nodes_around(stoa_nav_graph *graph, stoa_vec2 at, uint32_t sector,
                            uint32_t found[STOA_NAV_MAX_ENTRIES]) {
    uint32_t count = 0;
    for (int i = 0; i <= STOA_NAV_DIRECTIONS; i++) {
        cell next = step_to_cell(graph, at, sector, cell_of(at.x) + steps[i][0],
                                 cell_of(at.y) + steps[i][1]);
        for (uint32_t k = next.first_node; k < next.first_node + next.node_count; k++)
            if (stoa_distance(graph->nodes.items[k].at, at) < LONGEST_EDGE) found[count++] = k;
    }
    return count;
}

static stoa_vec2 seen_through(const stoa_nav_graph *graph, const stoa_wall *portal,
                              stoa_vec2 point) {
    stoa_link back = stoa_link_inverse(&stoa_level_links(graph->level)[portal->link]);
    return stoa_xy(stoa_link_point(&back, stoa_with_z(point, 0)));
}

stoa_vec2 stoa_nav_edge_end(const stoa_nav_graph *graph, const stoa_nav_edge *edge) {
    stoa_vec2 to = graph->nodes.items[edge->to].at;
    return is_portal(graph, edge) ? seen_through(graph, &graph->walls[edge->wall], to) : to;
}

static float distance_between_segments(stoa_vec2 a, stoa_vec2 b, stoa_vec2 c, stoa_vec2 d) {
    if (stoa_straddles(a, b, c, d) && stoa_straddles(c, d, a, b)) return 0;
    return stoa_min(stoa_min(stoa_segment_distance(a, b, c), stoa_segment_distance(a, b, d)),
                    stoa_min(stoa_segment_distance(c, d, a), stoa_segment_distance(c, d, b)));
}

// The body may touch no sector on the way but those that it touches at either end.
static bool is_clear(const stoa_nav_graph *graph, const nearby *near, const stoa_nav_node *from,
                     const stoa_nav_node *to, stoa_vec2 end) {
    float radius = graph->body.radius;
    float reach = radius + stoa_distance(from->at, end);
    bool grazes[2] = {false, false}; // On the left and on the right.
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        bool bars = near->walls[i].bars;
        if (near->walls[i].distance > reach) continue;
        if (!bars && (wall->link != STOA_NONE || stands_in(graph, from, wall->behind) ||
                      stands_in(graph, to, wall->behind)))
            continue;
        float room = distance_between_segments(from->at, end, wall->start, wall->end);
        if (room <= (bars ? radius : radius - graph->internal->graze)) return false;
        stoa_vec2 side = stoa_delta(from->at, stoa_closest_point(wall->start, wall->end, from->at));
        grazes[stoa_cross(side, stoa_delta(from->at, end)) > 0] |= room < radius;
    }
    if (grazes[0] && grazes[1]) return false;
    for (uint32_t i = 0; i < near->obstacle_count; i++)
        if (!near->obstacles[i]->breaks &&
            stoa_segment_distance(from->at, end, near->obstacles[i]->at) <=
                radius + near->obstacles[i]->radius)
            return false;
    return true;
}

// How much it matters that an edge crosses this wall: an edge remembers only one.
static int weight_of(const stoa_nav_graph *graph, uint32_t index) {
    int weight = 0;
    for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[index]); i != STOA_NONE;
         i = graph->next_trigger[i]) {
        const stoa_trigger *trigger = &graph->map->triggers[i];
        if (!(trigger->when & STOA_WHEN_CROSSED)) continue;
        bool teleports = trigger->action.kind == STOA_DO_TELEPORT ||
                         trigger->action.kind == STOA_DO_LINE_TELEPORT;
        if (teleports && stoa_nav_is_front(graph, index)) return 2;
        weight |= !teleports;
    }
    return graph->walls[index].link != STOA_NONE ? 3 : weight;
}

// Returns whether the straight way arrives in the right sector.
static bool note_crossing(const stoa_nav_graph *graph, const stoa_nav_node *from,
                          const stoa_nav_node *to, stoa_vec2 end, stoa_nav_edge *edge) {
    stoa_ray ray = stoa_ray_begin(stoa_level_at_rest(graph->level), from->sector, from->at.x,
                                  from->at.y, end.x - from->at.x, end.y - from->at.y);
    for (int most = 0; stoa_ray_next_wall(&ray) && ray.t <= 1;) {
        int weight = weight_of(graph, ray.wall);
        if (weight > most) {
            most = weight;
            edge->wall = ray.wall;
        }
        if (!stoa_ray_pass(&ray) || ray.links > 1) return false;
    }
    return ray.sector == to->sector;
}

// Where a node of another place appears through a nearby portal. Otherwise, where it is.
static stoa_vec2 apparent(const stoa_nav_graph *graph, const nearby *near,
                          const stoa_nav_node *from, const stoa_nav_node *to) {
    stoa_vec2 end = to->at;
    for (uint32_t i = 0; i < near->wall_count && stoa_distance(from->at, end) > LONGEST_EDGE; i++)
        if (!near->walls[i].bars && near->walls[i].wall->link != STOA_NONE)
            end = seen_through(graph, near->walls[i].wall, to->at);
    return end;
}

static void try_edge(stoa_nav_graph *graph, const nearby *near, uint32_t index,
                     stoa_nav_edge edge) {
    stoa_nav_node *from = &graph->nodes.items[index];
    const stoa_nav_node *to = &graph->nodes.items[edge.to];
    stoa_vec2 end = to->at;
    float length = stoa_distance(from->at, end);
    if (length > LONGEST_EDGE) {
        end = apparent(graph, near, from, to);
        length = stoa_distance(from->at, end);
    }
    if (from == to || length > LONGEST_EDGE || !is_clear(graph, near, from, to, end) ||
        (length > 0 &&
         (may_meet_wall(near, from->at, end) ? !note_crossing(graph, from, to, end, &edge)
                                             : from->sector != to->sector)))
        return;
    edge.cost = (uint16_t)((int)(length + 1.5f) + (to->clearance < CRAMPED ? CRAMPED : 0) +
                           (to->cluttered ? CLUTTER_COST : 0));
    edge.level = from->footing_count == 1 && to->footing_count == 1 && from->sector == to->sector &&
                 !graph->moves[to->sector] && edge.wall == STOA_NONE;
    if (grow(graph, edges, edge)) from->edge_count++;
}

void stoa_nav_expand(stoa_nav_graph *graph, uint32_t index) {
    stoa_nav_node from = graph->nodes.items[index];
    if (from.expanded) return;
    graph->nodes.items[index].expanded = true;
    graph->nodes.items[index].first_edge = graph->edges.count;
    cell home = graph->internal->cells.items[from.cell];
    nearby near;
    near.wall_count = near.obstacle_count = 0;
    if (from.clearance < 2 * STOA_NAV_CELL)
        stoa__look_around(graph, from.at, from.sector, graph->body.radius + LONGEST_EDGE, &near);
    for (unsigned i = 0; i <= STOA_NAV_DIRECTIONS; i++) {
        int32_t column = home.column + steps[i][0], row = home.row + steps[i][1];
        cell next = may_meet_wall(&near, from.at, middle_of(column, row))
                        ? step_to_cell(graph, from.at, from.sector, column, row)
                        : find_cell(graph, column, row, from.sector, false);
        for (uint32_t k = 0; k < next.node_count; k++)
            try_edge(graph, &near, index,
                     (stoa_nav_edge){next.first_node + k, STOA_NONE, .direction = (uint8_t)i});
    }
}
