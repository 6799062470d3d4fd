// A pulse depends on the tick and the entity alone, so it has no state and changes no outcome.
#include "builder.h"

#include <stoa/components/light.h>
#include <stoa/random.h>
#include <stoa/trig.h>

#include <math.h>

// From 0 to 1, and new in each period.
static float chance_in(stoa_entity entity, double period) {
    uint64_t number = (uint64_t)(int64_t)fmin(fmax(period, -0x1p62), 0x1p62);
    stoa_random random = stoa_random_stream(entity.bits, "pulse", number);
    return stoa_random_between(&random, 0, 1);
}

static float wave_at(const stoa_pulse *pulse, stoa_entity entity, const stoa_world *world) {
    // A period of about a whole number of ticks must not slip by one for rounding.
    const double slack = 1e-3;
    double ticks = fmax((double)pulse->period * stoa_world_tick_rate(world), 1);
    double periods = ((double)stoa_world_tick(world) + slack) / ticks + pulse->phase;
    if (!isfinite(periods)) return 0;
    double whole = floor(periods), part = periods - whole;
    switch (pulse->wave) {
    case STOA_WAVE_FLICKER: return chance_in(entity, whole) < pulse->share ? 1 : 0;
    case STOA_WAVE_RANDOM:
        return stoa_lerp(chance_in(entity, whole), chance_in(entity, whole + 1), (float)part);
    case STOA_WAVE_STROBE: return part >= 1 - pulse->share ? 1 : 0;
    default: return (float)(1 - stoa_cos(360 * part)) / 2;
    }
}

void stoa__pulse_light(const scene_builder *build, stoa_entity entity, stoa_scene_light *light) {
    const stoa_snapshot_pair *snapshots = build->snapshots;
    const stoa_pulse *pulse = stoa_read(snapshots->current, entity, stoa_pulse);
    if (!pulse) return;
    float wave = pulse->wave == STOA_WAVE_SECTOR
                     ? build->scene->space.sectors[light->sector].light
                     : stoa_lerp(wave_at(pulse, entity, snapshots->previous),
                                 wave_at(pulse, entity, snapshots->current), snapshots->blend);
    float left = fmaxf(1 - pulse->dimming * wave, 0);
    light->color = (stoa_rgb){light->color.r * left, light->color.g * left, light->color.b * left};
    light->radius += pulse->growth * wave;
}
