// Filling a world from a level. Call these between ticks. Like the calls of stoa/entities.h, those
// that take no `err` leave a fault in the world, which stoa_world_check reports.
#pragma once

#include <stoa/entities.h>
#include <stoa/linkage.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// Gives each sector its stoa_sector_state, which a world needs before it is drawn.
void stoa_spawn_sectors(stoa_world *world, const stoa_level *level);

// An entity with a stoa_position and a stoa_orientation of `yaw` degrees.
stoa_entity stoa_spawn_at(stoa_world *world, stoa_place place, float yaw);

// Lays a mapping of component names, such as a stoa_thing's `components`, over an entity that has a
// position. One that it lacks starts from its defaults. The key `children` lists more mappings, for
// entities that it carries. A field that is an entity takes the name of one (see stoa/names.h).
// NULL adds nothing. A failure names the line, and keeps what came
// before.
bool stoa_add_components(stoa_world *world, stoa_entity entity, const stoa_yaml_node *mapping,
                         stoa_error *err);

// The component that a value of such a mapping is for. If it is not registered, or is one that only
// the level may set, fills err and returns NULL.
const stoa_type *stoa_component_of_entry(const stoa_world *world, const stoa_yaml_node *entry,
                                         stoa_error *err);

STOA_END_DECLS
