#include "disturbance.h"

#include <stoa/components.h>
#include <stoa/movement.h>
#include <stoa/physics.h>
#include <stoa/scope_space.h>
#include <stoa/trig.h>

#include <math.h>

static stoa_move_result move_point(const stoa_level *level, stoa_position *position,
                                   stoa_velocity *velocity, float seconds) {
    stoa_move_result result = {0};
    if (position->sector >= stoa_level_sector_count(level)) return result;
    stoa_vec3 at = position->at, speed = velocity->linear;
    stoa_vec3 to = {at.x + speed.x * seconds, at.y + speed.y * seconds, at.z + speed.z * seconds};
    stoa_place end = stoa_level_follow(level, (stoa_place){at, position->sector}, to, &result.turn);
    *position = (stoa_position){end.position, end.sector};
    double cosine = stoa_cos(result.turn), sine = stoa_sin(result.turn);
    velocity->linear =
        stoa_link_direction(&(stoa_link){cosine, -sine, sine, cosine, 0, 0, 0}, speed);
    return result;
}

static void turn(stoa_tick *tick, stoa_entity entity, float degrees) {
    stoa_orientation *orientation = stoa_write(tick, entity, stoa_orientation);
    if (orientation) orientation->yaw = fmodf(orientation->yaw + degrees, 360);
    stoa_player *player = stoa_write(tick, entity, stoa_player);
    if (player) player->turn = fmodf(player->turn + degrees, 360);
}

static void sag(stoa_tick *tick, stoa_entity entity, float climbed) {
    stoa_camera *camera = stoa_write(tick, entity, stoa_camera);
    if (camera) stoa_sag_camera(camera, climbed);
}

static void raise_cameras(stoa_tick *tick, float seconds) {
    size_t count;
    stoa_camera *cameras = stoa_write_all(tick, stoa_camera, &count);
    for (size_t i = 0; i < count; i++) stoa_raise_camera(&cameras[i], seconds);
}

static bool is_still(const stoa_velocity *velocity) {
    return velocity->linear.x == 0 && velocity->linear.y == 0 && velocity->linear.z == 0;
}

static stoa_move_result move_body(stoa_tick *tick, stoa_space space, stoa_broad_phase *broad_phase,
                                  stoa_entity entity, stoa_body *body, stoa_position *position,
                                  stoa_velocity *velocity) {
    if (body->solid) stoa_broad_phase_gather(broad_phase, tick);
    stoa_move_result moved = stoa_move_among_bodies(space, broad_phase, entity, body, position,
                                                    velocity, stoa_tick_seconds(tick));
    body->resting = is_still(velocity) && !moved.perched && (body->on_ground || body->gravity == 0);
    if (moved.blocked) stoa_emit(tick, stoa_bump, entity, moved.met, moved.wall);
    return moved;
}

static void collide(stoa_tick *tick) {
    stoa_space space = stoa_space_of(tick, stoa_tick_context(tick));
    float seconds = stoa_tick_seconds(tick);
    stoa_broad_phase broad_phase = {0};
    disturbance moved_planes;
    stoa__find_disturbance(tick, space.level, &moved_planes);
    for (stoa_query query = stoa_each(tick, stoa_velocity, stoa_position);
         stoa_next_span(&query);) {
        stoa_velocity *velocities = stoa_span_write(&query, stoa_velocity);
        stoa_position *positions = stoa_span_write(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            stoa_entity entity = query.ids[i];
            stoa_body *body = stoa_write(tick, entity, stoa_body);
            // A player never rests, so that their tick is the three calls of stoa/movement.h.
            if (body && body->resting && is_still(&velocities[i]) &&
                !is_disturbed(&moved_planes, positions[i].at, body->radius) &&
                !stoa_read(tick, entity, stoa_player))
                continue;
            stoa_move_result moved =
                body ? move_body(tick, space, &broad_phase, entity, body, &positions[i],
                                 &velocities[i])
                     : move_point(space.level, &positions[i], &velocities[i], seconds);
            if (moved.turn != 0) turn(tick, entity, moved.turn);
            if (moved.climbed > 0) sag(tick, entity, moved.climbed);
        }
    }
    stoa_broad_phase_release(&broad_phase);
    raise_cameras(tick, seconds);
}

stoa_system_desc stoa_collision_system(const stoa_level *level) {
    return (stoa_system_desc){
        .name = "collision",
        .run = collide,
        .context = (void *)level,
        .reads = {STOA_TYPES(stoa_sector_state)},
        .writes = {STOA_TYPES(stoa_position, stoa_velocity, stoa_body),
                   STOA_TYPES(stoa_orientation, stoa_player, stoa_camera, stoa_settled)},
        .sends = {STOA_TYPES(stoa_bump)},
    };
}
