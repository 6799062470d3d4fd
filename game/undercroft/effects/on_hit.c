// What follows from a wound between a player and a monster.
#include "effects/effects.h"
#include "run/components.h"

#include <math.h>

#define LEAP_RANGE 320.0f // Map units.
#define MOST_LIKELY 0.8f  // So that a chain of lightning always ends.

enum {
    LIGHTNING_DAMAGE = 30,
    SPARKS = 6,
};

static bool follows(const stoa_rules_context *ctx, float chance, const stoa_wound *wound) {
    return chance > 0 &&
           stoa_random_chance(ctx->random, fminf(chance * (float)wound->points / 10, MOST_LIKELY));
}

static void leap(const stoa_rules_context *ctx, const stoa_body_info *from, stoa_entity dealer) {
    stoa_body_info to = {0};
    for (monster_search near = monsters_about(ctx, from, LEAP_RANGE); next_monster(&near);)
        if (!to.alive ||
            stoa_distance_between(from, &near.found) < stoa_distance_between(from, &to))
            to = near.found;
    if (!to.alive) return;
    stoa_place start = stoa_place_raised(from->place, 28);
    stoa_vec3 a = from->place.position, b = to.place.position;
    for (uint32_t i = 1; i <= SPARKS; i++) {
        float part = (float)i / SPARKS, jag = stoa_random_spread(ctx->random, 14);
        stoa_vec3 way = {(b.x - a.x) * part, (b.y - a.y) * part, (b.z - a.z) * part + jag};
        show_effect(ctx, "lightning_spark", stoa_place_beside(ctx, start, way));
    }
    stoa_emit(ctx->tick, stoa_damage, .to = to.entity, .from = dealer, .points = LIGHTNING_DAMAGE);
}

static void poison(const stoa_rules_context *ctx, const stoa_wound *wound, const venom *bane) {
    stoa_body_info victim = stoa_body_info_of(ctx, wound->to);
    if (!victim.entity.bits) return;
    if (follows(ctx, bane->fire, wound)) ignite(ctx, &victim, wound->from);
    if (!stoa_read(ctx->tick, wound->to, stoa_hunter)) return;
    if (follows(ctx, bane->frost, wound)) chill(ctx, &victim);
    if (follows(ctx, bane->lightning, wound)) leap(ctx, &victim, wound->from);
    const stoa_health *health = stoa_read(ctx->tick, wound->to, stoa_health);
    if (victim.alive && (float)health->points < bane->finishes * (float)health->full &&
        !stoa_read(ctx->tick, wound->to, boss))
        stoa_emit(ctx->tick, stoa_damage, .to = wound->to, .from = wound->from,
                  .points = health->points, .unstoppable = true);
}

// A killing blow feeds only by the health that there was to take.
static void feed(stoa_tick *tick, const stoa_wound *wound, leech *thirst) {
    stoa_health *own = stoa_write(tick, wound->from, stoa_health);
    const stoa_health *victims = stoa_read(tick, wound->to, stoa_health);
    if (!own || !victims) return;
    thirst->owed += thirst->share * fminf((float)wound->points, (float)victims->full);
    heal_by(own, &thirst->owed, own->full);
}

static void answer(const stoa_rules_context *ctx, const stoa_wound *wound) {
    stoa_tick *tick = ctx->tick;
    bool on_player = stoa_read(tick, wound->to, stoa_player);
    stoa_entity monster = on_player ? wound->from : wound->to;
    if (!stoa_read(tick, monster, stoa_hunter) ||
        !(on_player || stoa_read(tick, wound->from, stoa_player)))
        return;
    const venom *bane = stoa_read(tick, wound->from, venom);
    if (bane) poison(ctx, wound, bane);
    leech *thirst = stoa_write(tick, wound->from, leech);
    if (thirst) feed(tick, wound, thirst);
    const thorns *spikes = on_player ? stoa_read(tick, wound->to, thorns) : NULL;
    if (spikes)
        stoa_emit(tick, stoa_damage, .to = monster, .from = wound->to,
                  .points = (int32_t)fminf(fmaxf(spikes->share, 0) * (float)wound->points, 1e6f));
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_wound *wounds = stoa_events(tick, stoa_wound, &count);
    for (size_t i = 0; i < count; i++) answer(&ctx, &wounds[i]);
}

stoa_system_desc on_hit_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "wound_effects",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES,
                  STOA_TYPES(stoa_wound, stoa_player, stoa_hunter, boss, venom, thorns)},
        .writes = {STOA_TYPES(stoa_health, leech, status_effects)},
        .sends = {STOA_TYPES(stoa_damage)}};
}
