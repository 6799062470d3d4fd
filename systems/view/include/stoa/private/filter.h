#pragma once

#include <stoa/space.h>
#include <stoa/view.h>

// The map's colour filter for an eye at a place.
stoa_color_filter stoa_filter_at(const stoa_stage *stage, stoa_space space, stoa_place eye);
