// What a line of Boom's gives to the look of other lines and sectors.
#pragma once

#include "doom/doom_map.h"

void stoa__doom_transfer_light(doom_map *doom, uint32_t line, bool to_ceiling);

// Of the line itself or, if it has a tag, of the lines that share it.
void stoa__doom_make_translucent(doom_map *doom, uint32_t line, float translucency);

// What Boom's translucent line lets through, by TRANMAP or the table that its side names.
float stoa__doom_boom_translucency(doom_map *doom, uint32_t line);

// Notes the colour maps that the side of a deep water line names in place of textures.
void stoa__doom_take_color_maps(doom_map *doom, uint32_t line);

// Gives the map its light transfers and colour maps.
bool stoa__doom_finish_transfers(doom_map *doom);
