// How a level and code refer to each other: the names of things and shapes, and signals. Both match
// in any letter case.
#pragma once

#include <stoa/components/level_events.h>
#include <stoa/components/thing_name.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Visits the entities of a name. A system reads stoa_thing_name.
//
//     for (stoa_query each = stoa_each(tick, stoa_thing_name); stoa_next_named(&each, "lamps");)
bool stoa_next_named(stoa_query *query, const char *name);

// The first of them, or none. `scope` is a tick or a world.
#define stoa_find_named(scope, name) stoa_scope_find_named(stoa_scope_of(scope), name)
stoa_entity stoa_scope_find_named(const stoa_scope *scope, const char *name);

// An argument of an action, for STOA_STRUCT_FIELD. In a trigger, the level must have this name.
typedef struct stoa_name_arg {
    stoa_string text;
} stoa_name_arg;
STOA_STRUCT(stoa_name_arg, STOA_FIELDS(STOA_FIELD(stoa_name_arg, text)));

// The system writes stoa_level_signal. `by` may be none.
void stoa_send_signal(stoa_tick *tick, const char *name, stoa_entity by);

// The first signal of a name that has reached the system, or NULL. It reads stoa_level_signal.
const stoa_level_signal *stoa_find_signal(const stoa_tick *tick, const char *name);

STOA_END_DECLS
