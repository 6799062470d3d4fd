// How a monster gets about: in steps along one of eight headings, changed when it is blocked.
#pragma once

#include <stoa/monsters.h>

typedef struct pursuit {
    stoa_rules_context *ctx;
    stoa_hunter *hunter;
    const stoa_body *body; // Or NULL.
    const stoa_position *position;
    stoa_body_info monster; // Only the entity, its place and its size.
    const stoa_body_info *target;
    stoa_body_info perceived; // The target, in a level with portals;
    stoa_vec2 toward;         // and where to walk, if it is beyond one.
} pursuit;

// As stoa_body_info_of, but without its yaw or its health, which would cost two more cache misses.
static inline void describe_monster(stoa_body_info *monster, const stoa_rules_context *ctx,
                                    stoa_entity self, const stoa_body *body,
                                    const stoa_position *position) {
    if (body && position && position->sector != STOA_NONE)
        *monster = (stoa_body_info){.entity = self,
                                    .place = {position->at, position->sector},
                                    .radius = body->radius,
                                    .height = body->height};
    else
        *monster = stoa_body_info_of(ctx, self);
}

// Returns false if the monster is not in the level.
static inline bool begin_pursuit(pursuit *chase, stoa_rules_context *ctx, stoa_entity self) {
    chase->ctx = ctx;
    chase->hunter = stoa_write(ctx->tick, self, stoa_hunter);
    chase->body = stoa_read(ctx->tick, self, stoa_body);
    chase->position = stoa_read(ctx->tick, self, stoa_position);
    describe_monster(&chase->monster, ctx, self, chase->body, chase->position);
    if (!chase->hunter || !chase->monster.entity.bits) return false;
    // Most have one target, which nothing moves or hurts while workers run.
    if (!ctx->parallel_self.bits || !stoa_same_entity(ctx->target.entity, chase->hunter->target))
        ctx->target = stoa_body_info_of(ctx, chase->hunter->target);
    chase->target = &ctx->target;
    if (ctx->has_portals) {
        chase->perceived = ctx->target;
        chase->toward = stoa_perceive(ctx, &chase->monster, &chase->perceived).toward;
        chase->target = &chase->perceived;
    }
    return true;
}

// From -180 to 180. Adding and taking away the constant rounds to a whole number of turns.
static inline float wrap_degrees(float degrees) {
    const float whole = 0x1.8p23f;
    return degrees - 360 * (degrees * (1.0f / 360) + whole - whole);
}

// Steps on along its heading if it `keeps_on` and can, or else along the best that is open.
void stoa__step_towards_target(pursuit *chase, bool keeps_on);

// For friendly monsters. The first counts players and their dolls too.
bool stoa__is_players_side(const stoa_tick *tick, stoa_entity entity);
// The nearest hostile monster in sight, or else the nearest player, or none.
stoa_entity stoa__choose_for_friend(stoa_rules_context *ctx, const stoa_body_info *friend);
void stoa__follow_player(pursuit *chase);
bool stoa__would_hit_own_side(const pursuit *chase);

// Makes a monster that has just been spawned a friend, if `like` is one, or adds it to the kills.
void stoa__enlist(stoa_rules_context *ctx, stoa_entity fresh, const stoa_actor *kind,
                  stoa_entity like);

// The actions `look`, `chase` and `revive`.
const char *stoa__look_action(const stoa_action_call *call);
const char *stoa__chase_action(const stoa_action_call *call);
const char *stoa__revive_action(const stoa_action_call *call);

// Parts of stoa_add_monster_actions.
bool stoa__add_monster_attacks(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
bool stoa__add_spawning(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
