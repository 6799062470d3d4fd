// Finds cells, and the edges between their nodes.
#include "bot/graph.h"

#include <stoa/ray.h>

#define LONGEST_EDGE 40.0f // Map units.
#define GRAZE 2.0f         // Map units by which a walker may clip a ledge's corner, and slide past.

enum {
    BUCKET_SIDE = 512, // The table is a grid that wraps round.
    CRAMPED = 6,       // Leeway below which a node costs more, so that paths keep off walls.
    CLUTTER_COST = 400,
};

static const int8_t steps[DIRECTIONS + 1][2] = {{1, 0},   {1, 1},  {0, 1},  {-1, 1}, {-1, 0},
                                                {-1, -1}, {0, -1}, {1, -1}, {0, 0}};

bool graph_create(graph *ways, const terrain *land) {
    *ways = (graph){.land = land,
                    .buckets = calloc((size_t)BUCKET_SIDE * BUCKET_SIDE, sizeof(uint32_t))};
    return ways->buckets;
}

void graph_release(graph *ways) {
    free(ways->nodes.items);
    free(ways->edges.items);
    free(ways->footings.items);
    free(ways->switches.items);
    free(ways->cells.items);
    free(ways->buckets);
}

// Off the whole numbers, on which maps put their lines.
static stoa_vec2 middle_of(int32_t column, int32_t row) {
    return (stoa_vec2){((float)column + 0.5f) * CELL + 0.25f, ((float)row + 0.5f) * CELL + 0.125f};
}

static int32_t cell_of(float coordinate) {
    return (int32_t)floorf(coordinate / CELL);
}

static cell find_cell(graph *ways, int32_t column, int32_t row, uint32_t sector) {
    uint32_t *bucket =
        &ways->buckets[(uint32_t)row % BUCKET_SIDE * BUCKET_SIDE + (uint32_t)column % BUCKET_SIDE];
    for (uint32_t at = *bucket; at; at = ways->cells.items[at - 1].next) {
        cell known = ways->cells.items[at - 1];
        if (known.column == column && known.row == row && known.sector == sector) return known;
    }
    cell made = {column, row, sector, ways->nodes.count, .next = *bucket};
    graph_place_nodes(ways, middle_of(column, row), sector);
    made.node_count = ways->nodes.count - made.first_node;
    if (!list_add(ways->cells, made)) return (cell){0};
    *bucket = ways->cells.count;
    return made;
}

// The cell that a straight step reaches. It has no nodes if a wall is in the way.
static cell step_to_cell(graph *ways, stoa_vec2 at, uint32_t sector, int32_t column, int32_t row) {
    const stoa_level *level = ways->land->level;
    stoa_vec2 middle = middle_of(column, row);
    stoa_place end =
        stoa_level_follow(level, (stoa_place){raised(at, 0), sector}, raised(middle, 0), NULL);
    if (gap(flat(end.position), middle) > 2 * LONGEST_EDGE) { // Through a portal.
        column = cell_of(end.position.x);
        row = cell_of(end.position.y);
        middle = middle_of(column, row);
        end = stoa_level_follow(level, end, raised(middle, 0), NULL);
    }
    if (end.sector == STOA_NONE || gap(flat(end.position), middle) > 0) return (cell){0};
    return find_cell(ways, column, row, end.sector);
}

uint32_t graph_nodes_around(graph *ways, stoa_vec2 at, uint32_t sector,
                            uint32_t found[MAX_AROUND]) {
    uint32_t count = 0;
    for (int i = 0; i <= DIRECTIONS; i++) {
        cell next = step_to_cell(ways, at, sector, cell_of(at.x) + steps[i][0],
                                 cell_of(at.y) + steps[i][1]);
        for (uint32_t k = next.first_node; k < next.first_node + next.node_count; k++)
            if (gap(ways->nodes.items[k].at, at) < LONGEST_EDGE) found[count++] = k;
    }
    return count;
}

static stoa_vec2 seen_through(const terrain *land, const stoa_wall *portal, stoa_vec2 point) {
    stoa_link back = stoa_link_inverse(&stoa_level_links(land->level)[portal->link]);
    return flat(stoa_link_point(&back, raised(point, 0)));
}

stoa_vec2 graph_heading(const graph *ways, const edge *way) {
    stoa_vec2 to = ways->nodes.items[way->to].at;
    const stoa_wall *wall = way->wall == STOA_NONE ? NULL : &ways->land->walls[way->wall];
    return wall && wall->link != STOA_NONE ? seen_through(ways->land, wall, to) : to;
}

static bool stands_in(const graph *ways, const node *spot, uint32_t sector) {
    for (uint32_t i = 0; i < spot->footing_count; i++)
        if (ways->footings.items[spot->first_footing + i].sector == sector) return true;
    return false;
}

// The walker may touch no sector on the way but those that it touches at either end.
static bool is_clear(const graph *ways, const nearby *near, const node *from, const node *to,
                     stoa_vec2 end) {
    float radius = ways->land->body.radius;
    bool grazes[2] = {false, false}; // On the left and on the right.
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        bool bars = near->walls[i].bars;
        if (near->walls[i].distance > radius + gap(from->at, end)) continue;
        if (!bars && (wall->link != STOA_NONE || stands_in(ways, from, wall->behind) ||
                      stands_in(ways, to, wall->behind)))
            continue;
        float room = gap_between_lines(from->at, end, wall->start, wall->end);
        if (room <= (bars ? radius : radius - GRAZE)) return false;
        stoa_vec2 side = way_to(from->at, nearest_on(wall->start, wall->end, from->at));
        grazes[rightwards(way_to(from->at, end), side) > 0] |= room < radius;
    }
    if (grazes[0] && grazes[1]) return false;
    for (uint32_t i = 0; i < near->post_count; i++)
        if (!near->posts[i]->breaks &&
            gap_to_line(from->at, end, near->posts[i]->at) <= radius + near->posts[i]->radius)
            return false;
    return true;
}

// How much it matters that an edge crosses this wall: an edge remembers only one.
static int weight_of(const terrain *land, uint32_t index) {
    int weight = 0;
    for (uint32_t i = first_trigger(land, &land->walls[index]); i != STOA_NONE;
         i = land->next_trigger[i]) {
        const stoa_trigger *trigger = &land->map->triggers[i];
        if (!(trigger->when & STOA_WHEN_CROSSED)) continue;
        bool teleports = trigger->action.kind == STOA_DO_TELEPORT ||
                         trigger->action.kind == STOA_DO_LINE_TELEPORT;
        if (teleports && faces_front(land, index)) return 2;
        weight |= !teleports;
    }
    return land->walls[index].link != STOA_NONE ? 3 : weight;
}

// Returns whether the straight way arrives in the right sector.
static bool note_crossing(const terrain *land, const node *from, const node *to, stoa_vec2 end,
                          edge *way) {
    stoa_ray ray = stoa_ray_begin(land->level, from->sector, from->at.x, from->at.y,
                                  end.x - from->at.x, end.y - from->at.y);
    for (int most = 0; stoa_ray_next_wall(&ray) && ray.t <= 1;) {
        int weight = weight_of(land, ray.wall);
        if (weight > most) {
            most = weight;
            way->wall = ray.wall;
        }
        if (!stoa_ray_pass(&ray) || ray.links > 1) return false;
    }
    return ray.sector == to->sector;
}

// Where a node of another place appears through a nearby portal. Otherwise, where it is.
static stoa_vec2 apparent(const terrain *land, const nearby *near, const node *from,
                          const node *to) {
    stoa_vec2 end = to->at;
    for (uint32_t i = 0; i < near->wall_count && gap(from->at, end) > LONGEST_EDGE; i++)
        if (!near->walls[i].bars && near->walls[i].wall->link != STOA_NONE)
            end = seen_through(land, near->walls[i].wall, to->at);
    return end;
}

static void try_edge(graph *ways, const nearby *near, uint32_t index, edge way) {
    const terrain *land = ways->land;
    node *from = &ways->nodes.items[index];
    const node *to = &ways->nodes.items[way.to];
    stoa_vec2 end = apparent(land, near, from, to);
    float length = gap(from->at, end);
    if (from == to || length > LONGEST_EDGE || !is_clear(ways, near, from, to, end) ||
        (length > 0 &&
         (may_meet_wall(near, from->at, end) ? !note_crossing(land, from, to, end, &way)
                                             : from->sector != to->sector)))
        return;
    way.cost = (uint16_t)((int)(length + 1.5f) + (to->leeway < CRAMPED ? CRAMPED : 0) +
                          (to->cluttered ? CLUTTER_COST : 0));
    way.level = from->footing_count == 1 && to->footing_count == 1 && from->sector == to->sector &&
                !land->moves[to->sector] && way.wall == STOA_NONE;
    if (list_add(ways->edges, way)) from->edge_count++;
}

void graph_link(graph *ways, uint32_t index) {
    node from = ways->nodes.items[index];
    if (from.linked) return;
    ways->nodes.items[index].linked = true;
    ways->nodes.items[index].first_edge = ways->edges.count;
    cell home = ways->cells.items[from.cell];
    nearby near;
    near.wall_count = near.post_count = 0;
    if (from.leeway < 2 * CELL)
        terrain_look_around(ways->land, from.at, from.sector,
                            ways->land->body.radius + LONGEST_EDGE, &near);
    for (unsigned i = 0; i <= DIRECTIONS; i++) {
        int32_t column = home.column + steps[i][0], row = home.row + steps[i][1];
        cell next = may_meet_wall(&near, from.at, middle_of(column, row))
                        ? step_to_cell(ways, from.at, from.sector, column, row)
                        : find_cell(ways, column, row, from.sector);
        for (uint32_t k = 0; k < next.node_count; k++)
            try_edge(ways, &near, index,
                     (edge){next.first_node + k, STOA_NONE, .direction = i & 0xf});
    }
}
