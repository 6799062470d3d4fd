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
#define STOP_SPEED 2.0 // Below this, friction would only approach rest.
#define AIR_SPEED 90.0 // Thrust works in the air below this, so a standing jump reaches a ledge.

static double speed_kept(float seconds) {
    return fmax(1 - FRICTION * seconds, 0.5);
}

static bool is_slower(const stoa_velocity *velocity, double speed) {
    double x = velocity->linear.x, y = velocity->linear.y;
    return x * x + y * y < speed * speed;
}

// Input may come from a file or another machine.
static double within_one(float value) {
    return isnan(value) ? 0 : fmin(fmax(value, -1), 1);
}

void stoa_steer(stoa_body *body, stoa_velocity *velocity, const stoa_input *input, float yaw,
                float seconds) {
    body->ghost ^= input->toggle_ghost;
    if (!isfinite(yaw) || !(body->on_ground || is_slower(velocity, AIR_SPEED))) return;
    double thrust = 1 / speed_kept(seconds) - 1; // What friction takes back at full speed.
    double ahead = thrust * within_one(input->forward) * (input->run ? RUN_SPEED : WALK_SPEED);
    double aside =
        thrust * within_one(input->right) * (input->run ? RUN_SIDEWAYS_SPEED : WALK_SIDEWAYS_SPEED);
    double east = stoa_cos(yaw), north = stoa_sin(yaw);
    velocity->linear.x += (float)(ahead * east + aside * north);
    velocity->linear.y += (float)(ahead * north - aside * east);
    if (input->jump && body->on_ground) velocity->linear.z = (float)JUMP_SPEED;
}

void stoa_apply_forces(const stoa_body *body, stoa_velocity *velocity, float seconds) {
    if (!body->on_ground) velocity->linear.z -= (float)(GRAVITY * body->gravity * seconds);
    if (!body->on_ground && !body->flies) return;
    if (body->flies && body->gravity == 0)
        velocity->linear.z *=
            fabsf(velocity->linear.z) < STOP_SPEED ? 0 : (float)speed_kept(seconds);
    double kept = is_slower(velocity, STOP_SPEED) ? 0 : speed_kept(seconds);
    velocity->linear.x = (float)(velocity->linear.x * kept);
    velocity->linear.y = (float)(velocity->linear.y * kept);
}
