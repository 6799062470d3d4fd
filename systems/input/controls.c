#include <stoa/clock.h>
#include <stoa/controls.h>
#include <stoa/runner.h>

#include <math.h>
#include <stdlib.h>

#define DEFAULT_SENSITIVITY 0.11f
#define MAX_PITCH 60.0f      // Degrees: as far as the renderer shears.
#define KEY_TURN_RATE 130.0f // Degrees a second, and twice this when running.
#define KEY_LOOK_RATE 80.0f
#define LONGEST_POLL 0.1f // Seconds. A stall, such as loading, turns the view no further than this.

typedef enum action {
    FORWARD,
    BACK,
    STEP_LEFT,
    STEP_RIGHT,
    TURN_LEFT,
    TURN_RIGHT,
    LOOK_UP,
    LOOK_DOWN,
    LOOK_AHEAD,
    RUN,
    TOGGLE_RUN,
    JUMP,
    TOGGLE_GHOST,
} action;

static const struct binding {
    stoa_key key;
    action action;
} bindings[] = {
    {STOA_KEY_W, FORWARD},       {STOA_KEY_UP, FORWARD},          {STOA_KEY_S, BACK},
    {STOA_KEY_DOWN, BACK},       {STOA_KEY_A, STEP_LEFT},         {STOA_KEY_D, STEP_RIGHT},
    {STOA_KEY_LEFT, TURN_LEFT},  {STOA_KEY_RIGHT, TURN_RIGHT},    {STOA_KEY_PAGE_UP, LOOK_UP},
    {STOA_KEY_END, LOOK_AHEAD},  {STOA_KEY_PAGE_DOWN, LOOK_DOWN}, {STOA_KEY_LEFT_SHIFT, RUN},
    {STOA_KEY_RIGHT_SHIFT, RUN}, {STOA_KEY_R, TOGGLE_RUN},        {STOA_KEY_SPACE, JUMP},
    {STOA_KEY_N, TOGGLE_GHOST},
};
enum {
    BINDING_COUNT = sizeof bindings / sizeof *bindings
};

// Bit n is action n.
typedef uint32_t action_set;

struct stoa_controls {
    stoa_controls_desc desc;
    bool held[BINDING_COUNT];
    action_set unseen; // Pressed since a tick last took the input.
    bool always_run;
    uint64_t last_poll;
};

// What one poll of the display brought.
typedef struct news {
    action_set pressed;
    stoa_vec2 motion;
    float seconds;
} news;

static bool has(action_set set, action which) {
    return set >> which & 1;
}

static float axis(action_set set, action positive, action negative) {
    return (float)has(set, positive) - (float)has(set, negative);
}

static void take_event(stoa_controls *controls, const stoa_display_event *event, news *fresh) {
    if (event->kind == STOA_DISPLAY_LOOK) {
        fresh->motion.x += event->motion.x;
        fresh->motion.y += event->motion.y;
    }
    bool down = event->kind == STOA_DISPLAY_KEY_DOWN;
    for (size_t i = 0; i < BINDING_COUNT && (down || event->kind == STOA_DISPLAY_KEY_UP); i++) {
        if (bindings[i].key != event->key) continue;
        controls->held[i] = down;
        if (down) fresh->pressed |= 1u << bindings[i].action;
    }
}

static news poll_display(stoa_tick *tick, stoa_controls *controls) {
    uint64_t now = stoa_clock_now();
    news fresh = {.seconds = fminf((float)(now - controls->last_poll) / STOA_SECOND, LONGEST_POLL)};
    controls->last_poll = now;
    const stoa_controls_desc *desc = &controls->desc;
    for (stoa_display_event event; stoa_display_poll(desc->display, 0, &event);) {
        bool kept = desc->respond && desc->respond(tick, &event, desc->context);
        if (!kept || event.kind == STOA_DISPLAY_KEY_UP) take_event(controls, &event, &fresh);
    }
    return fresh;
}

// The view turns here, at the rate of polling, and ticks only sample it.
static void look(const stoa_controls *controls, const news *fresh, action_set keys,
                 stoa_input *input) {
    float sensitivity = controls->desc.sensitivity;
    float turn_rate = input->run ? 2 * KEY_TURN_RATE : KEY_TURN_RATE;
    float turn = axis(keys, TURN_LEFT, TURN_RIGHT) * turn_rate * fresh->seconds;
    float tilt = axis(keys, LOOK_UP, LOOK_DOWN) * KEY_LOOK_RATE * fresh->seconds;
    input->yaw = remainderf(input->yaw + turn - fresh->motion.x * sensitivity, 360);
    input->pitch += tilt - fresh->motion.y * sensitivity;
    input->pitch = has(keys, LOOK_AHEAD) ? 0 : fminf(fmaxf(input->pitch, -MAX_PITCH), MAX_PITCH);
}

static void fill_input(stoa_controls *controls, const news *fresh, stoa_input *input) {
    action_set keys = fresh->pressed;
    for (size_t i = 0; i < BINDING_COUNT; i++)
        if (controls->held[i]) keys |= 1u << bindings[i].action;
    controls->unseen = (input->pressed ? controls->unseen : 0) | fresh->pressed;
    controls->always_run ^= has(fresh->pressed, TOGGLE_RUN);

    action_set moves = keys | controls->unseen;
    input->pressed = controls->unseen != 0;
    input->forward = axis(moves, FORWARD, BACK);
    input->right = axis(moves, STEP_RIGHT, STEP_LEFT);
    input->run = has(moves, RUN) != controls->always_run;
    input->jump = has(moves, JUMP);
    input->toggle_ghost ^= has(fresh->pressed, TOGGLE_GHOST);
    look(controls, fresh, keys, input);
}

static void read_controls(stoa_tick *tick) {
    stoa_controls *controls = stoa_tick_context(tick);
    news fresh = poll_display(tick, controls);
    if (controls->desc.slot >= stoa_world_players(stoa_tick_current(tick))) return;
    stoa_runner *runner = stoa_tick_runner(tick);
    stoa_input *inputs = stoa_runner_lock_input(runner);
    fill_input(controls, &fresh, &inputs[controls->desc.slot]);
    stoa_runner_unlock_input(runner);
}

stoa_controls *stoa_controls_create(const stoa_controls_desc *desc, stoa_error *err) {
    stoa_controls *controls = calloc(1, sizeof *controls);
    if (!controls) {
        stoa_fail_memory(err);
        return NULL;
    }
    controls->desc = *desc;
    if (desc->sensitivity == 0) controls->desc.sensitivity = DEFAULT_SENSITIVITY;
    return controls;
}

void stoa_controls_destroy(stoa_controls *controls) {
    free(controls);
}

stoa_system_desc stoa_controls_system(stoa_controls *controls) {
    return (stoa_system_desc){.name = "controls",
                              .run = read_controls,
                              .context = controls,
                              .presentation = true,
                              .main_thread = true};
}
