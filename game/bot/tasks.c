// Carries out the task in hand, and gives it up when it is done or cannot be.
#include "state.h"

// Map units.
#define PRESS_RANGE 63.0f
#define TELEPORTED 96.0f // In one tick.

#define SQUARELY 0.9998f // The cosine of the angle within which it faces a switch.

// Ticks.
enum {

    PATIENCE = 70,
    BUSY_PATIENCE = 280,
    UNSTICK_TICKS = 8,
    REST_TICKS = 70,
    IGNORE_TICKS = 2100,
};

enum {
    MAX_SETBACKS = 12
};

static bool is_done(const bot *self) {
    const task *job = &self->job;
    if (job->trigger != STOA_NONE) return self->known.triggers[job->trigger].spent;
    const stoa_health *health = stoa_read(self->me.world, job->entity, stoa_health);
    if (job->kind == TASK_KILL) return !health || health->points <= 0;
    return job->kind == TASK_FETCH && worth_of(self, kind_of_entity(self, job->entity)) == 0;
}

static void finish(bot *self) {
    const task *job = &self->job;
    if (job->trigger != STOA_NONE) {
        attempts *tried = &self->planner.tried[job->trigger];
        self->remote = self->map->triggers[job->trigger].target;
        self->stale_tasks++;
        tried->lately++;
        tried->all++;
        if (is_done(self)) note_progress(self);
    }
    if (job->trigger == self->aim.trigger && stoa_same_entity(job->entity, self->aim.entity)) {
        if (job->kind == TASK_FETCH && is_done(self)) note_progress(self);
        self->aim = (objective){.trigger = STOA_NONE};
    }
    self->job.kind = TASK_NONE;
}

static void give_up(bot *self) {
    note_failure(self);
    if (self->job.entity.bits) ignore_for(self, self->job.entity, IGNORE_TICKS);
    if (self->job.trigger == STOA_NONE) self->stale_tasks++;
    finish(self);
}

static bool is_floor_still(void *context, stoa_plane_move move) {
    const heights *known = context;
    if (move.walls) return known->stops_now[move.sector] == known->stops_soon[move.sector];
    const stoa_height_range *soon = &known->soon[move.sector];
    return !move.floor || soon->low == soon->high;
}

static bool is_still(void *context, stoa_plane_move move) {
    const bot *self = context;
    const stoa_sector_status *status = &self->me.statuses[move.sector];
    return !(move.walls ? status->wall_mover : status->movers[!move.floor]).bits;
}

// A lift ignores its trigger until it has come to rest.
static bool is_too_soon(bot *self) {
    return self->job.ticks_there < BUSY_PATIENCE &&
           !stoa_specials_forecast(self->specials, self->me.space, self->job.trigger,
                                   is_floor_still, &self->known);
}

static stoa_wall wall_of_task(const bot *self) {
    return stoa_space_wall(self->me.space, self->job.wall);
}

static void aim_at(intent *wish, stoa_vec3 point) {
    wish->aims = true;
    wish->aim = point;
}

// Each of these returns whether it has taken over from walking.

static bool press(bot *self, intent *wish) {
    if (!can_press(&self->known, self->me.place, self->job.wall, PRESS_RANGE, AS_IT_STANDS))
        return false;
    stoa_wall wall = wall_of_task(self);
    stoa_vec2 point = press_point(&wall, self->me.at);
    stoa_vec2 ahead = stoa_heading(self->yaw);
    aim_at(wish, stoa_with_z(point, self->me.place.position.z + MUZZLE_HEIGHT));
    self->job.ticks_there++;
    if (is_too_soon(self) ||
        stoa_dot(ahead, stoa_with_length(stoa_delta(self->me.at, point), 1)) < SQUARELY ||
        stoa_dot(self->me.velocity, self->me.velocity) > RUN_SPEED * RUN_SPEED / 64 ||
        self->tick % 2)
        return true;
    wish->use = true;
    finish(self);
    return true;
}

static bool shoot(bot *self, intent *wish) {
    stoa_vec3 point;
    if (!can_shoot(self->me.space, muzzle_of_bot(self), self->job.wall, &point)) return false;
    aim_at(wish, point);
    float distance = stoa_distance(self->me.at, stoa_xy(point));
    bool serves =
        use_weapon(self, (target_traits){distance, STOA_NAV_CELL, 1, .is_wall = true}, wish).serves;
    if (!serves && !self->me.armed) walk_to(self, stoa_xy(point), wish);
    self->job.ticks_there += serves || self->tick % 4 == 0;
    bool has_worked =
        self->job.ticks_there > 1 &&
        !stoa_specials_forecast(self->specials, self->me.space, self->job.trigger, is_still, self);
    if (has_worked || self->job.ticks_there > PATIENCE / 2) finish(self);
    return true;
}

// Map units in front of the task's wall.
static float depth_before(const bot *self, stoa_vec2 point) {
    stoa_wall wall = wall_of_task(self);
    return stoa_cross(stoa_delta(wall.start, point),
                      stoa_with_length(stoa_delta(wall.start, wall.end), 1));
}

static bool cross(bot *self, stoa_vec2 before, intent *wish) {
    stoa_wall wall = wall_of_task(self);
    if (self->path.passed + 3 < self->path.points.count) return false;
    if (stoa_distance(before, self->me.at) > TELEPORTED ||
        (depth_before(self, before) >= 0 && depth_before(self, self->me.at) < 0 &&
         stoa_straddles(before, self->me.at, wall.start, wall.end))) {
        finish(self);
        return true;
    }
    if (!is_too_soon(self)) return false;
    self->job.ticks_there++;
    walk_to(self,
            self->graph.nodes.items[self->path.points.items[self->path.points.count - 2].node].at,
            wish);
    return true;
}

static bool work_trigger(bot *self, stoa_vec2 before, intent *wish) {
    switch (self->job.kind) {
    case TASK_PRESS: return press(self, wish);
    case TASK_SHOOT: return shoot(self, wish);
    case TASK_CROSS: return cross(self, before, wish);
    default: return false;
    }
}

// The route ends near the thing, and the last step is straight at it.
static void close_in(bot *self, intent *wish) {
    task *job = &self->job;
    const stoa_position *position = stoa_read(self->me.world, job->entity, stoa_position);
    if (job->kind == TASK_FETCH && position) {
        walk_to(self, stoa_xy(position->at), wish);
        swim_to(self, position->at.z, wish);
        if (wish->sink && !self->me.body.on_ground && self->me.body.immersion > 0) return;
    } else if (job->kind == TASK_CROSS) {
        stoa_wall wall = wall_of_task(self);
        stoa_vec2 run = stoa_with_length(stoa_delta(wall.start, wall.end), STOA_NAV_CELL);
        walk_to(self,
                stoa_add_scaled(press_point(&wall, self->me.at), (stoa_vec2){-run.y, run.x}, 1),
                wish);
        if (depth_before(self, self->me.at) < -STOA_NAV_CELL / 2) job->ticks_there += BUSY_PATIENCE;
    } else if (job->kind == TASK_BUMP) {
        stoa_wall wall = wall_of_task(self);
        walk_to(self, press_point(&wall, self->me.at), wish);
    }
    uint32_t patience = job->kind == TASK_FETCH || job->kind == TASK_KILL ? PATIENCE / 4 : PATIENCE;
    bool is_placed = position && position->sector < self->graph.sector_count;
    stoa_height_range floor =
        self->known.soon[is_placed ? position->sector : self->me.place.sector];
    if (++job->ticks_there > (floor.low < floor.high ? BUSY_PATIENCE : patience)) {
        if (job->kind == TASK_KILL)
            finish(self); // It has moved.
        else
            give_up(self);
    }
}

static void unstick(bot *self) {
    stoa_vec2 way = stoa_heading(stoa_random_between(&self->random, 0, 360));
    self->unstick = is_safe_way(self, stoa_with_length(way, 3 * STOA_NAV_CELL))
                        ? stoa_with_length(way, RUN_SPEED / 3)
                        : (stoa_vec2){0};
    self->unstick_ticks = UNSTICK_TICKS;
}

static void travel(bot *self, intent *wish) {
    progress made = walk(self, wish);
    if (made == PROGRESS_ON_THE_WAY) return;
    if (made == PROGRESS_ARRIVED) {
        close_in(self, wish);
        return;
    }
    if (made == PROGRESS_STUCK) {
        note_failure(self);
        unstick(self);
    }
    self->job.setbacks++;
    if (self->job.setbacks > MAX_SETBACKS)
        give_up(self);
    else if (!plan_again(self))
        self->job.kind = TASK_NONE;
}

static void choose_task(bot *self) {
    if (self->tick < self->rests_until || (!has_footing(self) && self->tick % PATIENCE)) return;
    if (plan_next(self)) return;
    self->stale_tasks++;
    // A search that finds nothing covers the whole level, so it rests longer each time.
    self->rests_until =
        self->tick + REST_TICKS * (self->me.deathmatch ? 1 : 1 + self->stale_tasks / 8);
    unstick(self);
}

bool is_on_timer(const bot *self) {
    const route *path = &self->path;

    for (uint32_t i = path->passed; self->job.kind && i < path->points.count; i++) {
        uint32_t sector = self->graph.nodes.items[path->points.items[i].node].sector;
        for (int plane = 0; plane < 2; plane++) {
            stoa_entity moving = self->me.statuses[sector].movers[plane];
            const stoa_mover *mover =
                moving.bits ? stoa_read(self->me.world, moving, stoa_mover) : NULL;
            if (mover && mover->cycle == STOA_CYCLE_RETURN &&
                (self->remote || self->me.health.immortal || mover->floor))
                return true;
        }
    }
    return false;
}

void reject_firing_spot(bot *self) {
    if (self->path.points.count) self->path.passed = self->path.points.count - 1;
    note_failure(self);
    self->job.kind = TASK_NONE;
}

static bool can_detour(const bot *self) {
    return has_footing(self) && !self->path.jump_ticks && !is_on_timer(self);
}

void pursue_task(bot *self, intent *wish) {
    stoa_vec2 before = self->last_at;
    self->last_at = self->me.at;
    if (stoa_nav_is_under_way(&self->graph, self->me.space, self->me.place)) return;
    if (self->job.kind && is_done(self)) finish(self);
    if (!self->job.kind) choose_task(self);
    if (self->tick % ERRAND_PERIOD == 0 && self->job.kind != TASK_FETCH && can_detour(self))
        plan_errand(self);
    if (self->unstick_ticks) {
        self->unstick_ticks--;
        wish->velocity = self->unstick;
    } else if (self->job.kind && !work_trigger(self, before, wish)) {
        travel(self, wish);
    }
}
