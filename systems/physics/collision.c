// Workers move what has no body, and propose the moves of what has.
#include "disturbance.h"

#include <stoa/components.h>
#include <stoa/movement.h>
#include <stoa/physics.h>
#include <stoa/private/step_smoothing.h>
#include <stoa/scope_space.h>
#include <stoa/trig.h>

#include <math.h>

enum {
    CHUNK = 256
};

typedef struct collision {
    stoa_space space;
    stoa_broad_phase *broad_phase;
    const stoa__box_set *moved_planes;
} collision;

typedef struct proposal {
    stoa_proposed_move move;
    stoa_move_result result;
    stoa_velocity velocity;
    float immersion, added_gravity;
    bool on_ground;
    bool met_mover; // Which may be out of its way once it has moved too.
} proposal;

static stoa_move_result move_point(stoa_space space, stoa_position *position,
                                   stoa_velocity *velocity, float seconds) {
    stoa_move_result result = {0};
    if (position->sector >= stoa_level_sector_count(space.level)) return result;
    stoa_vec3 at = position->at, speed = velocity->linear;
    stoa_vec3 to = {at.x + speed.x * seconds, at.y + speed.y * seconds, at.z + speed.z * seconds};
    stoa_place end = stoa_follow(space, (stoa_place){at, position->sector}, to, &result.turn);
    *position = (stoa_position){end.position, end.sector};
    if (result.turn == 0) return result;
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
    if (camera) stoa_begin_step_smoothing(camera, climbed);
}

static void raise_cameras(stoa_tick *tick, float seconds) {
    size_t count;
    stoa_camera *cameras = stoa_write_all(tick, stoa_camera, &count);
    for (size_t i = 0; i < count; i++) stoa_advance_step_smoothing(&cameras[i], seconds);
}

static proposal propose(const stoa_tick *tick, const collision *job, stoa_entity entity,
                        stoa_body body, stoa_position position, stoa_velocity velocity) {
    proposal made = {.move = {.entity = entity, .from = {position.at, position.sector}}};
    made.result = stoa_move_among_bodies(job->space, job->broad_phase, entity, &body, &position,
                                         &velocity, stoa_tick_seconds(tick));
    made.move.to = (stoa_place){position.at, position.sector};
    made.velocity = velocity;
    made.on_ground = body.on_ground;
    made.immersion = body.immersion;
    made.added_gravity = body.added_gravity;
    return made;
}

static void move_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    const collision *job = argument;
    stoa_velocity *velocities = stoa_span_write(span, stoa_velocity);
    stoa_position *positions = stoa_span_write(span, stoa_position);
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    // A player never rests, so that their tick is the three calls of stoa/movement.h.
    bool may_rest = !stoa_span_read(span, stoa_player);
    for (size_t i = 0; i < span->count && !bodies; i++) {
        float degrees =
            move_point(job->space, &positions[i], &velocities[i], stoa_tick_seconds(tick)).turn;
        if (degrees != 0) turn(tick, span->ids[i], degrees);
    }
    for (size_t i = 0; i < span->count && bodies; i++) {
        if (may_rest && bodies[i].resting && is_still(&velocities[i]) &&
            !stoa__box_set_is_near(job->moved_planes, positions[i].at, bodies[i].radius))
            continue;
        proposal *made = stoa_add_result(tick, sizeof *made);
        if (!made) return;
        *made = propose(tick, job, span->ids[i], bodies[i], positions[i], velocities[i]);
        const stoa_velocity *other = stoa_read(tick, made->result.met, stoa_velocity);
        made->met_mover = other && !is_still(other);
    }
}

static bool accept(stoa_tick *tick, const void *item, void *context) {
    (void)context;
    const proposal *made = item;
    if (made->met_mover) return false;
    stoa_entity entity = made->move.entity;
    stoa_move_result moved = made->result;
    *stoa_write(tick, entity, stoa_position) =
        (stoa_position){made->move.to.position, made->move.to.sector};
    *stoa_write(tick, entity, stoa_velocity) = made->velocity;
    stoa_body *body = stoa_write(tick, entity, stoa_body);
    body->on_ground = made->on_ground;
    body->immersion = made->immersion;
    body->added_gravity = made->added_gravity;
    body->resting =
        is_still(&made->velocity) && !moved.perched && (body->on_ground || body->gravity == 0);
    if (moved.blocked) stoa_emit(tick, stoa_bump, entity, moved.met, moved.wall);
    if (moved.turn != 0) turn(tick, entity, moved.turn);
    if (moved.climbed > 0) sag(tick, entity, moved.climbed);
    return true;
}

static void move_again(stoa_tick *tick, const collision *job, stoa_entity entity) {
    proposal made =
        propose(tick, job, entity, *stoa_read(tick, entity, stoa_body),
                *stoa_read(tick, entity, stoa_position), *stoa_read(tick, entity, stoa_velocity));
    accept(tick, &made, NULL);
    stoa_broad_phase_update(job->broad_phase, tick, entity);
}

static void collide(stoa_tick *tick) {
    stoa__box_set moved_planes; // Too large to zero.
    collision job = {.space = stoa_space_of(tick, stoa_tick_context(tick)),
                     .broad_phase = stoa_broad_phase_of(tick),
                     .moved_planes = &moved_planes};
    stoa__find_disturbance(tick, job.space.level, &moved_planes);
    stoa_query movers = stoa_each(tick, stoa_velocity, stoa_position, stoa_optional(stoa_body),
                                  stoa_optional(stoa_player));
    stoa_commit_desc moves = {.space = job.space,
                              .proposals = stoa_parallel_each(tick, movers, CHUNK, move_span, &job),
                              .size = sizeof(proposal),
                              .accept = accept};
    stoa_results refused = stoa_commit_moves(job.broad_phase, tick, &moves);
    const proposal *again = refused.items;
    for (size_t i = 0; i < refused.size / sizeof *again; i++)
        move_again(tick, &job, again[i].move.entity);
    raise_cameras(tick, stoa_tick_seconds(tick));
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
