#include "chase.h"

#include <stoa/private/monsters.h>

typedef struct sees_target_args {
    float range; // Map units.
} sees_target_args;
STOA_STRUCT(sees_target_args,
            .defaults = &(const sees_target_args){.range = 2.0f * STOA_LEVEL_MAX_COORDINATE},
            STOA_FIELDS(STOA_FIELD(sees_target_args, range, STOA_LENGTH_RANGE)));

static const char *sees_target(const stoa_action_call *call) {
    const sees_target_args *args = call->args;
    const stoa_hunter *hunter = stoa_read(call->tick, call->self, stoa_hunter);
    if (!hunter) return "no";
    stoa_body_info monster = stoa_body_info_of(call->ctx, call->self);
    stoa_body_info target = stoa_body_info_of(call->ctx, hunter->target);
    return target.alive && stoa_distance_between(&monster, &target) <= args->range &&
                   stoa_body_sees(call->ctx, &monster, &target)
               ? "yes"
               : "no";
}

bool stoa_add_monster_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "look",
         .run = stoa__look_action,
         .users = STOA_FOR_ACTORS,
         .results = {"wake"},
         .parallel = true},
        {.name = "chase",
         .run = stoa__chase_action,
         .users = STOA_FOR_ACTORS,
         .results = {"melee", "attack"},
         .parallel = true},
        {.name = "revive",
         .run = stoa__revive_action,
         .users = STOA_FOR_ACTORS,
         .results = {"heal", "melee", "attack"},
         .parallel = true},
        {.name = "sees_target",
         .run = sees_target,
         .args = stoa_type_of(sees_target_args),
         .users = STOA_FOR_ACTORS,
         .results = {"yes", "no"},
         .parallel = true},
    };
    return stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, rules, err) &&
           stoa__add_monster_attacks(registry, rules, err) &&
           stoa__add_spawning(registry, rules, err);
}
