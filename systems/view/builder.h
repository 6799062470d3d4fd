// A scene in the making. Each step fails only for want of memory.
#pragma once

#include "interpolation.h"

#include <stoa/components/decal.h>
#include <stoa/entities.h>
#include <stoa/private/posing.h>

typedef struct scene_builder {
    const stoa_stage *stage;
    const stoa_level *level;
    uint32_t sector_count;
    const stoa_snapshot_pair *snapshots;
    stoa_arena *arena;
    stoa_scene *scene;
    stoa_entity viewer;            // The entity that carries the camera.
    const stoa_texture **textures; // The scene's, while they may change,
    stoa_scene_monitor *monitors;  // and likewise. NULL if the world has none.
    float *sprite_light;           // By sector: what transferred light adds to a sprite's. Or NULL.
    stoa__pose_time pose_time;
    bool has_mounts; // Something rides on a bone.
} scene_builder;

void stoa__begin_posing(scene_builder *build);
// Returns false if no bone moves it.
bool stoa__place_mounted(const scene_builder *build, stoa_entity entity, interpolated *way);

// Where an entity is at the scene's moment: by the pose of that moment, if it rides on a bone.
static inline interpolated stoa__locate(const scene_builder *build, stoa_entity entity,
                                        const stoa_position *now) {
    interpolated way;
    if (build->has_mounts && stoa__place_mounted(build, entity, &way)) return way;
    return stoa__interpolate(build->scene->space, build->snapshots, entity, now);
}

void stoa__place_camera(scene_builder *build, const stoa_viewer *viewer);
bool stoa__gather_surfaces(scene_builder *build);
bool stoa__gather_sprites(scene_builder *build, bool marks);
// Adds to the scene's sprites, which have room for them.
bool stoa__gather_decals(scene_builder *build, stoa_scene_sprite *sprites, bool marks);
bool stoa__gather_models(scene_builder *build);
bool stoa__gather_lights(scene_builder *build, bool effects);
bool stoa__gather_emitters(scene_builder *build);
bool stoa__gather_skies(scene_builder *build);

// After the surfaces, and before the sprites, each of which may then be shown as a monitor.
bool stoa__gather_monitors(scene_builder *build);
bool stoa__show_monitor(scene_builder *build, stoa_entity entity, stoa_scene_sprite *sprite);

void stoa__pulse_light(const scene_builder *build, stoa_entity entity, stoa_scene_light *light);

// Adds the map units by which the front of a line has scrolled.
void stoa__scroll_of_line(const scene_builder *build, uint32_t line, double *x, double *y);

// Ticks by which the scene is behind the current snapshot.
static inline double lag_of(const stoa_snapshot_pair *snapshots) {
    return snapshots->previous == snapshots->current ? 0 : 1 - snapshots->blend;
}

// All but where it is. Its pose is NULL if it shows nothing.
stoa_scene_sprite stoa__sprite_look(const scene_builder *build, const stoa_sprite *sprite);
