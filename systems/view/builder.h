// A scene in the making. Each step fails only for want of memory.
#pragma once

#include "interpolation.h"

#include <stoa/entities.h>

typedef struct scene_builder {
    const stoa_stage *stage;
    const stoa_level *level;
    uint32_t sector_count;
    const stoa_snapshot_pair *snapshots;
    stoa_arena *arena;
    stoa_scene *scene;
    stoa_entity viewer; // The entity that carries the camera.
} scene_builder;

void stoa__place_camera(scene_builder *build, const stoa_viewer *viewer);
bool stoa__gather_surfaces(scene_builder *build);
bool stoa__gather_sprites(scene_builder *build);
bool stoa__gather_models(scene_builder *build);
bool stoa__gather_lights(scene_builder *build, bool effects);
