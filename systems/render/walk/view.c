#include "view.h"

#include <stoa/storeys.h>

view *stoa__view_through(view *from, const stoa_level *level, uint32_t number, bool mirror,
                         stoa_arena *arena) {
    for (view *child = from->first_child; child; child = child->next_sibling)
        if (child->link == number) return child;
    view *child = stoa_arena_take(arena, 1, sizeof *child);
    if (!child) return NULL;
    const stoa_link *link = &stoa_level_links(level)[number];
    *child = (view){.x = link->xx * from->x + link->xy * from->y + link->dx,
                    .y = link->yx * from->x + link->yy * from->y + link->dy,
                    .z = from->z + link->dz,
                    .forward_x = link->xx * from->forward_x + link->xy * from->forward_y,
                    .forward_y = link->yx * from->forward_x + link->yy * from->forward_y,
                    .right_x = link->xx * from->right_x + link->xy * from->right_y,
                    .right_y = link->yx * from->right_x + link->yy * from->right_y,
                    .mirrors = from->mirrors + mirror,
                    .portals = from->portals + !mirror,
                    .link = number,
                    .next_sibling = from->first_child,
                    .zone = from->zone};
    return from->first_child = child;
}

ray_fan stoa__ray_fan(uint32_t width, double focal, double *asides) {
    for (uint32_t x = 0; x < width; x++) asides[x] = (x + 0.5 - width / 2.0) / focal;
    return (ray_fan){width, focal, asides};
}

// In doubles, because the nudge is smaller than a float's last bit.
static bool holds(stoa_space space, uint32_t sector, double x, double y) {
    stoa_box eastward = {{(float)x - 1, (float)y - 1}, {INFINITY, (float)y + 1}};
    int winding = 0;
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(space.level, sector, eastward, at)) != STOA_NONE;) {
        stoa_wall wall = stoa_space_wall(space, at);
        stoa_vec2 start = wall.start, end = wall.end;
        double leftward = (start.x - x) * (end.y - y) - (start.y - y) * (end.x - x);
        if (start.y > y && end.y <= y) winding += leftward < 0;
        if (end.y > y && start.y <= y) winding -= leftward > 0;
    }
    return winding > 0;
}

static bool settle_in(stoa_space space, uint32_t sector, view *eye) {
    // Map units, at angles that no wall is likely to have.
    static const double nudges[][2] = {{1.3e-4, 0.7e-4},  {-0.7e-4, 1.3e-4}, {-1.3e-4, -0.7e-4},
                                       {0.7e-4, -1.3e-4}, {0.011, 0.007},    {-0.007, 0.011},
                                       {-0.011, -0.007},  {0.007, -0.011}};
    if (sector >= stoa_level_sector_count(space.level)) return false;
    for (size_t i = 0; i < sizeof nudges / sizeof *nudges; i++) {
        if (!holds(space, sector, eye->x + nudges[i][0], eye->y + nudges[i][1])) continue;
        eye->x += nudges[i][0];
        eye->y += nudges[i][1];
        return true;
    }
    return false;
}

static void pass_planes(stoa_space space, uint32_t *sector, view *eye) {
    stoa_place place = stoa_through_planes(
        space, (stoa_place){{(float)eye->x, (float)eye->y, (float)eye->z}, *sector});
    view beyond = *eye;
    beyond.x = place.position.x;
    beyond.y = place.position.y;
    beyond.z = place.position.z;
    if (place.sector == *sector || !settle_in(space, place.sector, &beyond)) return;
    *sector = place.sector;
    *eye = beyond;
}

static false_zone zone_of(stoa_space space, uint32_t index, const view *eye) {
    const stoa_slab *slab = stoa__false_planes_of(space.level, index);
    if (slab && eye->z <= stoa_floor_at(space, slab->control, eye->x, eye->y))
        return UNDER_FALSE_FLOOR;
    if (slab && eye->z >= stoa_ceiling_at(space, slab->control, eye->x, eye->y))
        return OVER_FALSE_CEILING;
    return BETWEEN_FALSE_PLANES;
}

const stoa_slab *stoa__false_planes_of(const stoa_level *level, uint32_t index) {
    const stoa_sector *sector = &stoa_level_sectors(level)[index];
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++)
        if ((stoa_level_slabs(level, NULL)[i].flags &
             (STOA_SLAB_FALSE_PLANES | STOA_SLAB_INVISIBLE)) == STOA_SLAB_FALSE_PLANES)
            return &stoa_level_slabs(level, NULL)[i];
    return NULL;
}

bool stoa__settle_eye(stoa_space space, uint32_t *sector, view *eye) {
    if (!settle_in(space, *sector, eye)) {
        uint32_t found =
            stoa_space_sector_at(space, (stoa_vec3){(float)eye->x, (float)eye->y, (float)eye->z});
        if (*sector >= stoa_level_sector_count(space.level)) *sector = 0;
        if (!settle_in(space, found, eye)) return false;
        *sector = found;
    }
    pass_planes(space, sector, eye);
    eye->zone = zone_of(space, *sector, eye);
    return true;
}
