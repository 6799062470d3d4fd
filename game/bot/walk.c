// Follows a route: cutting its corners where there is room, waiting for doors and lifts, jumping.
#include "state.h"

#include <stoa/movement.h>
#include <stoa/standing.h>

// Map units.
#define OFF_ROUTE 72.0f
#define AT_NODE 4.0f
#define LONGEST_RUN_UP 380.0f

#define BRAKING 7.0f // Map units a second that it allows itself for each unit of straight way.
#define CREEP 90.0f  // Map units a second at a sharp corner.

enum {
    LOOK_AHEAD = 12, // Waypoints.
    SWIM_AHEAD = 3,
    STUCK_TICKS = 28,
    PATIENCE = 700, // Ticks for which it waits for a plane.
    RUN_UP_TICKS = 48,
    JUMP_TICKS = 130,
};

static const stoa_nav_node *node_at(const bot *self, uint32_t index) {
    return &self->graph.nodes.items[self->path.points.items[index].node];
}

// The edge into a waypoint, or NULL for a jump over a gap.
static const stoa_nav_edge *edge_into(const bot *self, uint32_t index) {
    uint32_t way = self->path.points.items[index].edge;
    return way == STOA_NONE ? NULL : &self->graph.edges.items[way];
}

static stoa_passage passage_into(const bot *self, uint32_t index, uint32_t given) {
    const stoa_nav_edge *way = edge_into(self, index);
    if (!way) return STOA_PASSAGE_JUMP;
    return way->level ? STOA_PASSAGE_WALK
                      : heights_passage(&self->known, node_at(self, index - 1), way, given);
}

static bool is_open(const bot *self, uint32_t index, uint32_t given) {
    stoa_passage kind = passage_into(self, index, given);
    return kind == STOA_PASSAGE_JUMP ? self->jumps : kind != STOA_PASSAGE_NONE;
}

// Whether to hold back from a step until a floor or a door has come to meet it.
static bool is_worth_waiting(const bot *self, uint32_t index) {
    stoa_passage now = passage_into(self, index, AS_IT_STANDS);
    if (edge_into(self, index) &&
        stoa_nav_misses_ride(&self->graph, stoa_scope_of(self->me.world), node_at(self, index - 1),
                             edge_into(self, index)))
        return true;
    if (now == STOA_PASSAGE_WALK || now == STOA_PASSAGE_DROP || !edge_into(self, index))
        return false;
    return now == STOA_PASSAGE_NONE || !self->jumps || passage_into(self, index, STOA_NONE) != now;
}

// How far it is from a waypoint, counting a floor that it cannot step to as far.
static float offset_from(const bot *self, uint32_t index) {
    const stoa_nav_node *spot = node_at(self, index);
    float distance = stoa_distance(self->me.at, spot->at);
    if (distance > OFF_ROUTE) return distance;
    float floor = heights_at(&self->known, spot, AS_IT_STANDS).low;
    return distance +
           (floor > self->me.place.position.z + self->me.body.step + 1 ? STOA_NAV_CELL : 0);
}

static void advance(bot *self) {
    route *path = &self->path;
    uint32_t best = path->passed;
    float least = offset_from(self, best);
    for (uint32_t i = best + 1; i < path->points.count && i <= path->passed + LOOK_AHEAD / 2; i++) {
        if (edge_into(self, i) ? passage_into(self, i, AS_IT_STANDS) == STOA_PASSAGE_NONE &&
                                     stoa_distance(self->me.at, node_at(self, i)->at) > AT_NODE
                               : !path->charging || !self->me.body.on_ground)
            break;
        float offset = offset_from(self, i);
        if (offset > stoa_max(least, AT_NODE)) continue;
        least = offset;
        best = i;
    }
    if (best != path->passed) *path = (route){path->points, .passed = best};
}

static bool is_straight(const bot *self, uint32_t last) {
    for (uint32_t i = self->path.passed + 1; i < last; i++)
        if (stoa_segment_distance(self->me.at, node_at(self, last)->at, node_at(self, i)->at) >
            (float)node_at(self, i)->clearance * 0.75f + 1.5f)
            return false;
    return true;
}

// Its two ends are not side by side.
static bool is_portal(const bot *self, const stoa_nav_edge *way) {
    return stoa_nav_is_portal(&self->graph, way) || way->direction == STOA_NAV_RIDE;
}

static void head_for(const bot *self, stoa_vec2 point, float final_speed, intent *wish) {
    float speed = stoa_min(final_speed + BRAKING * stoa_distance(self->me.at, point), RUN_SPEED);
    wish->velocity = stoa_with_length(stoa_delta(self->me.at, point), speed);
}

void walk_to(const bot *self, stoa_vec2 point, intent *wish) {
    head_for(self, point, 0, wish);
}

void swim_to(const bot *self, float height, intent *wish) {
    if (!(self->me.body.immersion > 0)) return;
    wish->jump = height > self->me.place.position.z + self->me.body.step;
    wish->sink = height < self->me.place.position.z - AT_NODE;
}

// It swims over the floors and under the ceilings that are coming up.
static void swim_along(const bot *self, intent *wish) {
    if (!(self->me.body.immersion > 0)) return;
    const route *path = &self->path;
    float floor = -INFINITY, highest = INFINITY, rise = 0;
    for (uint32_t i = path->passed; i < path->points.count && i <= path->passed + SWIM_AHEAD; i++) {
        if (i > path->passed && edge_into(self, i))
            rise += (float)stoa_nav_edge_link(&self->graph, edge_into(self, i)).dz;
        stoa_height_range room = heights_at(&self->known, node_at(self, i), AS_IT_STANDS);
        float low = room.low - rise, high = room.ceiling - rise - self->me.body.height;
        if (low > highest || high < floor) break;
        floor = stoa_max(floor, low);
        highest = stoa_min(highest, high);
    }
    swim_to(self, stoa_clamp(self->me.place.position.z, floor, highest - 2 * AT_NODE), wish);
}

// Map units in which it gets up to a speed, near enough.
static float run_up_for(float speed) {
    float share = speed / RUN_SPEED;
    return 2 * STOA_NAV_CELL + LONGEST_RUN_UP * share * share * share;
}

// Backs off, runs at the ledge and jumps from it.
static progress jump_gap(bot *self, intent *wish) {
    route *path = &self->path;
    const stoa_nav_node *ledge = node_at(self, path->passed),
                        *landing = node_at(self, path->passed + 1);
    stoa_height_range takeoff = heights_at(&self->known, ledge, AS_IT_STANDS);
    float top = takeoff.low;
    float rise = heights_at(&self->known, landing, AS_IT_STANDS).low - top;
    float seconds = jump_seconds(rise, takeoff.ceiling - top - self->me.body.height);
    float speed = stoa_clamp((stoa_distance(ledge->at, landing->at) + 2 * STOA_NAV_CELL) / seconds,
                             2 * CREEP, RUN_SPEED);
    stoa_vec2 way = stoa_with_length(stoa_delta(ledge->at, landing->at), 1),
              start = stoa_add_scaled(ledge->at, way, -run_up_for(speed));
    if (++path->jump_ticks > JUMP_TICKS) return PROGRESS_STUCK;
    float stride = stoa_dot(self->me.velocity, way) / (float)stoa_world_tick_rate(self->me.world);
    path->charging |=
        path->jump_ticks > RUN_UP_TICKS || stoa_distance(self->me.at, start) < AT_NODE ||
        !is_safe_way(self, stoa_with_length(way, -STOA_NAV_CELL + 3 * stoa_min(stride, 0)));
    if (!path->charging) {
        head_for(self, start, CREEP / 2, wish);
        return PROGRESS_ON_THE_WAY;
    }
    wish->velocity = stoa_with_length(stoa_delta(self->me.at, landing->at), speed);
    wish->jump = stoa_dot(stoa_delta(self->me.at, ledge->at), way) <= stride;
    bool fell = self->me.body.on_ground &&
                self->me.place.position.z < top + stoa_min(rise, 0) - 2 * self->me.body.step;
    return fell ? PROGRESS_STUCK : PROGRESS_ON_THE_WAY;
}

static bool has_shut(const bot *self) {
    const route *path = &self->path;
    for (uint32_t i = path->passed + 1; i < path->points.count && i <= path->passed + LOOK_AHEAD;
         i++)
        if (!is_open(self, i, STOA_NONE)) return true;
    return false;
}

progress walk(bot *self, intent *wish) {
    route *path = &self->path;
    if (!path->points.count) return PROGRESS_LOST;
    advance(self);
    uint32_t next = path->passed + 1;
    if (next < path->points.count && !edge_into(self, next)) return jump_gap(self, wish);
    const stoa_nav_node *here = node_at(self, path->passed);
    if (stoa_distance(self->me.at, here->at) > OFF_ROUTE || has_shut(self))
        return has_footing(self) || path->ticks_stuck++ > STUCK_TICKS ? PROGRESS_LOST
                                                                      : PROGRESS_ON_THE_WAY;
    if (next == path->points.count || is_worth_waiting(self, next)) {
        walk_to(self, here->at, wish);
        if (next == path->points.count) return PROGRESS_ARRIVED;
        return ++path->ticks_waited > PATIENCE ? PROGRESS_STUCK : PROGRESS_ON_THE_WAY;
    }

    uint32_t last = next;
    bool stops = false;
    while (!is_portal(self, edge_into(self, last)) && last < path->passed + LOOK_AHEAD) {
        stops = last + 1 == path->points.count || is_worth_waiting(self, last + 1);
        if (stops || !edge_into(self, last + 1) || is_portal(self, edge_into(self, last + 1)) ||
            passage_into(self, last, AS_IT_STANDS) != STOA_PASSAGE_WALK ||
            !is_straight(self, last + 1))
            break;
        last++;
    }
    head_for(self, stoa_nav_edge_end(&self->graph, edge_into(self, last)),
             stops ? CREEP / 3 : CREEP, wish);
    wish->jump = passage_into(self, next, AS_IT_STANDS) == STOA_PASSAGE_JUMP;
    swim_along(self, wish);
    bool climbs = (wish->jump || wish->sink) && self->me.body.immersion > 0 && self->tick % 8;
    if (!climbs && !stoa_read(self->me.world, self->me.entity, stoa_teleport_freeze))
        path->ticks_stuck += self->me.body.on_ground || self->tick % 2;
    return path->ticks_stuck > STUCK_TICKS ? PROGRESS_STUCK : PROGRESS_ON_THE_WAY;
}

void note_failure(bot *self) {
    const route *path = &self->path;
    if (!path->points.count) return;
    uint32_t index = path->passed + (path->passed + 1 < path->points.count);
    planner_note_failure(&self->planner, path->points.items[index].node);
    if (index > 0 && !edge_into(self, index)) index--;
    planner_note_failure(&self->planner, path->points.items[index].node);
}

bool is_safe_way(const bot *self, stoa_vec2 way) {
    const float seconds = 0.125f;
    stoa_body body = self->me.body;
    stoa_position position = {self->me.place.position, self->me.place.sector};
    stoa_velocity velocity = {{way.x / seconds, way.y / seconds, 0}};
    stoa_move_body(self->me.space, &body, &position, &velocity, seconds);
    if (position.sector >= self->graph.sector_count ||
        stoa_distance(stoa_xy(position.at), stoa_add_scaled(self->me.at, way, 1)) >
            STOA_NAV_CELL / 2)
        return false;
    const stoa_sector_status *floors = self->me.statuses;
    return (body.on_ground ||
            stoa_standing_room(self->me.space, (stoa_place){position.at, position.sector})
                    .floor.height >= position.at.z - body.step) &&
           floors[position.sector].damage <= floors[self->me.place.sector].damage;
}
