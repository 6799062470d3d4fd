#include <stoa/components/light_effect.h>
#include <stoa/components/position.h>
#include <stoa/components/sector.h>
#include <stoa/motion.h>

static void shine(stoa_light_effect *effect, float *light, float seconds, stoa_random *random) {
    if (effect->seconds_left < seconds / 2) { // A phase lasts the nearest whole number of ticks.
        effect->is_dim = !effect->is_dim;
        effect->seconds_left = (effect->is_dim ? effect->dim_seconds : effect->bright_seconds) *
                               (1 - stoa_random_between(random, 0, effect->jitter));
    }
    float goal = effect->is_dim ? effect->dim : effect->bright;
    bool on_the_way = effect->fades && effect->seconds_left > seconds;
    *light = on_the_way ? *light + (goal - *light) * seconds / effect->seconds_left : goal;
    effect->seconds_left -= seconds;
}

static void run_light_effects(stoa_tick *tick) {
    size_t sector_count;
    stoa_sector_state *sectors = stoa_write_all(tick, stoa_sector_state, &sector_count);
    for (stoa_query query = stoa_each(tick, stoa_light_effect, stoa_position);
         stoa_next_span(&query);) {
        stoa_light_effect *effects = stoa_span_write(&query, stoa_light_effect);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++)
            if (positions[i].sector < sector_count)
                shine(&effects[i], &sectors[positions[i].sector].light, stoa_tick_seconds(tick),
                      stoa_tick_random(tick));
    }
}

stoa_system_desc stoa_light_effect_system(void) {
    return (stoa_system_desc){.name = "light_effects",
                              .run = run_light_effects,
                              .reads = {STOA_TYPES(stoa_position)},
                              .writes = {STOA_TYPES(stoa_light_effect, stoa_sector_state)}};
}
