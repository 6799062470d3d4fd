// What the readers of maps and the systems that run triggers agree on.
#pragma once

#include <stoa/trigger.h>

enum {
    STOA_WHENS_OF_SECTORS = STOA_WHEN_ENTERED | STOA_WHEN_USED_WITHIN,
    STOA_WHENS_IN_THINGS_SECTOR =
        STOA_WHEN_THING_REACHED | STOA_WHEN_THING_VISITED | STOA_WHEN_THING_FLOOR,
    STOA_WHENS_OF_THINGS = STOA_WHEN_THING_USED | STOA_WHEN_THING_SHOT |
                           STOA_WHENS_IN_THINGS_SECTOR | STOA_WHEN_THING_ENDED,
};

static inline bool stoa_is_driven_light(const stoa_trigger *trigger) {
    return trigger->action.kind == STOA_DO_LIGHT && trigger->action.flags & STOA_DO_DRIVEN &&
           !trigger->when;
}

static inline bool stoa_is_teleport(stoa_trigger_action_kind kind) {
    return kind == STOA_DO_TELEPORT || kind == STOA_DO_LINE_TELEPORT;
}

static inline bool stoa_is_scroller(stoa_trigger_action_kind kind) {
    return kind >= STOA_DO_SCROLL_WALL && kind <= STOA_DO_CARRY;
}

static inline bool stoa_moves_walls(stoa_trigger_action_kind kind) {
    return kind >= STOA_DO_SLIDE && kind <= STOA_DO_STOP_WALLS;
}

// The same action, with every default spelt out.
stoa_trigger_action stoa_trigger_action_in_full(stoa_trigger_action action);

// Reads a trigger with no line, for a caller that sets it off by itself: an `action` on sectors,
// and its settings but `delay`. A `target` that is a name and not a tag is left to the caller. The
// mapping may also have `other_keys`, which is NULL or ends in NULL.
bool stoa_trigger_read_action(const struct stoa_yaml_node *mapping, const char *const *other_keys,
                              stoa_trigger *trigger, stoa_error *err);
