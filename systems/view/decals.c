// Where each decal is now, on a surface that may have moved.
#include "builder.h"

#include <stoa/storeys.h>

#include <stdlib.h>

// Map units out from a wall at which the sector before it is looked for.
#define BEFORE_WALL 0.25f

static void put_on_wall(stoa_space space, const stoa_decal *decal, stoa_scene_sprite *shown) {
    stoa_wall wall = stoa_space_wall(space, decal->wall);
    stoa_vec2 along = stoa_with_length(stoa_delta(wall.start, wall.end), 1);
    stoa_sector_state carrier = space.sectors[decal->carrier];
    stoa_vec2 at = stoa_add_scaled(wall.start, along, decal->at.x), out = {along.y, -along.x};
    shown->position =
        stoa_with_z(at, decal->at.z + (decal->on_ceiling ? carrier.ceiling : carrier.floor));
    shown->yaw = (float)stoa_atan2(out.y, out.x);
    shown->alignment = STOA_ALIGN_WALL;
    // Walls that roam go from sector to sector.
    stoa_vec2 before = stoa_add_scaled(at, out, BEFORE_WALL);
    if (!(wall.flags & STOA_WALL_MOVES) || stoa_sector_contains(space, shown->sector, before))
        return;
    uint32_t found = stoa_space_sector_at(space, stoa_with_z(before, shown->position.z));
    if (found != STOA_NONE) shown->sector = found;
}

static void put_on_plane(stoa_space space, const stoa_decal *decal, stoa_scene_sprite *shown) {
    uint32_t group = stoa_level_sectors(space.level)[decal->carrier].group;
    stoa_link link = group ? stoa_group_link(space, group) : STOA_LINK_IDENTITY;
    stoa_plane_id plane = {.sector = decal->carrier, .ceiling = decal->on_ceiling};
    stoa_vec3 at = stoa_link_point(&link, decal->at);
    shown->position = (stoa_vec3){at.x, at.y, (float)stoa_plane_at(space, plane, at.x, at.y)};
    shown->yaw = decal->yaw + (group ? (float)stoa_link_turn(&link) : 0);
    if (shown->alignment != STOA_ALIGN_CEILING) shown->alignment = STOA_ALIGN_FLOOR;
}

static int oldest_first(const void *one, const void *other) {
    const stoa_decal *a = *(const stoa_decal *const *)one, *b = *(const stoa_decal *const *)other;
    return a->serial != b->serial ? (a->serial < b->serial ? -1 : 1) : (a > b) - (a < b);
}

bool stoa__gather_decals(scene_builder *build, stoa_scene_sprite *sprites, bool marks) {
    size_t count;
    const stoa_decal *decals = stoa_read_all(build->snapshots->current, stoa_decal, &count);
    if (!count) return true;
    const stoa_decal **sorted = stoa_arena_take(build->arena, count, sizeof(void *));
    if (!sorted) return false;
    for (size_t i = 0; i < count; i++) sorted[i] = &decals[i];
    qsort(sorted, count, sizeof(void *), oldest_first);
    for (size_t i = 0; i < count && (marks || !sorted[i]->serial); i++) {
        const stoa_decal *decal = sorted[i];
        bool on_wall = decal->wall < stoa_level_wall_count(build->level);
        stoa_scene_sprite shown = stoa__sprite_look(build, &decal->sprite);
        if (!shown.pose || decal->sector >= build->sector_count ||
            decal->carrier >= build->sector_count)
            continue;
        shown.sector = decal->sector;
        shown.is_decal = true;
        (on_wall ? put_on_wall : put_on_plane)(build->scene->space, decal, &shown);
        sprites[build->scene->sprite_count++] = shown;
    }
    return true;
}
