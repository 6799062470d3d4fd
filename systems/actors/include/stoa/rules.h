// The rules that actors live by, and the questions that their systems ask about bodies.
#pragma once

#include <stoa/actors.h>
#include <stoa/linkage.h>
#include <stoa/portals.h>
#include <stoa/stepper.h>

STOA_BEGIN_DECLS

enum {
    STOA_PLAYER_SLOTS = STOA_TALLY_SLOTS,
    STOA_EASIEST_SKILL = 1,
    STOA_HARDEST_SKILL = 5,
};

// A source's new sound cuts off its last in the same voice.
enum {
    STOA_VOICE_BODY,
    STOA_VOICE_WEAPON,
    STOA_VOICE_ITEM,
};

// The context of the systems of actors, monsters, weapons, pickups and players. It does not change
// while they run.
typedef struct stoa_rules {
    stoa_actor_library *actors;
    const stoa_map *map;
    uint32_t skill;
    uint32_t mode;       // STOA_THING_SINGLE, STOA_THING_COOP or STOA_THING_DEATHMATCH.
    uint32_t frag_limit; // 0 is none.
    bool respawns;       // A dead player comes back on `use`. Otherwise the game flow sees to them.
    const stoa_actor *player, *fog, *gibs; // Ready to spawn. The last two may be NULL.
    bool no_monsters;
    uint32_t entrance;     // Of the starts that players begin at.
    bool monsters_respawn; // At any skill, and not only the hardest.
} stoa_rules;

// As stoa_actor_spawn, with what the rules add: an item can be picked up, and a monster that is
// given a `target` has heard it.
stoa_entity stoa_rules_spawn(stoa_scope *scope, const stoa_rules *rules, const stoa_actor *kind,
                             stoa_place place, float yaw, stoa_entity target);

// The same by name, from any system. A monster that counts is added to the level's kills, for which
// the system writes stoa_totals. An unknown name fails the tick; see also stoa_actors_require.
stoa_entity stoa_spawn_actor(stoa_tick *tick, const stoa_rules *rules, const char *name,
                             stoa_place place, float yaw);

// "actor_states" moves each actor through its state table, and runs the actions.
stoa_system_desc stoa_actor_state_system(stoa_rules *rules);
// "gait" shows whether what has a stoa_gait is walking.
stoa_system_desc stoa_gait_system(stoa_rules *rules);
// "deaths" makes what dies fall, drop what it had and be counted.
stoa_system_desc stoa_death_system(stoa_rules *rules);
// "bosses" sends stoa_last_killed when the last of a kind has finished dying.
stoa_system_desc stoa_boss_death_system(stoa_rules *rules);
// "thing_actions" carries out the triggers that act on things. It goes after "triggers", and before
// "teleports".
stoa_system_desc stoa_thing_action_system(stoa_rules *rules);

// What a system that uses these declares that it reads.
#define STOA_READS_BODIES                                                                          \
    STOA_TYPES(stoa_position, stoa_orientation, stoa_body, stoa_health, stoa_actor_kind,           \
               stoa_sector_state)

// An entity as it stands now.
typedef struct stoa_body_info {
    stoa_entity entity; // None if it is not in the level.
    stoa_place place;
    float radius, height;
    float yaw;          // In a `.parallel` action, 0 for any but its own actor.
    bool alive;         // It has health left.
    bool beyond_portal; // stoa_perceive has moved its position to where it appears.
} stoa_body_info;

// What one run of a system works with.
typedef struct stoa_rules_context {
    stoa_tick *tick;
    const stoa_rules *rules;
    const stoa_actor_library *actors;
    stoa_space space;
    stoa_random *random;
    stoa_broad_phase *broad_phase;   // NULL until stoa_rules_broad_phase.
    const stoa_broad_phase *corpses; // Likewise, for stoa_rules_corpses.
    // One whose first frame of dying is being entered. It has no stoa_instigator until the merge.
    const stoa_death *death;
    const stoa_actor *actor;   // Or the weapon, whose table has called the latest action.
    uint32_t depth;            // Of actions that enter states within each other.
    stoa_entity parallel_self; // The actor whose `.parallel` action is running on a worker.
    bool is_postponed;         // See stoa_postpone.
    bool has_stepped;          // That actor has proposed a step in this tick.
    stoa_body_info target;     // The latest that a monster has chased.
    bool has_portals;          // The level has.
} stoa_rules_context;

// The system's context is a stoa_rules.
stoa_rules_context stoa_rules_begin(stoa_tick *tick);
// The same in a system with another context.
stoa_rules_context stoa_rules_context_of(stoa_tick *tick, const stoa_rules *rules);
stoa_broad_phase *stoa_rules_broad_phase(stoa_rules_context *ctx);
const stoa_broad_phase *stoa_rules_corpses(stoa_rules_context *ctx);

// For a `.parallel` action that finds that it must do more than it may. If this returns true, the
// action returns at once, having changed nothing, and is run again on the system's own thread.
static inline bool stoa_postpone(stoa_rules_context *ctx) {
    return ctx->is_postponed = ctx->parallel_self.bits != 0;
}

// Moves an entity to a frame now, and on through any that take no ticks, running their actions. The
// system is therefore `.exclusive`.
void stoa_actor_enter(stoa_rules_context *ctx, stoa_entity entity, uint32_t frame);

// The same for a state, by its label or its name. They return false if it has no such state.
bool stoa_actor_jump(stoa_rules_context *ctx, stoa_entity entity, stoa_state_label label);
bool stoa_actor_goto(stoa_rules_context *ctx, stoa_entity entity, const char *state);

// Of one entity in a row. A table that only ever branches would otherwise never end its tick.
#define STOA_MAX_BRANCHES 8

// Who answers for the harm that an entity does, or none.
stoa_entity stoa_instigator_of(const stoa_rules_context *ctx, stoa_entity entity);

stoa_body_info stoa_body_info_of(const stoa_rules_context *ctx, stoa_entity entity);

// Moves an actor by a step that a stoa_stepper has found open. A `.parallel` action takes one at
// most, and the move waits until all have run. If another body has then taken the place, `retry` is
// called instead, with the `turn` of the step that was not taken. It may take another step, and
// keeps to the rules of a parallel action.
typedef void stoa_step_retry(stoa_rules_context *ctx, stoa_entity entity, float turn);
void stoa_take_step(stoa_rules_context *ctx, const stoa_body_info *walker, const stoa_step *step,
                    stoa_step_retry *retry);

// Moves a target's position to where it appears to a looker, which stoa_locate chooses. The four
// questions below then hold through portals too.
stoa_apparent_place stoa_perceive(const stoa_rules_context *ctx, const stoa_body_info *looker,
                                  stoa_body_info *target);

double stoa_distance_between(const stoa_body_info *a, const stoa_body_info *b); // In the plan.
float stoa_bearing(const stoa_body_info *from, const stoa_body_info *to);       // Degrees.
bool stoa_body_sees(const stoa_rules_context *ctx, const stoa_body_info *looker,
                    const stoa_body_info *target);
bool stoa_can_strike(const stoa_rules_context *ctx, const stoa_body_info *striker,
                     const stoa_body_info *target);

stoa_place stoa_place_raised(stoa_place place, float height);

// Goes by a delta from a place, and stops short of any surface.
stoa_place stoa_place_beside(const stoa_rules_context *ctx, stoa_place from, stoa_vec3 way);

// A vector of this length in the plan, which rises by `slope` for each unit of it.
stoa_vec3 stoa_direction_vector(float yaw, float slope, float length);

// From -limit to limit, and most often near 0.
float stoa_random_spread(stoa_random *random, float limit);
bool stoa_random_chance(stoa_random *random, float chance);

// Whether an upright cylinder fits at a place, among the level's planes, its slabs and the solid
// bodies.
bool stoa_has_room(stoa_rules_context *ctx, stoa_place place, float radius, float height);

// Kills whatever else lives in such a cylinder. The system writes stoa_damage.
void stoa_telefrag(stoa_rules_context *ctx, stoa_entity stomper, stoa_place place, float radius,
                   float height);

STOA_END_DECLS
