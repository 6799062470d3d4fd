// The grid: finds a cell, and places its nodes the first time.
#include "graph/builder.h"

#include <stoa/ray.h>

enum {
    MOST_PORTALS = 8 // In one short step.
};

// Off the whole numbers, on which maps put their lines.
stoa_vec2 stoa__middle_of(int32_t column, int32_t row) {
    return (stoa_vec2){((float)column + 0.5f) * STOA_NAV_CELL + 0.25f,
                       ((float)row + 0.5f) * STOA_NAV_CELL + 0.125f};
}

cell stoa__find_cell(stoa_nav_graph *graph, cell key, bool near_wall) {
    builder *own = graph->internal;
    uint32_t *bucket = &own->buckets[(uint32_t)key.row % BUCKET_SIDE * BUCKET_SIDE +
                                     (uint32_t)key.column % BUCKET_SIDE];
    for (uint32_t at = *bucket; at; at = own->cells.items[at - 1].next) {
        cell known = own->cells.items[at - 1];
        if (known.column == key.column && known.row == key.row && known.sector == key.sector &&
            known.berth == key.berth)
            return known;
    }
    site middle = {stoa__middle_of(key.column, key.row), key.sector, key.berth};
    if (own->frozen || key.sector == STOA_NONE ||
        (near_wall && !stoa_sector_contains(space_in(graph, key.berth), key.sector, middle.at)))
        return (cell){0};
    key.first_node = graph->nodes.count;
    key.next = *bucket;
    stoa__place_nodes(graph, middle);
    key.node_count = (uint8_t)(graph->nodes.count - key.first_node);
    if (!grow(graph, internal->cells, key)) return (cell){0};
    *bucket = own->cells.count;
    return key;
}

site stoa__step(const stoa_nav_graph *graph, site from, stoa_vec2 to) {
    stoa_ray ray = stoa_ray_begin(space_in(graph, from.berth), from.sector, from.at.x, from.at.y,
                                  (double)to.x - from.at.x, (double)to.y - from.at.y);
    ray.limit = 1;
    double reached = 1;
    while (reached == 1 && stoa_ray_next_wall(&ray) && ray.t < 1)
        if (graph->walls[ray.wall].behind == STOA_NONE || ray.links == MOST_PORTALS)
            reached = ray.t;
        else
            stoa_ray_pass(&ray);
    return (site){{(float)(ray.x + reached * ray.dx), (float)(ray.y + reached * ray.dy)},
                  ray.sector,
                  from.berth};
}

cell stoa__step_to_cell(const stoa_nav_graph *graph, site from, int32_t column, int32_t row) {
    const cell none = {.sector = STOA_NONE};
    stoa_vec2 middle = stoa__middle_of(column, row);
    site end = stoa__step(graph, from, middle);
    if (stoa_distance(end.at, middle) == 0)
        return (cell){column, row, end.sector, .berth = from.berth};
    if (stoa_distance(end.at, middle) <= 2 * LONGEST_EDGE) return none;
    // Beyond a portal the grid lies otherwise, and the first cell's middle may be outside.
    for (int tries = 0; tries < 2; tries++) {
        column = cell_of(end.at.x);
        row = cell_of(end.at.y);
        end = stoa__step(graph, end, stoa__middle_of(column, row));
        if (stoa_distance(end.at, stoa__middle_of(column, row)) == 0)
            return (cell){column, row, end.sector, .berth = from.berth};
        stoa_vec2 onward = stoa_with_length(stoa_delta(from.at, middle), STOA_NAV_CELL);
        end = stoa__step(graph, from, stoa_add_scaled(middle, onward, 1));
    }
    return none;
}
