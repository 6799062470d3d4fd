// The shadows of sprites and models. Each is one convex shape: an octagon around the thing, as the
// light sees it. They change with every frame, and so are kept apart from a light's beams.
#pragma once

#include "lighting.h"

// Gives the glows of the relevant lights their `thing_shadows`. Returns false if there is no
// memory.
bool stoa__cast_thing_shadows(lighting *lights);
