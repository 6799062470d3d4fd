// Tests the game with no window. It shoots its way through two rounds, goes back to a save from the
// first, and must then come to the very same state again.
#include "range.h"

#include <stoa/components.h>
#include <stoa/scope_players.h>
#include <stoa/trig.h>

#include <math.h>
#include <stdio.h>

enum {
    ROUNDS = 2,
    SAVED_TICK = 30,
};

// Fires at the middle of the first target. With none, it presses a key, to hurry the intermission.
static stoa_input aim(const range *game) {
    stoa_query targets = stoa_each(game->world, target, stoa_position, stoa_body);
    if (!stoa_next_span(&targets)) return (stoa_input){.pressed = true};
    stoa_entity player = stoa_player_in_slot(game->world, 0);
    stoa_vec3 from = stoa_read(game->world, player, stoa_position)->at;
    stoa_vec3 to = stoa_span_read(&targets, stoa_position)->at;
    from.z += stoa_read(game->world, player, stoa_camera)->height;
    to.z += stoa_span_read(&targets, stoa_body)->height / 2;
    float east = to.x - from.x, north = to.y - from.y;
    return (stoa_input){.fire = true,
                        .yaw = (float)stoa_atan2(north, east),
                        .pitch = (float)stoa_atan2(to.z - from.z, hypotf(east, north))};
}

static bool step(range *game, stoa_error *err) {
    *stoa_write_all(game->world, stoa_input, NULL) = aim(game);
    return stoa_world_step(game->world, err) && range_advance(game, err);
}

static bool finish(range *game, stoa_error *err) {
    while (stoa_read_singleton(game->world, scoreboard)->round < ROUNDS) {
        if (stoa_world_tick(game->world) > ROUND_TICKS)
            return stoa_fail(err, STOA_ERR_LIMIT, "the marksman ran out of time");
        if (!step(game, err)) return false;
    }
    printf("%u points\n", stoa_read_singleton(game->world, scoreboard)->points);
    return true;
}

static bool check(range *game, stoa_error *err) {
    while (stoa_world_tick(game->world) < SAVED_TICK)
        if (!step(game, err)) return false;
    if (!stoa_world_save(game->world, "marksman.save", NULL, err) || !finish(game, err))
        return false;
    uint64_t first_time = stoa_world_hash(game->world);
    if (!stoa_world_load(game->world, "marksman.save", err) || !finish(game, err)) return false;
    return stoa_world_hash(game->world) == first_time ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "the loaded game went another way");
}

int main(void) {
    stoa_error err;
    range game = {0};
    bool passed = range_open(&game, &err) && check(&game, &err);
    if (!passed) fprintf(stderr, "%s\n", err.message);
    range_close(&game);
    return !passed;
}
