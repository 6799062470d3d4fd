// One move of a wall group, and what rides it.
#include "surroundings.h"

#include <stoa/components/orientation.h>
#include <stoa/components/player.h>
#include <stoa/components/velocity.h>
#include <stoa/private/carrying.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

// Map units by which feet may miss a floor and still be on it.
#define FOOT_SLACK 0.25f

#define RADIANS_A_DEGREE 0.017453292519943295

static stoa_vec2 through(const stoa_link *link, stoa_vec2 point) {
    return stoa_xy(stoa_link_point(link, stoa_with_z(point, 0)));
}

stoa__moving_group stoa__find_group(const stoa_level *level, stoa_sector_state *states,
                                    uint32_t group) {
    const stoa_wall_group *own = &stoa_level_groups(level, NULL)[group - 1];
    stoa__moving_group found = {.space = {level, states},
                                .state = &states[own->sector],
                                .number = group,
                                .box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    stoa_link link = stoa_group_link(found.space, group);
    uint32_t count;
    const uint32_t *walls = stoa_level_group_walls(level, group, &count);
    for (uint32_t i = 0; i < 2 * count; i++) {
        const stoa_wall *wall = &stoa_level_walls(level)[walls[i / 2]];
        stoa_vec2 corner = i % 2 ? wall->end : wall->start;
        if (stoa_level_wall_group(level, walls[i / 2], i % 2) == group) {
            found.radius = greater(found.radius, stoa_distance(own->pivot, corner));
            corner = through(&link, corner);
        } else {
            stoa_wall posed = stoa_space_wall(found.space, walls[i / 2]);
            corner = i % 2 ? posed.end : posed.start;
        }
        stoa_box *box = &found.box;
        *box = (stoa_box){{stoa_min(box->low.x, corner.x), stoa_min(box->low.y, corner.y)},
                          {stoa_max(box->high.x, corner.x), stoa_max(box->high.y, corner.y)}};
    }
    return found;
}

void stoa__set_pose(const stoa__moving_group *group, stoa_wall_pose pose) {
    group->state->shift = pose.shift;
    group->state->turn = pose.turn;
}

static double turn_between(stoa_wall_pose from, stoa_wall_pose to) {
    return remainder((double)to.turn - from.turn, 360);
}

double stoa__travel_between(const stoa__moving_group *group, stoa_wall_pose from,
                            stoa_wall_pose to) {
    return stoa_distance(from.shift, to.shift) +
           group->radius * fabs(turn_between(from, to)) * RADIANS_A_DEGREE;
}

stoa__wall_step stoa__step_walls(const stoa__moving_group *group, stoa_wall_pose to) {
    stoa_wall_pose from = stoa__pose_of(group->space, group->number);
    stoa_link before = stoa_group_link(group->space, group->number);
    stoa__set_pose(group, to);
    stoa_link a = stoa_group_link(group->space, group->number), b = stoa_link_inverse(&before);
    return (stoa__wall_step){.group = group,
                             .from = from,
                             .before = before,
                             .motion = {.xx = a.xx * b.xx + a.xy * b.yx,
                                        .xy = a.xx * b.xy + a.xy * b.yy,
                                        .yx = a.yx * b.xx + a.yy * b.yx,
                                        .yy = a.yx * b.xy + a.yy * b.yy,
                                        .dx = a.xx * b.dx + a.xy * b.dy + a.dx,
                                        .dy = a.yx * b.dx + a.yy * b.dy + a.dy},
                             .turn = (float)turn_between(from, to),
                             .travel = stoa__travel_between(group, from, to)};
}

stoa_vec2 stoa__carried_point(const stoa__wall_step *step, const stoa__passenger *passenger) {
    stoa_vec2 point = stoa_xy(passenger->place.position);
    return passenger->rides ? through(&step->motion, point) : point;
}

static stoa_bound floor_under(stoa_space space, stoa_place place) {
    place.position.z += FOOT_SLACK;
    return stoa_storey_at(space, place, STOA_SLAB_PASSABLE).floor;
}

// A slab may move through a sector whose own floor stays where it is.
uint32_t stoa__carrier_at(stoa_space space, stoa_place place) {
    const stoa_sector *sectors = stoa_level_sectors(space.level);
    if (sectors[place.sector].group || !stoa_is_stacked(&sectors[place.sector]))
        return sectors[place.sector].group;
    return sectors[floor_under(space, place).plane.sector].group;
}

bool stoa__rides(stoa_space space, uint32_t group, stoa_place place, float radius) {
    if (stoa__carrier_at(space, place) == group) return true;
    stoa_vec3 at = place.position;
    if (at.z <= floor_under(space, place).height + FOOT_SLACK) return false;
    stoa_box box = {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}};
    for (uint32_t index = STOA_NONE;
         (index = stoa_sector_next_wall(space.level, place.sector, box, index)) != STOA_NONE;) {
        if (stoa_level_wall_group(space.level, index, false) != group) continue;
        stoa_wall wall = stoa_space_wall(space, index);
        stoa_vec2 edge = stoa_closest_point(wall.start, wall.end, stoa_xy(at));
        stoa_vec2 over_edge = stoa_add_scaled(edge, stoa_delta(stoa_xy(at), edge), 1.0f / 64);
        stoa_place beyond = {stoa_with_z(over_edge, at.z), wall.behind};
        if (wall.behind != STOA_NONE && stoa_distance(edge, stoa_xy(at)) <= radius &&
            stoa__carrier_at(space, beyond) == group &&
            fabs(floor_under(space, beyond).height - at.z) <= FOOT_SLACK)
            return true;
    }
    return false;
}

void stoa__turn_rider(stoa_scope *scope, stoa_entity entity, float degrees) {
    if (degrees == 0) return;
    stoa_orientation *facing = stoa_write(scope, entity, stoa_orientation);
    if (facing) facing->yaw = fmodf(facing->yaw + degrees, 360);
    stoa_player *player = stoa_write(scope, entity, stoa_player);
    if (player) player->turn = fmodf(player->turn + degrees, 360);
    stoa_velocity *velocity = stoa_write(scope, entity, stoa_velocity);
    if (!velocity) return;
    double cosine = stoa_cos(degrees), sine = stoa_sin(degrees);
    velocity->linear = stoa_link_direction(
        &(stoa_link){.xx = cosine, .xy = -sine, .yx = sine, .yy = cosine}, velocity->linear);
}
