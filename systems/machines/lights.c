// "light_effects" makes sectors blink, strobe, flicker and glow, at Doom's pace. The actions that
// change lights are here too.
#include "actions/actions.h"

#define LEVELS(count) ((float)(count) / 255)

typedef struct light_clock {
    float rate; // Ticks a second.
    stoa_random *random;
} light_clock;

static uint32_t tics(light_clock clock, uint32_t count) {
    return ticks_in(TICS(count), clock.rate);
}

static uint32_t tics_up_to_eight(light_clock clock) {
    return tics(clock, stoa_random_below(clock.random, 8) + 1);
}

static uint32_t phase_length(const stoa_light_effect *effect, light_clock clock) {
    switch (effect->pattern) {
    case STOA_LIGHT_BLINK:
        if (effect->dimming) return tics_up_to_eight(clock);
        return tics(clock, stoa_random_below(clock.random, 2) ? 65 : 1);
    case STOA_LIGHT_STROBE:
    case STOA_LIGHT_SYNCED_STROBE: return tics(clock, effect->dimming ? 15 : 5);
    case STOA_LIGHT_FLICKER: return tics(clock, 4);
    default: return tics(clock, effect->dimming ? 35 : 5);
    }
}

// It turns round a step short of each end.
static void glow(stoa_light_effect *effect, float *light, float rate) {
    const float rounding = LEVELS(0.25);
    float step = LEVELS(8) / (TICS(1) * rate), next = *light + (effect->dimming ? -step : step);
    if (effect->dimming ? next > effect->dim + rounding : next < effect->bright - rounding)
        *light = next;
    else
        effect->dimming = !effect->dimming;
}

static float flicker(const stoa_light_effect *effect, float light, stoa_random *random) {
    float drop = LEVELS(16 * stoa_random_below(random, 4)), least = effect->dim + LEVELS(16);
    return light - drop < least - LEVELS(0.25) ? least : effect->bright - drop;
}

static void shine(stoa_light_effect *effect, float *light, light_clock clock) {
    if (effect->pattern == STOA_LIGHT_GLOW) {
        glow(effect, light, clock.rate);
    } else if (effect->ticks_left-- <= 1) {
        effect->dimming = !effect->dimming;
        effect->ticks_left = phase_length(effect, clock);
        *light = effect->pattern == STOA_LIGHT_FLICKER ? flicker(effect, *light, clock.random)
                 : effect->dimming                     ? effect->dim
                                                       : effect->bright;
    }
}

static stoa_light_effect begin_effect(stoa_space space, uint32_t sector, stoa_light_pattern pattern,
                                      light_clock clock) {
    stoa_light_effect effect = {sector, pattern,
                                stoa__light_around(space, sector, STOA_GOAL_DIMMEST),
                                space.sectors[sector].light, .dimming = pattern == STOA_LIGHT_GLOW};
    bool synced = pattern == STOA_LIGHT_SYNCED_STROBE || pattern == STOA_LIGHT_SYNCED_SLOW_STROBE;
    if (!synced && pattern != STOA_LIGHT_STROBE && pattern != STOA_LIGHT_SLOW_STROBE) {
        effect.ticks_left = phase_length(&effect, clock);
        return effect;
    }
    if (effect.dim == effect.bright) effect.dim = 0;
    effect.ticks_left = synced ? 1 : tics_up_to_eight(clock);
    return effect;
}

void stoa__spawn_light_effects(const stoa_specials *specials, stoa_world *world) {
    const stoa_map *map = specials->map;
    for (uint32_t index = 0; index < map->special_count; index++) {
        const stoa_sector_special *at = &map->specials[index];
        uint32_t sector = first_piece(map->level, at->sector);
        stoa_sector_status *status = &stoa_write_all(world, stoa_sector_status, NULL)[sector];
        if (!at->light || status->has_light_effect) continue;
        status->has_light_effect = true;
        stoa_random random = stoa_random_stream(0, "light_effects", sector);
        light_clock clock = {(float)stoa_world_tick_rate(world), &random};
        stoa_light_effect effect =
            begin_effect(stoa_level_at_rest(map->level), sector, at->light, clock);
        if (at->light_change != 0) {
            float own = effect.bright, other = fminf(fmaxf(own + at->light_change, 0), 1);
            effect.dim = fminf(own, other);
            effect.bright = fmaxf(own, other);
        }
        stoa_scope_add(stoa_scope_of(world), stoa_spawn(world), stoa_type_of(stoa_light_effect),
                       &effect);
    }
}

bool stoa__start_strobe(const order *order, uint32_t sector) {
    stoa_tick *tick = order->tick;
    stoa_sector_status *status = &stoa_write_all(tick, stoa_sector_status, NULL)[sector];
    if (status->has_light_effect) return false;
    status->has_light_effect = true;
    stoa_light_effect effect = begin_effect(order_space(order), sector, STOA_LIGHT_SLOW_STROBE,
                                            (light_clock){tick_rate(tick), stoa_tick_random(tick)});
    stoa_scope_add(stoa_scope_of(tick), stoa_spawn(tick), stoa_type_of(stoa_light_effect), &effect);
    return true;
}

bool stoa__set_light(const order *order, uint32_t sector) {
    stoa_goal goal = order->action.goal;
    stoa_sector_state *states = stoa_write_all(order->tick, stoa_sector_state, NULL);
    float *light = &states[sector].light;
    float base = goal == STOA_GOAL_DIMMEST || goal == STOA_GOAL_BRIGHTEST
                     ? stoa__light_around(order_space(order), sector, goal)
                 : goal == STOA_GOAL_HERE ? *light
                                          : 0;
    float wanted = fminf(fmaxf(base + order->action.offset, 0), 1);
    bool goes_back = order->action.cycle == STOA_CYCLE_TOGGLE && *light == wanted;
    *light = goes_back ? stoa_level_sectors(order->specials->level)[sector].light : wanted;
    stoa__share_state(order->specials->level, states, sector);
    return true;
}

static void drive_lights(const stoa_specials *specials, stoa_sector_state *now) {
    const stoa_sector_state *rest = stoa_level_at_rest(specials->level).sectors;
    for (const pair *at = specials->driven_lights.first; at < specials->driven_lights.end; at++) {
        uint32_t door = at->key;
        float opened =
            (now[door].ceiling - now[door].floor) - (rest[door].ceiling - rest[door].floor);
        float change = opened * specials->map->triggers[at->value].action.offset;
        pair_run lit = stoa__targets(specials, at->value);
        for (; lit.first < lit.end; lit.first++)
            now[lit.first->value].light = fminf(fmaxf(rest[lit.first->value].light + change, 0), 1);
    }
}

static void run_light_effects(stoa_tick *tick) {
    if (!stoa__check_world(tick)) return;
    size_t count, sector_count;
    stoa_sector_state *sectors = stoa_write_all(tick, stoa_sector_state, &sector_count);
    stoa_light_effect *effects = stoa_write_all(tick, stoa_light_effect, &count);
    light_clock clock = {tick_rate(tick), stoa_tick_random(tick)};
    for (size_t i = 0; i < count; i++) {
        if (effects[i].sector >= sector_count) continue;
        shine(&effects[i], &sectors[effects[i].sector].light, clock);
        stoa__share_state(specials_of(tick)->level, sectors, effects[i].sector);
    }
    drive_lights(specials_of(tick), sectors);
}

stoa_system_desc stoa_light_effect_system(const stoa_specials *specials) {
    return (stoa_system_desc){.name = "light_effects",
                              .run = run_light_effects,
                              .context = (void *)specials,
                              .reads = {STOA_TYPES(FITS_MAP_READS)},
                              .writes = {STOA_TYPES(stoa_light_effect, stoa_sector_state)}};
}
