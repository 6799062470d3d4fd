// What the readers of maps and the systems that run triggers agree on.
#pragma once

#include <stoa/trigger.h>

static inline bool stoa_is_scroller(stoa_trigger_action_kind kind) {
    return kind >= STOA_DO_SCROLL_WALL && kind <= STOA_DO_CARRY;
}

// The same action, with every default spelt out.
stoa_trigger_action stoa_trigger_action_in_full(stoa_trigger_action action);
