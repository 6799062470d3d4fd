// Lets a bot play the ring's session.
#pragma once

#include "bot/bot.h"
#include "flow/flow.h"
#include "ring.h"

// Ticks.
enum {
    SECOND = 35,
    MINUTE = 60 * SECOND
};

// Stops early if the level ends or the player dies. Returns the ticks that it took.
static inline uint32_t let_bot_play(uint32_t limit) {
    const stoa_session *game = ring.game;
    bot *player = bot_create(game->map, game->specials, &game->actors, 0, NULL);
    cr_assert(player);
    uint32_t ticks = 0;
    for (; ticks < limit && flow_outcome(game) == OUTCOME_RUNNING; ticks++) {
        ring.input = bot_play(player, ring.world);
        ring_run(1);
    }
    bot_destroy(player);
    return ticks;
}

static inline void expect_exit_within(uint32_t limit) {
    let_bot_play(limit);
    game_outcome outcome = flow_outcome(ring.game);
    cr_expect(outcome == OUTCOME_EXITED || outcome == OUTCOME_WON, "%s: it stopped at %g,%g",
              ring.game->map->name, AT(ring.player).x, AT(ring.player).y);
}
