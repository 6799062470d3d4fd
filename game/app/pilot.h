// The modules' bot, at play in one session.
#pragma once

#include "session.h"

// {0} is none.
typedef struct pilot {
    const stoa_bot_desc *desc;
    void *bot;
} pilot;

// The modules must have a bot. A failure leaves none.
static inline bool pilot_begin(pilot *self, stoa_session *game, uint32_t slot, stoa_error *err) {
    self->desc = game->given->modules->bot;
    return (self->bot = self->desc->create(game, slot, err));
}

static inline stoa_input pilot_play(const pilot *self, const stoa_world *world) {
    return self->desc->play(self->bot, world);
}

static inline void pilot_release(pilot *self) {
    if (self->bot) self->desc->destroy(self->bot);
    self->bot = NULL;
}
