// Where a body goes when walls move against it. Each wall within reach is stood in for by a line
// that touches it on the side where the body was. No step, however long, can then take the body
// through a wall, and the nearest place that is clear of all the lines has an exact answer.
#include "barriers.h"
#include "probe.h"

#include <stoa/groups.h>
#include <stoa/private/carrying.h>
#include <stoa/vector_math.h>

// Map units.
#define TOUCH 1e-4          // A body that is nearer than it should be by less is not pushed.
#define RECOVERY (1.0 / 64) // A push undoes this much of the rounding of earlier ones.
#define ALLOWED_DEPTH 0.25
#define EJECTION_STEP 8.0f

enum {
    MOST_LIMITS = 256, // A body among more walls than this cannot give way.
    REFINEMENTS = 2,
    EJECTION_RINGS = 12,
    EJECTION_HEADINGS = 8,
};

typedef struct segment {
    plan_vector start, run;
} segment;

// A wall, and the half of the plan to which it keeps the body's centre.
typedef struct limit {
    segment wall;
    double gap;         // That the body must keep from it.
    plan_vector normal; // The centre p is clear if dot(normal, p) >= offset + gap.
    double offset;
} limit;

typedef struct limits {
    uint32_t count;
    limit items[MOST_LIMITS];
} limits;

static plan_vector widened(stoa_vec2 point) {
    return (plan_vector){point.x, point.y};
}

static double length_of(plan_vector v) {
    return sqrt(dot(v, v));
}

// As seen from the body's side of a link, or of none.
static segment seen_through(const stoa_level *level, uint32_t link, plan_vector start,
                            plan_vector end) {
    if (link != STOA_NONE) {
        stoa_link back = stoa_link_inverse(&stoa_level_links(level)[link]);
        start = carry(&back, start);
        end = carry(&back, end);
    }
    return (segment){start, add_scaled(end, -1, start)};
}

// One side of a wall or a barrier that stops the body.
typedef struct side {
    stoa__obstacle obstacle;
    uint32_t index; // Among a barrier's four.
} side;

static uint32_t sides_of(stoa__obstacle obstacle) {
    return obstacle.wall & IS_BARRIER ? 4 : 1;
}

// Its ends, in the level.
static stoa_wall ends_of(stoa_space space, side of) {
    if (!(of.obstacle.wall & IS_BARRIER)) return stoa_space_wall(space, of.obstacle.wall);
    stoa_barrier barrier = stoa_space_barrier(space, of.obstacle.wall ^ IS_BARRIER);
    return (stoa_wall){.start = stoa_barrier_corner(&barrier, of.index),
                       .end = stoa_barrier_corner(&barrier, (of.index + 1) % 4)};
}

static segment wall_now(stoa_space space, side of) {
    stoa_wall wall = ends_of(space, of);
    return seen_through(space.level, of.obstacle.link, widened(wall.start), widened(wall.end));
}

static bool moves_with(const stoa__wall_step *step, uint32_t wall, bool end) {
    const stoa_level *level = step->group->space.level;
    return step->group->number == (wall & IS_BARRIER
                                       ? stoa_level_barriers(level, NULL)[wall ^ IS_BARRIER].group
                                       : stoa_level_wall_group(level, wall, end));
}

static segment wall_before(const stoa__wall_step *step, side of) {
    stoa_space space = step->group->space;
    stoa_wall now = ends_of(space, of), rest = ends_of(stoa_level_at_rest(space.level), of);
    return seen_through(
        space.level, of.obstacle.link,
        moves_with(step, of.obstacle.wall, false) ? carry(&step->before, widened(rest.start))
                                                  : widened(now.start),
        moves_with(step, of.obstacle.wall, true) ? carry(&step->before, widened(rest.end))
                                                 : widened(now.end));
}

// From the nearest point of a wall.
static plan_vector away_from(segment wall, plan_vector point) {
    plan_vector offset = add_scaled(point, -1, wall.start);
    double squared = dot(wall.run, wall.run);
    double along = squared > 0 ? lesser(greater(dot(offset, wall.run) / squared, 0), 1) : 0;
    return add_scaled(offset, -along, wall.run);
}

static plan_vector rightwards(plan_vector v) {
    return (plan_vector){v.y, -v.x};
}

static void touch_from(limit *limit, plan_vector normal) {
    limit->normal = normal;
    limit->offset = dot(normal, limit->wall.start) + greater(dot(normal, limit->wall.run), 0);
}

// False for a wall that faces away from the body, which another then stands in front of.
static bool make_limit(segment before, segment now, plan_vector centre, double radius,
                       limit *made) {
    double old_length = length_of(before.run), length = length_of(now.run);
    if (old_length == 0 || length == 0) return false;
    plan_vector old_along = add_scaled((plan_vector){0}, 1 / old_length, before.run);
    plan_vector along = add_scaled((plan_vector){0}, 1 / length, now.run);
    if (dot(add_scaled(centre, -1, before.start), rightwards(old_along)) < -SLACK) return false;
    plan_vector away = away_from(before, centre), normal = rightwards(along);
    double distance = length_of(away);
    if (distance > SLACK)
        normal = add_scaled(add_scaled((plan_vector){0}, dot(away, old_along) / distance, along),
                            dot(away, rightwards(old_along)) / distance, normal);
    *made = (limit){.wall = now, .gap = lesser(radius, distance)};
    touch_from(made, normal);
    return true;
}

static bool find_limits(const stoa__wall_step *step, const stoa__survey *walls, bool heeds_group,
                        limits *found) {
    found->count = 0;
    plan_vector centre = widened(stoa_xy(walls->place.position));
    for (uint32_t i = 0; i < walls->obstacle_count; i++) {
        side each = {walls->obstacles[i], 0};
        uint32_t wall = each.obstacle.wall;
        if (!heeds_group && moves_with(step, wall, false) && moves_with(step, wall, true)) continue;
        for (; each.index < sides_of(each.obstacle); each.index++) {
            if (found->count == MOST_LIMITS) return false;
            found->count += make_limit(wall_before(step, each), wall_now(walls->space, each),
                                       centre, walls->radius, &found->items[found->count]);
        }
    }
    return true;
}

static double shortfall(const limit *limit, plan_vector point, double spare) {
    return limit->offset + limit->gap + spare - dot(limit->normal, point);
}

// When the best point for the earlier limits breaks the next, the best for all lies on its line.
static bool nearest_clear(const limits *all, plan_vector wish, double spare, plan_vector *best) {
    plan_vector point = wish;
    for (const limit *next = all->items; next < all->items + all->count; next++) {
        if (shortfall(next, point, spare) <= TOUCH) continue;
        plan_vector foot = add_scaled(wish, shortfall(next, wish, spare), next->normal);
        plan_vector along = rightwards(next->normal);
        double least = -INFINITY, most = INFINITY;
        for (const limit *earlier = all->items; earlier < next; earlier++) {
            double rate = dot(earlier->normal, along);
            double needed = shortfall(earlier, foot, spare) - TOUCH;
            if (rate > 0) least = greater(least, needed / rate);
            if (rate < 0) most = lesser(most, needed / rate);
            if (rate == 0 && needed > 0) return false;
        }
        if (least > most) return false;
        point = add_scaled(foot, lesser(greater(0, least), most), along);
    }
    *best = point;
    return true;
}

// Round a corner a line keeps a body further off than the wall would, so each is laid again from
// the answer.
static bool solve(limits *all, plan_vector wish, plan_vector *point) {
    if (!nearest_clear(all, wish, 0, point)) return false;
    for (int i = 0; i < REFINEMENTS && (point->x != wish.x || point->y != wish.y); i++) {
        for (limit *each = all->items; each < all->items + all->count; each++) {
            plan_vector away = away_from(each->wall, *point);
            double distance = length_of(away);
            if (distance > SLACK)
                touch_from(each, add_scaled((plan_vector){0}, 1 / distance, away));
        }
        nearest_clear(all, wish, 0, point);
    }
    plan_vector roomier;
    if ((point->x != wish.x || point->y != wish.y) &&
        nearest_clear(all, wish, RECOVERY, &roomier) &&
        length_of(add_scaled(roomier, -1, *point)) < ALLOWED_DEPTH)
        *point = roomier;
    return true;
}

// How far a body reaches into the walls or the ceiling.
static double depth_at(stoa_space space, const stoa_body *body, stoa_place place) {
    stoa__survey walls;
    stoa__survey_walls(&walls, space, body, &place, 0);
    clearance room = stoa__footing(space, body, place).room;
    double depth = greater(room.floor, place.position.z) + body->height - room.ceiling;
    for (uint32_t i = 0; i < walls.obstacle_count; i++)
        for (side each = {walls.obstacles[i], 0}; each.index < sides_of(each.obstacle);
             each.index++)
            depth = greater(depth,
                            walls.radius - length_of(away_from(wall_now(space, each),
                                                               widened(stoa_xy(place.position)))));
    return depth;
}

// To such a body every ledge is a wall.
static stoa_body unable_to_climb(stoa_body body) {
    body.step = 0;
    return body;
}

// It may touch a ledge that it has no room to climb.
static double depth_before(const stoa__wall_step *step, const stoa__passenger *passenger) {
    const stoa__moving_group *group = step->group;
    stoa_wall_pose now = stoa__pose_of(group->space, group->number);
    stoa__set_pose(group, step->from);
    stoa_place place = passenger->place;
    stoa_body low = unable_to_climb(*passenger->body);
    double depth = stoa_sector_contains(group->space, place.sector, stoa_xy(place.position))
                       ? lesser(depth_at(group->space, passenger->body, place),
                                depth_at(group->space, &low, place))
                       : INFINITY;
    stoa__set_pose(group, now);
    return depth;
}

bool stoa__was_astray(const stoa__wall_step *step, const stoa__passenger *passenger) {
    return depth_before(step, passenger) == INFINITY;
}

// Gives it a sector and a height at its new point.
static bool arrive(const stoa__wall_step *step, const stoa__passenger *passenger, stoa_vec2 point,
                   stoa__fit *fit) {
    stoa_space space = step->group->space;
    const stoa_body *body = passenger->body;
    stoa_place from = passenger->place, to = {stoa_with_z(point, from.position.z), from.sector};
    float reach = stoa_distance(stoa_xy(from.position), point) + (float)step->travel;
    to.sector = stoa_sector_near(space, to, reach);
    fit->portal_turn = 0;
    if (to.sector == STOA_NONE) {
        stoa_vec3 goal = to.position;
        to = stoa_follow(space, from, goal, &fit->portal_turn);
        if (!stoa_sector_contains(space, to.sector, stoa_xy(to.position))) return false;
    }
    clearance room = stoa__footing(space, body, to).room;
    if (room.floor > to.position.z + body->step + ALLOWED_DEPTH + reach) return false;
    to.position.z = (float)greater(lesser(to.position.z, room.ceiling - body->height), room.floor);
    fit->place = to;
    fit->floor = room.floor;
    double depth = depth_at(space, body, to);
    return depth <= ALLOWED_DEPTH || depth <= depth_before(step, passenger) + SLACK;
}

static bool fit_near(const stoa__wall_step *step, const stoa__passenger *passenger, stoa_vec2 wish,
                     bool heeds_group, stoa__fit *fit) {
    stoa_space space = step->group->space;
    stoa_vec2 from = stoa_xy(passenger->place.position);
    stoa_vec2 centre = heeds_group ? stoa__carried_point(step, passenger) : wish;
    double longest = stoa__longest_push(step);
    stoa__survey walls;
    stoa__survey_walls(&walls, space, passenger->body, &passenger->place,
                       stoa_distance(from, centre) + longest + step->travel);
    limits all; // Too large to zero.
    plan_vector solved;
    if (!find_limits(step, &walls, heeds_group, &all) || !solve(&all, widened(wish), &solved) ||
        length_of(add_scaled(solved, -1, widened(centre))) > longest)
        return false;
    stoa_vec2 point = {(float)solved.x, (float)solved.y};
    bool is_undisturbed =
        heeds_group && point.x == from.x && point.y == from.y &&
        walls.opening_floor <= passenger->place.position.z &&
        (walls.is_clear || stoa_sector_contains(space, passenger->place.sector, point));
    if (!is_undisturbed) return arrive(step, passenger, point, fit);
    *fit = (stoa__fit){.place = passenger->place, .floor = NAN};
    return true;
}

bool stoa__fit_body(const stoa__wall_step *step, const stoa__passenger *passenger, stoa_vec2 wish,
                    stoa__fit *fit) {
    if (fit_near(step, passenger, wish, true, fit)) return true;
    stoa_body low = unable_to_climb(*passenger->body);
    stoa__passenger under_a_beam = {
        .body = &low, .place = passenger->place, .rides = passenger->rides};
    return fit_near(step, &under_a_beam, wish, true, fit);
}

bool stoa__eject_body(const stoa__wall_step *step, const stoa__passenger *passenger,
                      stoa__fit *fit) {
    stoa_vec2 from = stoa_xy(passenger->place.position);
    for (int ring = 1; ring <= EJECTION_RINGS; ring++)
        for (int i = 0; i < EJECTION_HEADINGS; i++) {
            stoa_vec2 wish = stoa_add_scaled(from, stoa_heading(360.0 * i / EJECTION_HEADINGS),
                                             (float)ring * EJECTION_STEP);
            if (fit_near(step, passenger, wish, false, fit)) return true;
        }
    return false;
}
