#pragma once

#include <stoa/component.h>

// A triangle model that stands at the entity's position and faces its way.
typedef struct stoa_model_instance {
    uint32_t file; // Named by its path in the packs, as in "models/automaton.glb".
    float height;  // Map units tall, at rest.
} stoa_model_instance;
STOA_COMPONENT(stoa_model_instance, .name = "model", .replicate = true,
               .defaults = &(const stoa_model_instance){.height = 56},
               STOA_FIELDS(STOA_FIELD(stoa_model_instance, file, .asset = "model"),
                           STOA_FIELD(stoa_model_instance, height, .unit = "map units")));
