// Every machine of a real Build map.
#include "build_fixture.h"

#include <stoa/file.h>

#include <stdlib.h>

static void open_shock(void) {
    size_t size;
    void *file =
        stoa_file_read(TEST_SOURCE_DIR "/../shared/corpus/build/SHOCK.MAP", 1 << 20, &size, NULL);
    if (!file) cr_skip_test("there is no SHOCK.MAP");
    open_build_bytes(file, size);
    free(file);
}

TestSuite(build_corpus, .init = open_shock, .fini = close_level);

Test(build_corpus, its_doors_let_a_body_through_and_close_by_themselves) {
    static const struct door {
        uint32_t sector;
        float x, y, yaw;
    } doors[] = {{1, 2000, -1340, 180},
                 {21, 800, -1150, 180},
                 {132, -3140, -2530, 180},
                 {162, -2976, -1690, 90}};
    for (const struct door *door = doors; door < doors + sizeof doors / sizeof *doors; door++) {
        const stoa_sector_state *state = state_of(door->sector);
        put(player, door->x, door->y, door->yaw);
        uint32_t before = sector_of(player);
        push(20, door->yaw);
        cr_expect_eq(sector_of(player), before, "door %u is shut", door->sector);
        press_use();
        ticks_until(&state->ceiling, state->floor + 96);
        push(35, door->yaw);
        cr_expect(sector_of(player) != before && sector_of(player) != door->sector);
        ticks_until(&state->ceiling, state->floor);
    }
}

Test(build_corpus, its_touch_plates_work_doors_and_the_lift) {
    static const struct plate {
        float x, y;
        uint32_t sector;
        float floor, ceiling;
    } plates[] = {{1470, -1100, 15, -32, 64},   {1490, -900, 16, -32, 64},
                  {768, -1792, 29, -176, -176}, {380, -2112, 47, -176, -80},
                  {-1850, -550, 194, -32, -32}, {1024, -1232, 10, -176, 16}};
    for (const struct plate *at = plates; at < plates + sizeof plates / sizeof *plates; at++) {
        const stoa_sector_state *state = state_of(at->sector);
        cr_expect(state->floor != at->floor || state->ceiling != at->ceiling);
        put(player, at->x, at->y, 0);
        ticks_until(&state->floor, at->floor);
        ticks_until(&state->ceiling, at->ceiling);
    }
    push(25, 90);
    step(20);
    push(40, 180);
    cr_expect_eq(sector_of(player), 11, "the lift leads down to the next room");
}

Test(build_corpus, a_swimmer_goes_through_its_flooded_tunnel) {
    put(player, -64, -1900, 90);
    push(35, 90);
    play(70, (stoa_input){.sink = true});
    cr_expect_eq(sector_of(player), 55);
    static const float legs[][2] = {{150, 90}, {33, 180}, {60, 240}, {75, 270}};
    for (size_t i = 0; i < sizeof legs / sizeof *legs; i++)
        play((int)legs[i][0], (stoa_input){.forward = 1, .yaw = legs[i][1], .sink = true});
    cr_expect_eq(sector_of(player), 60, "it is at (%g, %g)", place_of(player).x,
                 place_of(player).y);
    play(70, (stoa_input){.jump = true});
    play(50, (stoa_input){.forward = 1, .yaw = 270, .jump = true});
    step(35);
    cr_expect(place_of(player).y < -1600 && place_of(player).z >= -32);
}

Test(build_corpus, its_nuke_button_ends_it) {
    use_from(-160, -280, 270);
    cr_expect(stoa_read_singleton(world, stoa_level_end)->reached);
}
