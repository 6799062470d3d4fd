#include "level_internal.h"

#include <stoa/ray.h>
#include <stoa/storeys.h>
#include <stoa/trig.h>

// Map units that a ray may already be beyond a wall and still meet it. A ray's start has been
// rounded to floats, and so have the two ends of a portal; after that, only doubles round.
#define START_SLACK (1.0 / 64)
#define STEP_SLACK 1e-6

// Map units: well beyond any slack, and any rounding within a level.
#define MARGIN 1.0f
#define MAX_STRETCH (8.0 * STOA_LEVEL_MAX_COORDINATE)

enum {
    REMEMBERED_WALLS = sizeof((stoa_ray){0}).internal.walls / sizeof(uint32_t),
    MAX_STALLS = 4096, // More walls than meet at any real corner.
};

// Where a point lies from the ray's start, in units of the squared length of its direction.
static double leftward(const stoa_ray *ray, double x, double y) {
    return ray->dx * (y - ray->y) - ray->dy * (x - ray->x);
}

static double forward(const stoa_ray *ray, stoa_vec2 point) {
    return ray->dx * (point.x - ray->x) + ray->dy * (point.y - ray->y);
}

// Every corner is on one side or the other, and on the same for all walls that share it. So a ray
// cannot slip between two walls.
static bool is_left(const stoa_ray *ray, double offset) {
    return offset > 0 || (offset == 0 && ray->internal.keeps_right);
}

// The part of a ray that is worth searching, from where it is now. It is only a first sieve, in
// floats, so it is wider and longer by a margin.
typedef struct stretch {
    float x, y, dx, dy; // The sizes of the last two add up to 1.
    float length;
    box_edge near_x, near_y; // The edges of a box that the ray comes to first.
} stretch;

static void end_stretch(stretch *part, const stoa_ray *ray, double t) {
    double length = (t > ray->t ? t - ray->t : 0) * (part->dx * ray->dx + part->dy * ray->dy);
    part->length = (float)(length < MAX_STRETCH ? length : MAX_STRETCH) + MARGIN;
}

static stretch stretch_of(const stoa_ray *ray) {
    double x = ray->x + ray->t * ray->dx, y = ray->y + ray->t * ray->dy;
    double scale = 1 / (fabs(ray->dx) + fabs(ray->dy));
    stretch part = {.x = (float)x,
                    .y = (float)y,
                    .dx = (float)(ray->dx * scale),
                    .dy = (float)(ray->dy * scale),
                    .near_x = ray->dx > 0 ? WEST : EAST,
                    .near_y = ray->dy > 0 ? SOUTH : NORTH};
    end_stretch(&part, ray, ray->limit);
    return part;
}

static inline stoa__mask4 meets_stretch(const four_boxes *boxes, const void *query) {
    const stretch *part = query;
    stoa__float4 x0 = boxes->edges[part->near_x] - part->x,
                 x1 = boxes->edges[part->near_x ^ 2] - part->x;
    stoa__float4 y0 = boxes->edges[part->near_y] - part->y,
                 y1 = boxes->edges[part->near_y ^ 2] - part->y;
    // Of the other two corners, one must be on each side.
    stoa__float4 one = y0 * part->dx - x1 * part->dy, other = y1 * part->dx - x0 * part->dy;
    return (x0 * part->dx + y0 * part->dy <= part->length) &
           (x1 * part->dx + y1 * part->dy >= -MARGIN) & ((one <= MARGIN) | (other <= MARGIN)) &
           ((one >= -MARGIN) | (other >= -MARGIN));
}

static bool was_passed(const stoa_ray *ray, uint32_t wall) {
    for (uint32_t i = 0; i < ray->internal.count && i < REMEMBERED_WALLS; i++)
        if (ray->internal.walls[i] == wall) return true;
    return false;
}

static bool is_touching(const stoa_ray *ray, const stoa_wall *wall) {
    double x = ray->x + ray->t * ray->dx - wall->start.x;
    double y = ray->y + ray->t * ray->dy - wall->start.y;
    double run_x = (double)wall->end.x - wall->start.x, run_y = (double)wall->end.y - wall->start.y;
    double along = fmin(fmax((x * run_x + y * run_y) / (run_x * run_x + run_y * run_y), 0), 1);
    x -= along * run_x;
    y -= along * run_y;
    double slack = ray->internal.count ? STEP_SLACK : START_SLACK;
    return x * x + y * y <= slack * slack;
}

// Whether a ray that starts at a corner or along a wall has any of its sector just to its left.
static bool has_room_on_left(const stoa_ray *ray) {
    stoa_box start = {{(float)ray->x, (float)ray->y}, {(float)ray->x, (float)ray->y}};
    bool grazes = false;
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(ray->space.level, ray->sector, start, at)) != STOA_NONE;) {
        stoa_wall posed;
        const stoa_wall *wall = stoa_pose_wall(ray->space, ray->space.level->walls, at, &posed);
        double one = leftward(ray, wall->start.x, wall->start.y);
        double other = leftward(ray, wall->end.x, wall->end.y);
        if ((one != 0 && other != 0) || (wall == &posed && !is_touching(ray, wall))) continue;
        if (one + other > 0) return true;
        grazes = true;
    }
    if (!grazes || (ray->dx == 0 && ray->dy == 0)) return true;
    double aside = STEP_SLACK / (fabs(ray->dx) + fabs(ray->dy));
    return stoa__winding(ray->space, ray->sector, ray->x - aside * ray->dy,
                         ray->y + aside * ray->dx) > 0;
}

stoa_ray stoa_ray_begin(stoa_space space, uint32_t sector, double x, double y, double dx,
                        double dy) {
    stoa_ray ray = {space, x, y, dx, dy, .sector = sector, .wall = STOA_NONE, .limit = INFINITY};
    ray.internal.keeps_right = !has_room_on_left(&ray);
    return ray;
}

static wall_range walls_within_limit(const stoa_ray *ray) {
    wall_range all = walls_of(&ray->space.level->sectors[ray->sector]);
    if (all.end - all.first <= CROWDED_SECTOR || isinf(ray->limit)) return all;
    double x0 = ray->x + ray->t * ray->dx, x1 = ray->x + ray->limit * ray->dx;
    double y0 = ray->y + ray->t * ray->dy, y1 = ray->y + ray->limit * ray->dy;
    stoa_box swept = {{(float)(x0 < x1 ? x0 : x1) - 1, (float)(y0 < y1 ? y0 : y1) - 1},
                      {(float)(x0 < x1 ? x1 : x0) + 1, (float)(y0 < y1 ? y1 : y0) + 1}};
    return stoa__grid_walls(ray->space.level->wall_grids[ray->sector], &swept, all);
}

bool stoa_ray_next_wall(stoa_ray *ray) {
    const stoa_level *level = ray->space.level;
    wall_range range = walls_within_limit(ray);
    double nearest = INFINITY, scale = ray->dx * ray->dx + ray->dy * ray->dy;
    ray->wall = STOA_NONE;
    if (ray->internal.stalls > MAX_STALLS) return false;
    double margin = fabs(ray->dx) + fabs(ray->dy), farthest = ray->limit * scale + margin;
    stretch part = stretch_of(ray);
    wall_search search;
    begin_search(&search, &level->tree, range, meets_stretch, &part);
    for (uint32_t at;
         (at = next_in_search(&search, &level->tree, meets_stretch, &part)) != STOA_NONE;) {
        stoa_wall posed;
        const stoa_wall *wall = stoa_pose_wall(ray->space, level->walls, at, &posed);
        double left = leftward(ray, wall->start.x, wall->start.y);
        double right = leftward(ray, wall->end.x, wall->end.y);
        if (!is_left(ray, left) || is_left(ray, right)) continue;
        double along = left / (left - right);
        double t =
            (forward(ray, wall->start) * (1 - along) + forward(ray, wall->end) * along) / scale;
        if (!(t < nearest) || t * scale > farthest || (t < ray->t && !is_touching(ray, wall)) ||
            was_passed(ray, at))
            continue;
        nearest = t;
        end_stretch(&part, ray, t);
        ray->wall = at;
        ray->along = along;
    }
    if (ray->wall == STOA_NONE) return false;
    ray->internal.stalls = nearest > ray->t ? 0 : ray->internal.stalls + 1;
    if (nearest > ray->t) ray->t = nearest;
    return true;
}

// How far a ray with a height is inside one of its sector's planes; negative beyond it.
static double margin_at(const stoa_ray *ray, stoa_plane_id plane, double z, double dz, double t) {
    double over = z + ray->rise + t * dz -
                  stoa_plane_at(ray->space, plane, ray->x + t * ray->dx, ray->y + t * ray->dy);
    return plane.ceiling ? -over : over;
}

bool stoa_ray_next_exit(stoa_ray *ray, double z, double dz) {
    double entry = ray->t;
    bool found = stoa_ray_next_wall(ray);
    if (!ray->space.level->plane_portal_count) return found;
    double end = found && ray->t < ray->limit ? ray->t : ray->limit;
    for (int ceiling = 0; ceiling < 2 && isfinite(end); ceiling++) {
        stoa_plane_id plane = {.sector = ray->sector, .ceiling = ceiling};
        uint32_t link = stoa_plane_link(ray->space.level, plane);
        if (link == STOA_NONE) continue;
        double before = margin_at(ray, plane, z, dz, entry),
               after = margin_at(ray, plane, z, dz, end);
        if (after >= 0 || after >= before) continue;
        double t = before > 0 ? entry + (end - entry) * before / (before - after) : entry;
        uint32_t beyond =
            stoa_open_sector_beyond(ray->space, plane, ray->x + t * ray->dx, ray->y + t * ray->dy);
        if (beyond == STOA_NONE) continue;
        ray->t = t;
        ray->wall = STOA_NONE;
        ray->internal.plane_link = link;
        ray->internal.beyond = beyond;
        return true;
    }
    return found;
}

static void pass_link(stoa_ray *ray, const stoa_link *link) {
    double x = ray->x, y = ray->y, dx = ray->dx, dy = ray->dy;
    ray->x = link->xx * x + link->xy * y + link->dx;
    ray->y = link->yx * x + link->yy * y + link->dy;
    ray->dx = link->xx * dx + link->xy * dy;
    ray->dy = link->yx * dx + link->yy * dy;
    ray->rise += link->dz;
    ray->links++;
    ray->internal.count = 0; // On its new line it may meet any wall again.
}

bool stoa_ray_pass(stoa_ray *ray) {
    if (ray->wall == STOA_NONE) {
        pass_link(ray, &ray->space.level->links[ray->internal.plane_link]);
        ray->sector = ray->internal.beyond;
        return true;
    }
    const stoa_wall *wall = &ray->space.level->walls[ray->wall];
    if (wall->behind == STOA_NONE && wall->link == STOA_NONE) return false;
    ray->internal.walls[ray->internal.count++ % REMEMBERED_WALLS] = ray->wall;
    if (wall->link != STOA_NONE) pass_link(ray, &ray->space.level->links[wall->link]);
    if (wall->behind == STOA_NONE)
        ray->internal.keeps_right = !ray->internal.keeps_right; // A mirror swaps left and right.
    else
        ray->sector = wall->behind;
    return true;
}

float stoa_ray_turn(const stoa_ray *ray, double dx, double dy) {
    if (!ray->links) return 0;
    return (float)stoa_atan2(dx * ray->dy - dy * ray->dx, dx * ray->dx + dy * ray->dy);
}
