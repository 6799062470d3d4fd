// What the map makes of a wall.
#include "automap.h"

#include <stoa/storeys.h>
#include <stoa/vector_math.h>

#define STEP STOA_RGBA(150, 112, 76, 255)
#define LINTEL STOA_RGBA(88, 110, 130, 255)
#define DOOR STOA_RGBA(255, 150, 50, 255)
#define SLAB STOA_RGBA(112, 132, 96, 255)
#define WATER STOA_RGBA(56, 120, 200, 255)

#define WAIST 28.0f // Map units above the feet.

// Whether a sector has a slab with the `wanted` flags, and none of the `unwanted`, that another
// lacks.
static bool has_more_slabs(stoa_space space, uint32_t sector, uint32_t other, uint32_t wanted,
                           uint32_t unwanted) {
    const stoa_sector *ours = &stoa_level_sectors(space.level)[sector];
    const stoa_sector *theirs = &stoa_level_sectors(space.level)[other];
    const stoa_slab *slabs = stoa_level_slabs(space.level, NULL);
    for (uint32_t i = ours->first_slab; i < ours->first_slab + ours->slab_count; i++) {
        bool is_missing = (slabs[i].flags & (wanted | unwanted)) == wanted;
        for (uint32_t k = theirs->first_slab;
             is_missing && k < theirs->first_slab + theirs->slab_count; k++)
            is_missing = slabs[k].control != slabs[i].control;
        if (is_missing) return true;
    }
    return false;
}

static bool is_outline(stoa_space space, const stoa_wall *wall, uint32_t wanted,
                       uint32_t unwanted) {
    return has_more_slabs(space, wall->sector, wall->behind, wanted, unwanted) ||
           has_more_slabs(space, wall->behind, wall->sector, wanted, unwanted);
}

// The edge of a slab is a wall where it is level with the player, and a step where it is the floor.
static stoa_pixel color_of_slab_edge(stoa_space space, const stoa_wall *wall, float feet) {
    stoa_vec3 waist = stoa_with_z(stoa_midpoint(wall->start, wall->end), feet + WAIST);
    stoa_storey here = stoa_storey_at(space, (stoa_place){waist, wall->sector}, STOA_SLAB_PASSABLE);
    stoa_storey there =
        stoa_storey_at(space, (stoa_place){waist, wall->behind}, STOA_SLAB_PASSABLE);
    if ((here.ceiling.slab != STOA_NONE && here.ceiling.height <= waist.z) !=
        (there.ceiling.slab != STOA_NONE && there.ceiling.height <= waist.z))
        return SOLID;
    bool is_floor = here.floor.slab != STOA_NONE || there.floor.slab != STOA_NONE;
    return is_floor && here.floor.height != there.floor.height ? STEP : SLAB;
}

static stoa_pixel color_among_storeys(stoa_space space, const stoa_wall *wall, float feet) {
    const stoa_sector *sectors = stoa_level_sectors(space.level);
    if (sectors[wall->sector].floor.portal != sectors[wall->behind].floor.portal) return LINK;
    if (is_outline(space, wall, 0,
                   STOA_SLAB_PASSABLE | STOA_SLAB_INVISIBLE | STOA_SLAB_FALSE_PLANES))
        return color_of_slab_edge(space, wall, feet);
    if (is_outline(space, wall, STOA_SLAB_WATER, 0)) return WATER;
    return sectors[wall->sector].ceiling.portal != sectors[wall->behind].ceiling.portal ? SLAB : 0;
}

stoa_pixel stoa__color_of_wall(stoa_space space, const stoa_wall *wall, float feet) {
    if (wall->flags & STOA_WALL_UNMAPPED) return 0;
    if (wall->flags & STOA_WALL_DISGUISED) return SOLID;
    if (wall->link != STOA_NONE) return LINK;
    if (wall->flags & STOA_WALL_MOVES) return DOOR;
    if (wall->behind == STOA_NONE) return SOLID;
    const stoa_sector_state *here = &space.sectors[wall->sector],
                            *behind = &space.sectors[wall->behind];
    if (here->ceiling <= here->floor || behind->ceiling <= behind->floor) return DOOR;
    const stoa_sector *sectors = stoa_level_sectors(space.level);
    stoa_pixel color =
        stoa_is_stacked(&sectors[wall->sector]) || stoa_is_stacked(&sectors[wall->behind])
            ? color_among_storeys(space, wall, feet)
            : 0;
    if (color) return color;
    if (here->floor != behind->floor || wall->flags & STOA_WALL_BLOCKS) return STEP;
    return here->ceiling != behind->ceiling ? LINTEL : 0;
}
