#include "level_internal.h"

#include <stoa/ray.h>

// A move that goes round a ring of portals ends after this many.
enum {
    MAX_PORTALS_FOLLOWED = 1024
};

static __attribute__((noinline)) double carried_plane_at(stoa_space space, uint32_t index,
                                                         bool ceiling, double x, double y) {
    const stoa_sector *sector = &space.level->sectors[index];
    stoa_plane now =
        stoa_space_plane(space, index, ceiling, ceiling ? &sector->ceiling : &sector->floor);
    return (double)now.height + now.intercept + now.slope.x * x + now.slope.y * y;
}

static inline double plane_at(stoa_space space, uint32_t index, bool ceiling, double x, double y) {
    const stoa_sector *sector = &space.level->sectors[index];
    const stoa_plane *plane = ceiling ? &sector->ceiling : &sector->floor;
    if (sector->group && (plane->slope.x != 0 || plane->slope.y != 0))
        return carried_plane_at(space, index, ceiling, x, y);
    double height = ceiling ? space.sectors[index].ceiling : space.sectors[index].floor;
    return height + plane->intercept + plane->slope.x * x + plane->slope.y * y;
}

double stoa_floor_at(stoa_space space, uint32_t sector, double x, double y) {
    return plane_at(space, sector, false, x, y);
}

double stoa_ceiling_at(stoa_space space, uint32_t sector, double x, double y) {
    return plane_at(space, sector, true, x, y);
}

stoa_box stoa_sector_box(const stoa_level *level, uint32_t sector) {
    return level->sector_boxes[sector];
}

static inline stoa__mask4 touches(const four_boxes *boxes, const void *query) {
    const stoa_box *box = query;
    return (boxes->edges[WEST] <= box->high.x) & (boxes->edges[EAST] >= box->low.x) &
           (boxes->edges[SOUTH] <= box->high.y) & (boxes->edges[NORTH] >= box->low.y);
}

uint32_t stoa_sector_find_walls(const stoa_level *level, uint32_t sector, const stoa_box *box,
                                uint32_t after, uint32_t *found, uint32_t most) {
    wall_range range = walls_of(&level->sectors[sector]);
    if (range.end - range.first > CROWDED_SECTOR && level->wall_grids[sector])
        range = stoa__grid_walls(level->wall_grids[sector], box, range);
    if (after != STOA_NONE && after >= range.first) range.first = after + 1;
    wall_search search;
    begin_search(&search, &level->tree, range, touches, box);
    uint32_t count = 0;
    for (uint32_t wall;
         count < most && (wall = next_in_search(&search, &level->tree, touches, box)) != STOA_NONE;)
        found[count++] = wall;
    return count;
}

uint32_t stoa_sector_next_wall(const stoa_level *level, uint32_t sector, stoa_box box,
                               uint32_t after) {
    uint32_t wall;
    return stoa_sector_find_walls(level, sector, &box, after, &wall, 1) ? wall : STOA_NONE;
}

// Positive on the left. A twin gives exactly the opposite, so no point falls between two sectors.
static double side_of(const stoa_wall *wall, double x, double y) {
    return (wall->start.x - x) * (wall->end.y - y) - (wall->start.y - y) * (wall->end.x - x);
}

int stoa__winding(stoa_space space, uint32_t sector, double x, double y) {
    const stoa_level *level = space.level;
    stoa_box eastward = {{(float)x, (float)y}, {INFINITY, (float)y}};
    int winding = 0;
    wall_search search;
    begin_search(&search, &level->tree, walls_of(&level->sectors[sector]), touches, &eastward);
    for (uint32_t at;
         (at = next_in_search(&search, &level->tree, touches, &eastward)) != STOA_NONE;) {
        stoa_wall posed;
        const stoa_wall *wall = stoa_pose_wall(space, level->walls, at, &posed);
        bool starts_north = wall->start.y >= y, ends_north = wall->end.y >= y;
        if (starts_north && !ends_north) winding += side_of(wall, x, y) <= 0;
        if (ends_north && !starts_north) winding -= side_of(wall, x, y) >= 0;
    }
    return winding;
}

static bool is_on_wall(stoa_space space, uint32_t sector, stoa_vec2 point) {
    stoa_box box = {point, point};
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(space.level, sector, box, at)) != STOA_NONE;) {
        stoa_wall wall = stoa_space_wall(space, at);
        bool is_between = ((double)wall.start.x - point.x) * ((double)wall.end.x - point.x) <= 0 &&
                          ((double)wall.start.y - point.y) * ((double)wall.end.y - point.y) <= 0;
        if (is_between && side_of(&wall, point.x, point.y) == 0) return true;
    }
    return false;
}

typedef enum containment {
    OUTSIDE,
    ON_EDGE,
    INSIDE
} containment;

static containment classify(stoa_space space, uint32_t sector, stoa_vec2 point) {
    const stoa_level *level = space.level;
    stoa_box box = level->sector_boxes[sector];
    if (!(box.low.x <= point.x && point.x <= box.high.x && box.low.y <= point.y &&
          point.y <= box.high.y))
        return OUTSIDE;
    const wall_grid *grid = level->wall_grids[sector];
    if (grid && stoa__grid_is_inside(grid, point)) return INSIDE;
    if (stoa__winding(space, sector, point.x, point.y) > 0) return INSIDE;
    return is_on_wall(space, sector, point) ? ON_EDGE : OUTSIDE;
}

bool stoa_sector_contains(stoa_space space, uint32_t sector, stoa_vec2 point) {
    return classify(space, sector, point) != OUTSIDE;
}

static double height_outside(stoa_space space, uint32_t sector, stoa_vec3 point) {
    double below = stoa_floor_at(space, sector, point.x, point.y) - point.z;
    double above = point.z - stoa_ceiling_at(space, sector, point.x, point.y);
    return fmax(0, fmax(below, above));
}

static uint32_t find_sector(stoa_space space, stoa_vec3 point, bool by_height) {
    stoa_vec2 plan = {point.x, point.y};
    uint32_t count, best = STOA_NONE;
    const uint32_t *near = stoa__sectors_near(space.level, plan, &count);
    containment best_fit = OUTSIDE;
    double best_gap = INFINITY;
    for (uint32_t i = 0; i < count && !(best_fit == INSIDE && best_gap == 0); i++) {
        containment fit = classify(space, near[i], plan);
        if (fit == OUTSIDE) continue;
        double gap = by_height ? height_outside(space, near[i], point) : 0;
        if (best == STOA_NONE || gap < best_gap || (gap == best_gap && fit > best_fit)) {
            best = near[i];
            best_fit = fit;
            best_gap = gap;
        }
    }
    return best;
}

uint32_t stoa_level_sector_at(const stoa_level *level, stoa_vec2 point) {
    return find_sector(stoa_level_at_rest(level), (stoa_vec3){point.x, point.y, 0}, false);
}

uint32_t stoa_space_sector_at(stoa_space space, stoa_vec3 point) {
    return find_sector(space, point, true);
}

stoa_place stoa_follow(stoa_space space, stoa_place from, stoa_vec3 to, float *turn) {
    stoa_vec3 start = from.position;
    double dx = (double)to.x - start.x, dy = (double)to.y - start.y, reached = 1;
    stoa_ray ray = stoa_ray_begin(space, from.sector, start.x, start.y, dx, dy);
    ray.limit = 1;
    while (stoa_ray_next_exit(&ray, start.z, (double)to.z - start.z) && ray.t < 1) {
        bool is_solid = ray.wall != STOA_NONE && space.level->walls[ray.wall].behind == STOA_NONE;
        if (is_solid || ray.links == MAX_PORTALS_FOLLOWED) {
            reached = ray.t;
            break;
        }
        stoa_ray_pass(&ray);
    }
    if (turn) *turn = stoa_ray_turn(&ray, dx, dy);
    return (stoa_place){{(float)(ray.x + reached * ray.dx), (float)(ray.y + reached * ray.dy),
                         (float)(start.z + reached * ((double)to.z - start.z) + ray.rise)},
                        ray.sector};
}
