// The names that SNDINFO gives to sounds, such as "switches/lever". Nothing else of it is read, so
// it still counts as unread.
#pragma once

#include "packs/pack.h"

// {0} is empty.
typedef struct sound_names {
    name_table numbers;
    STOA_ARRAY(struct sound_name) all;
} sound_names;

// The names live in the arena. False only for want of memory.
bool stoa__read_sound_names(const stoa_packs *packs, stoa_arena *arena, sound_names *names);
void stoa__sound_names_release(sound_names *names);

// The lump or file that a name stands for, or NULL. Of a random set, it is the first.
const char *stoa__sound_named(const sound_names *names, const char *name);
