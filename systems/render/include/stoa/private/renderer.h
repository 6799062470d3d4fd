// What a frame showed, for the automap.
#pragma once

#include <stoa/renderer.h>

// Sets seen[n] for each wall n that the last frame showed, or showed the foot or top of. Call it
// only after a stoa_render that succeeded, with room for every wall of that scene's level.
void stoa_renderer_mark_walls(const stoa_renderer *renderer, bool *seen);
