// What comes of a bullet or a projectile that has met something.
#include <stoa/vector_math.h>
#include <stoa/weapons.h>

#define EFFECT_SCATTER 4.0f // Map units up or down.

// A monster's projectiles do no harm to its own kind.
static bool is_spared(stoa_rules_context *ctx, const stoa_impact *impact,
                      const stoa_actor *victim) {
    const stoa_actor *shooter = stoa_actor_of(ctx->tick, ctx->actors, impact->shooter);
    return impact->projectile.bits && shooter && victim && victim->monster &&
           shooter->kin == victim->kin;
}

static void show(stoa_rules_context *ctx, const stoa_impact *impact, const stoa_actor *victim) {
    if (impact->projectile.bits) {
        if (impact->sky || !stoa_actor_jump(ctx, impact->projectile, STOA_STATE_DIE))
            stoa_destroy(ctx->tick, impact->projectile);
        return;
    }
    const stoa_actor *effect = impact->effect ? &ctx->actors->actors[impact->effect] : NULL;
    if (victim && victim->blood) effect = victim->blood;
    if (!effect || impact->sky) return;
    stoa_place place = stoa_place_raised((stoa_place){impact->at, impact->sector},
                                         stoa_random_spread(ctx->random, EFFECT_SCATTER));
    stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors, effect, place, 0);
}

static void leave_mark(const stoa_rules_context *ctx, const stoa_impact *impact) {
    const stoa_actor *cause = impact->projectile.bits
                                  ? stoa_actor_of(ctx->tick, ctx->actors, impact->projectile)
                                  : &ctx->actors->actors[impact->effect];
    if (cause && cause->mark.pose && stoa_dot3(impact->onward, impact->onward) > 0)
        stoa_emit(ctx->tick, stoa_mark, cause->mark, impact->at, impact->sector, impact->onward);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_impact *impacts = stoa_events(tick, stoa_impact, &count);
    for (size_t i = 0; i < count; i++) {
        const stoa_impact *impact = &impacts[i];
        const stoa_actor *victim = stoa_actor_of(tick, ctx.actors, impact->victim);
        leave_mark(&ctx, impact);
        show(&ctx, impact, victim);
        if (impact->victim.bits && !is_spared(&ctx, impact, victim))
            stoa_emit(tick, stoa_damage, .to = impact->victim, .from = impact->shooter,
                      .points = impact->damage, .push = impact->heading);
    }
}

stoa_system_desc stoa_impact_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "impacts",
        .run = run,
        .context = rules,
        .reads = {STOA_TYPES(stoa_impact, stoa_position, stoa_actor_kind, stoa_sector_state)},
        .sends = {STOA_TYPES(stoa_damage, stoa_mark)},
        .exclusive = true};
}
