// Lets an athletic search jump over a gap, straight on from an edge that drops.
#include "bot/search.h"

// These are the physics' figures, in map units and seconds.
#define JUMP_SPEED 280.0f
#define GRAVITY 1225.0f

#define LEAP_SPEED 440.0f // What a short run gives.

// Cells, and map units of walking.
enum {
    LONGEST_LEAP = 30,
    LEAP_COST = 900
};

float leap_seconds(float rise) {
    return (JUMP_SPEED + sqrtf(greater(JUMP_SPEED * JUMP_SPEED - 2 * GRAVITY * rise, 0))) / GRAVITY;
}

// The first edge from a node in a direction, or STOA_NONE.
static uint32_t edge_towards(graph *ways, uint32_t from, uint8_t direction) {
    graph_link(ways, from);
    const node *spot = &ways->nodes.items[from];
    for (uint32_t i = spot->first_edge; i < spot->first_edge + spot->edge_count; i++)
        if (ways->edges.items[i].direction == direction) return i;
    return STOA_NONE;
}

void leaps_try(search *seeker, uint32_t from, uint32_t way) {
    graph *ways = seeker->ways;
    const stoa_body *body = &ways->land->body;
    label here = seeker->labels.items[from];
    node brink = ways->nodes.items[from];
    uint8_t direction = ways->edges.items[way].direction;
    float start = heights_at(seeker->known, &brink, here.given).high, last_floor = start;
    for (int cells = 0; cells < LONGEST_LEAP && way != STOA_NONE && direction < DIRECTIONS;
         cells++) {
        edge step = ways->edges.items[way];
        const node *spot = &ways->nodes.items[step.to];
        float distance = gap(brink.at, spot->at), seconds = distance / LEAP_SPEED;
        float feet = start + (JUMP_SPEED - GRAVITY * seconds / 2) * seconds;
        span room = heights_at(seeker->known, spot, here.given);
        if (room.low > feet + body->step / 2 ||
            room.ceiling < greater(lesser(feet, start), room.low) + body->height ||
            distance > 2 * CELL * LONGEST_LEAP)
            return;
        if (room.low > last_floor + body->step)
            search_offer(seeker, step.to,
                         (label){.cost = here.cost + LEAP_COST + (uint32_t)distance * 4,
                                 from,
                                 STOA_NONE,
                                 here.given,
                                 STOA_NONE});
        last_floor = room.low;
        way = edge_towards(ways, step.to, direction);
    }
}
