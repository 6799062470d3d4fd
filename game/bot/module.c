#include "bot.h"

#include <stoa/bot.h>

static void *create(stoa_session *game, uint32_t slot, stoa_error *err) {
    return bot_create(stoa_session_map(game), stoa_session_specials(game),
                      stoa_session_actors(game), slot, err);
}

static stoa_input play(void *self, const stoa_world *world) {
    return bot_play(self, world);
}

static void destroy(void *self) {
    bot_destroy(self);
}

stoa_module stoa_bot_module(void) {
    static const stoa_bot_desc desc = {.create = create, .play = play, .destroy = destroy};
    return (stoa_module){.name = "bot", .bot = &desc};
}
