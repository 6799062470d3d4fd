// Fire hurts in pulses, and frost halves a monster's pace.
#include "effects/effects.h"

enum {
    AILMENT_TICKS = 105, // As long as the actors that show them last.
    PULSE_TICKS = 21,
    MONSTER_BURN = 9, // Hit points a pulse.
    PLAYER_BURN = 2,
};

static void cling(const stoa_rules_context *ctx, const char *name, const stoa_body_info *victim) {
    stoa_entity effect = show_effect(ctx, name, victim->place);
    stoa_add(ctx->tick, effect, stoa_parent, .entity = victim->entity, .offset = {8, 0, 4});
}

// Those that were spawned in play have none yet.
static void afflict(const stoa_rules_context *ctx, const stoa_body_info *victim,
                    status_effects *had, status_effects has) {
    if (had)
        *had = has;
    else
        stoa_scope_add(stoa_scope_of(ctx->tick), victim->entity, stoa_type_of(status_effects),
                       &has);
}

void ignite(const stoa_rules_context *ctx, const stoa_body_info *victim, stoa_entity arsonist) {
    status_effects *had = stoa_write(ctx->tick, victim->entity, status_effects);
    if (!victim->alive || (had && had->burning)) return;
    afflict(ctx, victim, had, (status_effects){AILMENT_TICKS, had ? had->chilled : 0, arsonist});
    cling(ctx, "clinging_fire", victim);
}

void chill(const stoa_rules_context *ctx, const stoa_body_info *victim) {
    status_effects *had = stoa_write(ctx->tick, victim->entity, status_effects);
    if (!victim->alive || (had && had->chilled)) return;
    status_effects has = had ? *had : (status_effects){0};
    has.chilled = AILMENT_TICKS;
    afflict(ctx, victim, had, has);
    cling(ctx, "clinging_frost", victim);
}

static void suffer(stoa_tick *tick, stoa_entity entity, status_effects *ills) {
    if (ills->burning && ills->burning-- % PULSE_TICKS == PULSE_TICKS / 2)
        stoa_emit(tick, stoa_damage, .to = entity, .from = ills->arsonist,
                  .points = stoa_read(tick, entity, stoa_player) ? PLAYER_BURN : MONSTER_BURN);
    if (!ills->chilled) return;
    stoa_actor_state *state = stoa_write(tick, entity, stoa_actor_state);
    if (ills->chilled-- % 2 && state && state->ticks_left) state->ticks_left++;
}

static void run(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, status_effects); stoa_next_span(&query);) {
        status_effects *ills = stoa_span_write(&query, status_effects);
        for (size_t i = 0; i < query.count; i++) suffer(tick, query.ids[i], &ills[i]);
    }
}

stoa_system_desc status_effect_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "ailments",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_TYPES(stoa_player)},
                              .writes = {STOA_TYPES(status_effects, stoa_actor_state)},
                              .sends = {STOA_TYPES(stoa_damage)}};
}
