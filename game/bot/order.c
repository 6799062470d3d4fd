// Puts the debts of a hopeful search in order. Each goal was opened after all that it rests on, so
// following them ends.
#include "bot/search.h"

#define NEAR_BY 192.0f // Map units between a trigger and what it opens.

// Of goals that rest on each other.
enum {
    MAX_DEPTH = 256
};

// Whether a goal is a journey of its own, and not just a door, lift or teleport on the way.
static bool is_detour(const search *seeker, uint32_t goal, uint32_t needed_at) {
    const chance *own = &seeker->chances.items[goal];
    if (own->lasts) return true;
    const node *nodes = seeker->ways->nodes.items;
    return needed_at != STOA_NONE && gap(nodes[own->node].at, nodes[needed_at].at) > NEAR_BY;
}

// The earliest detour that a goal rests on, or STOA_NONE.
static uint32_t find_detour(search *seeker, uint32_t goal, int depth);

static uint32_t detour_for(search *seeker, uint32_t support, uint32_t needed_at, int depth) {
    uint32_t earlier = find_detour(seeker, support, depth + 1);
    return earlier == STOA_NONE && is_detour(seeker, support, needed_at) ? support : earlier;
}

static uint32_t find_detour(search *seeker, uint32_t goal, int depth) {
    chance *own = &seeker->chances.items[goal];
    if (own->ordered || depth > MAX_DEPTH) return own->detour;
    own->ordered = true;
    if (own->after != STOA_NONE) own->detour = detour_for(seeker, own->after, own->node, depth);
    for (uint32_t at = own->node; at != STOA_NONE; at = seeker->labels.items[at].from) {
        const label *step = &seeker->labels.items[at];
        uint32_t detour = step->support == STOA_NONE
                              ? STOA_NONE
                              : detour_for(seeker, step->support, step->from, depth);
        if (detour != STOA_NONE) own->detour = detour;
    }
    return own->detour;
}

uint32_t search_first_detour(search *seeker, uint32_t goal) {
    uint32_t detour = find_detour(seeker, goal, 0);
    return detour == STOA_NONE ? goal : detour;
}

uint32_t search_first_step(const search *seeker, uint32_t goal) {
    for (;;) {
        const chance *own = &seeker->chances.items[goal];
        uint32_t earlier = own->after;
        for (uint32_t at = own->node; at != STOA_NONE; at = seeker->labels.items[at].from)
            if (seeker->labels.items[at].support != STOA_NONE)
                earlier = seeker->labels.items[at].support;
        if (earlier == STOA_NONE) return goal;
        goal = earlier;
    }
}
