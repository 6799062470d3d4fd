#pragma once

#include <stoa/component.h>
#include <stoa/level.h>

// Each sector has one entity with this component. They are added in order of sector and never
// removed, so that stoa_read_all gives the `sectors` of a stoa_space.
STOA_COMPONENT(stoa_sector_state, .keeps_order = true, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_sector_state, floor, .unit = "map units"),
                           STOA_FIELD(stoa_sector_state, ceiling, .unit = "map units"),
                           STOA_FIELD(stoa_sector_state, light, .step = 0x1p-10f),
                           STOA_FIELD(stoa_sector_state, shift, .unit = "map units"),
                           STOA_FIELD(stoa_sector_state, turn, .unit = "degrees"),
                           STOA_FIELD(stoa_sector_state, gravity)));
