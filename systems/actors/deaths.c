// What dies falls, drops what it had, and is counted.
#include <stoa/rules.h>

#define CORPSE_HEIGHT 0.25f // Of the living body's.

static void fall(stoa_rules_context *ctx, const stoa_death *death, const stoa_actor *kind) {
    stoa_tick *tick = ctx->tick;
    stoa_body *body = stoa_write(tick, death->entity, stoa_body);
    stoa_add(tick, death->entity, stoa_corpse, .height = body ? body->height : 0);
    if (stoa_read(tick, death->entity, stoa_dormant))
        stoa_remove(tick, death->entity, stoa_dormant);
    stoa_add(tick, death->entity, stoa_instigator, death->killer);
    if (body) {
        body->height *= CORPSE_HEIGHT;
        body->solid = body->resting = false;
        stoa_broad_phase_update(ctx->broad_phase, tick, death->entity);
        if (kind && kind->labels[STOA_STATE_RISE] && body->gravity == 0) body->gravity = 1;
    }
    const stoa_health *health = stoa_read(tick, death->entity, stoa_health);
    bool bursts = health && health->points < -health->full;
    if (!(bursts && stoa_actor_jump(ctx, death->entity, STOA_STATE_GIB)) &&
        !stoa_actor_jump(ctx, death->entity, STOA_STATE_DIE) &&
        !stoa_read(tick, death->entity, stoa_player))
        stoa_destroy(tick, death->entity);
}

static void drop(stoa_rules_context *ctx, stoa_entity dead, const stoa_actor *kind) {
    stoa_body_info from = stoa_body_info_of(ctx, dead);
    if (!from.entity.bits) return;
    stoa_entity dropped = stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, kind, from.place,
                                           from.yaw, (stoa_entity){0});
    if (kind->gives) stoa_add(ctx->tick, dropped, stoa_item, .dropped = true);
}

// Alone, a player has the credit for every kill, as infights and crushers leave none to be had.
static void score(stoa_rules_context *ctx, const stoa_death *death, const stoa_actor *kind) {
    stoa_tally *tally = stoa_write(ctx->tick, death->killer, stoa_tally);
    const stoa_player *victim = stoa_read(ctx->tick, death->entity, stoa_player);
    if (victim) {
        if (!tally && !death->killer.bits) tally = stoa_write(ctx->tick, death->entity, stoa_tally);
        if (tally && victim->slot < STOA_TALLY_SLOTS) tally->frags[victim->slot]++;
        return;
    }
    size_t players;
    stoa_tally *all = stoa_write_all(ctx->tick, stoa_tally, &players);
    if (!tally && players == 1) tally = all;
    const stoa_body *body = stoa_read(ctx->tick, death->entity, stoa_body);
    if (tally && kind && kind->monster && kind->counts && !(body && body->friendly)) tally->kills++;
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) {
        const stoa_actor *kind = stoa_actor_of(tick, ctx.actors, deaths[i].entity);
        ctx.death = &deaths[i];
        fall(&ctx, &deaths[i], kind);
        score(&ctx, &deaths[i], kind);
        if (kind && kind->drops) drop(&ctx, deaths[i].entity, kind->drops);
    }
}

stoa_system_desc stoa_death_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "deaths",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_death, stoa_player)},
                              .writes = {STOA_TYPES(stoa_body, stoa_tally)},
                              .adds = {STOA_TYPES(stoa_corpse, stoa_instigator, stoa_item)},
                              .exclusive = true};
}
