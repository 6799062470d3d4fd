// Edges through plane portals. Whichever way one goes, it is tried among the upper layer's walls.
#include "graph/builder.h"

#include <stoa/standing.h>

// The direction of an edge with this shift, or 0 if the level has too many.
static uint8_t direction_for(stoa_nav_graph *graph, stoa_vec3 shift) {
    builder *own = graph->internal;
    uint32_t i = 0;
    while (i < own->shift_count && (own->shifts[i].x != shift.x || own->shifts[i].y != shift.y ||
                                    own->shifts[i].z != shift.z))
        i++;
    if (i == STOA_NAV_MAX_SHIFTS) return 0;
    if (i == own->shift_count) own->shifts[own->shift_count++] = shift;
    return (uint8_t)(STOA_NAV_LAYER + i);
}

static const stoa_link *link_of(const stoa_nav_graph *graph, stoa_plane_id plane) {
    return &stoa_level_links(graph->level)[stoa_plane_link(graph->level, plane)];
}

static stoa_vec2 moved(stoa_vec2 point, stoa_vec3 shift, float sign) {
    return stoa_add_scaled(point, stoa_xy(shift), sign);
}

// The first cell with nodes under one of a hole. Adds to *shift what the way down does.
static cell cell_below(stoa_nav_graph *graph, cell above, stoa_vec3 *shift) {
    for (int i = 0; i < STOA_MAX_STACKED_PORTALS; i++) {
        stoa_plane_id floor = {.sector = above.sector};
        if (above.sector == STOA_NONE || !graph->internal->sectors[above.sector].floor.portal)
            break;
        const stoa_link *link = link_of(graph, floor);
        *shift = stoa_link_point(link, *shift);
        stoa_vec2 under = stoa_xy(
            stoa_link_point(link, stoa_with_z(stoa__middle_of(above.column, above.row), 0)));
        cell key = {cell_of(under.x), cell_of(under.y), .berth = above.berth};
        under = stoa__middle_of(key.column, key.row);
        key.sector = stoa_open_sector_beyond(space_in(graph, above.berth), floor,
                                             under.x - link->dx, under.y - link->dy);
        cell found = stoa__find_cell(graph, key, true);
        if (found.node_count) return found;
        above = key;
    }
    return (cell){0};
}

// Whether something in the upper layer would still hold the body up, over a floor at this height.
static bool is_held_up(const stoa_nav_graph *graph, const edge_origin *origin, stoa_vec2 at,
                       float floor) {
    float feet = range_at_rest(graph, &graph->nodes.items[origin->node]).low;
    for (uint32_t i = 0; i < origin->near.wall_count; i++) {
        const stoa_wall *wall = origin->near.walls[i].wall;
        stoa_place rim = {stoa_with_z(stoa_closest_point(wall->start, wall->end, at), feet),
                          wall->behind};
        if (origin->near.walls[i].bars || wall->link != STOA_NONE ||
            stoa_distance(stoa_xy(rim.position), at) >= graph->body.radius)
            continue;
        stoa_bound under = stoa_standing_room(space_in(graph, origin->start.berth), rim).floor;
        if (!graph->moves[under.plane.sector] && under.height > floor + graph->body.step)
            return true;
    }
    return false;
}

static void add_edges_down(stoa_nav_graph *graph, const edge_origin *origin) {
    cell home = graph->internal->cells.items[graph->nodes.items[origin->node].cell];
    for (int i = 0; i <= STOA_NAV_DIRECTIONS; i++) {
        cell above = stoa__step_to_cell(graph, origin->start, home.column + steps_around[i][0],
                                        home.row + steps_around[i][1]);
        stoa_vec3 shift = {0};
        cell below = cell_below(graph, above, &shift);
        uint8_t direction = below.node_count ? direction_for(graph, shift) : 0;
        for (uint32_t to = below.first_node; direction && to < below.first_node + below.node_count;
             to++) {
            const stoa_nav_node *node = &graph->nodes.items[to];
            stoa_vec2 end = moved(node->at, shift, -1);
            if (!node->fixed ||
                !is_held_up(graph, origin, end, range_at_rest(graph, node).low - shift.z))
                stoa__try_edge(graph, origin, end, above.sector,
                               (stoa_nav_edge){to, STOA_NONE, .direction = direction});
        }
    }
}

static void add_edges_up(stoa_nav_graph *graph, uint32_t index) {
    stoa_nav_node from = graph->nodes.items[index];
    stoa_space space = space_in(graph, from.berth);
    stoa_plane_id ceiling = {.sector = from.sector, .ceiling = true};
    const stoa_body *body = &graph->body;
    float highest = range_at_rest(graph, &from).high + body->step + JUMP_HEIGHT + body->height;
    edge_origin above; // Too large to zero.
    above.node = index;
    above.start = site_of_node(&from);
    above.start.sector = stoa_open_sector_beyond(space, ceiling, from.at.x, from.at.y);
    if (above.start.sector == STOA_NONE ||
        (from.fixed && highest < stoa_plane_at(space, ceiling, from.at.x, from.at.y)))
        return;
    stoa_vec3 shift = stoa_link_point(link_of(graph, ceiling), (stoa_vec3){0});
    uint8_t direction = direction_for(graph, shift);
    above.start.at = moved(from.at, shift, 1);
    stoa__look_around(graph, above.start, range_at_rest(graph, &from).high + shift.z,
                      body->radius + LONGEST_EDGE, &above.near);
    for (int i = 0; direction && i <= STOA_NAV_DIRECTIONS; i++) {
        cell key =
            stoa__step_to_cell(graph, above.start, cell_of(above.start.at.x) + steps_around[i][0],
                               cell_of(above.start.at.y) + steps_around[i][1]);
        cell next = stoa__find_cell(graph, key, true);
        for (uint32_t to = next.first_node; to < next.first_node + next.node_count; to++)
            stoa__try_edge(graph, &above, graph->nodes.items[to].at, graph->nodes.items[to].sector,
                           (stoa_nav_edge){to, STOA_NONE, .direction = direction});
    }
}

void stoa__add_layer_edges(stoa_nav_graph *graph, const edge_origin *origin) {
    const stoa_nav_node *from = &graph->nodes.items[origin->node];
    const stoa_sector *sectors = graph->internal->sectors;
    bool is_at_hole = false;
    for (uint32_t i = 0; i < from->footing_count; i++)
        is_at_hole |= sectors[footings_of(graph, from)[i].sector].floor.portal != 0;
    if (is_at_hole) add_edges_down(graph, origin);
    if (sectors[origin->start.sector].ceiling.portal) add_edges_up(graph, origin->node);
}
