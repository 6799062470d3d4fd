#include "walker.h"

#include "sampling.h"

walker walker_at(const stoa_level *level, float x, float y) {
    walker walker = {.space = stoa_level_at_rest(level),
                     .body = *(const stoa_body *)stoa_type_of(stoa_body)->defaults};
    uint32_t sector = stoa_level_sector_at(level, (stoa_vec2){x, y});
    walker.position =
        (stoa_position){{x, y, (float)stoa_floor_at(walker.space, sector, x, y)}, sector};
    walker.body.on_ground = true;
    return walker;
}

void walk(walker *walker, stoa_input input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stoa_steer(&walker->body, &walker->velocity, &input, input.yaw + walker->turn, TICK);
        stoa_apply_forces(&walker->body, &walker->velocity, TICK);
        walker->turn +=
            stoa_move_body(walker->space, &walker->body, &walker->position, &walker->velocity, TICK)
                .turn;
    }
}

bool is_in_level(const walker *walker) {
    stoa_vec3 at = walker->position.at;
    uint32_t sector = walker->position.sector;
    return sector != STOA_NONE &&
           stoa_sector_contains(walker->space.level, sector, (stoa_vec2){at.x, at.y}) &&
           at.z >= stoa_floor_at(walker->space, sector, at.x, at.y) - 0.01;
}

int wander(walker *walker, uint64_t seed, int ticks) {
    test_random random = {seed};
    stoa_input input = {.forward = 1, .run = true};
    for (int tick = 0; tick < ticks; tick++) {
        if (test_below(&random, 16) == 0) {
            // Whole eighths of a turn run exactly along walls and into corners.
            input.yaw = tick % 2 ? (float)test_between(&random, 0, 360)
                                 : 45 * (float)test_below(&random, 8);
            input.right = (float)test_below(&random, 3) - 1;
            input.jump = test_below(&random, 4) == 0;
        }
        walk(walker, input, 1);
        if (!is_in_level(walker)) return tick;
    }
    return -1;
}
