// Decides what to do next, and by which route.
#include "bot/mind.h"

// Map units that it walks for supplies. What is worth more is a purpose of its own.
enum {
    ERRAND_RANGE = 900
};

// Tasks that get it nowhere new before it drops a purpose, doubts its plan, and takes to jumping.
enum {
    PERSISTENCE = 16,
    DOUBT = 16,
    DESPAIR = 32
};

// A door that it has been through counts as tried this often.
enum {
    STALE = 4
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
    goal = search_first_step(&self->seeker, goal);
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

// Takes the first detour on the way to a goal as its purpose, and sets off.
static bool commit(bot *self, uint32_t goal) {
    if (goal == STOA_NONE) return false;
    goal = search_first_detour(&self->seeker, goal);
    const quarry *prey = quarry_of(&self->seeker, goal);
    self->aim = (purpose){.trigger = goal < self->map->trigger_count ? goal : STOA_NONE,
                          .entity = prey ? prey->entity : (stoa_entity){0}};
    return adopt(self, goal);
}

void take_heart(bot *self) {
    self->frustration = self->aim.tasks = 0;
    for (uint32_t i = 0; i < self->map->trigger_count; i++) self->seeker.tried[i].lately = 0;
}

static uint32_t seek(bot *self, uint32_t goal) {
    search_desc desc = from_here(self);
    desc.hopeful = true;
    desc.exits = goal == STOA_NONE && !self->me.deathmatch;
    desc.goal = goal;
    return search_run(&self->seeker, self->me.world, desc);
}

static bool keep_to_purpose(bot *self) {
    uint32_t goal = self->aim.trigger;
    for (uint32_t i = 0; i < self->seeker.quarries.count; i++)
        if (stoa_same_entity(self->seeker.quarries.items[i].entity, self->aim.entity))
            goal = self->map->trigger_count + i;
    if (goal == STOA_NONE) return false;
    if (++self->aim.tasks > PERSISTENCE) {
        if (self->aim.trigger != STOA_NONE) self->seeker.tried[goal].all++;
        return false;
    }
    goal = seek(self, goal);
    if (goal == STOA_NONE) return false;
    return search_first_detour(&self->seeker, goal) == goal ? adopt(self, goal)
                                                            : commit(self, goal);
}

static bool is_trodden(void *context, stoa_plane_move move) {
    return ((const bot *)context)->trodden[move.sector];
}

// How little is to be hoped from a goal: 0 for a key, or for a change that it has yet to make.
static uint32_t staleness(bot *self, uint32_t goal) {
    if (goal >= self->map->trigger_count)
        return is_shunned(self, quarry_of(&self->seeker, goal)->entity) ? STALE : 0;
    uint32_t tries = self->seeker.tried[goal].all;
    if (self->seeker.chances.items[goal].lasts) return tries;
    uint32_t landing = stoa_machinery_landing(self->machinery, goal).sector;
    bool is_known = landing != STOA_NONE ? self->trodden[landing]
                                         : stoa_machinery_forecast(self->machinery, self->me.space,
                                                                   goal, is_trodden, self);
    return tries + (is_known ? STALE : 1);
}

// The freshest of the goals that the last search opened, unless it is staler than `most`.
static uint32_t find_novelty(bot *self, uint32_t most) {
    const chance *chances = self->seeker.chances.items;
    uint32_t best = STOA_NONE;
    uint64_t least = ((uint64_t)most + 1) << 32;
    for (uint32_t i = 0; i + 1 < self->seeker.chances.count; i++) {
        bool is_trigger = i < self->map->trigger_count;
        if (!chances[i].open || (is_trigger && self->map->triggers[i].action.kind >= STOA_DO_EXIT))
            continue;
        uint64_t rank = (uint64_t)staleness(self, i) << 32 | chances[i].cost;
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
    bool doubts = self->frustration >= DOUBT && self->frustration / DOUBT % 2;
    if (goal != STOA_NONE && !doubts) return commit(self, goal);
    return commit(self, find_novelty(self, goal == STOA_NONE ? 0 : 1)) || commit(self, goal);
}

// Goes after a prize, through doors if need be.
static bool go_shopping(bot *self) {
    if (self->aim.trigger != STOA_NONE && self->remote) return false;
    search_desc desc = from_here(self);
    desc.hopeful = true;
    desc.athletic = false;
    desc.limit = self->me.health.immortal && self->me.armed ? 0 : list_supplies(self, ERRAND_RANGE);
    uint32_t goal = desc.limit ? search_run(&self->seeker, self->me.world, desc) : STOA_NONE;
    if (goal == STOA_NONE) return false;
    stoa_entity prize = quarry_of(&self->seeker, goal)->entity;
    if (!stoa_same_entity(prize, self->prize)) self->prize_tasks = 0;
    self->prize = prize;
    if (++self->prize_tasks > PERSISTENCE / 2 || self->frustration > DOUBT / 2)
        shun(self, prize, UINT32_MAX);
    return adopt(self, search_first_detour(&self->seeker, goal));
}

bool plan_next(bot *self) {
    if (go_shopping(self)) return true;
    list_objectives(self);
    if (keep_to_purpose(self)) return true;
    self->athletic = self->frustration >= DESPAIR;
    if (try_level(self)) return true;
    if (!self->athletic) {
        self->athletic = true;
        if (try_level(self)) return true;
    }
    if (commit(self, find_novelty(self, self->frustration % 2 ? UINT16_MAX : 1))) return true;
    // With nothing left to try, the level may be one that is won by fighting.
    list_monsters(self);
    return commit(self, seek(self, STOA_NONE));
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
    search_desc desc = from_here(self);
    desc.timid = true;
    desc.athletic = false;
    desc.limit = list_supplies(self, 0);
    uint32_t range = self->me.health.immortal && self->me.armed ? ERRAND_RANGE / 2 : ERRAND_RANGE;
    if (desc.limit > range) desc.limit = range;
    return desc.limit && adopt(self, search_run(&self->seeker, self->me.world, desc));
}
