// Build moves corners, and a corner drags every wall that shares it. Walls share one through their
// twins: two that merely start at the same place may part.
#include "build_engine/build_map.h"

static uint32_t corner_of(build_wall *walls, uint32_t wall) {
    while (walls[wall].corner != wall) wall = walls[wall].corner = walls[walls[wall].corner].corner;
    return wall;
}

void stoa__build_find_corners(build_map *build) {
    build_wall *walls = build->walls;
    for (uint32_t i = 0; i < build->wall_count; i++) walls[i].corner = i;
    for (uint32_t i = 0; i < build->wall_count; i++) {
        const build_wall *twin = stoa__build_twin(build, i);
        if (!twin) continue;
        uint32_t other = corner_of(walls, twin->next);
        walls[corner_of(walls, i)].corner = other;
    }
    for (uint32_t i = 0; i < build->wall_count; i++) {
        uint32_t corner = corner_of(walls, i);
        walls[i].corner = corner;
    }
}

uint32_t stoa__build_add_group(build_map *build, uint32_t sector, stoa_vec2 pivot) {
    build_sector *own = &build->sectors[sector];
    const stoa_sector *made = &build->made.items[sector];
    stoa_sector spare = {.floor.height = made->floor.height,
                         .ceiling.height = made->ceiling.height};
    build->newest_control = own->holds_pose ? stoa__build_add_control(build, spare) : sector;
    own->holds_pose = true;
    BUILD_ADD(build, build->groups,
              (stoa_wall_group){.sector = build->newest_control, .pivot = pivot});
    return build->groups.count;
}

void stoa__build_move_corner(build_map *build, uint32_t wall, uint32_t group) {
    build_wall *corner = &build->walls[build->walls[wall].corner];
    if (!corner->group) corner->group = group;
}

void stoa__build_move_sector(build_map *build, uint32_t sector, uint32_t group) {
    const build_sector *own = &build->sectors[sector];
    for (uint32_t i = 0; i < own->wall_count; i++)
        stoa__build_move_corner(build, own->first_wall + i, group);
}

// A sector whose corners all move as one goes with them, as the seats of a train do.
void stoa__build_carry_sectors(build_map *build) {
    for (uint32_t i = 0; i < build->sector_count; i++) {
        const build_wall *walls = &build->walls[build->sectors[i].first_wall];
        uint32_t count = build->sectors[i].wall_count;
        uint32_t group = count ? build_group_at(build, walls) : 0;
        for (uint32_t k = 1; group && k < count; k++)
            if (build_group_at(build, &walls[k]) != group) group = 0;
        build->made.items[i].group = group;
    }
}
