// Power-ups run out, and the tints of wounds and pickups fade.
#include <stoa/pickups.h>

#define INVISIBLE_TRANSLUCENCY 0.75f

enum {
    LONGEST_GLOW = 100, // Ticks.
    REWARD_GLOW = 6,
    RAGE_GLOW = 20 * 35,
};

static void run_down(stoa_tick *tick, stoa_entity entity, stoa_powers *powers) {
    stoa_sprite *sprite = stoa_write(tick, entity, stoa_sprite);
    uint32_t unseen = powers->ticks_left[STOA_POWER_INVISIBILITY];
    if (sprite && unseen) sprite->translucency = unseen > 1 ? INVISIBLE_TRANSLUCENCY : 0;
    for (uint32_t *left = powers->ticks_left; left < powers->ticks_left + STOA_POWER_KINDS; left++)
        *left -= *left && *left != STOA_FOR_EVER;
}

static void brighten(uint32_t *glow, int32_t ticks) {
    *glow = (int64_t)*glow + ticks < LONGEST_GLOW ? *glow + (uint32_t)ticks : LONGEST_GLOW;
}

static bool gives_strength(stoa_tick *tick, stoa_entity taken) {
    const stoa_rules *rules = stoa_tick_context(tick);
    const stoa_actor *kind = stoa_actor_of(tick, rules->actors, taken);
    return kind && kind->gives && kind->gives->power_ticks[STOA_POWER_STRENGTH];
}

static void tint(stoa_tick *tick) {
    size_t count;
    stoa_screen_flash *glows = stoa_write_all(tick, stoa_screen_flash, &count);
    for (size_t i = 0; i < count; i++) {
        glows[i].hurt -= glows[i].hurt > 0;
        glows[i].reward -= glows[i].reward > 0;
        glows[i].rage -= glows[i].rage > 0;
    }
    const stoa_wound *wounds = stoa_events(tick, stoa_wound, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_screen_flash *glow = stoa_write(tick, wounds[i].to, stoa_screen_flash);
        if (glow) brighten(&glow->hurt, wounds[i].points);
    }
    const stoa_pickup *pickups = stoa_events(tick, stoa_pickup, &count);
    for (size_t i = 0; i < count; i++) {
        stoa_screen_flash *glow = stoa_write(tick, pickups[i].taker, stoa_screen_flash);
        if (glow) brighten(&glow->reward, REWARD_GLOW);
        if (glow && gives_strength(tick, pickups[i].item)) glow->rage = RAGE_GLOW;
    }
}

static void run(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, stoa_powers); stoa_next_span(&query);) {
        stoa_powers *powers = stoa_span_write(&query, stoa_powers);
        for (size_t i = 0; i < query.count; i++) run_down(tick, query.ids[i], &powers[i]);
    }
    tint(tick);
}

stoa_system_desc stoa_power_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "powers",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_TYPES(stoa_wound, stoa_pickup, stoa_actor_kind)},
                              .writes = {STOA_TYPES(stoa_powers, stoa_sprite, stoa_screen_flash)}};
}
