// A monster that has flung itself at its target flies until it hits something or is slowed.
#include <stoa/monsters.h>

static void end_charge(stoa_rules_context *ctx, stoa_entity entity, stoa_charging *charge) {
    const stoa_actor *kind = stoa_actor_of(ctx->tick, ctx->actors, entity);
    const stoa_body *usual = kind ? stoa_actor_part_of(kind, stoa_body) : NULL;
    stoa_body *body = stoa_write(ctx->tick, entity, stoa_body);
    if (body && usual) body->flies = usual->flies;
    stoa_add(ctx->tick, entity, stoa_velocity, .linear = {0});
    stoa_remove(ctx->tick, entity, stoa_charging);
    charge->speed = 0;
    if (stoa_body_info_of(ctx, entity).alive && !stoa_read(ctx->tick, entity, stoa_dormant))
        stoa_actor_jump(ctx, entity, STOA_STATE_CHASE);
}

static void hit_things(stoa_rules_context *ctx) {
    size_t count;
    const stoa_bump *bumps = stoa_events(ctx->tick, stoa_bump, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_charging *charge = stoa_write(ctx->tick, bumps[i].entity, stoa_charging);
        if (!charge) continue;
        stoa_body_info monster = stoa_body_info_of(ctx, bumps[i].entity);
        stoa_vec3 push = stoa_direction_vector(monster.yaw, 0, 1);
        if (bumps[i].other.bits && monster.alive)
            stoa_emit(ctx->tick, stoa_damage, .to = bumps[i].other, .from = monster.entity,
                      .points = charge->damage, .push = {push.x, push.y});
        end_charge(ctx, bumps[i].entity, charge);
    }
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    hit_things(&ctx);
    for (stoa_query query = stoa_each(tick, stoa_charging, stoa_velocity);
         stoa_next_span(&query);) {
        stoa_charging *charges = stoa_span_write(&query, stoa_charging);
        const stoa_velocity *velocities = stoa_span_read(&query, stoa_velocity);
        for (size_t i = 0; i < query.count; i++) {
            stoa_body_info monster = stoa_body_info_of(&ctx, query.ids[i]);
            stoa_vec3 ahead = stoa_direction_vector(monster.yaw, 0, 1),
                      moving = velocities[i].linear;
            float speed = moving.x * ahead.x + moving.y * ahead.y;
            if (charges[i].speed > 0 && (!monster.alive || speed < charges[i].speed * 0.75f))
                end_charge(&ctx, query.ids[i], &charges[i]);
        }
    }
}

stoa_system_desc stoa_charge_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "charges",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_bump, stoa_velocity)},
                              .writes = {STOA_TYPES(stoa_charging, stoa_body)},
                              .sends = {STOA_TYPES(stoa_damage)},
                              .exclusive = true};
}
