// Where to run in a fight. It tries a short dash each way against the level, the foes and the
// missiles in the air, and takes the one that comes off best.
#include "bot/mind.h"

#include <stoa/trace.h>

// Map units.
#define DASH 96.0f
#define MISSILE_RANGE 800.0f
#define BERTH 28.0f       // That it gives a missile.
#define ELBOW_ROOM 200.0f // From foes.
#define LONG_RANGE 420.0f // Beyond which it closes in.

#define DODGE_SPEED 440.0f // Map units a second.

// Seconds.
#define FORESIGHT 1.0f
#define SLUGGISHNESS 0.14f // Lost in changing its velocity.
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
    stoa_vec2 at, velocity; // A foe has none.
    float radius;
} danger;

typedef struct dangers {
    danger missiles[MAX_DANGERS], foes[MAX_DANGERS];
    uint32_t missile_count, foe_count;
} dangers;

static void spot_missiles(const bot *self, dangers *seen) {
    for (stoa_query query =
             stoa_each(self->me.world, stoa_projectile, stoa_position, stoa_orientation);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count && seen->missile_count < MAX_DANGERS; i++) {
            const stoa_projectile *missile = &stoa_span_read(&query, stoa_projectile)[i];
            stoa_vec2 at = flat(stoa_span_read(&query, stoa_position)[i].at);
            if (gap(at, self->me.at) > MISSILE_RANGE ||
                stoa_same_entity(missile->shooter, self->me.entity))
                continue;
            stoa_vec2 velocity = resized(
                heading_of(stoa_span_read(&query, stoa_orientation)[i].yaw), missile->speed);
            if (along(velocity, way_to(at, self->me.at)) > 0)
                seen->missiles[seen->missile_count++] = (danger){at, velocity, missile->radius};
        }
    }
}

static void spot_foes(const bot *self, dangers *seen) {
    for (uint32_t i = 0; i < self->fight.near_count && i < MAX_DANGERS; i++) {
        const stoa_position *position =
            stoa_read(self->me.world, self->fight.near[i], stoa_position);
        const stoa_body *body = stoa_read(self->me.world, self->fight.near[i], stoa_body);
        if (position && body && is_foe(self, self->fight.near[i]))
            seen->foes[seen->foe_count++] = (danger){flat(position->at), .radius = body->radius};
    }
}

// Where a dash will have taken it after some seconds.
static stoa_vec2 place_after(const bot *self, stoa_vec2 velocity, float seconds) {
    float early = lesser(seconds, SLUGGISHNESS);
    return moved(moved(self->me.at, self->me.velocity, early), velocity,
                 lesser(seconds - early, DASH_TIME));
}

static float risk_of(const bot *self, const dangers *seen, stoa_vec2 velocity) {
    float risk = 0;
    for (const danger *missile = seen->missiles; missile < seen->missiles + seen->missile_count;
         missile++) {
        float seconds = along(missile->velocity, way_to(missile->at, self->me.at)) /
                        along(missile->velocity, missile->velocity);
        if (seconds > FORESIGHT) continue;
        float spare = gap_to_line(missile->at, moved(missile->at, missile->velocity, 2 * FORESIGHT),
                                  place_after(self, velocity, seconds)) -
                      missile->radius - self->me.body.radius;
        risk += HIT_COST * clamped(1 - spare / BERTH, 0, 2) * (FORESIGHT - seconds / 2);
    }
    stoa_vec2 end = place_after(self, velocity, DASH_TIME);
    for (const danger *foe = seen->foes; foe < seen->foes + seen->foe_count; foe++) {
        float closeness = greater(1 - (gap(end, foe->at) - foe->radius) / ELBOW_ROOM, 0);
        risk += CROWDING_COST * closeness * closeness;
        if (gap_to_line(self->me.at, end, foe->at) < foe->radius + self->me.body.radius)
            risk += CROWDING_COST;
    }
    return risk;
}

// How well a heading suits it, dangers aside: across the foe's aim, the way that it is already
// going, and towards a distant foe.
static float appeal_of(const bot *self, stoa_vec2 heading, stoa_vec2 foe) {
    stoa_vec2 ahead = resized(way_to(self->me.at, foe), 1);
    float eagerness = clamped(gap(self->me.at, foe) / LONG_RANGE - 1, -0.3f, 1.5f);
    return fabsf(rightwards(ahead, heading)) +
           along(self->fight.dash, heading) / DODGE_SPEED * 0.7f +
           eagerness * along(ahead, heading);
}

static bool loses_sight(const bot *self, stoa_vec2 way, stoa_vec3 foe) {
    stoa_place muzzle = muzzle_of_bot(self);
    muzzle = stoa_level_follow(self->map->level, muzzle,
                               raised(moved(self->me.at, way, 1), muzzle.position.z), NULL);
    stoa_vec3 line = raised(way_to(flat(muzzle.position), flat(foe)), foe.z - muzzle.position.z);
    return stoa_trace(self->me.space, muzzle, line).kind != STOA_HIT_NOTHING;
}

stoa_vec2 choose_dash(const bot *self, stoa_vec3 foe) {
    dangers seen = {0};
    spot_missiles(self, &seen);
    spot_foes(self, &seen);
    stoa_vec2 best = {0};
    float most = -risk_of(self, &seen, best);
    // Each heading is tried in full and then, for where there is little room, by half.
    for (int halves = 2; halves > 0; halves--) {
        float share = (float)halves / 2;
        for (int i = 0; i < HEADINGS; i++) {
            stoa_vec2 heading = heading_of(self->yaw + 360.0f / HEADINGS * (float)i);
            stoa_vec2 velocity = resized(heading, DODGE_SPEED * share),
                      way = resized(heading, DASH * share);
            float score =
                appeal_of(self, heading, flat(foe)) * share - risk_of(self, &seen, velocity);
            if (score <= most || !is_safe_way(self, way)) continue;
            if (loses_sight(self, way, foe)) score -= BLINDNESS_COST;
            if (score <= most) continue;
            most = score;
            best = velocity;
        }
    }
    return best;
}
