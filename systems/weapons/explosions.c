// The actions of things that go off: `explode` and `spray`.
#include <stoa/weapons.h>

#define SPRAY_LEEWAY 0.625f

// A fan of rays from whoever fired the entity, about the way that it flew.
static void spray(stoa_rules_context *ctx, const stoa_body_info *bomb,
                  const stoa_body_info *shooter, const stoa_row_action *act) {
    for (uint32_t i = 0; i < act->count; i++) {
        float yaw = bomb->yaw + act->spread * (((float)i * 2 + 1) / (float)act->count - 1);
        stoa_body_info victim = stoa_body_info_of(
            ctx, stoa_find_aim(ctx, shooter, yaw, 0, SPRAY_LEEWAY, act->range).target);
        if (!victim.entity.bits) continue;
        const stoa_actor *effect = stoa_actor_choose(&act->actor, ctx->random);
        if (effect)
            stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors, effect,
                             stoa_place_raised(victim.place, victim.height / 4), yaw);
        stoa_vec3 push = stoa_direction_vector(yaw, 0, 1);
        stoa_emit(ctx->tick, stoa_damage, .to = victim.entity, .from = shooter->entity,
                  .points = stoa_dice_roll(act->damage, ctx->random), .push = {push.x, push.y});
    }
}

static void detonate(stoa_rules_context *ctx, const stoa_actor_cue *cue,
                     const stoa_row_action *act) {
    stoa_body_info bomb = stoa_body_info_of(ctx, cue->entity);
    if (!bomb.entity.bits) return;
    const stoa_instigator *instigator = stoa_read(ctx->tick, cue->entity, stoa_instigator);
    stoa_body_info shooter = instigator ? stoa_body_info_of(ctx, instigator->entity) : bomb;
    if (act->kind == STOA_ACT_SPRAY && shooter.entity.bits) spray(ctx, &bomb, &shooter, act);
    if (act->kind != STOA_ACT_EXPLODE) return;
    // One that lies on the floor goes off a little above it, to see over small steps.
    stoa_place centre = stoa_place_raised(bomb.place, bomb.radius > 0 ? bomb.height : 0);
    stoa_emit(ctx->tick, stoa_blast, shooter.entity, centre.position, centre.sector,
              stoa_dice_roll(act->damage, ctx->random), act->range);
}

static void run(stoa_tick *tick) {
    stoa_answer_cues(tick, STOA_ACTION_BIT(STOA_ACT_EXPLODE) | STOA_ACTION_BIT(STOA_ACT_SPRAY),
                     detonate);
}

stoa_system_desc stoa_explosion_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "explosions",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_actor_cue, stoa_instigator)},
        .writes = {STOA_TYPES(stoa_blast, stoa_damage)}};
}
