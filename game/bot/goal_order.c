// Puts the dependencies of an optimistic search in order. Each goal was opened after all that it
// rests on, so following them ends.
#include "planner.h"

#define NEAR_BY 192.0f // Map units between a trigger and what it opens.

// Of goals that rest on each other.
enum {
    MAX_DEPTH = 256
};

// Whether a goal is a journey of its own, and not just a door, lift or teleport on the way.
static bool is_detour(const planner *planner, uint32_t goal, uint32_t needed_at) {
    const goal_state *own = &planner->goals.items[goal];
    if (own->lasts) return true;
    const stoa_nav_node *nodes = planner->graph->nodes.items;
    return needed_at != STOA_NONE &&
           stoa_distance(nodes[own->node].at, nodes[needed_at].at) > NEAR_BY;
}

// The earliest detour that a goal rests on, or STOA_NONE.
static uint32_t find_detour(planner *planner, uint32_t goal, int depth);

static uint32_t detour_for(planner *planner, uint32_t opener, uint32_t needed_at, int depth) {
    uint32_t earlier = find_detour(planner, opener, depth + 1);
    return earlier == STOA_NONE && is_detour(planner, opener, needed_at) ? opener : earlier;
}

static uint32_t find_detour(planner *planner, uint32_t goal, int depth) {
    goal_state *own = &planner->goals.items[goal];
    if (own->ordered || depth > MAX_DEPTH) return own->detour;
    own->ordered = true;
    if (own->after != STOA_NONE) own->detour = detour_for(planner, own->after, own->node, depth);
    for (uint32_t at = own->node; at != STOA_NONE; at = planner->search.labels.items[at].from) {
        const stoa_search_label *step = &planner->search.labels.items[at];
        uint32_t detour = step->trigger == STOA_NONE
                              ? STOA_NONE
                              : detour_for(planner, step->trigger, step->from, depth);
        if (detour != STOA_NONE) own->detour = detour;
    }
    return own->detour;
}

uint32_t planner_first_detour(planner *planner, uint32_t goal) {
    uint32_t detour = find_detour(planner, goal, 0);
    return detour == STOA_NONE ? goal : detour;
}

uint32_t planner_first_step(const planner *planner, uint32_t goal) {
    for (;;) {
        const goal_state *own = &planner->goals.items[goal];
        uint32_t earlier = own->after;
        for (uint32_t at = own->node; at != STOA_NONE; at = planner->search.labels.items[at].from)
            if (planner->search.labels.items[at].trigger != STOA_NONE)
                earlier = planner->search.labels.items[at].trigger;
        if (earlier == STOA_NONE) return goal;
        goal = earlier;
    }
}
