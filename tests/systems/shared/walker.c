#include "walker.h"

#include "sampling.h"

#include <stoa/storeys.h>

#include <math.h>

walker walker_in(const stoa_level *level, uint32_t sector, float x, float y) {
    walker walker = {.space = stoa_level_at_rest(level),
                     .body = *(const stoa_body *)stoa_type_of(stoa_body)->defaults};
    walker.position =
        (stoa_position){{x, y, (float)stoa_floor_at(walker.space, sector, x, y)}, sector};
    walker.body.on_ground = true;
    return walker;
}

walker walker_at(const stoa_level *level, float x, float y) {
    return walker_in(level, stoa_level_sector_at(level, (stoa_vec2){x, y}), x, y);
}

void walk(walker *walker, stoa_input input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stoa_steer(&walker->body, &walker->velocity, &input, input.yaw + walker->turn, TICK);
        stoa_apply_forces(&walker->body, &walker->velocity, TICK);
        walker->turn +=
            stoa_move_body(walker->space, &walker->body, &walker->position, &walker->velocity, TICK)
                .turn;
        walker->travelled += hypotf(walker->velocity.linear.x, walker->velocity.linear.y) * TICK;
    }
}

// A body is in the sector of its middle, so its feet may be beyond a plane portal.
bool is_in_level(const walker *walker) {
    stoa_vec3 at = walker->position.at;
    uint32_t sector = walker->position.sector;
    if (sector == STOA_NONE ||
        !stoa_sector_contains(walker->space, sector, (stoa_vec2){at.x, at.y}))
        return false;
    stoa_place feet = stoa_through_planes(walker->space, (stoa_place){at, sector});
    return feet.position.z >=
           stoa_floor_at(walker->space, feet.sector, feet.position.x, feet.position.y) - 0.01;
}

static bool is_clear_of_walls(const walker *walker) {
    const stoa_level *level = walker->space.level;
    float x = walker->position.at.x, y = walker->position.at.y, reach = walker->body.radius - 0.25f;
    stoa_box box = {{x - reach, y - reach}, {x + reach, y + reach}};
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(level, walker->position.sector, box, at)) != STOA_NONE;) {
        const stoa_wall *wall = &stoa_level_walls(level)[at];
        double run_x = wall->end.x - wall->start.x, run_y = wall->end.y - wall->start.y;
        double off_x = x - wall->start.x, off_y = y - wall->start.y;
        double along = (off_x * run_x + off_y * run_y) / (run_x * run_x + run_y * run_y);
        along = fmin(fmax(along, 0), 1);
        if (wall->behind == STOA_NONE && off_x * run_y > off_y * run_x &&
            hypot(off_x - along * run_x, off_y - along * run_y) < reach)
            return false;
    }
    return true;
}

int wander(walker *walker, uint64_t seed, int ticks) {
    test_random random = {seed};
    stoa_input input = {.forward = 1, .run = true};
    int clear_ticks = 0;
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
        // A map may start a body in a wall, but once it is well out it must stay out.
        bool clear = is_clear_of_walls(walker);
        if (!clear && clear_ticks > 35) return tick;
        clear_ticks = clear ? clear_ticks + 1 : 0;
    }
    return -1;
}
