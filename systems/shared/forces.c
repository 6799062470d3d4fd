// What changes a body's velocity. At 35 ticks a second these figures give Doom's pace.
#include <stoa/movement.h>
#include <stoa/trig.h>

#include <math.h>

#define GRAVITY 1225.0   // Map units a second, each second.
#define FRICTION 3.28125 // The share of its speed that a body on the ground loses in a second.

// Map units a second.
#define WALK_SPEED 291.7
#define RUN_SPEED 583.3
#define WALK_SIDEWAYS_SPEED 280.0
#define RUN_SIDEWAYS_SPEED 466.7
#define JUMP_SPEED 280.0
#define STOP_SPEED 2.1875 // Below this, friction would only approach rest.
#define CREEP_SPEED 0.01  // The same for one who is walking, as in deep mud.
#define AIR_SPEED 90.0    // Thrust works in the air below this, so a standing jump reaches a ledge.

// In mud, thrust doubles as a body passes this many map units a second, then twice and four times
// as many.
#define WADING_SPEED 8.0

// Shares of a body's height that are under water.
#define SWIMMING 0.5 // Off the bottom, it swims from here on,
#define AFLOAT 0.6   // and comes to rest here, with its eyes in the air.
#define SURFACED 0.8

#define WATER_PACE 0.5   // The share of its speed that is left to a swimmer.
#define WATER_LIFT 0.8   // The share of its weight that water bears.
#define WATER_DRAG 6.0   // The share of its vertical speed that it loses in a second.
#define SURFACE_PULL 5.0 // Map units a second for each unit that a swimmer is from afloat.

// Map units a second.
#define DIVE_SPEED 150.0
#define FLOAT_SPEED 28.0 // Of a swimmer who does nothing.
#define HOP_SPEED 380.0  // Gets a swimmer onto a bank that is a step above the water.

static double speed_kept(float seconds) {
    return fmax(1 - FRICTION * seconds, 0.5);
}

static double speed_kept_on_floor(const stoa_body *body, float seconds) {
    return fmin(fmax(1 - FRICTION * seconds * (1 + (double)body->added_friction), 0.5), 1);
}

// The share of the usual thrust that its feet get from ice or mud, by Boom's figures.
static double traction(const stoa_body *body, const stoa_velocity *velocity) {
    double added = body->added_friction;
    if (added <= 0) return fmax(1 + 0.9767 * added, 0);
    double x = fabsf(velocity->linear.x), y = fabsf(velocity->linear.y);
    double speed = (fmax(x, y) + fmin(x, y) / 2) * speed_kept_on_floor(body, 1.0f / 35);
    int doublings =
        (speed > WADING_SPEED) + (speed > 2 * WADING_SPEED) + (speed > 4 * WADING_SPEED);
    return fmax(0.125 - 0.2344 * added, 1.0 / 64) * (1 << doublings);
}

static bool is_slower(const stoa_velocity *velocity, double speed) {
    double x = velocity->linear.x, y = velocity->linear.y;
    return x * x + y * y < speed * speed;
}

// Input may come from a file or another machine.
static double within_one(float value) {
    return isnan(value) ? 0 : fmin(fmax(value, -1), 1);
}

// From 0 in the air to 1 afloat.
static double wetness(const stoa_body *body) {
    return body->immersion < AFLOAT ? body->immersion / AFLOAT : 1;
}

// Map units a second that it gains downwards in a tick.
static double fall_in(const stoa_body *body, float seconds) {
    return GRAVITY * body->gravity * seconds * (1 + (double)body->added_gravity) *
           (1 - WATER_LIFT * wetness(body));
}

static double climb_kept(const stoa_body *body, float seconds) {
    return fmax(1 - WATER_DRAG * wetness(body) * seconds, 0.5);
}

static bool is_swimming(const stoa_body *body) {
    return body->gravity > 0 && body->immersion > (body->on_ground ? AFLOAT : SWIMMING);
}

// `climb` is the vertical speed that it swims for.
static void tread_water(const stoa_body *body, stoa_velocity *velocity, double climb,
                        float seconds) {
    if (body->immersion < 1)
        climb = fmin(climb, SURFACE_PULL * (body->immersion - AFLOAT) * body->height);
    velocity->linear.z += (float)((1 / climb_kept(body, seconds) - 1) * climb +
                                  (body->on_ground ? 0 : fall_in(body, seconds)));
}

// It hops from the surface only while something, such as a bank, holds it back.
static void swim(const stoa_body *body, stoa_velocity *velocity, const stoa_input *input, float yaw,
                 float seconds) {
    double pitch = 90 * within_one(input->pitch / 90), east = stoa_cos(yaw), north = stoa_sin(yaw);
    double stroke = WATER_PACE * within_one(input->forward) * (input->run ? RUN_SPEED : WALK_SPEED);
    double aside = WATER_PACE * within_one(input->right) *
                   (input->run ? RUN_SIDEWAYS_SPEED : WALK_SIDEWAYS_SPEED);
    double ahead = stroke * stoa_cos(pitch);
    double x = ahead * east + aside * north, y = ahead * north - aside * east;
    bool is_held_back = velocity->linear.x * x + velocity->linear.y * y < (x * x + y * y) / 2;
    double thrust = 1 / speed_kept(seconds) - 1;
    velocity->linear.x += (float)(thrust * x);
    velocity->linear.y += (float)(thrust * y);
    if (input->jump && is_held_back && body->immersion < SURFACED)
        velocity->linear.z = (float)HOP_SPEED;
    else
        tread_water(body, velocity,
                    stroke * stoa_sin(pitch) + DIVE_SPEED * (input->jump - input->sink) +
                        FLOAT_SPEED,
                    seconds);
}

void stoa_steer(stoa_body *body, stoa_velocity *velocity, const stoa_input *input, float yaw,
                float seconds) {
    body->ghost ^= input->toggle_ghost;
    body->steered = within_one(input->forward) != 0 || within_one(input->right) != 0;
    if (isfinite(yaw) && is_swimming(body)) {
        swim(body, velocity, input, yaw, seconds);
        return;
    }
    if (!isfinite(yaw) || !(body->on_ground || is_slower(velocity, AIR_SPEED))) return;
    double thrust = 1 / speed_kept(seconds) - 1; // What friction takes back at full speed.
    thrust *= 1 - (1 - WATER_PACE) * wetness(body);
    if (body->added_friction != 0)
        thrust *=
            traction(body, velocity) * speed_kept(seconds) / speed_kept_on_floor(body, seconds);
    double ahead = thrust * within_one(input->forward) * (input->run ? RUN_SPEED : WALK_SPEED);
    double aside =
        thrust * within_one(input->right) * (input->run ? RUN_SIDEWAYS_SPEED : WALK_SIDEWAYS_SPEED);
    double east = stoa_cos(yaw), north = stoa_sin(yaw);
    velocity->linear.x += (float)(ahead * east + aside * north);
    velocity->linear.y += (float)(ahead * north - aside * east);
    if (input->jump && body->on_ground) velocity->linear.z = (float)JUMP_SPEED;
}

// Water leaves alone what has no weight, such as a missile.
void stoa_apply_forces(const stoa_body *body, stoa_velocity *velocity, float seconds) {
    bool is_wet = body->immersion > 0 && body->gravity > 0;
    if (!body->on_ground) velocity->linear.z -= (float)fall_in(body, seconds);
    if (is_wet) velocity->linear.z *= (float)climb_kept(body, seconds);
    if (!body->on_ground && !body->flies && !is_wet) return;
    if (body->flies && body->gravity == 0)
        velocity->linear.z *=
            fabsf(velocity->linear.z) < STOP_SPEED ? 0 : (float)speed_kept(seconds);
    double least = body->steered ? CREEP_SPEED : STOP_SPEED;
    bool stops = fabsf(velocity->linear.x) < least && fabsf(velocity->linear.y) < least;
    double kept = stops ? 0 : speed_kept_on_floor(body, seconds);
    velocity->linear.x = (float)(velocity->linear.x * kept);
    velocity->linear.y = (float)(velocity->linear.y * kept);
}
