// From SDL's events and a virtual gamepad, through a window, to the input of the next tick.
#include <criterion/criterion.h>
#include <stoa/controls.h>
#include <stoa/menu.h>
#include <stoa/runner.h>

#include <SDL.h>

static stoa_display *display;
static stoa_controls *controls;
static stoa_world *world;
static stoa_runner *runner;
static bool menu_is_open;
static stoa_vec2 clicked;
static stoa_menu *menu; // NULL in most tests.

void __real_SDL_GL_GetDrawableSize(SDL_Window *window, int *width, int *height);
void __wrap_SDL_GL_GetDrawableSize(SDL_Window *window, int *width, int *height) {
    __real_SDL_GL_GetDrawableSize(window, width, height);
    *width *= 2;
    *height *= 2;
}

static bool pointer_is_held;

int __wrap_SDL_SetRelativeMouseMode(SDL_bool enabled) {
    pointer_is_held = enabled;
    return 0;
}

static bool respond(stoa_tick *tick, const stoa_display_event *event, void *context) {
    (void)tick, (void)context;
    if (event->kind == STOA_DISPLAY_KEY_DOWN) clicked = event->pointer;
    return menu ? stoa_menu_respond(menu, event) : menu_is_open;
}

static void arrive(void) {
    static const stoa_bindings bindings = {
        .actions = {[STOA_KEY_W] = STOA_ACTION_FORWARD,
                    [STOA_KEY_3] = STOA_ACTION_WEAPON_1 + 2,
                    [STOA_KEY_MOUSE_LEFT] = STOA_ACTION_FIRE,
                    [STOA_KEY_PAD_A] = STOA_ACTION_USE,
                    [STOA_KEY_RIGHT_TRIGGER] = STOA_ACTION_FIRE,
                    [STOA_KEY_LEFT_STICK_UP] = STOA_ACTION_FORWARD,
                    [STOA_KEY_LEFT_STICK_RIGHT] = STOA_ACTION_STEP_RIGHT,
                    [STOA_KEY_RIGHT_STICK_LEFT] = STOA_ACTION_TURN_LEFT},
        .mouse_speed = {0.1f, -0.1f},
        .stick_speed = {200, 100}};
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    stoa_error err;
    display = stoa_window_open(&(stoa_window_desc){.width = 640, .height = 400}, &err);
    cr_assert_not_null(display, "%s", err.message);
    controls =
        stoa_controls_create(&(stoa_controls_desc){.display = display, .respond = respond}, NULL);
    stoa_controls_bind(controls, &bindings);
    world = stoa_world_create(&(stoa_world_desc){.input = stoa_type_of(stoa_input)}, NULL);
    const stoa_system_desc systems[] = {
        stoa_controls_system(controls),
        {.name = "stop", .run = stoa_tick_stop, .presentation = true, .main_thread = true}};
    for (size_t i = 0; i < 2; i++) cr_assert(stoa_world_add_system(world, &systems[i], NULL));
    cr_assert(runner = stoa_runner_create(world, &(stoa_runner_desc){.workers = 1}, NULL));
    stoa_runner_pause(runner, true);
}

static void leave(void) {
    stoa_menu_destroy(menu);
    stoa_runner_destroy(runner);
    stoa_world_destroy(world);
    stoa_controls_destroy(controls);
    stoa_display_close(display);
}

#define INPUT_TEST(name) Test(controls, name, .init = arrive, .fini = leave)

// Polls, and takes the input as a tick would.
static stoa_input next_input(void) {
    for (int polls = 0; polls < 3; polls++) cr_assert(stoa_runner_run(runner, NULL, NULL));
    stoa_input *pending = stoa_runner_lock_input(runner), input = *pending;
    pending->pressed = false;
    pending->weapon = 0;
    stoa_runner_unlock_input(runner);
    return input;
}

static void push_key(SDL_Scancode place, SDL_Keycode symbol, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .keysym = {.scancode = place, .sym = symbol}}});
}

static void push_window_event(Uint8 which) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = which}});
}

static void push_motion(int right, int down) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
}

static SDL_Joystick *plug_in(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    cr_assert_not_null(pad, "%s", SDL_GetError());
    next_input();
    return pad;
}

static void tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, float share) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
}

static bool is_near(float value, float wanted) {
    return fabsf(value - wanted) < 0.01f;
}

INPUT_TEST(a_key_moves_by_its_place_and_a_tap_between_ticks_is_not_lost) {
    push_key(SDL_SCANCODE_W, 'z', true);
    push_key(SDL_SCANCODE_W, 'z', false);
    push_key(SDL_SCANCODE_3, '"', true);
    stoa_input tapped = next_input(), after = next_input();
    cr_expect(tapped.forward == 1 && tapped.weapon == 3 && tapped.pressed);
    cr_expect(after.forward == 0 && after.weapon == 0 && !after.pressed);
    push_key(SDL_SCANCODE_Z, 'w', true);
    cr_expect_eq(next_input().forward, 0);
}

INPUT_TEST(on_a_dense_screen_a_click_is_at_the_pixel_under_the_pointer) {
    uint32_t width, height;
    stoa_display_frame_size(display, &width, &height);
    cr_expect(width == 1280 && height == 800);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .state = true,
                                          .x = 600,
                                          .y = 100}});
    cr_expect(next_input().fire && clicked.x == 1200 && clicked.y == 200);
}

static void answer(stoa_menu *from, uint32_t letter) {
    *(uint32_t *)stoa_menu_context(from) = letter;
}

static void question_page(stoa_menu *to, uint32_t unused) {
    (void)unused;
    stoa_menu_add(
        to, &(stoa_menu_item){.label = "Yes", .shortcut = 'y', .argument = 'y', .choose = answer});
    stoa_menu_add(
        to, &(stoa_menu_item){.label = "No", .shortcut = 'n', .argument = 'n', .choose = answer});
}

static void ask(uint32_t *answered) {
    menu = stoa_menu_create(&(stoa_menu_desc){.context = answered}, NULL);
    stoa_menu_push(menu, question_page, 0);
    stoa_draw_list *list = stoa_draw_list_create(NULL, NULL);
    stoa_draw_list_reset(list, 1280, 800);
    stoa_menu_draw(menu, list);
    stoa_draw_list_destroy(list);
}

// Unscaled, the click would be in the left quarter and the top half, where there is no item.
INPUT_TEST(on_a_dense_screen_a_click_picks_the_menu_item_under_the_pointer) {
    uint32_t answered = 0;
    ask(&answered);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .state = true,
                                          .x = 320,
                                          .y = 240}});
    next_input();
    cr_expect_eq(answered, 'n');
}

INPUT_TEST(a_menu_hears_the_letter_that_a_key_bears) {
    uint32_t answered = 0;
    ask(&answered);
    push_key(SDL_SCANCODE_Y, 'z', true);
    next_input();
    cr_expect_eq(answered, 0);
    push_key(SDL_SCANCODE_Z, 'y', true);
    next_input();
    cr_expect_eq(answered, 'y');
}

INPUT_TEST(the_pointer_is_free_for_as_long_as_the_focus_is_away) {
    stoa_display_capture_pointer(display, true);
    cr_expect(pointer_is_held);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    next_input();
    cr_expect_not(pointer_is_held);
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    next_input();
    cr_expect(pointer_is_held);
}

INPUT_TEST(losing_focus_stops_the_player_and_the_view_does_not_jump) {
    SDL_Joystick *pad = plug_in();
    stoa_display_capture_pointer(display, true);
    push_key(SDL_SCANCODE_W, 'w', true);
    push_motion(100, 50);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    stoa_input before = next_input();
    cr_expect(before.forward == 1 && is_near(before.right, 1));
    cr_expect(is_near(before.yaw, -10) && is_near(before.pitch, 5));
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    push_motion(900, 0);
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    stoa_input after = next_input();
    cr_expect(after.forward == 0 && after.right == 0 && after.yaw == before.yaw);
}

INPUT_TEST(a_stick_has_a_round_dead_zone_and_rises_from_its_edge) {
    SDL_Joystick *pad = plug_in();
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.19f);
    cr_expect_eq(next_input().forward, 0);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.4f);
    cr_expect(is_near(next_input().forward, 0.25f));
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.99f);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.1f);
    cr_expect(is_near(next_input().right, 0.1f), "a slight angle is kept");
    stoa_display_set_dead_zone(display, 0.5f);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.4f);
    cr_expect_eq(next_input().forward, 0);
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTX, -1);
    cr_expect_gt(next_input().yaw, 0);
}

INPUT_TEST(pads_come_and_go_while_their_buttons_are_down) {
    SDL_Joystick *first = plug_in(), *second = plug_in();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, true);
    tilt(second, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -0.3f); // A trigger rests at -1.
    stoa_input half = next_input();
    cr_expect(half.use && !half.fire);
    tilt(second, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    cr_expect(next_input().fire);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 2);
    stoa_input one_left = next_input();
    cr_expect(!one_left.use && one_left.fire);
    SDL_JoystickSetVirtualButton(plug_in(), SDL_CONTROLLER_BUTTON_A, true);
    cr_expect(next_input().use);
}

INPUT_TEST(what_a_menu_keeps_never_reaches_the_player) {
    SDL_Joystick *pad = plug_in();
    push_key(SDL_SCANCODE_W, 'w', true);
    cr_expect_eq(next_input().forward, 1);
    menu_is_open = true;
    stoa_controls_let_go(controls);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, true);
    stoa_input input = next_input();
    cr_expect(input.forward == 0 && !input.use && !input.pressed);
}

static bool pointer_moves_on_going_to(int x, int y) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    bool moved = false;
    for (stoa_display_event event; stoa_display_poll(display, 0, &event);)
        moved |= event.kind == STOA_DISPLAY_POINTER;
    return moved;
}

INPUT_TEST(a_pointer_that_is_freed_where_it_stood_has_not_moved) {
    stoa_display_capture_pointer(display, true);
    cr_expect_not(pointer_moves_on_going_to(320, 200));
    stoa_display_capture_pointer(display, false);
    cr_expect_not(pointer_moves_on_going_to(320, 200));
    cr_expect(pointer_moves_on_going_to(321, 200));
}

INPUT_TEST(pads_report_their_buttons_by_place_and_not_by_letter) {
    cr_expect_not(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
}
