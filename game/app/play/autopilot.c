#include "play/autopilot.h"

#include <stoa/controls.h>

#include <string.h>

void autopilot_release(autopilot *pilot) {
    bot_destroy(pilot->player);
    pilot->player = NULL;
}

bool autopilot_enter(autopilot *pilot, const session *game, stoa_error *err) {
    autopilot_release(pilot);
    if (!pilot->source.bot) return true;
    pilot->player = bot_create(game->map, game->machinery, &game->actors, 0, err);
    return pilot->player;
}

// The console's command is still the player's.
static bool steer(stoa_world *world, void *context) {
    const autopilot *pilot = context;
    stoa_input chosen = pilot->player
                            ? bot_play(pilot->player, world)
                            : stoa_random_input(pilot->source.seed, stoa_world_tick(world));
    stoa_input *input = stoa_write_all(world, stoa_input, NULL);
    memcpy(chosen.command, input->command, sizeof chosen.command);
    *input = chosen;
    return true;
}

bool autopilot_is_on(const autopilot *pilot) {
    return pilot->source.bot || pilot->source.random;
}

void autopilot_direct(autopilot *pilot, stoa_run_desc *run) {
    run->before_tick = steer;
    run->context = pilot;
}
