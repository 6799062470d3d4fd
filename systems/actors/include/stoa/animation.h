// The clips and bones of models, in the simulation.
#pragma once

#include <stoa/components/animation.h>
#include <stoa/linkage.h>
#include <stoa/rules.h>

STOA_BEGIN_DECLS

// "animation" begins, fades and ends clips, and carries out their events.
stoa_system_desc stoa_animation_system(stoa_rules *rules);
// "bones" carries each child that names a bone, and its own children. Add it after "animation" and
// "children".
stoa_system_desc stoa_bone_system(stoa_rules *rules);

typedef struct stoa_play_desc {
    const char *clip; // NULL means the model's first.
    bool once;
    float speed;     // 0 means 1.
    float start;     // Seconds into the clip.
    const char *mix; // A second clip, or NULL,
    float weight;    // and its share of the pose.
} stoa_play_desc;

// Begins a clip, which fades in by the animation's `fade`. A loop that is already playing goes on,
// with the new speed and mix. `scope` is a world, or the tick of a system that writes
// stoa_animation. An entity that has none is given one.
#define stoa_play_clip(scope, entity, ...)                                                         \
    stoa_scope_play_clip(stoa_scope_of(scope), entity, __VA_ARGS__)
void stoa_scope_play_clip(stoa_scope *scope, stoa_entity entity, const stoa_play_desc *desc);

// What a system that asks for bones declares that it reads.
#define STOA_READS_BONES                                                                           \
    STOA_TYPES(stoa_position, stoa_orientation, stoa_sector_state, stoa_player,                    \
               stoa_model_instance, stoa_animation, stoa_playback, stoa_parent)

// Where a bone of an entity's model is at the end of this tick. Returns false if it has no such
// bone.
bool stoa_find_bone(stoa_tick *tick, const stoa_rules *rules, stoa_entity entity, const char *name,
                    stoa_place *place);

STOA_END_DECLS
