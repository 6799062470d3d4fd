// Decides what to do next, and by which route.
#include "state.h"

// Map units that it walks for supplies. What is worth more is an objective of its own.
enum {
    ERRAND_RANGE = 900
};

// Tasks that get it nowhere new before it drops an objective, explores, and jumps.
enum {
    GIVE_UP_AFTER = 16,
    EXPLORE_AFTER = 16,
    JUMP_AFTER = 32
};

// A door that it has been through counts as tried this often.
enum {
    STALE = 4
};

static planner_desc from_here(const bot *self) {
    return (planner_desc){.from = self->me.place,
                          .keys = self->me.inventory.keys,
                          .jumps = self->jumps,
                          .mortal = !self->me.health.immortal,
                          .goal = STOA_NONE};
}

static void trace_route(bot *self, const goal_state *end) {
    route *path = &self->path;
    *path = (route){.points = path->points};
    path->points.count = 0;
    if (end->when == STOA_WHEN_CROSSED)
        (void)stoa_array_add(path->points,
                             (waypoint){self->graph.edges.items[end->edge].to, end->edge});
    const stoa_search_label *labels = self->planner.search.labels.items;
    for (uint32_t at = end->node; at != STOA_NONE; at = labels[at].from)
        (void)stoa_array_add(path->points, (waypoint){at, labels[at].edge});
    for (uint32_t i = 0; i < path->points.count / 2; i++) {
        waypoint *last = &path->points.items[path->points.count - 1 - i],
                 first = path->points.items[i];
        path->points.items[i] = *last;
        *last = first;
    }
}

static task_kind kind_of(const goal_state *how, const target *victim) {
    if (victim) return victim->range > 0 ? TASK_KILL : TASK_FETCH;
    switch (how->when) {
    case STOA_WHEN_USED: return TASK_PRESS;
    case STOA_WHEN_BUMPED: return TASK_BUMP;
    case STOA_WHEN_CROSSED: return TASK_CROSS;
    case STOA_WHEN_SHOT: return TASK_SHOOT;
    default: return TASK_VISIT;
    }
}

static bool adopt(bot *self, uint32_t goal) {
    if (goal == STOA_NONE) return false;
    goal = planner_first_step(&self->planner, goal);
    const goal_state *how = &self->planner.goals.items[goal];
    const target *victim = target_of(&self->planner, goal);
    bool is_trigger = goal < self->map->trigger_count;
    self->job = (task){kind_of(how, victim),
                       is_trigger ? goal : STOA_NONE,
                       is_trigger ? how->wall : STOA_NONE,
                       victim ? victim->entity : (stoa_entity){0},
                       0,
                       0};
    trace_route(self, how);
    return true;
}

// Takes the first detour on the way to a goal as its objective, and sets off.
static bool commit(bot *self, uint32_t goal) {
    if (goal == STOA_NONE) return false;
    goal = planner_first_detour(&self->planner, goal);
    const target *victim = target_of(&self->planner, goal);
    self->aim = (objective){.trigger = goal < self->map->trigger_count ? goal : STOA_NONE,
                            .entity = victim ? victim->entity : (stoa_entity){0}};
    return adopt(self, goal);
}

void note_progress(bot *self) {
    self->stale_tasks = self->aim.tasks = 0;
    for (uint32_t i = 0; i < self->map->trigger_count; i++) self->planner.tried[i].lately = 0;
}

static uint32_t seek(bot *self, uint32_t goal) {
    planner_desc desc = from_here(self);
    desc.optimistic = true;
    desc.exits = goal == STOA_NONE && !self->me.deathmatch;
    desc.goal = goal;
    return planner_run(&self->planner, self->me.world, desc);
}

static bool keep_to_objective(bot *self) {
    uint32_t goal = self->aim.trigger;
    for (uint32_t i = 0; i < self->planner.targets.count; i++)
        if (stoa_same_entity(self->planner.targets.items[i].entity, self->aim.entity))
            goal = self->map->trigger_count + i;
    if (goal == STOA_NONE) return false;
    if (++self->aim.tasks > GIVE_UP_AFTER) {
        if (self->aim.trigger != STOA_NONE) self->planner.tried[goal].all++;
        return false;
    }
    goal = seek(self, goal);
    if (goal == STOA_NONE) return false;
    return planner_first_detour(&self->planner, goal) == goal ? adopt(self, goal)
                                                              : commit(self, goal);
}

static bool is_visited(void *context, stoa_plane_move move) {
    return ((const bot *)context)->visited[move.sector];
}

// How little is to be hoped from a goal: 0 for a key, or for a change that it has yet to make.
static uint32_t staleness(bot *self, uint32_t goal) {
    if (goal >= self->map->trigger_count)
        return is_ignored(self, target_of(&self->planner, goal)->entity) ? STALE : 0;
    uint32_t tries = self->planner.tried[goal].all;
    if (self->planner.goals.items[goal].lasts) return tries;
    uint32_t landing = stoa_specials_destination(self->specials, goal).sector;
    bool is_known = landing != STOA_NONE ? self->visited[landing]
                                         : stoa_specials_forecast(self->specials, self->me.space,
                                                                  goal, is_visited, self);
    return tries + (is_known ? STALE : 1);
}

static bool may_open_a_way(stoa_trigger_action_kind kind) {
    return kind < STOA_DO_EXIT || kind == STOA_DO_SEQUENCE || kind == STOA_DO_CALL;
}

// The freshest of the goals that the last search opened, unless it is staler than `most`.
static uint32_t find_untried(bot *self, uint32_t most) {
    const goal_state *goals = self->planner.goals.items;
    uint32_t best = STOA_NONE;
    uint64_t least = ((uint64_t)most + 1) << 32;
    for (uint32_t i = 0; i + 1 < self->planner.goals.count; i++) {
        bool is_trigger = i < self->map->trigger_count;
        if (!goals[i].open || (is_trigger && !may_open_a_way(self->map->triggers[i].action.kind)))
            continue;
        uint64_t rank = (uint64_t)staleness(self, i) << 32 | goals[i].cost;
        if (rank >= least) continue;
        least = rank;
        best = i;
    }
    return best;
}

// Heads for the way out. If it sees none, or that has long been getting it nowhere, tries whatever
// it has not.
static bool try_level(bot *self) {
    uint32_t goal = seek(self, STOA_NONE);
    bool explores = self->stale_tasks >= EXPLORE_AFTER && self->stale_tasks / EXPLORE_AFTER % 2;
    if (goal != STOA_NONE && !explores) return commit(self, goal);
    return commit(self, find_untried(self, goal == STOA_NONE ? 0 : 1)) || commit(self, goal);
}

// Goes after a valuable supply, through doors if need be.
static bool seek_supplies(bot *self) {
    if (self->aim.trigger != STOA_NONE && self->remote) return false;
    planner_desc desc = from_here(self);
    desc.optimistic = true;
    desc.jumps = false;
    desc.limit = self->me.health.immortal && self->me.armed ? 0 : list_supplies(self, ERRAND_RANGE);
    uint32_t goal = desc.limit ? planner_run(&self->planner, self->me.world, desc) : STOA_NONE;
    if (goal == STOA_NONE) return false;
    stoa_entity supply = target_of(&self->planner, goal)->entity;
    if (!stoa_same_entity(supply, self->supply)) self->supply_tasks = 0;
    self->supply = supply;
    if (++self->supply_tasks > GIVE_UP_AFTER / 2 || self->stale_tasks > EXPLORE_AFTER / 2)
        ignore_for(self, supply, UINT32_MAX);
    return adopt(self, planner_first_detour(&self->planner, goal));
}

bool plan_next(bot *self) {
    if (seek_supplies(self)) return true;
    list_objectives(self);
    if (keep_to_objective(self)) return true;
    self->jumps = self->stale_tasks >= JUMP_AFTER;
    if (try_level(self)) return true;
    if (!self->jumps) {
        self->jumps = true;
        if (try_level(self)) return true;
    }
    if (commit(self, find_untried(self, self->stale_tasks % 2 ? UINT16_MAX : 1))) return true;
    // With nothing left to try, the level may be one that is won by fighting.
    list_monsters(self);
    return commit(self, seek(self, STOA_NONE));
}

bool plan_again(bot *self) {
    planner_desc desc = from_here(self);
    desc.goal = self->job.trigger;
    desc.exits = self->job.kind == TASK_VISIT;
    list_one(self, self->job.entity, self->job.kind == TASK_KILL);
    uint32_t setbacks = self->job.setbacks;
    if (!adopt(self, planner_run(&self->planner, self->me.world, desc))) return false;
    self->job.setbacks = setbacks;
    return true;
}

bool plan_errand(bot *self) {
    planner_desc desc = from_here(self);
    desc.reversible = true;
    desc.jumps = false;
    desc.limit = list_supplies(self, 0);
    uint32_t range = self->me.health.immortal && self->me.armed ? ERRAND_RANGE / 2 : ERRAND_RANGE;
    if (desc.limit > range) desc.limit = range;
    return desc.limit && adopt(self, planner_run(&self->planner, self->me.world, desc));
}
