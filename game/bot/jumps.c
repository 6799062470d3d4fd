// Lets a search jump over a gap, straight on from an edge that drops.
#include "planner.h"

// These are the physics' figures, in map units and seconds.
#define JUMP_SPEED 280.0f
#define GRAVITY 1225.0f

#define RUN_UP_SPEED 440.0f // What a short run gives.

// Cells, and map units of walking.
enum {
    LONGEST_JUMP = 30,
    GAP_COST = 900
};

// The top of a jump: when it comes, and how far the feet have risen by then.
typedef struct apex {
    float seconds, rise;
} apex;

static apex apex_under(float headroom) {
    float rise = stoa_clamp(headroom, 0, JUMP_SPEED * JUMP_SPEED / (2 * GRAVITY));
    float speed_left = sqrtf(stoa_max(JUMP_SPEED * JUMP_SPEED - 2 * GRAVITY * rise, 0));
    return (apex){(JUMP_SPEED - speed_left) / GRAVITY, rise};
}

float jump_seconds(float rise, float headroom) {
    apex top = apex_under(headroom);
    return top.seconds + sqrtf(2 * stoa_max(top.rise - rise, 0) / GRAVITY);
}

static float rise_after(float seconds, apex top) {
    float falling = seconds - top.seconds;
    return falling > 0 ? top.rise - GRAVITY * falling * falling / 2
                       : (JUMP_SPEED - GRAVITY * seconds / 2) * seconds;
}

// The first edge from a node in a direction, or STOA_NONE.
static uint32_t edge_towards(stoa_nav_graph *graph, uint32_t from, uint8_t direction) {
    stoa_nav_expand(graph, from);
    const stoa_nav_node *spot = &graph->nodes.items[from];
    for (uint32_t i = spot->first_edge; i < spot->first_edge + spot->edge_count; i++)
        if (graph->edges.items[i].direction == direction) return i;
    return STOA_NONE;
}

void jumps_try(planner *planner, uint32_t from, uint32_t way) {
    stoa_nav_graph *graph = planner->graph;
    const stoa_body *body = &graph->body;
    stoa_search_label here = planner->search.labels.items[from];
    stoa_nav_node ledge = graph->nodes.items[from];
    uint8_t direction = graph->edges.items[way].direction;
    stoa_height_range takeoff = heights_at(planner->known, &ledge, here.state);
    float start = takeoff.high, last_floor = start;
    apex top = apex_under(takeoff.ceiling - start - body->height);
    for (int cells = 0; cells < LONGEST_JUMP && way != STOA_NONE && direction < STOA_NAV_DIRECTIONS;
         cells++) {
        stoa_nav_edge step = graph->edges.items[way];
        const stoa_nav_node *spot = &graph->nodes.items[step.to];
        float distance = stoa_distance(ledge.at, spot->at);
        float feet = start + rise_after(distance / RUN_UP_SPEED, top);
        stoa_height_range room = heights_at(planner->known, spot, here.state);
        if (room.low > feet + body->step / 2 ||
            room.ceiling < stoa_max(stoa_min(feet, start), room.low) + body->height ||
            distance > 2 * STOA_NAV_CELL * LONGEST_JUMP)
            return;
        if (room.low > last_floor + body->step)
            planner_offer(planner, step.to,
                          (stoa_search_label){.cost = here.cost + GAP_COST + (uint32_t)distance * 4,
                                              from,
                                              STOA_NONE,
                                              here.state,
                                              STOA_NONE});
        last_floor = room.low;
        way = edge_towards(graph, step.to, direction);
    }
}
