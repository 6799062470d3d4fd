// Simulation systems for things that move or change by themselves. Each level is borrowed.
#pragma once

#include <stoa/components/parent.h>
#include <stoa/level.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// "spin" applies angular velocity.
stoa_system_desc stoa_spin_system(void);

// "children" carries each child to its place on its parent. Add it after all that moves parents.
// A child's offset passes openings and portals, and stops short at a solid wall.
stoa_system_desc stoa_children_system(const stoa_level *level);

// What that system does, for a world whose children have just been spawned.
#define stoa_place_children(scope, level) stoa_scope_place_children(stoa_scope_of(scope), level)
void stoa_scope_place_children(stoa_scope *scope, const stoa_level *level);

// "emitters" notes where each stoa_emitter goes, and when it starts and ends. Add it after all that
// moves them. Without it, particles move with their entity, and vanish with it.
stoa_system_desc stoa_emitter_system(const stoa_level *level);

STOA_END_DECLS
