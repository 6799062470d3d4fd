#include <stoa/components.h>
#include <stoa/movement.h>
#include <stoa/physics.h>
#include <stoa/space.h>
#include <stoa/trig.h>

#include <math.h>

// After a step, the eye makes up this share of its sag in a second, and this many units besides.
#define RECOVERY_RATE 7.0f
#define RECOVERY_SPEED 12.0f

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
    if (camera) camera->sag = fminf(camera->sag + climbed, camera->height * 0.75f);
}

static void raise_cameras(stoa_tick *tick, float seconds) {
    size_t count;
    stoa_camera *cameras = stoa_write_all(tick, stoa_camera, &count);
    for (size_t i = 0; i < count; i++) {
        float rise = (cameras[i].sag * RECOVERY_RATE + RECOVERY_SPEED) * seconds;
        cameras[i].sag = fmaxf(cameras[i].sag - rise, 0);
    }
}

// A world that gives its sectors no state has a level in which nothing moves.
static stoa_space space_of(const stoa_tick *tick) {
    const stoa_level *level = stoa_tick_context(tick);
    size_t count;
    const stoa_sector_state *sectors = stoa_read_all(tick, stoa_sector_state, &count);
    return count == stoa_level_sector_count(level) ? (stoa_space){level, sectors}
                                                   : stoa_level_at_rest(level);
}

static void collide(stoa_tick *tick) {
    stoa_space space = space_of(tick);
    float seconds = stoa_tick_seconds(tick);
    for (stoa_query query = stoa_each(tick, stoa_velocity, stoa_position);
         stoa_next_span(&query);) {
        stoa_velocity *velocities = stoa_span_write(&query, stoa_velocity);
        stoa_position *positions = stoa_span_write(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            stoa_body *body = stoa_write(tick, query.ids[i], stoa_body);
            stoa_move_result moved =
                body ? stoa_move_body(space, body, &positions[i], &velocities[i], seconds)
                     : move_point(space.level, &positions[i], &velocities[i], seconds);
            if (moved.turn != 0) turn(tick, query.ids[i], moved.turn);
            if (moved.climbed > 0) sag(tick, query.ids[i], moved.climbed);
        }
    }
    raise_cameras(tick, seconds);
}

stoa_system_desc stoa_collision_system(const stoa_level *level) {
    return (stoa_system_desc){
        .name = "collision",
        .run = collide,
        .context = (void *)level,
        .reads = {STOA_TYPES(stoa_sector_state)},
        .writes = {STOA_TYPES(stoa_position, stoa_velocity, stoa_body),
                   STOA_TYPES(stoa_orientation, stoa_player, stoa_camera)},
    };
}
