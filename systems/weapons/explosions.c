// The actions of things that go off: `explode` and `spray`.
#include "actions.h"

#define SPRAY_LEEWAY 0.625f

// A fan of rays from whoever fired the entity, about the way that it flew.
static void fan_out(stoa_rules_context *ctx, const stoa_body_info *bomb,
                    const stoa_body_info *shooter, const stoa_spray_args *args) {
    for (uint32_t i = 0; i < args->count; i++) {
        float yaw = bomb->yaw + args->spread * (((float)i * 2 + 1) / (float)args->count - 1);
        stoa_aim aimed = stoa_find_aim(ctx, shooter, yaw, 0, SPRAY_LEEWAY, args->range);
        stoa_body_info victim = stoa_body_info_of(ctx, aimed.target);
        if (!victim.entity.bits) continue;
        yaw += aimed.turn;
        const stoa_actor *effect = stoa_actor_choose(ctx->actors, &args->actor, ctx->random);
        if (effect)
            stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors, effect,
                             stoa_place_raised(victim.place, victim.height / 4), yaw);
        stoa_vec3 push = stoa_direction_vector(yaw, 0, 1);
        stoa_emit(ctx->tick, stoa_damage, .to = victim.entity, .from = shooter->entity,
                  .points = stoa_dice_roll(args->damage, ctx->random), .push = {push.x, push.y});
    }
}

// One that nobody has fired or killed answers for itself.
static stoa_body_info shooter_of(const stoa_rules_context *ctx, const stoa_body_info *bomb) {
    stoa_entity instigator = stoa_instigator_of(ctx, bomb->entity);
    return instigator.bits ? stoa_body_info_of(ctx, instigator) : *bomb;
}

static const char *spray(const stoa_action_call *call) {
    stoa_body_info bomb = stoa_body_info_of(call->ctx, call->self);
    stoa_body_info shooter = shooter_of(call->ctx, &bomb);
    if (shooter.entity.bits) fan_out(call->ctx, &bomb, &shooter, call->args);
    return NULL;
}

static const char *explode(const stoa_action_call *call) {
    const stoa_explode_args *args = call->args;
    stoa_body_info bomb = stoa_body_info_of(call->ctx, call->self);
    if (!bomb.entity.bits) return NULL;
    // One that lies on the floor goes off a little above it, to see over small steps.
    stoa_place centre = stoa_place_raised(bomb.place, bomb.radius > 0 ? bomb.height : 0);
    stoa_emit(call->tick, stoa_blast, shooter_of(call->ctx, &bomb).entity, centre.position,
              centre.sector, stoa_dice_roll(args->damage, call->ctx->random), args->range,
              call->ctx->rules->map->has_doom_rules);
    const stoa_actor *kind = stoa_actor_of(call->tick, call->ctx->actors, call->self);
    if (kind && kind->mark.pose)
        stoa_emit(call->tick, stoa_mark, kind->mark, centre.position, centre.sector,
                  {0, 0, -args->range / 2});
    return NULL;
}

bool stoa__add_explosions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "explode",
         .run = explode,
         .args = stoa_type_of(stoa_explode_args),
         .required = 1,
         .users = STOA_FOR_ACTORS},
        {.name = "spray",
         .run = spray,
         .args = stoa_type_of(stoa_spray_args),
         .required = 1,
         .users = STOA_FOR_ACTORS},
    };
    return stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, rules, err);
}
