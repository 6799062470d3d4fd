#include "play/autopilot.h"

#include <stoa/controls.h>
#include <stoa/private/random_input.h>

#include <string.h>

void autopilot_release(autopilot *self) {
    pilot_release(&self->player);
}

bool autopilot_enter(autopilot *self, stoa_session *game, stoa_error *err) {
    autopilot_release(self);
    return !self->source.bot || pilot_begin(&self->player, game, 0, err);
}

// A command from the player's console takes the place of the bot's.
static bool steer(stoa_world *world, void *context) {
    const autopilot *self = context;
    stoa_input chosen = self->player.bot
                            ? pilot_play(&self->player, world)
                            : stoa_random_input(self->source.seed, stoa_world_tick(world));
    stoa_input *input = stoa_write_all(world, stoa_input, NULL);
    if (*input->command) memcpy(chosen.command, input->command, sizeof chosen.command);
    *input = chosen;
    return true;
}

bool autopilot_is_on(const autopilot *self) {
    return self->source.bot || self->source.random;
}

void autopilot_direct(autopilot *self, stoa_run_desc *run) {
    run->before_tick = steer;
    run->context = self;
}
