// How a monster gets about: in steps along one of eight headings, changed when it is blocked.
#pragma once

#include <stoa/monsters.h>

typedef struct pursuit {
    stoa_rules_context *ctx;
    stoa_hunter *hunter;
    const stoa_body *body; // Or NULL.
    const stoa_position *position;
    stoa_body_info monster, target; // Of the monster, only the entity, its place and its size.
} pursuit;

static inline pursuit begin_pursuit(stoa_rules_context *ctx, stoa_entity self,
                                    stoa_hunter *hunter) {
    const stoa_body *body = stoa_read(ctx->tick, self, stoa_body);
    const stoa_position *position = stoa_read(ctx->tick, self, stoa_position);
    bool is_usual = body && position && position->sector != STOA_NONE;
    return (pursuit){ctx,
                     hunter,
                     body,
                     position,
                     is_usual ? (stoa_body_info){.entity = self,
                                                 .place = {position->at, position->sector},
                                                 .radius = body->radius,
                                                 .height = body->height}
                              : stoa_body_info_of(ctx, self),
                     stoa_body_info_of(ctx, hunter->target)};
}

// From -180 to 180. Adding and taking away the constant rounds to a whole number of turns.
static inline float wrap_degrees(float degrees) {
    const float whole = 0x1.8p23f;
    return degrees - 360 * (degrees * (1.0f / 360) + whole - whole);
}

// Steps on along its heading if it `keeps_on` and can, or else along the best that is open.
void stoa__step_towards_target(pursuit *chase, bool keeps_on);

// The actions `look`, `chase` and `revive`.
const char *stoa__look_action(const stoa_action_call *call);
const char *stoa__chase_action(const stoa_action_call *call);
const char *stoa__revive_action(const stoa_action_call *call);

// Parts of stoa_add_monster_actions.
bool stoa__add_monster_attacks(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
bool stoa__add_spawning(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
