// The actions that any actor may have: tests to branch on, and `exit`.
#include "animation.h"
#include "reading.h"

#include <stoa/private/actors.h>
#include <stoa/rules.h>

typedef struct chance_args {
    float odds;
} chance_args;
STOA_STRUCT(chance_args, STOA_FIELDS(STOA_FIELD(chance_args, odds, .range = {0, 1})));

static const char *chance(const stoa_action_call *call) {
    const chance_args *args = call->args;
    return stoa_random_chance(stoa_tick_random(call->tick), args->odds) ? "yes" : "no";
}

typedef struct health_below_args {
    int32_t points;
} health_below_args;
STOA_STRUCT(health_below_args, STOA_FIELDS(STOA_FIELD(health_below_args, points)));

static const char *health_below(const stoa_action_call *call) {
    const health_below_args *args = call->args;
    const stoa_health *health = stoa_read(call->tick, call->self, stoa_health);
    return health && health->points < args->points ? "yes" : "no";
}

static const char *exit_level(const stoa_action_call *call) {
    stoa_emit(call->tick, stoa_exit, .secret = false);
    return NULL;
}

bool stoa_add_actor_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "chance",
         .run = chance,
         .args = stoa_type_of(chance_args),
         .required = 1,
         .results = {"yes", "no"},
         .parallel = true},
        {.name = "health_below",
         .run = health_below,
         .args = stoa_type_of(health_below_args),
         .required = 1,
         .results = {"yes", "no"},
         .parallel = true},
        {.name = "exit", .run = exit_level, .users = STOA_FOR_ACTORS, .any_caller = true},
    };
    return stoa__add_argument_readers(registry, rules->actors, err) &&
           stoa__add_clip_actions(registry, err) &&
           stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, rules, err);
}
