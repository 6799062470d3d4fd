// Where an entity is between two snapshots.
#pragma once

#include <stoa/components/orientation.h>
#include <stoa/components/position.h>
#include <stoa/space.h>
#include <stoa/vector_math.h>
#include <stoa/view.h>

typedef struct interpolated {
    stoa_place place;
    bool jumped; // It is new, or was put somewhere else, so it shows as in the current snapshot.
    bool is_on_bone, is_on_viewer; // The second, if the bone is of the camera's own body.
    // Degrees that portals turn it: by this moment, and by the current snapshot.
    float turn_so_far, whole_turn;
    stoa_orientation facing; // On a bone.
} interpolated;

// `now` is its position in the current snapshot.
interpolated stoa__interpolate(stoa_space space, const stoa_snapshot_pair *snapshots,
                               stoa_entity entity, const stoa_position *now);

stoa_orientation stoa__facing(const stoa_snapshot_pair *snapshots, stoa_entity entity,
                              const interpolated *way);

// Mixes two angles the short way round.
float stoa__mix_angles(float from, float to, float blend);
