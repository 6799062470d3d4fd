// Bodies that run, jump and swim at random among slabs and floors that never rest.
#include "level_fixture.h"
#include "sampling.h"

#include <stoa/movement.h>
#include <stoa/random.h>
#include <stoa/storeys.h>
#include <stoa/trig.h>

#include <stdio.h>

enum {
    SLABS = 9,
    BODIES = 12,
    TICKS = 500,
};

static int between(stoa_random *random, int low, int high) {
    return low + (int)stoa_random_below(random, (uint32_t)(high - low + 1));
}

// The strip west of x = 64 is clear, for the bodies to start in.
static void open_random_level(stoa_random *random) {
    char items[4000];
    int used = snprintf(items, sizeof items,
                        "- {box: [0, 0, 448, 448], ceiling: 288}\n"
                        "- {box: [256, 0, 448, 160], floor: -96, ceiling: 288, water: -8}\n"
                        "- {box: [128, 256, 256, 448], ceiling: 288, trigger: {action: floor, "
                        "offset: 160, cycle: forever, when: starting, speed: 50}}\n");
    for (int i = 0; i < SLABS; i++) {
        int x = between(random, 128, 384), y = between(random, 64, 384);
        int top = between(random, -16, 200), thickness = between(random, 0, 48);
        int turn = between(random, 0, 2) * 30, slope = between(random, 0, 3) == 0;
        int offset = between(random, -160, 160), speed = between(random, 20, 400);
        int stretches = offset > 0 && between(random, 0, 3) == 0;
        used += snprintf(items + used, sizeof items - (size_t)used,
                         "- {at: [%d, %d], turn: %d, box: [-44, -44, 44, 44], slab: {top: %d, "
                         "bottom: %d, top_slope: [%g, 0]}, trigger: {action: floor, offset: %d, "
                         "speed: %d, stretch: %s, cycle: forever, when: starting}}\n",
                         x, y, turn, top, top - thickness, 0.25 * slope, offset, speed,
                         stretches ? "true" : "false");
    }
    open_level(items);
}

static void expect_in_the_open(stoa_entity entity, uint64_t seed, int tick) {
    const double slack = 0.55; // Map units: a move may squeeze a body by a half.
    stoa_space space = {map->level, stoa_read_all(world, stoa_sector_state, NULL)};
    const stoa_position *position = stoa_read(world, entity, stoa_position);
    stoa_place feet = {position->at, position->sector};
    cr_assert(
        feet.sector != STOA_NONE &&
        stoa_sector_contains(space, feet.sector, (stoa_vec2){feet.position.x, feet.position.y}));
    feet.position.z += (float)slack;
    stoa_storey storey = stoa_storey_at(space, feet, STOA_SLAB_PASSABLE);
    if (position->at.z < storey.floor.height - slack ||
        position->at.z + 56 > storey.ceiling.height + slack)
        cr_assert_fail("seed %d, tick %d: (%g, %g, %g) is not between %g and %g", (int)seed, tick,
                       position->at.x, position->at.y, position->at.z, storey.floor.height,
                       storey.ceiling.height);
}

Test(moving_slabs, nobody_ends_inside_anything_solid, .fini = close_level) {
    int rides = 0;
    for (uint64_t seed = 0; seed < (test_full() ? 400u : 12u); seed++) {
        stoa_random random = stoa_random_stream(seed, "slabs", 0);
        open_random_level(&random);
        stoa_entity bodies[BODIES];
        stoa_input inputs[BODIES];
        stoa_destroy(world, player);
        for (int i = 0; i < BODIES; i++) bodies[i] = add_monster(24, (float)(20 + 36 * i));
        for (int tick = 0; tick < TICKS; tick++) {
            for (int i = 0; i < BODIES; i++) {
                if (tick % 20 == 0)
                    inputs[i] = (stoa_input){.forward = (float)between(&random, 0, 1),
                                             .yaw = (float)between(&random, -130, 130),
                                             .pitch = (float)between(&random, -60, 60),
                                             .run = between(&random, 0, 1),
                                             .jump = !between(&random, 0, 2)};
                stoa_steer(stoa_write(world, bodies[i], stoa_body),
                           stoa_write(world, bodies[i], stoa_velocity), &inputs[i], inputs[i].yaw,
                           1.0f / 35);
            }
            step(1);
            for (int i = 0; i < BODIES; i++) {
                expect_in_the_open(bodies[i], seed, tick);
                rides += stoa_read(world, bodies[i], stoa_body)->on_ground &&
                         place_of(bodies[i]).z > 170;
            }
        }
    }
    cr_expect_gt(rides, 0, "nobody was ever carried aloft");
}
