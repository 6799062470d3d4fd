// Decides what to do next, and by which route.
#include "bot/mind.h"

// Map units that it goes out of its way for supplies: as a rule, and in need.
#define ERRAND_RANGE 480.0f
#define NEEDY_RANGE 2000.0f

// Tasks done over again before it doubts its plan, and before it takes to jumping.
enum {
    DOUBT = 8,
    DESPAIR = 20
};

static search_desc from_here(const bot *self) {
    return (search_desc){.from = self->me.place,
                         .keys = self->me.inventory.keys,
                         .athletic = self->athletic,
                         .mortal = !self->me.health.immortal,
                         .goal = STOA_NONE};
}

static void trace_route(bot *self, const chance *end) {
    route *path = &self->path;
    *path = (route){.points = path->points};
    path->points.count = 0;
    if (end->when == STOA_WHEN_CROSSED)
        (void)list_add(path->points, (waypoint){self->ways.edges.items[end->edge].to, end->edge});
    const label *labels = self->seeker.labels.items;
    for (uint32_t at = end->node; at != STOA_NONE; at = labels[at].from)
        (void)list_add(path->points, (waypoint){at, labels[at].edge});
    for (uint32_t i = 0; i < path->points.count / 2; i++) {
        waypoint *last = &path->points.items[path->points.count - 1 - i],
                 first = path->points.items[i];
        path->points.items[i] = *last;
        *last = first;
    }
}

static task_kind kind_of(const chance *how, const quarry *prey) {
    if (prey) return prey->range > 0 ? TASK_KILL : TASK_FETCH;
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
    goal = search_first_goal(&self->seeker, goal);
    const chance *how = &self->seeker.chances.items[goal];
    const quarry *prey = quarry_of(&self->seeker, goal);
    bool is_trigger = goal < self->map->trigger_count;
    self->job = (task){kind_of(how, prey),
                       is_trigger ? goal : STOA_NONE,
                       is_trigger ? how->wall : STOA_NONE,
                       prey ? prey->entity : (stoa_entity){0},
                       0,
                       0};
    trace_route(self, how);
    return true;
}

// Of the goals that the last search opened: a key, or else the trigger that has been tried least.
static uint32_t find_novelty(const bot *self) {
    const chance *chances = self->seeker.chances.items;
    uint32_t best = STOA_NONE;
    uint64_t least = UINT64_MAX;
    for (uint32_t i = 0; i < self->seeker.chances.count; i++) {
        bool is_trigger = i < self->map->trigger_count;
        if (!chances[i].open ||
            (is_trigger && self->map->triggers[i].action.kind > STOA_DO_SECRET_EXIT))
            continue;
        uint64_t rank = (uint64_t)(is_trigger ? chances[i].tries + 1 : 0) << 32 | chances[i].cost;
        if (rank >= least) continue;
        least = rank;
        best = i;
    }
    return best;
}

static uint32_t seek_way_out(bot *self, bool athletic) {
    search_desc desc = from_here(self);
    desc.hopeful = true;
    desc.exits = !self->me.deathmatch;
    desc.athletic = athletic;
    return search_run(&self->seeker, self->me.world, desc);
}

static bool is_tried(const bot *self, uint32_t goal) {
    return goal == STOA_NONE ||
           (goal < self->map->trigger_count && self->seeker.chances.items[goal].tries);
}

bool plan_next(bot *self) {
    self->athletic = self->frustration >= DESPAIR;
    list_objectives(self);
    uint32_t goal = seek_way_out(self, self->athletic);
    bool doubts = self->frustration >= DOUBT && self->frustration / (DOUBT / 2) % 2 == 0;
    if (goal != STOA_NONE && !doubts) return adopt(self, goal);
    uint32_t novelty = find_novelty(self);
    if (!is_tried(self, novelty)) return adopt(self, novelty);
    if (goal == STOA_NONE && !self->athletic) {
        self->athletic = true;
        goal = seek_way_out(self, true);
        if (goal != STOA_NONE) return adopt(self, goal);
        novelty = find_novelty(self);
    }
    if (goal != STOA_NONE || !is_tried(self, novelty) || self->frustration % 2)
        return adopt(self, novelty != STOA_NONE ? novelty : goal);
    // With nothing left to try, the level may be one that is won by fighting.
    list_monsters(self);
    goal = seek_way_out(self, true);
    return adopt(self, goal != STOA_NONE ? goal : find_novelty(self));
}

bool plan_again(bot *self) {
    search_desc desc = from_here(self);
    desc.goal = self->job.trigger;
    desc.exits = self->job.kind == TASK_VISIT;
    list_one(self, self->job.entity, self->job.kind == TASK_KILL);
    uint32_t setbacks = self->job.setbacks;
    if (!adopt(self, search_run(&self->seeker, self->me.world, desc))) return false;
    self->job.setbacks = setbacks;
    return true;
}

bool plan_errand(bot *self) {
    bool needy = !has_gun(self) ||
                 (!self->me.health.immortal && self->me.health.points < self->me.health.full / 2);
    search_desc desc = from_here(self);
    desc.timid = true;
    desc.athletic = false;
    desc.limit = (uint32_t)(needy ? NEEDY_RANGE : ERRAND_RANGE);
    list_supplies(self, (float)desc.limit);
    return self->seeker.quarries.count &&
           adopt(self, search_run(&self->seeker, self->me.world, desc));
}
