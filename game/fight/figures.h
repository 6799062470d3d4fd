// Questions that several systems ask about the figures in a fight.
#pragma once

#include "fight/fight.h"

// What a system that uses these declares that it reads.
#define READS_FIGURES                                                                              \
    STOA_TYPES(stoa_position, stoa_orientation, stoa_body, stoa_health, actor_kind,                \
               stoa_sector_state)

// What one run of a system works with.
typedef struct scene {
    stoa_tick *tick;
    const battlefield *field;
    const actor_library *actors;
    stoa_space space;
    stoa_random *random;
    stoa_crowd crowd; // Empty until scene_crowd.
} scene;

scene scene_begin(stoa_tick *tick);
stoa_crowd *scene_crowd(scene *now);
void scene_end(scene *now);

// Calls a function for each cue whose action is in the set, and ends the scene.
#define ACTION_BIT(kind) (1u << (kind))
typedef void cue_handler(scene *now, const actor_cue *cue, const action *act);
void answer_cues(stoa_tick *tick, uint32_t actions, cue_handler *answer);

// An entity as it stands now.
typedef struct figure {
    stoa_entity entity; // None if it is not in the level.
    stoa_place place;
    float radius, height, yaw;
    bool alive; // It has health left.
} figure;

figure figure_of(const scene *now, stoa_entity entity);

double distance_between(const figure *a, const figure *b); // In the plan.
float bearing(const figure *from, const figure *to);       // Degrees.
bool sees(const scene *now, const figure *looker, const figure *target);
bool can_strike(const scene *now, const figure *striker, const figure *target);

stoa_place raised(stoa_place place, float height);

// Goes that way from a place, and stops short of any surface.
stoa_place place_beside(const scene *now, stoa_place from, stoa_vec3 way);

// A way of this length in the plan, which rises by `slope` for each unit of it.
stoa_vec3 way_of(float yaw, float slope, float length);

// From -limit to limit, and most often near 0.
float wobble(stoa_random *random, float limit);
bool happens(stoa_random *random, float chance);

// Whether an upright cylinder fits at a place, among the level's planes and the solid bodies.
bool has_room(scene *now, stoa_place place, float radius, float height);

// Kills whatever else lives in such a cylinder. The system writes stoa_damage.
void stomp(scene *now, stoa_entity stomper, stoa_place place, float radius, float height);

// Fires a projectile; target may be none.
void launch(scene *now, const actor *kind, const figure *shooter, stoa_entity target, float height,
            float yaw, float slope);

// Fires the bullets of a `hitscan`, spread unless `steady`. The system writes stoa_bullet.
void fire_bullets(scene *now, const action *act, const figure *shooter, float slope, bool steady);

// Where a figure's shots start.
stoa_place muzzle_of(const figure *shooter);

typedef struct aim {
    stoa_entity target; // Or none.
    float slope;        // The one wished for, if there is no target.
} aim;

// Finds the nearest body with health along a yaw that can be hit within `leeway` of a slope.
aim find_aim(scene *now, const figure *shooter, float yaw, float slope, float leeway, float range);

// The nearest living player that a figure sees, within 90 degrees of ahead unless `all_round`. The
// system reads stoa_player.
stoa_entity spot_player(const scene *now, const figure *looker, bool all_round);

// Sends a monster flying at its target; see `charging`. It changes only its arguments.
charging begin_charge(scene *now, const action *act, const figure *monster, const figure *target,
                      stoa_body *body, stoa_velocity *velocity);
