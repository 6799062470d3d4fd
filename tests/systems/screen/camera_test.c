#include "shapes.h"

#include <stoa/components.h>
#include <stoa/runner.h>
#include <stoa/screen.h>
#include <stoa/spawn.h>

#include <stdlib.h>

static stoa_screen *screen;
static stoa_entity cameras[2];
static uint32_t shades[3], frame_count;

static void switch_cameras(stoa_tick *tick) {
    if (frame_count == 3) return;
    const stoa_frame *frame = stoa_screen_last_frame(screen);
    shades[frame_count++] =
        frame->pixels[frame->width / 2 * frame->stride + frame->height / 2] & 0xff;
    stoa_screen_set_camera(screen, frame_count == 1 ? cameras[1] : (stoa_entity){0});
    if (frame_count == 3) stoa_tick_stop(tick);
}

// Each camera is nearer to a wall than the last. The game is paused, so nothing else asks for a
// frame.
Test(screen, an_overlay_switches_between_entities_and_back_to_the_slot) {
    stoa_map map = {.level = test_level_of({TEST_BOX(0, 0, 1000, 400), TEST_HEIGHTS(0, 128)})};
    stoa_error err;
    stoa_world *world = stoa_world_create(NULL, &err);
    cr_assert(world && stoa_register_components(world, &err), "%s", err.message);
    stoa_spawn_sectors(world, map.level);
    for (int i = 0; i < 3; i++) {
        stoa_vec2 at = {100 + 400 * (float)i, 200};
        stoa_entity entity = stoa_spawn_at(
            world, (stoa_place){{at.x, at.y, 40}, stoa_level_sector_at(map.level, at)}, 0);
        if (i < 2)
            cameras[i] = entity;
        else
            stoa_add_default(world, entity, stoa_camera);
    }
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    stoa_display *display = stoa_window_open(&(stoa_window_desc){.width = 64, .height = 40}, &err);
    cr_assert(display && (screen = stoa_screen_create(display, NULL, &err)), "%s", err.message);
    const stoa_texture *no_texture = NULL;
    stoa_stage stage = {&map, .art.textures = &no_texture};
    stoa_screen_show(screen, &(stoa_screen_view){.stage = &stage,
                                                 .options.view = STOA_VIEW_DEPTH,
                                                 .camera = cameras[0]});
    const stoa_system_desc systems[] = {
        stoa_render_system(screen),
        {.name = "switch", .run = switch_cameras, .presentation = true, .beside = "render"},
        stoa_present_system(screen)};
    for (int i = 0; i < 3; i++)
        cr_assert(stoa_world_add_system(world, &systems[i], &err), "%s", err.message);
    stoa_runner *runner = stoa_runner_create(world, NULL, &err);
    cr_assert(runner, "%s", err.message);
    stoa_runner_pause(runner, true);
    cr_assert(stoa_runner_run(runner, &(stoa_run_desc){.real_time = true}, &err), "%s",
              err.message);
    cr_expect(shades[0] < shades[1] && shades[1] < shades[2], "%u, %u, %u", shades[0], shades[1],
              shades[2]);
    stoa_runner_destroy(runner);
    stoa_screen_destroy(screen);
    stoa_display_close(display);
    stoa_world_destroy(world);
    stoa_level_destroy(map.level);
}
