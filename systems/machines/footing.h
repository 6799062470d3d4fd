// Which of the storeys among slabs a body is in, as far as machines care.
#pragma once

#include "specials.h"

// Map units over a person's feet. The side of a slab that this is on decides their storey.
#define WAIST 32

// The sector whose floor a body stands on, which for a slab is its control sector. STOA_NONE in the
// air, or on a ledge beside its own sector.
uint32_t stoa__ground_of(stoa_space space, const stoa_position *position);

// The control sector of the water or the mist that its feet are in, or STOA_NONE.
uint32_t stoa__liquid_of(stoa_space space, const stoa_position *position);

// Whether no slab parts something whose feet are at a place from a trigger's shape, and it is
// level with a switch that asks for that.
bool stoa__is_in_storey_of(const stoa_specials *specials, stoa_space space,
                           const stoa_trigger *trigger, stoa_when when, stoa_place feet);
