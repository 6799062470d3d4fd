// Keeps a level's slabs and plane portals.
#include "level_internal.h"

static bool copy_outlines(const stoa_level_desc *desc, stoa_level *level) {
    bool any = false;
    for (uint32_t i = 0; i < level->slab_count; i++) any |= level->slabs[i].line_count > 0;
    if (!any) return true;
    level->line_ends =
        stoa_arena_take(&level->arena, 2 * (size_t)desc->line_count, sizeof(stoa_vec2));
    for (size_t i = 0; level->line_ends && i < desc->line_count; i++) {
        level->line_ends[2 * i] = desc->lines[i].start;
        level->line_ends[2 * i + 1] = desc->lines[i].end;
    }
    return level->line_ends;
}

bool stoa__copy_slabs(const level_draft *draft, stoa_level *level) {
    const stoa_level_desc *desc = draft->desc;
    uint32_t count = level->slab_count = draft->slab_count;
    level->plane_portal_count = desc->plane_portal_count;
    level->plane_portals = stoa_arena_copy(&level->arena, desc->plane_portals,
                                           desc->plane_portal_count, sizeof *desc->plane_portals);
    level->slabs = stoa_arena_take(&level->arena, count, sizeof *level->slabs);
    uint32_t *keys = stoa_arena_take(draft->scratch, count, sizeof *keys);
    if (!level->plane_portals || !level->slabs || !keys) return false;

    buckets by_sector;
    for (uint32_t i = 0; i < count; i++) keys[i] = draft->slabs[i].sector;
    if (!stoa__sort_into_buckets(draft->scratch, keys, count, level->sector_count, &by_sector))
        return false;
    for (uint32_t i = 0; i < level->sector_count; i++) {
        uint32_t slab_count = by_sector.first[i + 1] - by_sector.first[i];
        level->sectors[i].first_slab = by_sector.first[i];
        level->sectors[i].slab_count = slab_count;
    }
    for (uint32_t i = 0; i < count; i++) {
        level->slabs[i] = draft->slabs[by_sector.items[i]];
        fill_part_defaults(&level->slabs[i].side);
        keys[i] = level->slabs[i].control;
    }

    buckets *by_control = &level->slab_sectors;
    if (!stoa__sort_into_buckets(&level->arena, keys, count, level->sector_count, by_control))
        return false;
    for (uint32_t i = 0; i < count; i++)
        by_control->items[i] = level->slabs[by_control->items[i]].sector;
    return copy_outlines(desc, level);
}

const stoa_slab *stoa_level_slabs(const stoa_level *level, uint32_t *count) {
    if (count) *count = level->slab_count;
    return level->slabs;
}

const uint32_t *stoa_level_slab_sectors(const stoa_level *level, uint32_t control,
                                        uint32_t *count) {
    return bucket(level->slab_sectors, control, count);
}

const stoa_plane_portal *stoa_level_plane_portals(const stoa_level *level, uint32_t *count) {
    if (count) *count = level->plane_portal_count;
    return level->plane_portals;
}
