// Notices the goals that can be seen to from where a search has got, and what follows from them.
#include "planner.h"
#include "reach.h"

#include <stoa/sight.h>
#include <stoa/standing.h>

// Map units each way within which an item is taken; a little short of the truth.
#define PICKUP_REACH 35.0f
#define PICKUP_BELOW 8.0f

enum {
    SIGHT_SPACING = 5, // Sight is tried from one node in this many.
    TELEPORT_COST = 128,
};

static const stoa_trigger *trigger_at(const planner *planner, uint32_t index) {
    return &planner->graph->map->triggers[index];
}

static bool is_exit(const stoa_trigger *trigger) {
    return trigger->action.kind == STOA_DO_EXIT || trigger->action.kind == STOA_DO_SECRET_EXIT;
}

bool goals_reset(planner *planner) {
    uint32_t triggers = trigger_count_of(planner), count = triggers + planner->targets.count + 1;
    while (planner->goals.count < count)
        if (!stoa_array_add(planner->goals, (goal_state){0})) return false;
    planner->goals.count = count;
    for (goal_state *own = planner->goals.items; own < planner->goals.items + count; own++)
        own->found = own->open = false;
    planner->shootables.count = 0;
    for (uint32_t i = 0; i < triggers && !planner->desc.reversible; i++) {
        const stoa_trigger *trigger = trigger_at(planner, i);
        if (stoa_whens_for(trigger, false) & STOA_WHEN_SHOT && !planner->known->triggers[i].spent &&
            trigger->line != STOA_NONE &&
            stoa_level_front_wall(planner->space.level, trigger->line) != STOA_NONE &&
            !stoa_array_add(planner->shootables, i))
            return false;
    }
    return true;
}

static void take_teleport(planner *planner, uint32_t trigger) {
    stoa_place landing = stoa_specials_destination(planner->graph->specials, trigger);
    if (landing.sector == STOA_NONE) return;
    const goal_state *own = &planner->goals.items[trigger];
    stoa_vec3 *at = &landing.position;
    at->z += (float)stoa_floor_at(planner->space, landing.sector, at->x, at->y);
    landing = stoa_on_floor(planner->space, landing, planner->graph->body.height);
    planner_enter(planner, landing,
                  (stoa_search_label){.cost = own->cost +
                                              TELEPORT_COST * (1 + planner->tried[trigger].lately),
                                      STOA_NONE,
                                      STOA_NONE,
                                      planner->search.labels.items[own->node].state,
                                      trigger});
}

static void open_trigger(planner *planner, uint32_t index) {
    planner->goals.items[index].open = true;
    if (index == planner->desc.goal || (planner->desc.exits && is_exit(trigger_at(planner, index))))
        planner->reached = index;
    if (!planner->desc.optimistic) return;
    openers_add(planner, index);
    take_teleport(planner, index);
}

// The first key that the search has reached and that has a part in a lock.
static uint32_t key_for(const planner *planner, uint32_t lock) {
    uint32_t best = STOA_NONE, first = trigger_count_of(planner);
    const goal_state *goals = planner->goals.items;
    for (uint32_t i = 0; i < planner->targets.count; i++)
        if (planner->targets.items[i].keys & lock & STOA_LOCK_ANY && goals[first + i].open &&
            (best == STOA_NONE || goals[first + i].cost < goals[best].cost))
            best = first + i;
    return best;
}

static void try_lock(planner *planner, uint32_t index, uint32_t cost) {
    goal_state *own = &planner->goals.items[index];
    uint32_t lock = trigger_at(planner, index)->keys;
    if (!stoa_lock_opens(lock, planner->keys)) return;
    if (!stoa_lock_opens(lock, planner->desc.keys)) own->after = key_for(planner, lock);
    own->cost = cost;
    open_trigger(planner, index);
}

static bool is_awaited(const planner *planner, uint32_t index, uint32_t whens) {
    const stoa_trigger *trigger = trigger_at(planner, index);
    return trigger->when & ~trigger->not_by_players & whens && !planner->goals.items[index].found &&
           !planner->known->triggers[index].spent;
}

static void find_goal(planner *planner, uint32_t goal, goal_state how) {
    how.found = true;
    how.detour = STOA_NONE;
    how.lasts = goal >= trigger_count_of(planner);
    how.cost = planner->search.labels.items[how.node].cost;
    if (how.after != STOA_NONE && planner->goals.items[how.after].cost > how.cost)
        how.cost = planner->goals.items[how.after].cost;
    how.open = goal >= trigger_count_of(planner);
    planner->goals.items[goal] = how;
    if (!how.open) try_lock(planner, goal, how.cost);
}

static void find_target(planner *planner, uint32_t goal, uint32_t at) {
    const target *victim = target_of(planner, goal);
    find_goal(planner, goal, (goal_state){.node = at, .after = STOA_NONE});
    if (victim->final || goal == planner->desc.goal) planner->reached = goal;
    if (!planner->desc.optimistic || !(victim->keys || victim->number)) return;
    planner->keys |= victim->keys;
    for (uint32_t i = 0; i < trigger_count_of(planner); i++) {
        const goal_state *own = &planner->goals.items[i];
        if (own->found && !own->open) try_lock(planner, i, planner->goals.items[goal].cost);
        if (victim->number && trigger_at(planner, i)->boss == victim->number &&
            is_awaited(planner, i, STOA_WHEN_SLAIN))
            find_goal(planner, i, (goal_state){.when = STOA_WHEN_SLAIN, .node = at, .after = goal});
    }
}

static stoa_place feet_at(const planner *planner, const stoa_nav_node *spot) {
    return (stoa_place){stoa_with_z(spot->at, heights_at(planner->known, spot, AS_IT_STANDS).low),
                        spot->sector};
}

static stoa_place muzzle_at(const planner *planner, const stoa_nav_node *spot) {
    stoa_place muzzle = feet_at(planner, spot);
    muzzle.position.z += MUZZLE_HEIGHT;
    return muzzle;
}

static bool touches(const planner *planner, const stoa_nav_node *spot, uint32_t given,
                    const target *item) {
    stoa_vec2 way = stoa_delta(spot->at, stoa_xy(item->place.position));
    if (fabsf(way.x) > PICKUP_REACH || fabsf(way.y) > PICKUP_REACH) return false;
    stoa_height_range feet = heights_at(planner->known, spot, given);
    stoa_bound floor = stoa_standing_room(planner->space, item->place).floor;
    stoa_nav_footing under = {floor.plane.sector,
                              .kind = floor.plane.ceiling ? STOA_FOOTING_SLAB : 0};
    stoa_nav_heights now = heights_given(planner->known, AS_IT_STANDS),
                     then = heights_given(planner->known, given);
    stoa_height_range base = stoa_nav_footing_range(&then, &under);
    float above = item->place.position.z - stoa_nav_footing_range(&now, &under).low;
    return base.high + above >= feet.low - PICKUP_BELOW &&
           base.low + above <= feet.high + planner->graph->body.height &&
           (floor.slab == STOA_NONE || base.low + above < feet.ceiling) &&
           stoa_share_space(planner->space,
                            (stoa_place){stoa_with_z(spot->at, feet.low), spot->sector},
                            item->place);
}

static bool is_in_sight(const planner *planner, const stoa_nav_node *spot, const target *victim) {
    float distance = stoa_distance(spot->at, stoa_xy(victim->place.position));
    if (distance > victim->range) return false;
    stoa_place muzzle = muzzle_at(planner, spot);
    return fabsf(muzzle.position.z - victim->place.position.z) < distance + victim->height &&
           stoa_sees(planner->space, muzzle, victim->place, victim->height);
}

// A trigger of a shape may belong to another storey.
static bool is_in_reach(const planner *planner, uint32_t trigger, stoa_when when, uint32_t node) {
    if (!trigger_at(planner, trigger)->shape) return true;
    stoa_place feet = feet_at(planner, &planner->graph->nodes.items[node]);
    return stoa_specials_in_reach(planner->graph->specials, planner->space, trigger, when, feet);
}

static void notice_switch(planner *planner, uint32_t at, uint32_t wall) {
    const stoa_nav_graph *graph = planner->graph;
    for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[wall]); i != STOA_NONE;
         i = graph->next_trigger[i]) {
        const stoa_nav_node *spot = &planner->graph->nodes.items[at];
        if (is_awaited(planner, i, STOA_WHEN_USED | STOA_WHEN_BUMPED) &&
            is_in_reach(planner, i, STOA_WHEN_USED, at) &&
            can_press(planner->known, feet_at(planner, spot), wall, STOA_NAV_SWITCH_RANGE,
                      planner->search.labels.items[at].state))
            find_goal(
                planner, i,
                (goal_state){.when = stoa_whens_for(trigger_at(planner, i), false) & STOA_WHEN_USED
                                         ? STOA_WHEN_USED
                                         : STOA_WHEN_BUMPED,
                             .node = at,
                             .wall = wall,
                             .after = STOA_NONE});
    }
}

static bool is_on_own_floor(const planner *planner, const stoa_nav_node *spot) {
    const stoa_nav_footing *under = &planner->graph->footings.items[spot->first_footing];
    for (uint32_t i = 0; i < spot->footing_count; i++)
        if (isfinite(under[i].floor) && under[i].sector != spot->sector) return false;
    return true;
}

void goals_at_node(planner *planner, uint32_t index) {
    const stoa_nav_node spot = planner->graph->nodes.items[index];
    for (uint32_t i = 0; i < spot.switch_count && !planner->desc.reversible; i++)
        notice_switch(planner, index, planner->graph->switches.items[spot.first_switch + i]);
    bool looks = index % SIGHT_SPACING == 0 && !failures_at(planner, index);
    for (uint32_t i = 0; i < planner->shootables.count && looks; i++) {
        uint32_t trigger = planner->shootables.items[i];
        if (planner->goals.items[trigger].found) continue;
        uint32_t wall =
            stoa_level_front_wall(planner->space.level, trigger_at(planner, trigger)->line);
        if (can_shoot(planner->space, muzzle_at(planner, &spot), wall, &(stoa_vec3){0}))
            find_goal(planner, trigger,
                      (goal_state){
                          .when = STOA_WHEN_SHOT, .node = index, .wall = wall, .after = STOA_NONE});
    }
    for (uint32_t i = 0, goal = trigger_count_of(planner); i < planner->targets.count;
         i++, goal++) {
        const target *victim = &planner->targets.items[i];
        if (!planner->goals.items[goal].found &&
            (!victim->worth || planner->search.labels.items[index].cost <= victim->worth) &&
            (victim->range > 0
                 ? looks && is_in_sight(planner, &spot, victim)
                 : touches(planner, &spot, planner->search.labels.items[index].state, victim)))
            find_target(planner, goal, index);
    }
    if (planner->desc.exits && planner->floors[spot.sector].ends_level &&
        is_on_own_floor(planner, &spot)) {
        planner->reached = planner->goals.count - 1;
        find_goal(planner, planner->reached, (goal_state){.node = index, .after = STOA_NONE});
    }
}

bool goals_on_edge(planner *planner, uint32_t from, uint32_t way, uint32_t opener) {
    const stoa_nav_graph *graph = planner->graph;
    uint32_t wall = planner->graph->edges.items[way].wall;
    if (wall == STOA_NONE) return true;
    bool stays = true;
    for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[wall]); i != STOA_NONE;
         i = graph->next_trigger[i]) {
        const stoa_trigger *trigger = trigger_at(planner, i);
        if (!(stoa_whens_for(trigger, false) & STOA_WHEN_CROSSED) ||
            planner->known->triggers[i].spent || !is_in_reach(planner, i, STOA_WHEN_CROSSED, from))
            continue;
        bool teleports = stoa_specials_destination(graph->specials, i).sector != STOA_NONE;
        if (teleports && !stoa_nav_is_front(graph, wall)) continue;
        stays &=
            !teleports && !is_exit(trigger) && !(planner->desc.reversible && !trigger->repeats);
        if (!planner->goals.items[i].found)
            find_goal(planner, i,
                      (goal_state){.when = STOA_WHEN_CROSSED,
                                   .node = from,
                                   .edge = way,
                                   .wall = wall,
                                   .after = opener});
    }
    return stays;
}
