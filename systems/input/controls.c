#include <stoa/clock.h>
#include <stoa/controls.h>
#include <stoa/runner.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_PITCH 60.0f      // Degrees: as far as the renderer shears.
#define KEY_TURN_RATE 130.0f // Degrees a second, and twice this when running.
#define KEY_LOOK_RATE 80.0f
#define LONGEST_POLL 0.1f // Seconds. A stall, such as loading, turns the view no further than this.

// How strongly each action is asked for, from 0 to 1.
typedef struct action_values {
    float of[STOA_ACTION_GAME];
} action_values;

struct stoa_controls {
    stoa_controls_desc desc;
    stoa_bindings bindings;
    bool held[STOA_KEY_COUNT];
    float tilts[STOA_KEY_COUNT]; // Of analog keys.
    action_values unseen;        // Presses since a tick last took the input.
    bool run_toggled;
    uint64_t last_poll;
};

// What one poll of the display brought.
typedef struct polled_input {
    action_values presses;
    bool any_press;
    stoa_vec2 motion;
    float seconds;
} polled_input;

static bool is_on(const action_values *asked, stoa_action action) {
    return asked->of[action] > 0;
}

static float axis(const action_values *asked, stoa_action positive, stoa_action negative) {
    return asked->of[positive] - asked->of[negative];
}

static void raise_effort(action_values *asked, int action, float effort) {
    if (action < STOA_ACTION_GAME) asked->of[action] = fmaxf(asked->of[action], effort);
}

static float push_on(const stoa_controls *controls, int key) {
    return key >= STOA_KEY_FIRST_ANALOG ? controls->tilts[key] : controls->held[key];
}

// An event that the responder has kept can end an action, but never start one.
static void take_event(stoa_controls *controls, const stoa_display_event *event, bool kept,
                       polled_input *fresh) {
    if (event->kind == STOA_DISPLAY_KEY_UP) controls->held[event->key] = false;
    if (event->kind == STOA_DISPLAY_TILT) controls->tilts[event->key] = kept ? 0 : event->tilt;
    if (kept) return;
    if (event->kind == STOA_DISPLAY_LOOK) {
        fresh->motion.x += event->motion.x;
        fresh->motion.y += event->motion.y;
    } else if (event->kind == STOA_DISPLAY_KEY_DOWN) {
        uint8_t action = controls->bindings.actions[event->key];
        controls->held[event->key] = true;
        raise_effort(&fresh->presses, action, push_on(controls, (int)event->key));
        fresh->any_press |= action != STOA_ACTION_NONE;
    }
}

static polled_input poll_display(stoa_tick *tick, stoa_controls *controls) {
    uint64_t now = stoa_clock_now();
    polled_input fresh = {
        .seconds = fminf((float)(now - controls->last_poll) / STOA_SECOND, LONGEST_POLL)};
    controls->last_poll = now;
    const stoa_controls_desc *desc = &controls->desc;
    for (stoa_display_event event; stoa_display_poll(desc->display, 0, &event);)
        take_event(controls, &event, desc->respond && desc->respond(tick, &event, desc->context),
                   &fresh);
    return fresh;
}

// The view turns here, at the rate of polling, and ticks only sample it.
static void look(const stoa_controls *controls, const polled_input *fresh, stoa_input *input) {
    const stoa_bindings *bindings = &controls->bindings;
    action_values keys = {0}, sticks = {0};
    for (int key = 0; key < STOA_KEY_COUNT; key++) {
        float push = push_on(controls, key); // Squared, a stick aims finely near its middle.
        raise_effort(key >= STOA_KEY_FIRST_ANALOG ? &sticks : &keys, bindings->actions[key],
                     push * push);
    }
    float key_turn_rate = input->run ? 2 * KEY_TURN_RATE : KEY_TURN_RATE;
    float turn =
        axis(&keys, STOA_ACTION_TURN_LEFT, STOA_ACTION_TURN_RIGHT) * key_turn_rate +
        axis(&sticks, STOA_ACTION_TURN_LEFT, STOA_ACTION_TURN_RIGHT) * bindings->stick_speed.x;
    float tilt =
        axis(&keys, STOA_ACTION_LOOK_UP, STOA_ACTION_LOOK_DOWN) * KEY_LOOK_RATE +
        axis(&sticks, STOA_ACTION_LOOK_UP, STOA_ACTION_LOOK_DOWN) * bindings->stick_speed.y;
    input->yaw = remainderf(
        input->yaw + turn * fresh->seconds - fresh->motion.x * bindings->mouse_speed.x, 360);
    input->pitch += tilt * fresh->seconds - fresh->motion.y * bindings->mouse_speed.y;
    input->pitch = fminf(fmaxf(input->pitch, -MAX_PITCH), MAX_PITCH);
}

static void take_presses(stoa_controls *controls, const action_values *presses, stoa_input *input) {
    controls->run_toggled ^= is_on(presses, STOA_ACTION_TOGGLE_RUN);
    input->toggle_ghost ^= is_on(presses, STOA_ACTION_TOGGLE_GHOST);
    input->use_item |= is_on(presses, STOA_ACTION_USE_ITEM);
    if (is_on(presses, STOA_ACTION_NEXT_WEAPON)) input->cycle = 1;
    if (is_on(presses, STOA_ACTION_PREVIOUS_WEAPON)) input->cycle = -1;
    for (stoa_action action = STOA_ACTION_WEAPON_1; action <= STOA_ACTION_WEAPON_9; action++)
        if (is_on(presses, action)) input->weapon = (uint8_t)(action - STOA_ACTION_WEAPON_1 + 1);
}

static void fill_input(stoa_controls *controls, const polled_input *fresh, stoa_input *input) {
    if (!input->pressed) controls->unseen = (action_values){0};
    input->pressed |= fresh->any_press;
    for (int action = 0; action < STOA_ACTION_GAME; action++)
        raise_effort(&controls->unseen, action, fresh->presses.of[action]);

    // Movement follows the least tilt, but a trigger fires only once it counts as pressed.
    action_values moves = controls->unseen, buttons = controls->unseen;
    for (int key = 0; key < STOA_KEY_COUNT; key++) {
        raise_effort(&moves, controls->bindings.actions[key], push_on(controls, key));
        raise_effort(&buttons, controls->bindings.actions[key], controls->held[key]);
    }
    take_presses(controls, &fresh->presses, input);
    input->forward = axis(&moves, STOA_ACTION_FORWARD, STOA_ACTION_BACK);
    input->right = axis(&moves, STOA_ACTION_STEP_RIGHT, STOA_ACTION_STEP_LEFT);
    input->run =
        is_on(&buttons, STOA_ACTION_RUN) ^ controls->bindings.always_run ^ controls->run_toggled;
    input->jump = is_on(&buttons, STOA_ACTION_JUMP);
    input->sink = is_on(&buttons, STOA_ACTION_SINK);
    input->fire = is_on(&buttons, STOA_ACTION_FIRE);
    input->use = is_on(&buttons, STOA_ACTION_USE);
    input->buttons = 0;
    for (stoa_action action = STOA_ACTION_BUTTON_1; action <= STOA_ACTION_BUTTON_32; action++)
        input->buttons |= (uint32_t)is_on(&buttons, action) << (action - STOA_ACTION_BUTTON_1);
    look(controls, fresh, input);
    if (is_on(&buttons, STOA_ACTION_LOOK_AHEAD)) input->pitch = 0;
}

static void read_controls(stoa_tick *tick) {
    stoa_controls *controls = stoa_tick_context(tick);
    polled_input fresh = poll_display(tick, controls);
    stoa_runner *runner = stoa_tick_runner(tick);
    if (stoa_runner_input_type(runner) != stoa_type_of(stoa_input)) {
        stoa_error err;
        stoa_fail(&err, STOA_ERR_USAGE, "it needs a world with .input = stoa_type_of(stoa_input)");
        stoa_tick_fail(tick, &err);
        return;
    }
    if (controls->desc.slot >= stoa_world_players(stoa_tick_current(tick))) return;
    stoa_input *inputs = stoa_runner_lock_input(runner);
    fill_input(controls, &fresh, &inputs[controls->desc.slot]);
    stoa_runner_unlock_input(runner);
}

stoa_controls *stoa_controls_create(const stoa_controls_desc *desc, stoa_error *err) {
    stoa_controls *controls = calloc(1, sizeof *controls);
    if (controls)
        controls->desc = *desc;
    else
        stoa_fail_memory(err);
    return controls;
}

void stoa_controls_destroy(stoa_controls *controls) {
    free(controls);
}

void stoa_controls_bind(stoa_controls *controls, const stoa_bindings *bindings) {
    if (bindings->always_run != controls->bindings.always_run) controls->run_toggled = false;
    controls->bindings = *bindings;
}

void stoa_controls_set_slot(stoa_controls *controls, uint32_t slot) {
    controls->desc.slot = slot;
}

void stoa_controls_let_go(stoa_controls *controls) {
    memset(controls->held, 0, sizeof controls->held);
    memset(controls->tilts, 0, sizeof controls->tilts);
}

stoa_system_desc stoa_controls_system(stoa_controls *controls) {
    return (stoa_system_desc){.name = "controls",
                              .run = read_controls,
                              .context = controls,
                              .presentation = true,
                              .main_thread = true};
}
