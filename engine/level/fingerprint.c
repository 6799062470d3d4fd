#include "level_internal.h"

#include <string.h>
#include <xxhash.h>

// Padding follows `sky`, so a plane is hashed in the pieces around it.
static uint64_t hash_plane(const stoa_plane *plane, uint64_t hash) {
    hash = XXH3_64bits_withSeed(plane, offsetof(stoa_plane, sky) + sizeof plane->sky, hash);
    size_t first = offsetof(stoa_plane, u_axis), end = offsetof(stoa_plane, portal);
    return XXH3_64bits_withSeed((const char *)plane + first, end - first, hash);
}

// Games keep fingerprints in their saves, so what a level does not use must leave its own alone.
static uint64_t hash_unless_zero(const void *bytes, size_t first, size_t end, uint64_t hash) {
    for (size_t i = first; i < end; i++)
        if (((const char *)bytes)[i])
            return XXH3_64bits_withSeed((const char *)bytes + first, end - first, hash);
    return hash;
}

static uint64_t hash_extras(const stoa_level *level, uint64_t hash) {
    for (const stoa_sector *at = level->sectors; at < level->sectors + level->sector_count; at++) {
        uint64_t own = hash_unless_zero(at, offsetof(stoa_sector, group), sizeof *at, 0);
        own = hash_unless_zero(&at->floor, offsetof(stoa_plane, portal), sizeof at->floor, own);
        own =
            hash_unless_zero(&at->ceiling, offsetof(stoa_plane, portal), sizeof at->floor, 2 * own);
        hash += own * (2 * (uint64_t)(at - level->sectors) + 1);
    }
    hash = hash_unless_zero(level->slabs, 0, level->slab_count * sizeof *level->slabs, hash);
    for (uint32_t i = 0; i < level->plane_portal_count; i++)
        hash = 3 * hash + level->plane_portals[i].is_solid;
    for (uint32_t i = 0; i < level->group_count; i++)
        hash = XXH3_64bits_withSeed(&level->groups[i], offsetof(stoa_wall_group, roams), hash);
    size_t ends = level->group_count ? 2 * (size_t)level->wall_count : 0;
    return hash_unless_zero(level->wall_groups, 0, ends * sizeof *level->wall_groups, hash);
}

uint64_t stoa__fingerprint(const stoa_level *level) {
    uint64_t hash = XXH3_64bits(level->walls, level->wall_count * sizeof *level->walls);
    hash = XXH3_64bits_withSeed(level->looks, level->wall_count * sizeof *level->looks, hash);
    hash = XXH3_64bits_withSeed(level->links, level->link_count * sizeof *level->links, hash);
    for (uint32_t i = 0; i < level->sector_count; i++) {
        const stoa_sector *sector = &level->sectors[i];
        float light[] = {sector->light, sector->tint.r, sector->tint.g, sector->tint.b};
        hash = XXH3_64bits_withSeed(light, sizeof light, hash);
        hash = hash_plane(&sector->ceiling, hash_plane(&sector->floor, hash));
    }
    for (uint32_t i = 0; i < level->texture_count; i++) {
        stoa_texture_name texture = level->textures[i];
        hash = XXH3_64bits_withSeed(texture.name, strlen(texture.name), hash + texture.flat);
    }
    hash = hash_extras(level, hash);
    return hash ? hash : 1;
}
