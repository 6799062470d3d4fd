#include <stoa/components/body.h>
#include <stoa/components/health.h>
#include <stoa/components/orientation.h>
#include <stoa/components/player.h>
#include <stoa/components/triggers.h>
#include <stoa/components/velocity.h>
#include <stoa/controls.h>
#include <stoa/movement.h>

static void steer_players(stoa_tick *tick) {
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    for (stoa_query query =
             stoa_each(tick, stoa_player, stoa_orientation, stoa_body, stoa_velocity);
         stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        stoa_orientation *facings = stoa_span_write(&query, stoa_orientation);
        stoa_body *bodies = stoa_span_write(&query, stoa_body);
        stoa_velocity *velocities = stoa_span_write(&query, stoa_velocity);
        for (size_t i = 0; i < query.count; i++) {
            bodies[i].player = true;
            if (players[i].slot >= slots) continue;
            stoa_input input = inputs[players[i].slot];
            if (stoa_read(tick, query.ids[i], stoa_teleport_freeze))
                input.forward = input.right = 0;
            facings[i] = (stoa_orientation){input.yaw + players[i].turn, input.pitch};
            const stoa_health *health = stoa_read(tick, query.ids[i], stoa_health);
            if (health && health->points <= 0) continue;
            stoa_steer(&bodies[i], &velocities[i], &input, facings[i].yaw, stoa_tick_seconds(tick));
        }
    }
}

stoa_system_desc stoa_steering_system(void) {
    return (stoa_system_desc){.name = "steering",
                              .run = steer_players,
                              .reads = {STOA_TYPES(stoa_player, stoa_health, stoa_teleport_freeze)},
                              .writes = {STOA_TYPES(stoa_orientation, stoa_body, stoa_velocity)}};
}

stoa_input stoa_resting_input(const stoa_world *world, stoa_entity player) {
    const stoa_player *seat = stoa_read(world, player, stoa_player);
    const stoa_orientation *facing = stoa_read(world, player, stoa_orientation);
    if (!seat || !facing) return (stoa_input){0};
    return (stoa_input){.yaw = facing->yaw - seat->turn, .pitch = facing->pitch};
}
