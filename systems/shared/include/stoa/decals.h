// Sticking pictures to surfaces.
//
//     stoa_decal poster = {.sprite = {.pose = pose, .centered = true}};
//     if (stoa_stick_decal(space, eye, ahead, &poster))
//         stoa_scope_add(scope, stoa_spawn(scope), stoa_type_of(stoa_decal), &poster);
#pragma once

#include <stoa/components/decal.h>
#include <stoa/linkage.h>
#include <stoa/space.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Places a decal on the first surface along a line, and aligns its sprite to that. Its `yaw` is
// kept for a floor or a ceiling. Returns false if the line meets none that could show it: the sky,
// a mirror, a solid sprite, or nothing.
bool stoa_stick_decal(stoa_space space, stoa_place from, stoa_vec3 way, stoa_decal *decal);

// "marks": makes a decal of each stoa_mark, and keeps the latest STOA_MAX_MARKS. Borrows the level.
stoa_system_desc stoa_mark_system(const stoa_level *level);

STOA_END_DECLS
