// For people who make maps: finding faults, and drawing the plan.
#pragma once

#include <stoa/art.h>
#include <stoa/frame.h>
#include <stoa/linkage.h>
#include <stoa/map.h>

STOA_BEGIN_DECLS

// Adds a warning, with its number and position, for each unclosed or unused sector, pair of
// crossing lines, line of no length, wall that lacks a texture and thing outside the level.
// stoa_art_for_map warns of the textures that no pack holds.
bool stoa_map_check(stoa_map *map, stoa_error *err);

// Draws the plan of the map over the whole frame, north up, with those faults marked.
bool stoa_map_plot(const stoa_map *map, stoa_frame *frame, stoa_error *err);

STOA_END_DECLS
