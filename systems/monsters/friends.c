// A friendly monster fights the hostile ones that it sees, and otherwise keeps near a player.
#include "chase.h"

#include <stoa/sight.h>
#include <stoa/vector_math.h>

#include <math.h>

// Map units.
#define WATCH_RANGE 2048.0f
#define ELBOW_ROOM 128.0 // From the player whom it follows.

bool stoa__is_players_side(const stoa_tick *tick, stoa_entity entity) {
    const stoa_body *body = stoa_read(tick, entity, stoa_body);
    return body && (body->friendly || body->player);
}

static bool is_foe(const stoa_tick *tick, stoa_entity entity) {
    const stoa_body *body = stoa_read(tick, entity, stoa_body);
    const stoa_health *health = stoa_read(tick, entity, stoa_health);
    return body && body->monster && !body->friendly && health && health->points > 0 &&
           !health->immortal && stoa_read(tick, entity, stoa_hunter);
}

static stoa_body_info nearest_foe(stoa_rules_context *ctx, const stoa_body_info *looker) {
    stoa_body_info found = {0};
    double nearest = INFINITY;
    stoa_broad_phase_search search =
        stoa_broad_phase_near(stoa_rules_broad_phase(ctx), looker->place.position, WATCH_RANGE);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));) {
        stoa_body_info foe = {
            .entity = other->entity, .place = other->place, .height = other->height};
        double distance = stoa_distance_between(looker, &foe);
        if (distance >= nearest || !is_foe(ctx->tick, foe.entity) ||
            !stoa_body_sees(ctx, looker, &foe))
            continue;
        found = foe;
        nearest = distance;
    }
    return found;
}

static stoa_entity nearest_player(const stoa_rules_context *ctx, const stoa_body_info *looker) {
    stoa_entity found = {0};
    double nearest = INFINITY;
    for (stoa_query each = stoa_each(ctx->tick, stoa_player); stoa_next(&each);) {
        stoa_body_info player = stoa_body_info_of(ctx, each.entity);
        double distance = stoa_distance_between(looker, &player);
        if (!player.alive || distance >= nearest) continue;
        found = player.entity;
        nearest = distance;
    }
    return found;
}

typedef struct challenge {
    stoa_entity foe, by;
    float bearing; // From the foe.
} challenge;

// So that no hostile monster need spend time in looking for friends, they make themselves known.
static void be_noticed(stoa_tick *tick, const void *data) {
    const challenge *made = data;
    stoa_hunter *hunter = stoa_write(tick, made->foe, stoa_hunter);
    const stoa_orientation *facing = stoa_read(tick, made->foe, stoa_orientation);
    if (hunter && facing && fabsf(wrap_degrees(made->bearing - facing->yaw)) <= 90)
        hunter->heard = made->by;
}

stoa_entity stoa__choose_for_friend(stoa_rules_context *ctx, const stoa_body_info *friend) {
    stoa_body_info foe = nearest_foe(ctx, friend);
    if (!foe.entity.bits) return nearest_player(ctx, friend);
    challenge made = {foe.entity, friend->entity, stoa_bearing(&foe, friend)};
    stoa_defer(ctx->tick, be_noticed, &made, sizeof made);
    return foe.entity;
}

void stoa__follow_player(pursuit *chase) {
    stoa_body_info goal = *chase->target;
    stoa_vec3 own = chase->monster.place.position, *at = &goal.place.position;
    bool crowds = !goal.beyond_portal && stoa_distance_between(&chase->monster, &goal) < ELBOW_ROOM;
    if (crowds) *at = (stoa_vec3){2 * own.x - at->x, 2 * own.y - at->y, at->z};
    bool keeps_on = --chase->hunter->steps_left >= 0 && !crowds;
    if (!keeps_on) chase->hunter->heading = -1; // Or it would not turn back.
    const stoa_body_info *player = chase->target;
    chase->target = &goal;
    stoa__step_towards_target(chase, keeps_on);
    chase->target = player;
}

typedef struct line_of_fire {
    const stoa_tick *tick;
    stoa_entity shooter;
} line_of_fire;

static bool is_in_the_way(const stoa_broad_phase_body *member, const void *context) {
    const line_of_fire *line = context;
    return !stoa_same_entity(member->entity, line->shooter) &&
           stoa_read(line->tick, member->entity, stoa_health);
}

bool stoa__would_hit_own_side(const pursuit *chase) {
    const float leeway = 8; // Map units, for the width of a missile.
    stoa_rules_context *ctx = chase->ctx;
    stoa_place from = stoa_place_raised(chase->monster.place, chase->monster.height / 2);
    stoa_vec3 to = stoa_place_raised(chase->target->place, chase->target->height / 2).position;
    stoa_shot_desc shot = {
        .from = from,
        .way = {to.x - from.position.x, to.y - from.position.y, to.z - from.position.z},
        .radius = leeway,
        .stops = is_in_the_way,
        .context = &(line_of_fire){ctx->tick, chase->monster.entity}};
    stoa_entity victim;
    stoa_shoot(ctx->space, stoa_rules_broad_phase(ctx), &shot, &victim);
    return stoa__is_players_side(ctx->tick, victim);
}
