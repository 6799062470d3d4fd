// How a monster gets about: in steps along one of eight headings, changed when it is blocked.
#pragma once

#include <stoa/monsters.h>

typedef struct pursuit {
    stoa_rules_context *ctx;
    stoa_hunter *hunter;
    stoa_body_info monster, target;
} pursuit;

// Returns false if it could not.
bool stoa__step_ahead(pursuit *chase);

// Steps along the best heading that is open.
void stoa__step_anew(pursuit *chase);

// The actions `look`, `chase` and `revive`.
const char *stoa__look_action(const stoa_action_call *call);
const char *stoa__chase_action(const stoa_action_call *call);
const char *stoa__revive_action(const stoa_action_call *call);

// Parts of stoa_add_monster_actions.
bool stoa__add_monster_attacks(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
bool stoa__add_spawning(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
