#include "reach.h"

static bool is_within(const stoa_wall *wall, stoa_vec3 point, double distance) {
    double run_x = (double)wall->end.x - wall->start.x, run_y = (double)wall->end.y - wall->start.y;
    double x = (double)point.x - wall->start.x, y = (double)point.y - wall->start.y;
    double along = fmin(fmax((x * run_x + y * run_y) / (run_x * run_x + run_y * run_y), 0), 1);
    x -= along * run_x;
    y -= along * run_y;
    return x * x + y * y < distance * distance;
}

bool stoa__reaches(const reach *found, uint32_t sector) {
    for (uint32_t i = 0; i < found->sector_count; i++)
        if (found->sectors[i] == sector) return true;
    return false;
}

void stoa__find_reach(const stoa_level *level, const stoa_position *position, float radius,
                      reach *found) {
    stoa_vec3 at = position->at;
    stoa_box box = {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}};
    found->sectors[0] = position->sector;
    found->sector_count = 1;
    found->wall_count = 0;
    for (uint32_t i = 0; i < found->sector_count; i++) {
        for (uint32_t index = STOA_NONE;
             (index = stoa_sector_next_wall(level, found->sectors[i], box, index)) != STOA_NONE;) {
            const stoa_wall *wall = &stoa_level_walls(level)[index];
            if (!is_within(wall, at, radius)) continue;
            if (found->wall_count < MAX_REACHED) found->walls[found->wall_count++] = index;
            uint32_t next = neighbour_through(wall);
            if (next != STOA_NONE && found->sector_count < MAX_REACHED &&
                !stoa__reaches(found, next))
                found->sectors[found->sector_count++] = next;
        }
    }
}
