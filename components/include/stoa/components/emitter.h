// Particles. They are only seen: no outcome and no hash depends on them.
#pragma once

#include <stoa/component.h>
#include <stoa/linkage.h>
#include <stoa/particles.h>

STOA_BEGIN_DECLS

// Ready-made emitters, which YAML calls sparks, smoke and embers.
extern const stoa_emitter stoa_sparks, stoa_smoke, stoa_embers;
extern const stoa_preset stoa_emitter_presets[];

STOA_END_DECLS

STOA_COMPONENT(stoa_emitter, .replicate = true, .cosmetic = true, .presets = stoa_emitter_presets,
               .defaults = &(const stoa_emitter){.life = 1,
                                                 .spread = 30,
                                                 .speed = 40,
                                                 .size = 2,
                                                 .end_size = 2,
                                                 .color = {1, 1, 1},
                                                 .end_color = {1, 1, 1},
                                                 .fade_out = 0.5f},
               STOA_FIELDS(STOA_FIELD(stoa_emitter, rate, .range = {0, 1e6}, .unit = "a second"),
                           STOA_FIELD(stoa_emitter, burst, .range = {0, STOA_MAX_PARTICLES}),
                           STOA_FIELD(stoa_emitter, interval, .range = {0, 1e6}, .unit = "seconds"),
                           STOA_FIELD(stoa_emitter, duration, .range = {0, 1e6}, .unit = "seconds"),
                           STOA_FIELD(stoa_emitter, life, .range = {0, STOA_MAX_PARTICLE_LIFE},
                                      .unit = "seconds"),
                           STOA_FIELD(stoa_emitter, offset, .unit = "map units"),
                           STOA_FIELD(stoa_emitter, area, .unit = "map units"),
                           STOA_FIELD(stoa_emitter, direction),
                           STOA_FIELD(stoa_emitter, spread, .range = {0, 180}, .unit = "degrees"),
                           STOA_FIELD(stoa_emitter, speed, .unit = "map units a second"),
                           STOA_FIELD(stoa_emitter, gravity, .unit = "map units a second squared"),
                           STOA_FIELD(stoa_emitter, drag, .range = {0, 1000}),
                           STOA_FIELD(stoa_emitter, wind, .unit = "map units a second"),
                           STOA_FIELD(stoa_emitter, turbulence, .unit = "map units"),
                           STOA_FIELD(stoa_emitter, variation, .range = {0, 1}),
                           STOA_FIELD(stoa_emitter, size, .range = {0, 4096}, .unit = "map units"),
                           STOA_FIELD(stoa_emitter, end_size, .range = {0, 4096},
                                      .unit = "map units"),
                           STOA_FIELD(stoa_emitter, color), STOA_FIELD(stoa_emitter, end_color),
                           STOA_FIELD(stoa_emitter, translucency, .range = {0, 1}),
                           STOA_FIELD(stoa_emitter, fade_in, .range = {0, 1}),
                           STOA_FIELD(stoa_emitter, fade_out, .range = {0, 1}),
                           STOA_FIELD(stoa_emitter, streak, .range = {0, 1}, .unit = "seconds"),
                           STOA_FIELD(stoa_emitter, additive), STOA_FIELD(stoa_emitter, glows)));
