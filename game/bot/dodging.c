// Where to run in a fight. It tries a short dash each way against the level, the enemies and the
// missiles in the air, and takes the one that comes off best.
#include "state.h"

#include <stoa/trace.h>

// Map units.
#define DASH 96.0f
#define MISSILE_RANGE 800.0f
#define MISSILE_MARGIN 28.0f // That it gives a missile.
#define ENEMY_MARGIN 200.0f  // From enemies.
#define LONG_RANGE 420.0f    // Beyond which it closes in.

#define DODGE_SPEED 440.0f // Map units a second.

// Seconds.
#define LOOK_AHEAD_TIME 1.0f
#define REACTION_TIME 0.14f // Lost in changing its velocity.
#define DASH_TIME 0.3f

// What each thing counts for or against a dash.
#define HIT_COST 12.0f
#define BLINDNESS_COST 2.5f
#define CROWDING_COST 6.0f

enum {
    HEADINGS = 12,
    MAX_DANGERS = 24
};

typedef struct danger {
    stoa_vec2 at, velocity; // An enemy has none.
    float radius;
} danger;

typedef struct dangers {
    danger missiles[MAX_DANGERS], enemies[MAX_DANGERS];
    uint32_t missile_count, enemy_count;
} dangers;

static void spot_missiles(const bot *self, dangers *seen) {
    for (stoa_query query =
             stoa_each(self->me.world, stoa_projectile, stoa_position, stoa_orientation);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count && seen->missile_count < MAX_DANGERS; i++) {
            const stoa_projectile *missile = &stoa_span_read(&query, stoa_projectile)[i];
            stoa_apparent_place found =
                appearance_of(self, &stoa_span_read(&query, stoa_position)[i], MISSILE_RANGE);
            stoa_vec2 at = stoa_xy(found.position);
            if (stoa_distance(at, self->me.at) > MISSILE_RANGE ||
                stoa_same_entity(missile->shooter, self->me.entity))
                continue;
            stoa_vec2 velocity = stoa_with_length(
                stoa_heading(stoa_span_read(&query, stoa_orientation)[i].yaw - found.turn),
                missile->speed);
            if (stoa_dot(velocity, stoa_delta(at, self->me.at)) > 0)
                seen->missiles[seen->missile_count++] = (danger){at, velocity, missile->radius};
        }
    }
}

static void spot_enemies(const bot *self, dangers *seen) {
    for (uint32_t i = 0; i < self->fight.near_count && i < MAX_DANGERS; i++) {
        const stoa_position *position =
            stoa_read(self->me.world, self->fight.near[i], stoa_position);
        const stoa_body *body = stoa_read(self->me.world, self->fight.near[i], stoa_body);
        if (position && body && is_enemy(self, self->fight.near[i]))
            seen->enemies[seen->enemy_count++] =
                (danger){stoa_xy(appearance_of(self, position, MISSILE_RANGE).position),
                         .radius = body->radius};
    }
}

// Where a dash will have taken it after some seconds.
static stoa_vec2 place_after(const bot *self, stoa_vec2 velocity, float seconds) {
    float early = stoa_min(seconds, REACTION_TIME);
    return stoa_add_scaled(stoa_add_scaled(self->me.at, self->me.velocity, early), velocity,
                           stoa_min(seconds - early, DASH_TIME));
}

static float risk_of(const bot *self, const dangers *seen, stoa_vec2 velocity) {
    float risk = 0;
    for (const danger *missile = seen->missiles; missile < seen->missiles + seen->missile_count;
         missile++) {
        float seconds = stoa_dot(missile->velocity, stoa_delta(missile->at, self->me.at)) /
                        stoa_dot(missile->velocity, missile->velocity);
        if (seconds > LOOK_AHEAD_TIME) continue;
        float spare =
            stoa_segment_distance(
                missile->at, stoa_add_scaled(missile->at, missile->velocity, 2 * LOOK_AHEAD_TIME),
                place_after(self, velocity, seconds)) -
            missile->radius - self->me.body.radius;
        risk += HIT_COST * stoa_clamp(1 - spare / MISSILE_MARGIN, 0, 2) *
                (LOOK_AHEAD_TIME - seconds / 2);
    }
    stoa_vec2 end = place_after(self, velocity, DASH_TIME);
    for (const danger *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count; enemy++) {
        float closeness =
            stoa_max(1 - (stoa_distance(end, enemy->at) - enemy->radius) / ENEMY_MARGIN, 0);
        risk += CROWDING_COST * closeness * closeness;
        if (stoa_segment_distance(self->me.at, end, enemy->at) <
            enemy->radius + self->me.body.radius)
            risk += CROWDING_COST;
    }
    return risk;
}

// How well a heading suits it, dangers aside: across the enemy's aim, the way that it is already
// going, and towards a distant enemy.
static float appeal_of(const bot *self, stoa_vec2 heading, stoa_vec2 enemy) {
    stoa_vec2 ahead = stoa_with_length(stoa_delta(self->me.at, enemy), 1);
    float eagerness = stoa_clamp(stoa_distance(self->me.at, enemy) / LONG_RANGE - 1, -0.3f, 1.5f);
    return fabsf(stoa_cross(heading, ahead)) +
           stoa_dot(self->fight.dash, heading) / DODGE_SPEED * 0.7f +
           eagerness * stoa_dot(ahead, heading);
}

static bool loses_sight(const bot *self, stoa_vec2 way, stoa_vec3 enemy) {
    stoa_place muzzle = muzzle_of_bot(self);
    muzzle =
        stoa_follow(self->me.space, muzzle,
                    stoa_with_z(stoa_add_scaled(self->me.at, way, 1), muzzle.position.z), NULL);
    stoa_vec3 line = stoa_with_z(stoa_delta(stoa_xy(muzzle.position), stoa_xy(enemy)),
                                 enemy.z - muzzle.position.z);
    return stoa_trace(self->me.space, muzzle, line).kind != STOA_HIT_NOTHING;
}

stoa_vec2 choose_dash(const bot *self, stoa_vec3 enemy) {
    dangers seen = {0};
    spot_missiles(self, &seen);
    spot_enemies(self, &seen);
    stoa_vec2 best = {0};
    float most = -risk_of(self, &seen, best);
    // Each heading is tried in full and then, for where there is little room, by half.
    for (int halves = 2; halves > 0; halves--) {
        float share = (float)halves / 2;
        for (int i = 0; i < HEADINGS; i++) {
            stoa_vec2 heading = stoa_heading(self->yaw + 360.0f / HEADINGS * (float)i);
            stoa_vec2 velocity = stoa_with_length(heading, DODGE_SPEED * share),
                      way = stoa_with_length(heading, DASH * share);
            float score =
                appeal_of(self, heading, stoa_xy(enemy)) * share - risk_of(self, &seen, velocity);
            if (score <= most || !is_safe_way(self, way)) continue;
            if (loses_sight(self, way, enemy)) score -= BLINDNESS_COST;
            if (score <= most) continue;
            most = score;
            best = velocity;
        }
    }
    return best;
}
