// A watch tells which system last changed a field, under any layout. It looks after each system
// that may write the field's type, and after each system's commands. Call these between ticks.
#pragma once

#include <stoa/linkage.h>
#include <stoa/value.h>
#include <stoa/world.h>

STOA_BEGIN_DECLS

typedef struct stoa_watch stoa_watch;

typedef struct stoa_watch_desc {
    stoa_entity entity;    // None for a singleton.
    const stoa_type *type; // A component or a singleton.
    const char *path;      // As for stoa_value_find; NULL means the whole.
    // Called as each tick that changed it ends, while the world still holds that tick's input. It
    // may read the world. May be NULL.
    void (*changed)(const stoa_world *world, void *context);
    void *context;
} stoa_watch_desc;

// The world must outlive it. The entity, its component and the part may come and go. On failure,
// fills err and returns NULL.
stoa_watch *stoa_watch_create(stoa_world *world, const stoa_watch_desc *desc, stoa_error *err);
void stoa_watch_destroy(stoa_watch *watch);

typedef enum stoa_watch_cause {
    STOA_CAUSE_NONE,
    STOA_CAUSE_WRITE,   // The system wrote the field.
    STOA_CAUSE_COMMAND, // The system added, removed or destroyed, and that was merged.
    STOA_CAUSE_ORPHAN,  // The entity was destroyed, as its parent was not alive.
    STOA_CAUSE_EDITOR,  // See stoa_world_editor.
    STOA_CAUSE_OUTSIDE, // Before the tick began.
} stoa_watch_cause;

typedef struct stoa_field_change {
    stoa_watch_cause cause;
    // The first at which the world has the new value. With no cause, the value has been the same
    // since this one.
    uint64_t tick;
    const char *system;       // NULL but for a write or a command.
    stoa_value before, after; // {0} where there is none. They last until the next tick or seek.
} stoa_field_change;

// The last change that it knows of, up to the world's tick; see stoa_history_find_change.
stoa_field_change stoa_watch_change(const stoa_watch *watch);

STOA_END_DECLS
