#include "view.h"

#include <stoa/space.h>

view *stoa__view_through(view *from, const stoa_level *level, const stoa_wall *wall,
                         stoa_arena *arena) {
    for (view *child = from->first_child; child; child = child->next_sibling)
        if (child->link == wall->link) return child;
    view *child = stoa_arena_take(arena, 1, sizeof *child);
    if (!child) return NULL;
    const stoa_link *link = &stoa_level_links(level)[wall->link];
    bool mirror = wall->behind == STOA_NONE;
    *child = (view){.x = link->xx * from->x + link->xy * from->y + link->dx,
                    .y = link->yx * from->x + link->yy * from->y + link->dy,
                    .z = from->z + link->dz,
                    .forward_x = link->xx * from->forward_x + link->xy * from->forward_y,
                    .forward_y = link->yx * from->forward_x + link->yy * from->forward_y,
                    .right_x = link->xx * from->right_x + link->xy * from->right_y,
                    .right_y = link->yx * from->right_x + link->yy * from->right_y,
                    .mirrors = from->mirrors + mirror,
                    .portals = from->portals + !mirror,
                    .link = wall->link,
                    .next_sibling = from->first_child};
    return from->first_child = child;
}

ray_fan stoa__ray_fan(uint32_t width, double focal, double *asides) {
    for (uint32_t x = 0; x < width; x++) asides[x] = (x + 0.5 - width / 2.0) / focal;
    return (ray_fan){width, focal, asides};
}

// In doubles, because the nudge is smaller than a float's last bit.
static bool holds(const stoa_level *level, uint32_t sector, double x, double y) {
    const stoa_wall *walls = stoa_level_walls(level);
    stoa_box eastward = {{(float)x - 1, (float)y - 1}, {INFINITY, (float)y + 1}};
    int winding = 0;
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(level, sector, eastward, at)) != STOA_NONE;) {
        stoa_vec2 start = walls[at].start, end = walls[at].end;
        double leftward = (start.x - x) * (end.y - y) - (start.y - y) * (end.x - x);
        if (start.y > y && end.y <= y) winding += leftward < 0;
        if (end.y > y && start.y <= y) winding -= leftward > 0;
    }
    return winding > 0;
}

static bool settle_in(const stoa_level *level, uint32_t sector, view *eye) {
    // Map units, at angles that no wall is likely to have.
    static const double nudges[][2] = {{1.3e-4, 0.7e-4},  {-0.7e-4, 1.3e-4}, {-1.3e-4, -0.7e-4},
                                       {0.7e-4, -1.3e-4}, {0.011, 0.007},    {-0.007, 0.011},
                                       {-0.011, -0.007},  {0.007, -0.011}};
    if (sector >= stoa_level_sector_count(level)) return false;
    for (size_t i = 0; i < sizeof nudges / sizeof *nudges; i++) {
        if (!holds(level, sector, eye->x + nudges[i][0], eye->y + nudges[i][1])) continue;
        eye->x += nudges[i][0];
        eye->y += nudges[i][1];
        return true;
    }
    return false;
}

bool stoa__settle_eye(stoa_space space, uint32_t *sector, view *eye) {
    if (settle_in(space.level, *sector, eye)) return true;
    uint32_t found =
        stoa_space_sector_at(space, (stoa_vec3){(float)eye->x, (float)eye->y, (float)eye->z});
    bool inside = settle_in(space.level, found, eye);
    if (inside) *sector = found;
    if (*sector >= stoa_level_sector_count(space.level)) *sector = 0;
    return inside;
}
