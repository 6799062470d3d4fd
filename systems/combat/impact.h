#pragma once

#include <stoa/components/attack.h>
#include <stoa/sight.h>

// Where and how a shot ended. The caller adds who fired it and what it does.
stoa_impact stoa__impact(stoa_space space, const stoa_shot_desc *shot, const stoa_hit *hit,
                         stoa_entity victim);
