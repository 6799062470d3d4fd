#include "interpolation.h"

#include <stoa/entities.h>
#include <stoa/groups.h>
#include <stoa/portals.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

#include <math.h>

// Map units. A longer move in one tick is taken for a teleport, and is not smoothed.
#define LONGEST_STEP 128.0f

// One reading of a move: where it ends as seen from its start, with any portal undone.
typedef struct step {
    stoa_vec3 end;
    float length_squared;
    float turn;
} step;

static step step_to(stoa_vec3 start, stoa_vec3 end, double turn) {
    stoa_vec3 move = {end.x - start.x, end.y - start.y, end.z - start.z};
    return (step){end, stoa_dot3(move, move), (float)turn};
}

// Tries each portal near one end of the move. Those near its start lead on; the others lead back.
static void try_portals(const stoa_level *level, const stoa_position *from, const stoa_position *to,
                        const stoa_position *near, step *best) {
    stoa_box box = {{near->at.x - LONGEST_STEP, near->at.y - LONGEST_STEP},
                    {near->at.x + LONGEST_STEP, near->at.y + LONGEST_STEP}};
    for (uint32_t index = STOA_NONE;
         (index = stoa_sector_next_wall(level, near->sector, box, index)) != STOA_NONE;) {
        const stoa_wall *wall = &stoa_level_walls(level)[index];
        if (wall->link == STOA_NONE || wall->behind == STOA_NONE) continue;
        stoa_link back = stoa_level_links(level)[wall->link];
        if (near == from) back = stoa_link_inverse(&back);
        step through = step_to(from->at, stoa_link_point(&back, to->at), -stoa_link_turn(&back));
        if (through.length_squared < best->length_squared) *best = through;
    }
}

static void try_plane_portals(const stoa_level *level, const stoa_position *from,
                              const stoa_position *to, step *best) {
    for (int ceiling = 0; ceiling < 2; ceiling++) {
        uint32_t link =
            stoa_plane_link(level, (stoa_plane_id){.sector = from->sector, .ceiling = ceiling});
        if (link == STOA_NONE) continue;
        stoa_link back = stoa_link_inverse(&stoa_level_links(level)[link]);
        step through = step_to(from->at, stoa_link_point(&back, to->at), 0);
        if (through.length_squared < best->length_squared) *best = through;
    }
}

// Snapshots do not say whether a portal was passed, so this takes the shortest reading.
static step shortest_step(const stoa_level *level, const stoa_position *from,
                          const stoa_position *to) {
    step best = step_to(from->at, to->at, 0);
    try_portals(level, from, to, from, &best);
    try_portals(level, from, to, to, &best);
    if (stoa_level_has_portals(level)) try_plane_portals(level, from, to, &best);
    return best;
}

static interpolated interpolate(stoa_space space, const stoa_snapshot_pair *snapshots,
                                stoa_entity entity, const stoa_position *now) {
    interpolated way = {.place = {now->at, now->sector}};
    const stoa_position *before = stoa_read(snapshots->previous, entity, stoa_position);
    if (before && before->at.x == now->at.x && before->at.y == now->at.y &&
        (before->at.z == now->at.z || !stoa_level_has_portals(space.level))) {
        way.place.position.z = stoa_lerp(before->at.z, now->at.z, snapshots->blend);
        return way;
    }
    way.jumped = true;
    if (!before) return way;
    uint32_t sectors = stoa_level_sector_count(space.level);
    bool inside = before->sector < sectors && now->sector < sectors;
    step move = inside ? shortest_step(space.level, before, now) : step_to(before->at, now->at, 0);
    if (!(move.length_squared <= LONGEST_STEP * LONGEST_STEP)) return way;

    stoa_vec3 goal = {stoa_lerp(before->at.x, move.end.x, snapshots->blend),
                      stoa_lerp(before->at.y, move.end.y, snapshots->blend),
                      stoa_lerp(before->at.z, move.end.z, snapshots->blend)};
    if (!inside) return (interpolated){.place = {goal, now->sector}};
    way = (interpolated){.whole_turn = move.turn};
    way.place =
        stoa_follow(space, (stoa_place){before->at, before->sector}, goal, &way.turn_so_far);
    // Only a portal may bend the path. A wall stops the walk above, but not a ghost.
    if (move.end.x == now->at.x && move.end.y == now->at.y &&
        (way.place.position.x != goal.x || way.place.position.y != goal.y))
        way = (interpolated){.place = {goal, now->sector}};
    return way;
}

// Between two ticks, a moving edge may be on either side of it.
interpolated stoa__interpolate(stoa_space space, const stoa_snapshot_pair *snapshots,
                               stoa_entity entity, const stoa_position *now) {
    interpolated way = interpolate(space, snapshots, entity, now);
    if (!stoa_level_groups(space.level, NULL) ||
        way.place.sector >= stoa_level_sector_count(space.level))
        return way;
    uint32_t sector = stoa_sector_near(space, way.place, LONGEST_STEP);
    if (sector != STOA_NONE) way.place.sector = sector;
    return way;
}

stoa_place stoa_interpolated_place(stoa_space space, const stoa_snapshot_pair *snapshots,
                                   stoa_entity entity, const stoa_position *now) {
    return stoa__interpolate(space, snapshots, entity, now).place;
}

float stoa__mix_angles(float from, float to, float blend) {
    return from == to ? to : from + remainderf(to - from, 360) * blend;
}

stoa_orientation stoa__facing(const stoa_snapshot_pair *snapshots, stoa_entity entity,
                              const interpolated *way) {
    if (way->is_on_bone) return way->facing;
    const stoa_orientation *now = stoa_read(snapshots->current, entity, stoa_orientation);
    if (!now) return (stoa_orientation){0};
    const stoa_orientation *before = stoa_read(snapshots->previous, entity, stoa_orientation);
    if (!before || way->jumped) return *now;
    float yaw = stoa__mix_angles(before->yaw, now->yaw - way->whole_turn, snapshots->blend);
    return (stoa_orientation){.yaw = yaw + way->turn_so_far,
                              .pitch = stoa_lerp(before->pitch, now->pitch, snapshots->blend)};
}
