// A player who lands hard grunts and gives at the knees.
#include <stoa/players.h>
#include <stoa/sounds.h>

#include <math.h>

// Map units a second: a little faster than the end of a jump on level ground.
#define HARD_LANDING 300.0f
#define SQUAT 0.02f  // Map units that the eye sinks for each unit a second.
#define CUSHION 0.5f // Water up to this share of their height breaks any fall.

typedef struct falling {
    float speed; // Downwards, in the last tick.
} falling;
STOA_COMPONENT(falling, .name = "plummeting", STOA_FIELDS(STOA_FIELD(falling, speed)));

static void land(stoa_tick *tick, stoa_entity player, float speed) {
    stoa_camera *camera = stoa_write(tick, player, stoa_camera);
    const stoa_health *health = stoa_read(tick, player, stoa_health);
    if (!camera || (health && health->points <= 0)) return;
    camera->sag = fminf(camera->sag + speed * SQUAT, camera->height / 2);
    stoa_sound_play_from(tick, "oof", player);
}

static void follow(stoa_tick *tick, stoa_entity player, const stoa_body *body, float speed) {
    const falling *fall = stoa_read(tick, player, falling);
    if (!body->on_ground && speed > HARD_LANDING) {
        stoa_add(tick, player, falling, speed);
    } else if (fall) {
        if (body->on_ground && body->immersion < CUSHION) land(tick, player, fall->speed);
        stoa_remove(tick, player, falling);
    }
}

static void run(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_body, stoa_velocity);
         stoa_next_span(&query);) {
        const stoa_body *bodies = stoa_span_read(&query, stoa_body);
        const stoa_velocity *velocities = stoa_span_read(&query, stoa_velocity);
        for (size_t i = 0; i < query.count; i++)
            follow(tick, query.ids[i], &bodies[i], -velocities[i].linear.z);
    }
}

stoa_system_desc stoa_fall_system(void) {
    return (stoa_system_desc){
        .name = "landings",
        .run = run,
        .reads = {STOA_TYPES(stoa_player, stoa_body, stoa_velocity, stoa_health, stoa_position)},
        .writes = {STOA_TYPES(falling, stoa_camera)},
        .sends = {STOA_TYPES(stoa_sound)}};
}
