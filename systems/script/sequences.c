// Timed sequences. The place that each has reached is a component, so saves keep it.
#include "script_state.h"
#include "values/values.h"

#include <stoa/names.h>
#include <stoa/text.h>

typedef struct step_call {
    stoa_entity by;
    bool has_run, is_true, is_false;
} step_call;

static int push_starter(lua_State *lua, void *context) {
    stoa__push_entity(lua, ((const step_call *)context)->by);
    return 1;
}

static void take_result(lua_State *lua, void *context) {
    step_call *call = context;
    call->has_run = true;
    call->is_true = lua_toboolean(lua, -1);
    call->is_false = lua_isboolean(lua, -1) && !call->is_true;
}

static const handler *find_step(const declarations *declared, const stoa_script_sequence *running) {
    const handler *first = stoa__find_handler(declared, HANDLER_STEP, running->name);
    if (!first || running->step >= declared->handlers.count - first->index) return NULL;
    const handler *step = declared->handlers.items[first->index + running->step];
    return step->kind == HANDLER_STEP && step->entry.name == first->entry.name ? step : NULL;
}

// False once it is over. After an error it stays where it is, for the mended script to go on.
static bool advance(stoa_scripts *scripts, stoa_tick *tick, stoa_script_sequence *running) {
    for (const handler *step; (step = find_step(&acting_scripts(scripts)->declared, running));) {
        step_call call = {.by = running->by};
        step_kind kind = step->step.kind;
        if (kind == STEP_CALL || kind == STEP_WAIT_UNTIL)
            stoa__call_script(&(script_call){.scripts = scripts,
                                             .declared = step,
                                             .tick = tick,
                                             .push = push_starter,
                                             .take = take_result,
                                             .context = &call});
        if (kind == STEP_CALL && call.is_false) return false;
        bool is_done = kind == STEP_CALL         ? call.has_run
                       : kind == STEP_WAIT_UNTIL ? call.is_true
                       : kind == STEP_WAIT_TICKS
                           ? running->waited >= step->step.ticks
                           : stoa_find_signal(tick, step->step.signal) != NULL;
        running->waited = is_done ? 0 : running->waited + 1;
        if (!is_done) return true;
        running->step++;
    }
    return false;
}

void stoa__advance_sequences(stoa_scripts *scripts, stoa_tick *tick) {
    for (stoa_query each = stoa_each(tick, stoa_script_sequence); stoa_next(&each);)
        if (!advance(scripts, tick, stoa_row_write(&each, stoa_script_sequence)))
            stoa_destroy(tick, each.entity);
}
