#pragma once

#include <stoa/perception.h>

// Muffling walls that a noise can pass.
enum {
    MAX_MUFFLES = 1
};

// Whether there is any gap in a wall, which is as it now stands.
bool stoa__carries_noise(stoa_space space, const stoa_wall *wall);
