// Picks a foe, shoots it, and keeps out of its way. One who cannot be hurt only clears a path.
#include "bot/mind.h"
#include "bot/reach.h"

#include <stoa/sight.h>

// Map units.
#define WATCH_RANGE 1100.0f
#define STAND_RANGE 720.0f // It stops to fight what is nearer than this,
#define TOO_CLOSE 224.0f   // and backs away from what is nearer than this.
#define IN_THE_WAY 40.0f   // Between two bodies.
#define DODGE 56.0f

#define DODGE_SPEED 380.0f // Map units a second.

// Ticks.
enum {
    WATCH_PERIOD = 4,
    STRAFE_PERIOD = 48,
    FRUITLESS = 175,
    SHUN_TICKS = 700,
    HELD_UP = 6
};

typedef struct sighting {
    stoa_vec3 aim;
    float distance; // To its edge.
} sighting;

static bool lives(const bot *self, stoa_entity entity) {
    const stoa_health *health = stoa_read(self->me.world, entity, stoa_health);
    return health && health->points > 0 && !health->immortal &&
           !stoa_same_entity(entity, self->me.entity);
}

bool is_foe(const bot *self, stoa_entity entity) {
    if (!lives(self, entity)) return false;
    const stoa_body *body = stoa_read(self->me.world, entity, stoa_body);
    return stoa_read(self->me.world, entity, stoa_player) ? self->me.deathmatch
                                                          : body && body->monster;
}

static bool sight(const bot *self, stoa_entity entity, float range, sighting *seen) {
    const stoa_position *position = stoa_read(self->me.world, entity, stoa_position);
    const stoa_body *body = position ? stoa_read(self->me.world, entity, stoa_body) : NULL;
    if (!body) return false;
    seen->distance = gap(self->me.at, flat(position->at)) - body->radius;
    if (seen->distance > range) return false;
    stoa_glimpse visible = stoa_look(self->me.space, muzzle_of_bot(self, MUZZLE_HEIGHT),
                                     (stoa_place){position->at, position->sector}, body->height);
    seen->aim = raised(flat(position->at), (visible.low + visible.high) / 2);
    return visible.low < visible.high;
}

// Strafes, and gives ground or closes in.
static void dodge(bot *self, sighting seen, intent *wish) {
    stoa_vec2 ahead = resized(way_to(self->me.at, flat(seen.aim)), 1);
    float advance = !has_gun(self)              ? (seen.distance > MELEE_RANGE / 2 ? 4.0f : 0.0f)
                    : seen.distance < TOO_CLOSE ? -1.5f
                                                : 0.0f;
    if (self->tick % STRAFE_PERIOD == 0) self->fight.strafes_left ^= true;
    wish->velocity = (stoa_vec2){0};
    wish->jump = false;
    for (int attempt = 0; attempt < 4; attempt++) {
        float left = self->fight.strafes_left ? 1 : -1;
        stoa_vec2 way =
            moved((stoa_vec2){-ahead.y * left, ahead.x * left}, ahead, attempt < 2 ? advance : 0);
        if (is_safe_way(self, resized(way, DODGE))) {
            wish->velocity = resized(way, DODGE_SPEED);
            return;
        }
        self->fight.strafes_left ^= true;
    }
}

// Returns false once it has given up on a foe that it cannot hurt.
static bool keep_score(bot *self, stoa_entity foe, int32_t health) {
    duel *fight = &self->fight;
    if (!stoa_same_entity(foe, fight->scored) || health != fight->foe_health)
        fight->ticks_fruitless = 0;
    fight->scored = foe;
    fight->foe_health = health;
    if (++fight->ticks_fruitless < FRUITLESS) return true;
    fight->ticks_fruitless = 0;
    shun(self, foe, SHUN_TICKS);
    return false;
}

static bool open_fire(bot *self, stoa_entity foe, sighting seen, intent *wish) {
    int32_t health = stoa_read(self->me.world, foe, stoa_health)->points;
    wish->aims = true;
    wish->aim = seen.aim;
    wish->fire =
        take_arms(self, (target_traits){.distance = seen.distance, .health = health}, wish);
    return keep_score(self, foe, health);
}

bool attack(bot *self, stoa_entity entity, intent *wish) {
    sighting seen;
    bool is_there = self->path.passed + 1 >= self->path.points.count;
    if (!lives(self, entity) || (is_shunned(self, entity) && !is_there) ||
        !sight(self, entity, has_gun(self) ? STAND_RANGE : 2 * MELEE_RANGE, &seen))
        return false;
    if (!open_fire(self, entity, seen, wish)) {
        self->path.passed = self->path.points.count - 1;
        note_mishap(self);
        self->job.kind = TASK_NONE;
    }
    if (!self->me.health.immortal || !has_gun(self)) dodge(self, seen, wish);
    return true;
}

// The nearest foe in sight. When it is held up, so is anything that breaks.
static stoa_entity choose_foe(const bot *self) {
    bool is_held_up = self->path.ticks_stuck > HELD_UP || self->job.setbacks;
    float touching = self->me.body.radius + IN_THE_WAY;
    float range = self->me.health.immortal ? touching
                  : has_gun(self)          ? WATCH_RANGE
                                           : 2 * MELEE_RANGE;
    stoa_entity best = {0};
    for (stoa_query query = stoa_each(self->me.world, stoa_health); stoa_next_span(&query);) {
        const stoa_health *healths = stoa_span_read(&query, stoa_health);
        for (size_t i = 0; i < query.count; i++) {
            stoa_entity other = query.ids[i];
            const stoa_position *position =
                healths[i].points > 0 ? stoa_read(self->me.world, other, stoa_position) : NULL;
            if (!position || gap(self->me.at, flat(position->at)) > range + TOO_CLOSE) continue;
            bool hostile = is_foe(self, other);
            bool obstructs = is_held_up && self->me.health.immortal && lives(self, other) &&
                             !stoa_read(self->me.world, other, stoa_player);
            sighting seen;
            if (!(hostile || obstructs) || !sight(self, other, range, &seen) ||
                (seen.distance > touching && is_shunned(self, other)))
                continue;
            best = other;
            // It keeps to its foe unless another is much nearer.
            range = seen.distance * (stoa_same_entity(other, self->fight.foe) ? 0.6f : 1.0f);
        }
    }
    return best;
}

void fight(bot *self, intent *wish) {
    duel *fight = &self->fight;
    if (self->tick % WATCH_PERIOD == 0) fight->foe = choose_foe(self);
    sighting seen;
    if (!lives(self, fight->foe) || !sight(self, fight->foe, WATCH_RANGE, &seen)) return;
    bool is_busy =
        wish->use || (wish->aims && (self->me.health.immortal || self->job.kind == TASK_PRESS));
    if (is_busy || self->path.leap_ticks) return;
    open_fire(self, fight->foe, seen, wish);
    const stoa_sector_status *floors = stoa_read_all(self->me.world, stoa_sector_status, NULL);
    bool stands = !self->me.health.immortal && seen.distance < STAND_RANGE &&
                  !floors[self->me.place.sector].damage && !is_shunned(self, fight->foe);
    if (stands) {
        dodge(self, seen, wish);
        self->job.setbacks = 0;
    }
    if (stands ||
        (seen.distance < self->me.body.radius + IN_THE_WAY && !is_shunned(self, fight->foe)))
        self->path.ticks_stuck = 0;
}
