// Actions: functions that the YAML of actors, weapons and levels calls by name.
//
//     typedef struct heal_args {
//         int32_t points;
//     } heal_args;
//     STOA_STRUCT(heal_args, STOA_FIELDS(STOA_FIELD(heal_args, points)));
//
//     static const char *heal(const stoa_action_call *call) {
//         stoa_health *health = stoa_write(call->tick, call->self, stoa_health);
//         if (health) health->points += ((const heal_args *)call->args)->points;
//         return NULL;
//     }
#pragma once

#include <stoa/arena.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

#define STOA_MAX_ACTION_ARGS 64
#define STOA_MAX_ACTION_RESULTS 8

typedef enum stoa_action_user {
    STOA_FOR_ACTORS = 1 << 0,
    STOA_FOR_WEAPONS = 1 << 1,
    STOA_FOR_TRIGGERS = 1 << 2,
} stoa_action_user;

typedef struct stoa_action_call {
    stoa_tick *tick;  // Of an exclusive system, so the action declares nothing.
    const void *args; // A value of its `args` type.
    void *context;    // From its definition.
    // The actor whose state it is, the player whose weapon it is, or whoever set the trigger off,
    // which may be none.
    stoa_entity self;
    stoa_action_user user;
    struct stoa_rules_context *ctx; // See stoa/rules.h. NULL for a trigger.
} stoa_action_call;

typedef struct stoa_bind_desc stoa_bind_desc;

typedef struct stoa_action_def {
    const char *name;
    // Runs at once, within a tick. Returns a result, or NULL for none. A row of a state table then
    // goes to the state that its `branch` gives for the result, or else to the one of that name, if
    // there is one.
    const char *(*run)(const stoa_action_call *call);
    const stoa_type *args; // Declared with STOA_STRUCT, or NULL. Each field is a key in YAML.
    uint32_t required;     // How many of its first fields must be given.
    uint32_t users;        // stoa_action_user; 0 means all.
    void *context;
    // Those that a `branch` may name, so that a misspelt one is an error. With none, any will do.
    const char *results[STOA_MAX_ACTION_RESULTS];
    // Many actors' states may run it at once, on workers. It then spawns only by stoa_defer, and
    // enters no state but by its result. It writes only its own actor's components, moves only by
    // stoa_take_step, and reads of other entities nothing that a parallel action writes.
    bool parallel;
    // Though it is not for triggers, it needs no `ctx`, and `self` may be any entity or none.
    bool any_caller;
    // In place of `args`, for arguments that have a reader already. It checks the mapping's keys,
    // and returns the arguments in the desc's arena. On failure, it fills err and returns NULL.
    const void *(*read_args)(void *context, const stoa_bind_desc *desc, stoa_error *err);
} stoa_action_def;

// Reads arguments of a struct type that YAML writes in a way of its own.
typedef struct stoa_argument_reader {
    const stoa_type *type;
    bool (*read)(void *context, const stoa_yaml_node *node, stoa_action_user user, void *value,
                 stoa_error *err);
    void *context;
} stoa_argument_reader;

// Starts as {0}, and must outlive all that has been bound from it.
typedef struct stoa_action_registry {
    struct {
        struct stoa__action_entry *actions;
        struct stoa__reader_entry *readers;
        stoa_arena arena;
    } internal;
    // If not NULL, an action that the registry lacks is reported to this, and does nothing.
    // Otherwise it is an error.
    void (*skip_action)(void *context, const stoa_error *why);
    void *context;
} stoa_action_registry;

// These copy the struct but borrow its strings. For each user, the last action of a name counts.
bool stoa_actions_add(stoa_action_registry *registry, const stoa_action_def *def, stoa_error *err);
bool stoa_actions_add_reader(stoa_action_registry *registry, const stoa_argument_reader *reader,
                             stoa_error *err);
// Adds several, each with this context.
bool stoa_actions_add_all(stoa_action_registry *registry, const stoa_action_def *defs, size_t count,
                          void *context, stoa_error *err);
// The action of a name for any of these users, or NULL.
const stoa_action_def *stoa_actions_find(const stoa_action_registry *registry, const char *name,
                                         uint32_t users);
// From NULL to the last that was added, and on to the one before. NULL after the first.
const stoa_action_def *stoa_actions_next(const stoa_action_registry *registry,
                                         const stoa_action_def *def);
void stoa_actions_release(stoa_action_registry *registry);

// An action with its arguments. {0} does nothing.
typedef struct stoa_bound_action {
    const stoa_action_def *def;
    const void *args;
} stoa_bound_action;

struct stoa_bind_desc {
    const stoa_yaml_node *mapping; // Its `action`, if it has one, and the arguments.
    const char *const *other_keys; // That it may have, up to STOA_MAX_ACTION_ARGS. NULL ends them.
    stoa_action_user user;
    const stoa_world *world; // The result lasts no longer than this,
    stoa_arena *arena;       // and this.
};

// Call it between ticks. A failure names the file and the line.
bool stoa_actions_bind(const stoa_action_registry *registry, const stoa_bind_desc *desc,
                       stoa_bound_action *bound, stoa_error *err);

// Fills in the call's `args` and `context`, and returns the result.
static inline const char *stoa_action_run(stoa_bound_action action, stoa_action_call call) {
    if (!action.def) return NULL;
    call.args = action.args;
    call.context = action.def->context;
    return action.def->run(&call);
}

bool stoa_action_is(stoa_bound_action action, const char *name);

// Its arguments if they are a T, or else NULL.
#define stoa_action_args(action, T)                                                                \
    ((const T *)((action).def && (action).def->args == stoa_type_of(T) ? (action).args : NULL))

STOA_END_DECLS
