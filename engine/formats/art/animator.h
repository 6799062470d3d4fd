// What the files that animate a map's art share.
#pragma once

#include "art/animations.h"
#include "art/runs.h"

typedef struct animator {
    stoa_art *art;
    stoa_map *map;
    name_table numbers; // Of the textures that the map shows, by name and by flat or wall.
    STOA_ARRAY(stoa_texture_animation) animations; // Of two for a texture, the last counts.
    size_t frames_taken;
    stoa_arena scratch;
    bool out_of_memory;
} animator;

// NULL if it is missing or broken.
const stoa_texture *stoa__load_frame(animator *work, const char *name, bool flat);

// Room in the map's arena. NULL, with a warning, once the map has too many frames.
const stoa_texture **stoa__take_frames(animator *work, uint32_t count);

// Whether a run has a length that can be animated. It warns of one that is too long.
bool stoa__can_animate(animator *work, texture_run run);

// With stand-ins for those that are missing. NULL if there is no room.
const stoa_texture **stoa__load_run(animator *work, texture_run run, bool flat);

// The animations and warps of ANIMDEFS, and its switches.
void stoa__add_defined_animations(animator *work);
void stoa__add_defined_switches(animator *work, const stoa_texture **pressed, stoa_map_art *out);

// The frames that an ANIMDEFS statement lists, less any that are missing, of which it warns.
typedef struct listed_frames {
    const stoa_texture **pictures;
    const animdef_frame **given;
    uint32_t count;
} listed_frames;

listed_frames stoa__load_listed(animator *work, const animdef *from, animdef_frames list);

// Turns the listed frames, taken in the order of `steps`, into an animation with no `texture`. It
// has no frames if there is no room.
stoa_texture_animation stoa__time_frames(animator *work, listed_frames listed,
                                         const uint32_t *steps, uint32_t count);
