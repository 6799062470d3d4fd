#include <stoa/combat.h>
#include <stoa/components.h>
#include <stoa/components/voodoo_doll.h>

#include <math.h>

// The speed that one point of damage gives a mass of 1, and the most that one blow gives anything.
#define KNOCK 437.5f
#define HARDEST_KNOCK 1050.0f

#define MOST_DAMAGE 1e9 // Keeps the sums within an int32_t.

static void knock_back(stoa_tick *tick, const stoa_damage *blow) {
    const stoa_body *body = stoa_read(tick, blow->to, stoa_body);
    stoa_velocity *velocity = stoa_write(tick, blow->to, stoa_velocity);
    if (!body || !velocity || !(body->mass > 0)) return;
    float speed = fminf(KNOCK * (float)blow->points / body->mass, HARDEST_KNOCK);
    velocity->linear.x += speed * blow->push.x;
    velocity->linear.y += speed * blow->push.y;
}

static int32_t scaled(const stoa_tick *tick, const stoa_damage *blow) {
    const stoa_might *dealer = stoa_read(tick, blow->from, stoa_might);
    const stoa_might *taker = stoa_read(tick, blow->to, stoa_might);
    double points = blow->points;
    bool is_own = stoa_same_entity(blow->from, blow->to);
    if (dealer && !blow->unstoppable && !is_own) points *= dealer->damage_dealt;
    if (taker && !blow->unstoppable) points *= taker->damage_taken;
    return (int32_t)fmin(fmax(points, 0), MOST_DAMAGE);
}

// What is left of a blow after power-ups and armour.
static int32_t get_through(stoa_tick *tick, const stoa_damage *blow) {
    int32_t points = scaled(tick, blow);
    if (blow->unstoppable) return points;
    const stoa_powers *powers = stoa_read(tick, blow->to, stoa_powers);
    if (powers && powers->ticks_left[STOA_POWER_INVULNERABILITY]) return 0;
    stoa_armor *armor = stoa_write(tick, blow->to, stoa_armor);
    if (!armor || armor->points <= 0) return points;
    // The hundredth makes up for a third that was written as 0.333.
    double share = points * fmin(fmax(armor->absorbs, 0), 1) + 0.01;
    int32_t absorbed = (int32_t)fmin(share, armor->points);
    armor->points -= absorbed;
    return points - absorbed;
}

static bool can_be_hurt(const stoa_tick *tick, stoa_entity entity) {
    const stoa_health *health = stoa_read(tick, entity, stoa_health);
    return health && health->points > 0;
}

static void hurt(stoa_tick *tick, const stoa_damage *blow) {
    stoa_health *health = stoa_write(tick, blow->to, stoa_health);
    int32_t points = health->immortal ? 0 : get_through(tick, blow);
    if (!points) return;
    health->points -= points;
    stoa_emit(tick, stoa_wound, blow->to, blow->from, points);
    if (health->points <= 0) stoa_emit(tick, stoa_death, blow->to, blow->from);
}

static void apply_damage(stoa_tick *tick) {
    size_t count;
    const stoa_damage *blows = stoa_events(tick, stoa_damage, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_damage blow = blows[i];
        if (blow.points <= 0 || !can_be_hurt(tick, blow.to) ||
            (!blow.unstoppable && stoa_read(tick, blow.to, stoa_dormant)))
            continue;
        knock_back(tick, &blow);
        const stoa_voodoo_doll *doll = stoa_read(tick, blow.to, stoa_voodoo_doll);
        if (doll) blow.to = doll->player;
        if (!doll || can_be_hurt(tick, blow.to)) hurt(tick, &blow);
    }
}

stoa_system_desc stoa_damage_system(void) {
    return (stoa_system_desc){
        .name = "damage",
        .run = apply_damage,
        .reads = {STOA_TYPES(stoa_damage, stoa_might, stoa_powers, stoa_body, stoa_voodoo_doll),
                  STOA_TYPES(stoa_dormant)},
        .writes = {STOA_TYPES(stoa_health, stoa_armor, stoa_velocity)},
        .sends = {STOA_TYPES(stoa_wound, stoa_death)}};
}
