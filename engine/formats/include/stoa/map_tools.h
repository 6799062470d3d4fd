// For people who make maps: finding faults, drawing the plan, and writing a map for an editor.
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

// Writes the map to a WAD as UDMF, with all of its art but that of pack `base`, which may be
// STOA_NONE. The file appears whole or not at all.
bool stoa_map_export(const stoa_map *map, stoa_art *art, uint32_t base, const char *path,
                     stoa_error *err);

// Adds to a list all that such an export leaves out: the map's `unsupported` and `skipped`, and
// what a WAD cannot hold. The files of sprites, models and music are for the game to list.
bool stoa_map_export_omissions(stoa_map *map, stoa_art *art, uint32_t base, stoa_map_notes *list,
                               stoa_error *err);

STOA_END_DECLS
