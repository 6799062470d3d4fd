// Turns two snapshots of a world into the scene between them.
#pragma once

#include <stoa/catalog.h>
#include <stoa/components/input.h>
#include <stoa/components/position.h>
#include <stoa/linkage.h>
#include <stoa/scene.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// What a world's entities stand in and are drawn with. It does not change in play.
typedef struct stoa_stage {
    const stoa_map *map;
    stoa_map_art art;
    const stoa_catalog *catalog;
} stoa_stage;

typedef struct stoa_snapshot_pair {
    const stoa_world *previous, *current; // A tick apart, or the same.
    float blend;                          // From previous (0) to current (1).
} stoa_snapshot_pair;

typedef struct stoa_viewer {
    uint32_t slot; // Sees through the camera of this player slot or, with none, from the start.
    float fov;     // Degrees, for a camera that has none of its own; 0 means 90.
    bool effect_lights; // Shows the point lights that are only effects.
    // Newer than any tick, or NULL. If the camera is on the player, it takes its angles from here,
    // so that the view follows the mouse at the display's rate.
    const stoa_input *live_input;
    // While this entity has a position, the view is from it in place of the slot's camera. Without
    // a stoa_camera, its eye is three quarters of the way up its body, or else at its position.
    stoa_entity camera;
    bool no_marks; // Leaves out the decals that shots and explosions have left.
} stoa_viewer;

// The scene lives in the arena, and borrows from the stage. An arena that is reset for each frame
// soon stops allocating. The world needs a stoa_sector_state for each sector of the level, as
// stoa_spawn_sectors gives it.
bool stoa_scene_build(const stoa_stage *stage, const stoa_snapshot_pair *snapshots,
                      const stoa_viewer *viewer, stoa_arena *arena, stoa_scene *scene,
                      stoa_error *err);

// Where a scene puts an entity, whose position in the current snapshot is `now`.
stoa_place stoa_interpolated_place(stoa_space space, const stoa_snapshot_pair *snapshots,
                                   stoa_entity entity, const stoa_position *now);

STOA_END_DECLS
