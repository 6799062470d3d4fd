// Places the nodes of one cell.
#include "graph/builder.h"

#include <stoa/standing.h>

// Map units beyond the body's radius: what a node would like, and what it must have.
#define ROOMY 2.0f
#define TIGHT 0.125f
#define MAX_CLEARANCE 32.0f

enum {
    PUSHES = 4,
    MAX_TOUCHED = 16, // Sectors.
    MAX_CHOICES = 48
};

// The nodes of a cell on one choice of floor. Without storeys, its `feet` are NAN.
typedef struct placing {
    site middle;
    storey_choice choice;
    uint32_t first_node; // Of the cell.
    nearby near;
} placing;

// Whether an opening may stop one who stands in the cell's own sector.
static bool may_stop(const stoa_nav_graph *graph, const placing *job, const stoa_wall *wall) {
    uint32_t sector = job->middle.sector;
    stoa_vec2 at = job->middle.at;
    if (wall->link != STOA_NONE || (wall->behind == sector && !is_roaming_edge(wall)) ||
        stoa_cross(stoa_delta(wall->start, at), stoa_delta(wall->start, wall->end)) < 0)
        return false;
    if (graph->moves[sector] || graph->moves[wall->behind]) return true;
    stoa_space space = space_in(graph, job->middle.berth);
    if (isnan(job->choice.feet)) {
        double feet = stoa_floor_at(space, sector, at.x, at.y);
        return stoa_floor_at(space, wall->behind, at.x, at.y) > feet + graph->body.step ||
               stoa_ceiling_at(space, wall->behind, at.x, at.y) < feet + graph->body.height;
    }
    stoa_vec2 nearest = site_behind(wall, job->middle).at;
    stoa_place beyond = {stoa_with_z(nearest, job->choice.feet + graph->body.step), wall->behind};
    stoa_storey room = stoa_standing_room(space, beyond);
    return job->choice.on_lifts || graph->moves[room.floor.plane.sector] ||
           graph->moves[room.ceiling.plane.sector] || room.floor.height > beyond.position.z ||
           room.ceiling.height < job->choice.feet + graph->body.height;
}

// What a node is pushed clear of.
typedef struct hindrances {
    bool walls[MAX_NEARBY];
    float feet; // The barriers at this height; with NAN, none.
} hindrances;

static bool push_from(stoa_vec2 *at, stoa_vec2 point, float distance) {
    if (stoa_distance(*at, point) >= distance - TIGHT / 2) return false;
    *at = stoa_add_scaled(point, stoa_with_length(stoa_delta(point, *at), distance), 1);
    return true;
}

// Returns whether the point has come to rest with this margin.
static bool push_clear(const stoa_nav_graph *graph, const nearby *near, const hindrances *stops,
                       float margin, stoa_vec2 *at) {
    float radius = graph->body.radius + margin;
    for (int round = 0; round < PUSHES; round++) {
        bool pushed = false;
        for (uint32_t i = 0; i < near->wall_count; i++) {
            const stoa_wall *wall = near->walls[i].wall;
            if (stops->walls[i])
                pushed |= push_from(at, stoa_closest_point(wall->start, wall->end, *at), radius);
        }
        for (uint32_t i = 0; i < near->obstacle_count; i++)
            if (!near->obstacles[i]->breaks)
                pushed |=
                    push_from(at, near->obstacles[i]->at, radius + near->obstacles[i]->radius);
        for (uint32_t i = 0; i < near->barrier_count; i++)
            if (is_in_the_way(graph, near->barriers[i], stops->feet))
                pushed |= push_from(at, stoa__nearest_on_barrier(near->barriers[i], *at), radius);
        if (!pushed) return true;
    }
    return false;
}

static void add_switches(stoa_nav_graph *graph, stoa_nav_node *node) {
    uint32_t walls[MAX_NEARBY];
    uint32_t count = stoa__find_switches(graph, site_of_node(node), STOA_NAV_SWITCH_RANGE, walls);
    while (node->switch_count < count && grow(graph, switches, walls[node->switch_count]))
        node->switch_count++;
}

// Of each sector under the body's circle. Returns false if there are too many, or if the choice or
// the berth is of none of them.
static bool add_footings(stoa_nav_graph *graph, const placing *job, stoa_nav_node *node) {
    site touched[MAX_TOUCHED];
    uint32_t count = 0;
    touched[count++] = site_of_node(node);
    for (uint32_t i = 0; i < job->near.wall_count; i++) {
        const stoa_wall *wall = job->near.walls[i].wall;
        if (job->near.walls[i].bars || wall->link != STOA_NONE) continue;
        bool is_new = stoa_segment_distance(wall->start, wall->end, node->at) < graph->body.radius;
        for (uint32_t k = 0; is_new && k < count && !is_roaming_edge(wall); k++)
            is_new = touched[k].sector != wall->behind;
        if (is_new && count == MAX_TOUCHED) return false;
        if (is_new) touched[count++] = site_behind(wall, touched[0]);
    }
    bool has_choice = job->choice.sector == job->middle.sector, has_deck = !node->berth;
    for (uint32_t i = 0; i < count; i++) {
        has_choice |= touched[i].sector == job->choice.sector;
        has_deck |= node->berth &&
                    stoa__is_on_deck(graph, touched[i], graph->internal->berths[node->berth].group);
        if (!stoa__add_footings(graph, node, touched[i], job->choice)) return false;
    }
    if (!has_choice || !has_deck || !job->near.barrier_count) return has_choice && has_deck;
    stoa_nav_footing sprites = stoa__footing_on_barriers(graph, &job->near, node, job->choice.feet);
    return (isinf(sprites.floor) && isinf(sprites.ceiling)) ||
           (grow(graph, footings, sprites) && ++node->footing_count);
}

static bool add_stops(stoa_nav_graph *graph, stoa_nav_node *node, uint32_t group, uint32_t stops) {
    if (stops == STOA_NAV_ALL_STOPS) return true;
    stoa_nav_footing footing = {graph->internal->groups[group - 1].sector, -INFINITY, INFINITY,
                                (uint16_t)stops, STOA_FOOTING_STOPS};
    node->fixed = false;
    return stops && node->footing_count < UINT8_MAX && grow(graph, footings, footing) &&
           ++node->footing_count;
}

// Returns false if it is never free.
static bool add_moving_walls(stoa_nav_graph *graph, const nearby *near, stoa_nav_node *node) {
    berth_layout berth = graph->internal->berths[node->berth];
    bool is_free = !node->berth || add_stops(graph, node, berth.group, 1u << berth.stop);
    uint32_t groups[MAX_NEARBY], count = stoa__list_groups(graph, near, groups);
    for (uint32_t i = 0; is_free && i < count; i++)
        is_free = add_stops(graph, node, groups[i],
                            stoa__free_stops(graph, near, groups[i], node->at, node->at,
                                             range_at_rest(graph, node).low));
    return is_free;
}

bool stoa__share_footings(const stoa_nav_graph *graph, const stoa_nav_node *a,
                          const stoa_nav_node *b) {
    if (a->footing_count != b->footing_count) return false;
    const stoa_nav_footing *ours = footings_of(graph, a), *theirs = footings_of(graph, b);
    uint32_t shared = 0;
    for (uint32_t i = 0; i < a->footing_count; i++)
        for (uint32_t k = 0; k < b->footing_count; k++)
            shared += ours[i].sector == theirs[k].sector && ours[i].floor == theirs[k].floor &&
                      ours[i].ceiling == theirs[k].ceiling && ours[i].kind == theirs[k].kind &&
                      ours[i].stops == theirs[k].stops;
    return shared == a->footing_count;
}

// Two choices of floor often come to the same.
static bool is_known(const stoa_nav_graph *graph, const placing *job, const stoa_nav_node *node) {
    for (uint32_t i = job->first_node; i < graph->nodes.count; i++)
        if (stoa_distance(graph->nodes.items[i].at, node->at) <= TIGHT &&
            stoa__share_footings(graph, &graph->nodes.items[i], node))
            return true;
    return false;
}

static void add_node(stoa_nav_graph *graph, const placing *job, site spot) {
    const nearby *near = &job->near;
    stoa_nav_node node = {.at = spot.at,
                          .fixed = true,
                          .sector = spot.sector,
                          .berth = spot.berth,
                          .first_footing = graph->footings.count,
                          .first_switch = graph->switches.count,
                          .cell = graph->internal->cells.count};
    if (graph->nodes.count - job->first_node == MAX_NODES_IN_CELL ||
        !add_footings(graph, job, &node) ||
        (!isnan(job->choice.feet) && stoa__is_needless(graph, &node)) ||
        (graph->internal->group_count && !add_moving_walls(graph, near, &node)) ||
        is_known(graph, job, &node)) {
        graph->footings.count = node.first_footing;
        return;
    }
    // Beside a moving wall, a straight walk keeps close to the nodes.
    float clearance = near->moving_count ? ROOMY * 3 : MAX_CLEARANCE;
    bool may_have_switches = near->moving_count;
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        float distance = stoa_segment_distance(wall->start, wall->end, spot.at);
        clearance = stoa_min(clearance, distance - graph->body.radius);
        may_have_switches |= (near->walls[i].bars && wall->behind != STOA_NONE) ||
                             stoa_nav_first_trigger(graph, wall) != STOA_NONE;
    }
    for (uint32_t i = 0; i < near->obstacle_count; i++) {
        float spare = stoa_distance(spot.at, near->obstacles[i]->at) - near->obstacles[i]->radius -
                      graph->body.radius;
        clearance = stoa_min(clearance, spare);
        node.cluttered |= near->obstacles[i]->breaks && spare < ROOMY;
    }
    for (uint32_t i = 0; i < near->barrier_count; i++)
        clearance = stoa_min(clearance,
                             (float)stoa_barrier_distance(near->barriers[i], spot.at.x, spot.at.y) -
                                 graph->body.radius);
    node.clearance = (uint8_t)stoa_max(clearance, 0);
    if (may_have_switches) add_switches(graph, &node);
    graph->truncated |= graph->nodes.count == STOA_NAV_MAX_NODES;
    if (graph->nodes.count < STOA_NAV_MAX_NODES) (void)grow(graph, nodes, node);
}

static bool find_spot(const stoa_nav_graph *graph, const placing *job, const hindrances *stops,
                      site *spot) {
    const nearby *near = &job->near;
    stoa_vec2 at = job->middle.at;
    if (!push_clear(graph, near, stops, ROOMY, &at) && !push_clear(graph, near, stops, TIGHT, &at))
        return false;
    *spot = job->middle;
    spot->at = at;
    float pushed = stoa_distance(at, job->middle.at);
    if (pushed > 0 && may_meet_wall(near, job->middle.at, at))
        *spot = stoa__step(graph, job->middle, at);
    return pushed <= STOA_NAV_CELL + ROOMY && stoa_distance(spot->at, at) < TIGHT;
}

static void place_on_floor(stoa_nav_graph *graph, const placing *job) {
    const nearby *near = &job->near;
    hindrances stops; // Too large to zero.
    stops.feet = NAN;
    for (uint32_t i = 0; i < near->wall_count; i++) stops.walls[i] = near->walls[i].bars;
    site first, second;
    if (!find_spot(graph, job, &stops, &first)) return;
    add_node(graph, job, first);
    if (job->choice.sector != job->middle.sector) return;
    bool has_ledge = near->barrier_count;
    stops.feet = job->choice.feet;
    for (uint32_t i = 0; i < near->wall_count; i++)
        if (!stops.walls[i])
            has_ledge |= stops.walls[i] = may_stop(graph, job, near->walls[i].wall);
    if (has_ledge && find_spot(graph, job, &stops, &second) &&
        stoa_distance(first.at, second.at) > TIGHT)
        add_node(graph, job, second);
}

// The floors of the sectors that a node of the cell may touch. Returns 0 if each has only its own.
static uint32_t list_choices(const stoa_nav_graph *graph, const placing *job,
                             storey_choice choices[MAX_CHOICES]) {
    bool has_any = has_storeys(graph, job->middle.sector), has_lift = false;
    uint32_t count = stoa__list_floors(graph, job->middle, choices, 0, MAX_CHOICES);
    for (uint32_t i = 0; i < job->near.wall_count; i++) {
        const struct nearby_wall *beside = &job->near.walls[i];
        const stoa_wall *wall = beside->wall;
        if (beside->bars || wall->link != STOA_NONE ||
            (wall->behind == job->middle.sector && !is_roaming_edge(wall)) ||
            beside->distance > graph->body.radius + STOA_NAV_CELL + ROOMY)
            continue;
        has_any |= has_storeys(graph, wall->behind);
        count =
            stoa__list_floors(graph, site_behind(wall, job->middle), choices, count, MAX_CHOICES);
    }
    for (uint32_t i = 0; i < job->near.barrier_count && count < MAX_CHOICES; i++) {
        const stoa_barrier *barrier = job->near.barriers[i];
        has_any = true;
        if (stoa_barrier_distance(barrier, job->middle.at.x, job->middle.at.y) < graph->body.radius)
            choices[count++] = (storey_choice){job->middle.sector, .feet = barrier->top};
    }
    // A slab that moves may come level with any of the other floors.
    for (uint32_t i = 0; i < count; i++) has_lift |= choices[i].on_lifts;
    for (uint32_t i = 0, end = count; has_lift && i < end && count < MAX_CHOICES; i++)
        if (!choices[i].on_lifts)
            choices[count++] = (storey_choice){choices[i].sector, choices[i].feet, true};
    return has_any ? count : 0;
}

void stoa__place_nodes(stoa_nav_graph *graph, site middle) {
    const float reach = STOA_NAV_SWITCH_RANGE + ROOMY;
    placing job; // Too large to zero.
    job.middle = middle;
    job.choice = (storey_choice){middle.sector, .feet = NAN};
    job.first_node = graph->nodes.count;
    stoa__look_around(graph, middle, NAN, reach, &job.near);
    storey_choice choices[MAX_CHOICES];
    uint32_t count = graph->internal->has_storeys ? list_choices(graph, &job, choices) : 0;
    if (!count) place_on_floor(graph, &job);
    for (uint32_t i = 0; i < count; i++) {
        job.choice = choices[i];
        if (graph->internal->obstacles.count)
            stoa__look_around(graph, middle, job.choice.feet, reach, &job.near);
        place_on_floor(graph, &job);
    }
}
