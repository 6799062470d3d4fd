// A flare is thrown in an arc, lights the place where it falls, and sets fire to what comes near.
#include "effects/effects.h"

#include <stoa/trig.h>

#include <math.h>

#define THROWN_SPEED 620.0f // Map units a second.
#define LOB 14.0f           // Degrees above the line of sight.
#define SCORCH_RANGE 40.0f  // Map units.

static void throw_flare(const stoa_rules_context *ctx, const stoa_body_info *thrower,
                        flares *pouch) {
    const stoa_orientation *facing = stoa_read(ctx->tick, thrower->entity, stoa_orientation);
    const stoa_velocity *own = stoa_read(ctx->tick, thrower->entity, stoa_velocity);
    double pitch = fmin(fmax(facing ? facing->pitch : 0, -60), 60) + LOB;
    stoa_vec3 speed = stoa_direction_vector(thrower->yaw, 0, THROWN_SPEED * (float)stoa_cos(pitch));
    speed.x += own ? own->linear.x / 2 : 0;
    speed.y += own ? own->linear.y / 2 : 0;
    speed.z = THROWN_SPEED * (float)stoa_sin(pitch);
    stoa_entity flare =
        show_effect(ctx, "flare", stoa_place_raised(thrower->place, thrower->height / 2));
    stoa_add(ctx->tick, flare, stoa_velocity, speed);
    stoa_add(ctx->tick, flare, lit_flare, thrower->entity, pouch->blast);
    pouch->spent++;
}

static void tend_pouches(const stoa_rules_context *ctx) {
    size_t slots;
    const stoa_input *inputs = stoa_read_all(ctx->tick, stoa_input, &slots);
    for (stoa_query query = stoa_each(ctx->tick, flares, stoa_player); stoa_next_span(&query);) {
        flares *pouches = stoa_span_write(&query, flares);
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++) {
            float regained = pouches[i].rate * stoa_tick_seconds(ctx->tick) / 60;
            pouches[i].spent = fmaxf(pouches[i].spent - regained, 0);
            stoa_body_info thrower = stoa_body_info_of(ctx, query.ids[i]);
            if (players[i].slot < slots && inputs[players[i].slot].use_item && thrower.alive &&
                flares_left(&pouches[i]))
                throw_flare(ctx, &thrower, &pouches[i]);
        }
    }
}

static void burn(const stoa_rules_context *ctx, stoa_entity entity, lit_flare *lit) {
    stoa_body_info flare = stoa_body_info_of(ctx, entity);
    const stoa_body *body = stoa_read(ctx->tick, entity, stoa_body);
    if (!flare.entity.bits || !body) return;
    bool touches = false;
    for (monster_search near = monsters_about(ctx, &flare, SCORCH_RANGE); next_monster(&near);) {
        ignite(ctx, &near.found, lit->thrower);
        touches = true;
    }
    if (lit->blast <= 0 || !(body->on_ground || touches)) return;
    flare.height += 32; // To see over steps.
    burst(ctx, &flare, lit->thrower, lit->blast);
    lit->blast = 0;
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    tend_pouches(&ctx);
    for (stoa_query query = stoa_each(tick, lit_flare); stoa_next_span(&query);) {
        lit_flare *lit = stoa_span_write(&query, lit_flare);
        for (size_t i = 0; i < query.count; i++) burn(&ctx, query.ids[i], &lit[i]);
    }
}

stoa_system_desc flare_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "flares",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_hunter, stoa_player, stoa_velocity)},
        .writes = {STOA_TYPES(flares, lit_flare, status_effects)},
        .sends = {STOA_TYPES(stoa_damage)}};
}
