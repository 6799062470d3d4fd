// What ZDoom calls Doom's things and its own line specials. Each returns 0 for one that it lacks.
#pragma once

#include <stdint.h>

// These two give a thing's number in Doom's editors.
uint32_t stoa__zdoom_class_number(const char *name);
uint32_t stoa__zdoom_spawned_number(int32_t spawn_id);

int32_t stoa__zdoom_spawn_id(uint32_t number);
int32_t stoa__zdoom_special_number(const char *name);
