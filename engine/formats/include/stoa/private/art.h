// What Stoa's own libraries need of art.
#pragma once

#include <stoa/art.h>

// Plain stand-ins for what is missing. Never NULL.
const stoa_texture *stoa_art_placeholder(const stoa_art *art);
const stoa_sprite_pose *stoa_art_placeholder_pose(const stoa_art *art);

// What had to be made up for in a pose that stoa_art_pose found, or NULL.
const char *stoa_art_pose_damage(const stoa_sprite_pose *pose);

// The name of a decoration's picture, with its palette swap. NULL if there is no memory.
const char *stoa_decoration_name(const stoa_thing *thing, stoa_arena *arena);

// Texels that it has decoded so far, which bound what it keeps.
uint64_t stoa_art_decoded_texels(const stoa_art *art);
