// How an entity's model is posed at a moment, and where that puts what rides on its bones. The
// simulation and the view both ask this, so they agree.
#pragma once

#include <stoa/catalog.h>
#include <stoa/components/animation.h>
#include <stoa/components/orientation.h>
#include <stoa/entities.h>
#include <stoa/space.h>

// Each playhead has a clip, and may mix in another.
#define STOA__MAX_LAYERS (2 * STOA_MAX_PLAYHEADS)

typedef struct stoa__pose_time {
    const stoa_scope *scope;
    const stoa_catalog *catalog;
    double tick; // It may lie between two.
    uint32_t tick_rate;
    // If not NULL, the weights of mixes go from this snapshot's to the scope's by `blend`.
    const stoa_scope *before;
    float blend;
} stoa__pose_time;

// An entity that rides on a bone, or on something that does.
typedef struct stoa__mount {
    stoa_entity anchor;             // The highest ancestor whose bones move it.
    stoa_model_transform transform; // Into the anchor's space, in map units.
} stoa__mount;

// NULL if it has none.
const stoa_model *stoa__model_of(const stoa__pose_time *at, stoa_entity entity);

// The empty name is the first clip. The model may be NULL, and a clip that it lacks has no length.
uint32_t stoa__clip_named(const stoa_model *model, const char *name);
double stoa__clip_seconds(const stoa_model *model, const char *name);

stoa_playhead stoa__begin_clip(const stoa_animation *animation, const stoa_model *model,
                               uint64_t tick);

// Seconds into its clip, counting every loop, and how far it has faded in, from 0 to 1.
double stoa__playhead_seconds(const stoa_playhead *head, double tick, uint32_t tick_rate);
float stoa__faded_in(const stoa_playhead *head, double tick, uint32_t tick_rate);

// Returns how many there are.
uint32_t stoa__layers_of(const stoa__pose_time *at, stoa_entity entity, const stoa_model *model,
                         stoa_model_layer layers[STOA__MAX_LAYERS]);

// In the entity's own space, in map units. Returns false if it has no such bone.
bool stoa__find_bone(const stoa__pose_time *at, stoa_entity entity, const char *name,
                     stoa_model_transform *bone);

// Returns false if no bone moves the entity.
bool stoa__find_mount(const stoa__pose_time *at, stoa_entity entity, stoa__mount *mount);

// How an entity's model is turned. A player's pitch is that of the gaze: the body stays upright.
stoa_orientation stoa__model_facing(const stoa_scope *scope, stoa_entity entity,
                                    stoa_orientation facing);

// Where a transform in a model's space lies in the level. It stops short at a solid wall.
stoa_place stoa__place_on_model(stoa_space space, stoa_place feet, stoa_orientation model_facing,
                                const stoa_model_transform *transform, stoa_orientation *facing);
