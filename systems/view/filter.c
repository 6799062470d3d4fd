// Chooses the colour filter for where the eye is.
#include <stoa/private/filter.h>

static uint32_t control_of_false_planes(const stoa_level *level, uint32_t index) {
    const stoa_sector *sector = &stoa_level_sectors(level)[index];
    const stoa_slab *slabs = stoa_level_slabs(level, NULL);
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++)
        if (slabs[i].flags & STOA_SLAB_FALSE_PLANES) return slabs[i].control;
    return STOA_NONE;
}

stoa_color_filter stoa_filter_at(const stoa_stage *stage, stoa_space space, stoa_place eye) {
    const stoa_map *map = stage->map;
    bool may_have_own = stage->art.color_maps && eye.sector < stoa_level_sector_count(space.level);
    uint32_t control = may_have_own ? control_of_false_planes(space.level, eye.sector) : STOA_NONE;
    stoa_vec3 at = eye.position;
    for (uint32_t i = map->color_map_count; control != STOA_NONE && i-- > 0;) {
        if (map->color_maps[i].control != control) continue;
        const stoa_color_map_art *own = &stage->art.color_maps[i];
        if (at.z < stoa_floor_at(space, control, at.x, at.y)) return own->under;
        return at.z > stoa_ceiling_at(space, control, at.x, at.y) ? own->over : own->between;
    }
    return stage->art.filter;
}
