// What the files on clips and bones share.
#pragma once

#include <stoa/animation.h>
#include <stoa/private/posing.h>

// The end of the tick that is running, which is what its snapshot shows.
stoa__pose_time stoa__end_of_tick(stoa_tick *tick, const stoa_rules *rules);

// Seconds into its clip, for an event that is not at the end.
double stoa__event_seconds(const stoa_animation *animation, const stoa_clip_event *event);

// `play` and `clip_ended`.
bool stoa__add_clip_actions(stoa_action_registry *registry, stoa_error *err);

// Warns of the clips, bones, sounds and states that an actor names and that are not there.
void stoa__lint_actor_models(const stoa_actor_library *library, const stoa_packs *packs,
                             const stoa_actor *kind, stoa_map *map);
