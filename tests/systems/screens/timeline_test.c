#include "screen_fixture.h"

#include <stoa/private/timeline.h>

#include <stdio.h>

enum {
    SYSTEM_COUNT = 60
};

static void do_nothing(stoa_tick *tick) {
    (void)tick;
}

static uint32_t lit_pixels(const stoa_frame *frame, uint32_t top, uint32_t bottom) {
    uint32_t count = 0;
    for (uint32_t x = 0; x < frame->width; x++)
        for (uint32_t y = top; y < bottom; y++)
            count += (frame->pixels[x * frame->stride + y] & STOA_RGBA(255, 255, 255, 0)) != 0;
    return count;
}

SCREEN_TEST(timeline, many_systems_cover_no_more_than_half_of_a_small_frame) {
    static char names[SYSTEM_COUNT][16];
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        snprintf(names[i], sizeof names[i], "idle_%d", i);
        cr_assert(stoa_world_add_system(
            world, &(stoa_system_desc){.name = names[i], .run = do_nothing}, NULL));
    }
    stoa_runner *runner =
        stoa_runner_create(world, &(stoa_runner_desc){.headless = true, .profile = true}, NULL);
    cr_assert(runner && stoa_runner_run(runner, &(stoa_run_desc){.ticks = 10}, NULL));
    stoa_timeline timeline = {0};
    cr_assert(stoa_timeline_draw(&timeline, runner, list, 10, NULL));
    const stoa_frame *frame = paint_list();
    cr_expect_eq(lit_pixels(frame, 0, frame->height / 2), 0);
    cr_expect_gt(lit_pixels(frame, frame->height - 20, frame->height), 100);
    stoa_timeline_release(&timeline);
    stoa_runner_destroy(runner);
}
