// Chooses the colour filter for where the eye is.
#include "builder.h"

#include <stoa/space.h>

static uint32_t control_of_false_planes(const stoa_level *level, uint32_t index) {
    const stoa_sector *sector = &stoa_level_sectors(level)[index];
    const stoa_slab *slabs = stoa_level_slabs(level, NULL);
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++)
        if (slabs[i].flags & STOA_SLAB_FALSE_PLANES) return slabs[i].control;
    return STOA_NONE;
}

void stoa__choose_filter(scene_builder *build) {
    const stoa_map *map = build->stage->map;
    const stoa_map_art *art = &build->stage->art;
    stoa_scene *scene = build->scene;
    scene->filter = art->filter;
    if (!art->color_maps || scene->camera.sector >= build->sector_count) return;
    uint32_t control = control_of_false_planes(build->level, scene->camera.sector);
    stoa_vec3 eye = scene->camera.position;
    for (uint32_t i = 0; control != STOA_NONE && i < map->color_map_count; i++) {
        if (map->color_maps[i].control != control) continue;
        const stoa_color_map_art *own = &art->color_maps[i];
        scene->filter = eye.z < stoa_floor_at(scene->space, control, eye.x, eye.y) ? own->under
                        : eye.z > stoa_ceiling_at(scene->space, control, eye.x, eye.y)
                            ? own->over
                            : own->between;
    }
}
