#include "reach.h"

static bool is_within(stoa_wall wall, stoa_vec3 point, double distance) {
    double run_x = (double)wall.end.x - wall.start.x, run_y = (double)wall.end.y - wall.start.y;
    double x = (double)point.x - wall.start.x, y = (double)point.y - wall.start.y;
    double along = fmin(fmax((x * run_x + y * run_y) / (run_x * run_x + run_y * run_y), 0), 1);
    x -= along * run_x;
    y -= along * run_y;
    return x * x + y * y < distance * distance;
}

bool stoa__reaches(const reach *found, uint32_t sector) {
    for (uint32_t i = found->sector_count; i--;)
        if (found->sectors[i] == sector) return true;
    return false;
}

uint32_t stoa__next_touched_wall(stoa_space space, uint32_t sector, stoa_vec3 at, float radius,
                                 uint32_t wall) {
    stoa_box box = {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}};
    do wall = stoa_sector_next_wall(space.level, sector, box, wall);
    while (wall != STOA_NONE && !is_within(stoa_space_wall(space, wall), at, radius));
    return wall;
}

void stoa__visit_reach(stoa_space space, const stoa_position *position, float radius, reach *found,
                       void (*visit)(void *context, uint32_t opening), void *context) {
    found->sectors[0] = position->sector;
    found->sector_count = 1;
    for (uint32_t i = 0; i < found->sector_count; i++) {
        for (uint32_t wall = STOA_NONE;
             (wall = stoa__next_touched_wall(space, found->sectors[i], position->at, radius,
                                             wall)) != STOA_NONE;) {
            uint32_t next = neighbour_through(&stoa_level_walls(space.level)[wall]);
            if (next == STOA_NONE) continue;
            if (visit) visit(context, wall);
            if (found->sector_count < STOA_MAX_SECTORS_UNDER_BODY && !stoa__reaches(found, next))
                found->sectors[found->sector_count++] = next;
        }
    }
}

void stoa__find_reach(stoa_space space, const stoa_position *position, float radius, reach *found) {
    stoa__visit_reach(space, position, radius, found, NULL, NULL);
}
