// Places the nodes of one cell.
#include "bot/graph.h"

// Map units beyond the walker's radius: what a node would like, and what it must have.
#define ROOMY 2.0f
#define TIGHT 0.125f
#define MAX_LEEWAY 32.0f

enum {
    PUSHES = 4,
    MAX_FOOTINGS = 16
};

// Whether an opening may stop one who stands on the floor of `sector`.
static bool may_stop(const terrain *land, const stoa_wall *wall, uint32_t sector, stoa_vec2 at) {
    if (wall->link != STOA_NONE || wall->behind == sector ||
        rightwards(way_to(wall->start, wall->end), way_to(wall->start, at)) < 0)
        return false;
    if (land->moves[sector] || land->moves[wall->behind]) return true;
    stoa_space rest = stoa_level_at_rest(land->level);
    double feet = stoa_floor_at(rest, sector, at.x, at.y);
    return stoa_floor_at(rest, wall->behind, at.x, at.y) > feet + land->body.step ||
           stoa_ceiling_at(rest, wall->behind, at.x, at.y) < feet + land->body.height;
}

static bool push_from(stoa_vec2 *at, stoa_vec2 obstacle, float distance) {
    if (gap(*at, obstacle) >= distance - TIGHT / 2) return false;
    *at = moved(obstacle, resized(way_to(obstacle, *at), distance), 1);
    return true;
}

// Returns whether the point has come to rest with this margin.
static bool push_clear(const terrain *land, const nearby *near, const bool *stops, float margin,
                       stoa_vec2 *at) {
    float radius = land->body.radius + margin;
    for (int round = 0; round < PUSHES; round++) {
        bool pushed = false;
        for (uint32_t i = 0; i < near->wall_count; i++) {
            const stoa_wall *wall = near->walls[i].wall;
            if (stops[i]) pushed |= push_from(at, nearest_on(wall->start, wall->end, *at), radius);
        }
        for (uint32_t i = 0; i < near->post_count; i++)
            if (!near->posts[i]->breaks)
                pushed |= push_from(at, near->posts[i]->at, radius + near->posts[i]->radius);
        if (!pushed) return true;
    }
    return false;
}

static bool add_footing(graph *ways, node *spot, uint32_t sector, stoa_vec2 at) {
    for (uint32_t i = 0; i < spot->footing_count; i++)
        if (ways->footings.items[spot->first_footing + i].sector == sector) return true;
    stoa_space rest = stoa_level_at_rest(ways->land->level);
    spot->still &= !ways->land->moves[sector];
    footing under = {
        sector, (float)(stoa_floor_at(rest, sector, at.x, at.y) - rest.sectors[sector].floor),
        (float)(stoa_ceiling_at(rest, sector, at.x, at.y) - rest.sectors[sector].ceiling)};
    return spot->footing_count < MAX_FOOTINGS && list_add(ways->footings, under) &&
           ++spot->footing_count;
}

static void add_switches(graph *ways, node *spot) {
    uint32_t walls[MAX_NEARBY];
    uint32_t count = terrain_find_switches(ways->land, spot->at, spot->sector, SWITCH_RANGE, walls);
    while (spot->switch_count < count && list_add(ways->switches, walls[spot->switch_count]))
        spot->switch_count++;
}

static void add_node(graph *ways, const nearby *near, stoa_vec2 at, uint32_t sector) {
    const terrain *land = ways->land;
    node spot = {.at = at,
                 .still = true,
                 .sector = sector,
                 .first_footing = ways->footings.count,
                 .first_switch = ways->switches.count,
                 .cell = ways->cells.count};
    float leeway = MAX_LEEWAY;
    bool may_have_switches = false;
    bool fits = add_footing(ways, &spot, sector, at);
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        stoa_vec2 nearest = nearest_on(wall->start, wall->end, at);
        float distance = gap(at, nearest);
        leeway = lesser(leeway, distance - land->body.radius);
        may_have_switches |= (near->walls[i].bars && wall->behind != STOA_NONE) ||
                             first_trigger(land, wall) != STOA_NONE;

        if (distance < land->body.radius && !near->walls[i].bars && wall->link == STOA_NONE)
            fits &= add_footing(ways, &spot, wall->behind, nearest);
    }
    for (uint32_t i = 0; i < near->post_count; i++) {
        float spare = gap(at, near->posts[i]->at) - near->posts[i]->radius - land->body.radius;
        leeway = lesser(leeway, spare);
        spot.cluttered |= near->posts[i]->breaks && spare < ROOMY;
    }
    spot.leeway = (uint8_t)greater(leeway, 0);
    if (may_have_switches) add_switches(ways, &spot);
    if (fits && ways->nodes.count < MAX_NODES) (void)list_add(ways->nodes, spot);
}

static bool find_spot(const terrain *land, const nearby *near, const bool *stops, stoa_place middle,
                      stoa_place *spot) {
    stoa_vec2 at = flat(middle.position);
    if (!push_clear(land, near, stops, ROOMY, &at) && !push_clear(land, near, stops, TIGHT, &at))
        return false;
    *spot = middle;
    float pushed = gap(at, flat(middle.position));
    spot->position = raised(at, 0);
    if (pushed > 0 && may_meet_wall(near, flat(middle.position), at))
        *spot = stoa_level_follow(land->level, middle, raised(at, 0), NULL);
    return pushed <= CELL + ROOMY && gap(flat(spot->position), at) < TIGHT;
}

void graph_place_nodes(graph *ways, stoa_vec2 middle, uint32_t sector) {
    const terrain *land = ways->land;
    nearby near;
    terrain_look_around(land, middle, sector, SWITCH_RANGE + ROOMY, &near);
    bool stops[MAX_NEARBY], has_ledge = false;
    for (uint32_t i = 0; i < near.wall_count; i++) stops[i] = near.walls[i].bars;
    stoa_place from = {raised(middle, 0), sector}, first, second;
    if (!find_spot(land, &near, stops, from, &first)) return;
    add_node(ways, &near, flat(first.position), first.sector);

    for (uint32_t i = 0; i < near.wall_count; i++) {
        const stoa_wall *wall = near.walls[i].wall;
        if (!stops[i]) has_ledge |= stops[i] = may_stop(land, wall, sector, middle);
    }
    if (has_ledge && find_spot(land, &near, stops, from, &second) &&
        gap(flat(first.position), flat(second.position)) > TIGHT)
        add_node(ways, &near, flat(second.position), second.sector);
}
