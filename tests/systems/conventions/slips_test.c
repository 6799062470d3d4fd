// A step left out of setting up a game gives a message, and no crash.
#include <criterion/criterion.h>
#include <stoa/components.h>
#include <stoa/controls.h>
#include <stoa/runner.h>
#include <stoa/screen.h>

#include <stdlib.h>
#include <string.h>

typedef struct nod {
    bool yes;
} nod;
STOA_INPUT(nod, STOA_FIELDS(STOA_FIELD(nod, yes)));

static stoa_display *display;
static stoa_screen *screen;
static stoa_error err;

static void arrive(void) {
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    display = stoa_window_open(&(stoa_window_desc){.width = 64, .height = 40}, &err);
    cr_assert(display && (screen = stoa_screen_create(display, NULL, &err)), "%s", err.message);
}

static void leave(void) {
    stoa_screen_destroy(screen);
    stoa_display_close(display);
}

TestSuite(slips, .init = arrive, .fini = leave);

static bool run_a_frame(const stoa_type *input, stoa_system_desc system) {
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.input = input}, &err);
    stoa_system_desc stop = {.name = "stop",
                             .run = stoa_tick_stop,
                             .presentation = system.presentation,
                             .beside = system.name};
    cr_assert(stoa_world_add_system(world, &system, &err) &&
              stoa_world_add_system(world, &stop, &err));
    stoa_runner *runner = stoa_runner_create(world, NULL, &err);
    cr_assert_not_null(runner, "%s", err.message);
    bool ran = stoa_runner_run(runner, &(stoa_run_desc){.real_time = true}, &err);
    stoa_runner_destroy(runner);
    stoa_world_destroy(world);
    return ran;
}

Test(slips, controls_and_steering_name_the_input_type_that_they_need) {
    stoa_controls *controls = stoa_controls_create(&(stoa_controls_desc){.display = display}, &err);
    const stoa_type *inputs[] = {NULL, stoa_type_of(nod)};
    const stoa_system_desc systems[] = {stoa_controls_system(controls), stoa_steering_system()};
    for (size_t i = 0; i < 4; i++) {
        cr_expect(!run_a_frame(inputs[i % 2], systems[i / 2]), "case %zu", i);
        cr_expect(strstr(err.message, "input"), "%s", err.message);
    }
    stoa_controls_destroy(controls);
}

Test(slips, a_screen_needs_no_input) {
    stoa_screen_show(screen, &(stoa_screen_view){.backdrop = STOA_BACKDROP_BLACK});
    cr_expect(run_a_frame(NULL, stoa_render_system(screen)), "%s", err.message);
    cr_expect(run_a_frame(stoa_type_of(nod), stoa_render_system(screen)), "%s", err.message);
}

Test(slips, a_screen_asks_for_its_stage) {
    cr_expect(!run_a_frame(stoa_type_of(stoa_input), stoa_render_system(screen)));
    cr_expect(strstr(err.message, "stoa_screen_show"), "%s", err.message);
}
