// What Hexen's and ZDoom's ANIMDEFS says, before any map is known.
#pragma once

#include "packs/pack.h"

typedef struct animdef_frame {
    const char *name; // Or NULL, for the texture that is `number` counting from the first.
    uint32_t number;
    float least, most; // Tics.
} animdef_frame;

// Among the library's `animdef_frames`.
typedef struct animdef_frames {
    uint32_t first, count;
    const char *sound; // Of a switch, as SNDINFO names it; or NULL.
} animdef_frames;

typedef enum animdef_kind {
    ANIMDEF_PICTURES,
    ANIMDEF_RANGE, // Its one frame is the last of a run.
    ANIMDEF_SWITCH,
    ANIMDEF_WARP,
} animdef_kind;

typedef struct animdef {
    animdef_kind kind;
    const char *name;
    bool flat, optional, oscillates, shuffles;
    bool ripples; // A warp of the second kind.
    float speed;  // Of a warp.
    animdef_frames on, off;
    const pack_entry *file;
    uint32_t line;
} animdef;
