// Picks an enemy, shoots it, and keeps out of its way. One who cannot be hurt only clears a path.
#include "state.h"

#include <stoa/sight.h>

// Map units.
#define WATCH_RANGE 1200.0f
#define STAND_RANGE 800.0f // It stops to fight what is nearer than this.
#define CROWD_RANGE 360.0f
#define LAUNCH_DRIFT 80.0f // That it may strafe between pulling a trigger and the launch.
#define IN_THE_WAY 40.0f   // Between two bodies.

#define SHAKE 1.5f // Degrees by which its aim may be off.

// Ticks.
enum {
    WATCH_PERIOD = 4,
    DASH_PERIOD = 3,
    FRUITLESS = 175,
    IGNORE_TICKS = 700,
    HELD_UP = 6,
    LINGER_TICKS = 16,
    LAUNCH_TICKS = 10,
    CRAMPED_TICKS = 50
};

typedef struct sighting {
    stoa_vec3 aim;
    float distance; // To its edge.
    float radius;
    float turn; // Degrees that portals turn a shot on its way.
} sighting;

static bool lives(const bot *self, stoa_entity entity) {
    const stoa_health *health = stoa_read(self->me.world, entity, stoa_health);
    return health && health->points > 0 && !health->immortal &&
           !stoa_read(self->me.world, entity, stoa_dormant) &&
           !stoa_same_entity(entity, self->me.entity);
}

bool is_enemy(const bot *self, stoa_entity entity) {
    if (!lives(self, entity)) return false;
    const stoa_body *body = stoa_read(self->me.world, entity, stoa_body);
    return stoa_read(self->me.world, entity, stoa_player)
               ? self->me.deathmatch
               : body && body->monster && !body->friendly;
}

static bool sight(const bot *self, stoa_entity entity, float range, sighting *seen) {
    const stoa_position *position = stoa_read(self->me.world, entity, stoa_position);
    const stoa_body *body = position ? stoa_read(self->me.world, entity, stoa_body) : NULL;
    if (!body) return false;
    stoa_place real = {position->at, position->sector};
    stoa_apparent_place found =
        stoa_locate(self->me.space, muzzle_of_bot(self), real, body->height);
    seen->radius = body->radius;
    seen->turn = found.turn;
    seen->distance = stoa_distance(self->me.at, stoa_xy(found.position)) - body->radius;
    if (seen->distance > range) return false;
    stoa_sight_result visible =
        stoa_look_toward(self->me.space, muzzle_of_bot(self), found.position, real, body->height);
    seen->aim = stoa_with_z(stoa_xy(found.position), (visible.low + visible.high) / 2);
    return visible.low < visible.high;
}

// Gives up, for a while, on an enemy that it does not hurt.
static void keep_score(bot *self, stoa_entity enemy, int32_t health) {
    combat_state *fight = &self->fight;
    if (!stoa_same_entity(enemy, fight->scored) || health < fight->enemy_health)
        fight->ticks_fruitless = 0;
    fight->scored = enemy;
    fight->enemy_health = health;
    if (++fight->ticks_fruitless < FRUITLESS) return;
    fight->ticks_fruitless = 0;
    ignore_for(self, enemy, IGNORE_TICKS);
    if (self->job.kind == TASK_KILL && stoa_same_entity(self->job.entity, enemy))
        reject_firing_spot(self);
}

// Whether a wall or another enemy may stop a missile too soon, wherever the bot has got to by the
// launch. One who cannot be hurt minds only a close target, as the blast may throw it off a ledge.
static bool is_cramped(const bot *self, sighting seen) {
    if (self->me.health.immortal) return seen.distance < BLAST_RANGE;
    if (seen.distance < BLAST_RANGE || self->fight.near_count) return true;
    stoa_vec2 side = stoa_with_length(stoa_delta(self->me.at, stoa_xy(seen.aim)), LAUNCH_DRIFT);
    for (int i = -2; i <= 2; i++) {
        stoa_place muzzle = muzzle_of_bot(self);
        stoa_vec2 drifted =
            stoa_add_scaled(self->me.at, (stoa_vec2){-side.y, side.x}, (float)i / 2);
        muzzle = stoa_follow(self->me.space, muzzle, stoa_with_z(drifted, muzzle.position.z), NULL);
        stoa_vec3 way = stoa_with_z(stoa_delta(stoa_xy(muzzle.position), stoa_xy(seen.aim)),
                                    seen.aim.z - muzzle.position.z);
        if (stoa_trace(self->me.space, muzzle, way).share * seen.distance < BLAST_RANGE)
            return true;
    }
    return false;
}

// Returns whether the weapon in hand will serve.
static bool open_fire(bot *self, stoa_entity enemy, sighting seen, intent *wish) {
    int32_t health = stoa_read(self->me.world, enemy, stoa_health)->points;
    if (is_cramped(self, seen)) self->fight.cramped_until = self->tick + CRAMPED_TICKS;
    firing shot = use_weapon(self,
                             (target_traits){seen.distance, seen.radius, health, false,
                                             self->tick < self->fight.cramped_until},
                             wish);
    stoa_vec2 point = stoa_xy(seen.aim), way = stoa_delta(self->me.at, point);
    const stoa_velocity *velocity = stoa_read(self->me.world, enemy, stoa_velocity);
    if (velocity && shot.speed > 0 && seen.turn == 0)
        point = stoa_add_scaled(point, stoa_xy(velocity->linear),
                                stoa_min(seen.distance / shot.speed, 0.5f));
    float shake = (float)stoa_sin(stoa_random_between(&self->random, -SHAKE, SHAKE));
    wish->aims = true;
    wish->aim = stoa_with_z(stoa_add_scaled(point, (stoa_vec2){-way.y, way.x}, shake), seen.aim.z);
    if (shot.dangerous && shot.serves && !self->me.health.immortal) {
        self->fight.safe_aim = wish->aim;
        self->fight.launch_tick = self->tick + LAUNCH_TICKS;
    }
    keep_score(self, enemy, health);
    return shot.serves;
}

// What it matters how near an enemy is: bullets cannot be dodged, and it likes to finish what it
// began.
static float weight_of(const bot *self, stoa_entity enemy) {
    const stoa_actor *kind = kind_of_entity(self, enemy);
    return (stoa_same_entity(enemy, self->fight.enemy) ? 0.6f : 1.0f) *
           (kind && actor_does(self->actors, kind, "hitscan") ? 0.5f : 1.0f);
}

// Notes the enemies that are close, and picks the most pressing in sight. When it is held up,
// anything that breaks is one.
static void watch(bot *self) {
    combat_state *fight = &self->fight;
    bool is_held_up = self->path.ticks_stuck > HELD_UP || self->job.setbacks;
    float touching = self->me.body.radius + IN_THE_WAY, least = INFINITY;
    float range = self->me.health.immortal ? touching
                  : self->me.armed         ? WATCH_RANGE
                                           : 2 * MELEE_RANGE;
    stoa_entity best = {0};
    fight->near_count = 0;
    for (stoa_query query = stoa_each(self->me.world, stoa_health); stoa_next_span(&query);) {
        const stoa_health *healths = stoa_span_read(&query, stoa_health);
        for (size_t i = 0; i < query.count; i++) {
            stoa_entity other = query.ids[i];
            const stoa_position *position =
                healths[i].points > 0 ? stoa_read(self->me.world, other, stoa_position) : NULL;
            float distance =
                position ? stoa_distance(
                               self->me.at,
                               stoa_xy(appearance_of(self, position, range + CROWD_RANGE).position))
                         : INFINITY;
            if (distance > range + CROWD_RANGE) continue;
            bool hostile = is_enemy(self, other);
            bool obstructs =
                is_held_up && lives(self, other) && !stoa_read(self->me.world, other, stoa_player);
            if (!hostile && !obstructs) continue;
            float urgency = distance * weight_of(self, other);
            sighting seen;
            if ((urgency >= least && distance > CROWD_RANGE) ||
                !sight(self, other, hostile ? range : touching, &seen))
                continue;
            if (distance < CROWD_RANGE && fight->near_count < MAX_NEAR)
                fight->near[fight->near_count++] = other;
            if (urgency >= least || (seen.distance > touching && is_ignored(self, other))) continue;
            best = other;
            least = urgency;
        }
    }
    fight->enemy = best;
}

// The enemy that it has come to kill, unless another is more pressing.
static bool choose_target(const bot *self, stoa_entity *target, sighting *seen) {
    bool hunts = self->job.kind == TASK_KILL && lives(self, self->job.entity) &&
                 (!is_ignored(self, self->job.entity) || has_arrived(self));
    bool is_free = !lives(self, self->fight.enemy) || (self->me.health.immortal && self->me.armed);
    *target = self->job.entity;
    if (hunts && is_free &&
        sight(self, *target, self->me.armed ? STAND_RANGE : 2 * MELEE_RANGE, seen))
        return true;
    *target = self->fight.enemy;
    return lives(self, *target) && sight(self, *target, WATCH_RANGE, seen);
}

static bool is_on_harm(const bot *self) {
    return self->me.statuses[self->me.place.sector].damage;
}

// Whether to leave its route until the enemy is dead.
static bool stands_to_fight(const bot *self, stoa_entity enemy, sighting seen) {
    bool is_victim = self->job.kind == TASK_KILL && stoa_same_entity(enemy, self->job.entity);
    if (self->me.health.immortal) return is_victim;
    return seen.distance < STAND_RANGE && !is_on_harm(self) && !is_ignored(self, enemy) &&
           !is_on_timer(self) && (is_victim || is_enemy(self, enemy));
}

static void strafe(bot *self, intent *wish) {
    combat_state *fight = &self->fight;
    if (self->tick % DASH_PERIOD == 0) fight->dash = choose_dash(self, fight->last_seen);
    wish->velocity = fight->dash;
    wish->aim = wish->aims ? wish->aim : fight->last_seen;
    wish->aims = true;
}

static void stand(bot *self, sighting seen, bool serves, intent *wish) {
    combat_state *fight = &self->fight;
    if (!self->me.armed || (self->me.health.immortal && !serves)) {
        if (seen.distance > MELEE_RANGE / 2) walk_to(self, stoa_xy(seen.aim), wish);
    } else if (!self->me.health.immortal) {
        fight->last_seen = seen.aim;
        fight->lingers_until = self->tick + LINGER_TICKS;
        strafe(self, wish);
    }
}

static void fight_or_go_on(bot *self, intent *wish) {
    if (self->tick % WATCH_PERIOD == 0) watch(self);
    stoa_entity enemy;
    sighting seen;
    bool has_foe = !self->path.jump_ticks && choose_target(self, &enemy, &seen);
    bool stands = has_foe && stands_to_fight(self, enemy, seen);
    if (stands && is_needy(self)) { // It breaks off for health or ammunition.
        if (self->job.kind != TASK_FETCH && self->tick % ERRAND_PERIOD == 0) plan_errand(self);
        stands = self->job.kind != TASK_FETCH;
    }
    if (stands) {
        stand(self, seen, open_fire(self, enemy, seen, wish), wish);
        self->job.setbacks = self->path.ticks_stuck = 0;
        self->last_at = self->me.at;
        return;
    }
    if (!has_foe && self->tick < self->fight.lingers_until && lives(self, self->fight.scored)) {
        strafe(self, wish);
        return;
    }
    pursue_task(self, wish);
    if (!has_foe || wish->aims) return;
    open_fire(self, enemy, seen, wish);
    if (seen.distance < self->me.body.radius + IN_THE_WAY && !is_ignored(self, enemy))
        self->path.ticks_stuck = 0;
}

void act(bot *self, intent *wish) {
    fight_or_go_on(self, wish);
    if (self->tick >= self->fight.launch_tick) return;
    wish->aims = true;
    wish->aim = self->fight.safe_aim;
}
