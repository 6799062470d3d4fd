// The player of `--input random`.
#pragma once

#include <stoa/components/input.h>

// Restless walking, turning and jumping that depends on the seed and the tick alone.
stoa_input stoa_random_input(uint64_t seed, uint64_t tick);
