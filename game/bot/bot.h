// A player that plays by itself. It reads a world, or a client's copy of one, and answers with a
// tick's input, so its games record and replay as anyone's do. Its answers depend only on what it
// has seen.
#pragma once

#include <stoa/actor_library.h>
#include <stoa/components/input.h>
#include <stoa/machines.h>

typedef struct bot bot;

// A bot for one map. It borrows its arguments. For want of memory, fills err and returns NULL.
bot *bot_create(const stoa_map *map, const stoa_specials *specials,
                const stoa_actor_library *actors, uint32_t slot, stoa_error *err);
void bot_destroy(bot *self);

// What its player does next. Call it once before each tick.
stoa_input bot_play(bot *self, const stoa_world *world);
