// A monster's corpse is crushed by a closing ceiling and, at the hardest skill, comes back.
#include <stoa/monsters.h>
#include <stoa/sounds.h>

enum {
    TICKS_BEFORE_RETURN = 12 * 35,
    TICKS_BETWEEN_CHECKS = 4,
};
#define RETURN_CHANCE 0.0025f // At each check: about once in 45 seconds.

static bool is_crushed(const stoa_rules_context *ctx, const stoa_body_info *dead) {
    stoa_vec3 at = dead->place.position;
    return stoa_ceiling_at(ctx->space, dead->place.sector, at.x, at.y) - at.z < dead->height;
}

static void show_fog(const stoa_rules_context *ctx, stoa_place place) {
    if (ctx->rules->fog)
        stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors, ctx->rules->fog, place, 0);
    stoa_sound_play(ctx->tick, "telept", (stoa_sound){.at = place.position});
}

static void respawn(stoa_rules_context *ctx, const stoa_body_info *dead, const stoa_actor *kind,
                    const stoa_corpse *corpse) {
    const stoa_spawn_point *born = stoa_read(ctx->tick, dead->entity, stoa_spawn_point);
    stoa_spawn_point home =
        born ? *born : (stoa_spawn_point){dead->place.position, dead->place.sector, dead->yaw};
    stoa_place place = {home.at, home.sector};
    if (!stoa_has_room(ctx, place, dead->radius, corpse->height)) return;
    place.position.z = (float)stoa_floor_at(ctx->space, place.sector, home.at.x, home.at.y);
    show_fog(ctx, dead->place);
    show_fog(ctx, place);
    stoa_entity reborn = stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, kind, place,
                                          home.yaw, (stoa_entity){0});
    stoa_scope_add(stoa_scope_of(ctx->tick), reborn, stoa_type_of(stoa_spawn_point), &home);
    stoa_write_singleton(ctx->tick, stoa_totals)->kills++;
    stoa_destroy(ctx->tick, dead->entity);
}

static void check(stoa_rules_context *ctx, stoa_entity entity, const stoa_corpse *corpse) {
    const stoa_actor *kind = stoa_actor_of(stoa_scope_of(ctx->tick), ctx->actors, entity);
    const stoa_actor_state *state = stoa_read(ctx->tick, entity, stoa_actor_state);
    stoa_body_info dead = stoa_body_info_of(ctx, entity);
    if (!kind || !kind->monster || kind->hangs || !state || state->ticks_left || dead.alive ||
        !dead.entity.bits)
        return;
    if (ctx->rules->gibs && is_crushed(ctx, &dead)) {
        stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors, ctx->rules->gibs, dead.place, 0);
        stoa_destroy(ctx->tick, entity);
    } else if (ctx->rules->skill == STOA_HARDEST_SKILL && kind->counts &&
               corpse->ticks >= TICKS_BEFORE_RETURN &&
               stoa_random_chance(ctx->random, RETURN_CHANCE))
        respawn(ctx, &dead, kind, corpse);
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    for (stoa_query query = stoa_each(tick, stoa_corpse); stoa_next_span(&query);) {
        stoa_corpse *corpse = stoa_span_write(&query, stoa_corpse);
        for (size_t i = 0; i < query.count; i++)
            if (++corpse[i].ticks % TICKS_BETWEEN_CHECKS == 0)
                check(&ctx, query.ids[i], &corpse[i]);
    }
}

stoa_system_desc stoa_corpse_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "corpses",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_actor_state, stoa_spawn_point)},
        .writes = {STOA_TYPES(stoa_corpse, stoa_totals)},
        .sends = {STOA_TYPES(stoa_sound)},
        .adds = {STOA_TYPES(stoa_spawn_point)}};
}
