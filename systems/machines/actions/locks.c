#include "actions/actions.h"

#include <stoa/sounds.h>

#include <stdio.h>

enum {
    COLORS = 3,
    CARDS = (1 << COLORS) - 1,
};
_Static_assert((int)STOA_LOCK_BLUE_CARD == (int)STOA_BLUE_CARD &&
                   (int)STOA_LOCK_RED_SKULL == (int)STOA_RED_SKULL,
               "locks and inventories number the keys alike");

static uint32_t colors_of(uint32_t keys) {
    return (keys | keys >> COLORS) & CARDS;
}

bool stoa_lock_opens(uint32_t lock, uint32_t keys) {
    uint32_t named = lock & STOA_LOCK_ANY, held = keys & named;
    if (lock & STOA_LOCK_EACH_KEY) return held == named;
    return lock & STOA_LOCK_EACH_COLOR ? colors_of(held) == colors_of(named) : held || !named;
}

static void describe(uint32_t lock, char *text, size_t size) {
    static const char *const colors[CARDS + 1] = {[1] = "blue", [2] = "yellow", [4] = "red"};
    uint32_t named = lock & STOA_LOCK_ANY;
    const char *color = colors[colors_of(named)];
    const char *kind = !(named >> COLORS) ? "card" : !(named & CARDS) ? "skull" : "key";
    if (color)
        snprintf(text, size, "Locked: it takes the %s %s.", color, kind);
    else
        snprintf(text, size, "Locked: it takes %s.",
                 lock & STOA_LOCK_EACH_KEY     ? "every key"
                 : lock & STOA_LOCK_EACH_COLOR ? "a key of each colour"
                                               : "a key");
}

bool stoa__unlock(const order *order) {
    stoa_entity owner = player_behind(order->tick, order->by);
    const stoa_inventory *inventory = stoa_read(order->tick, owner, stoa_inventory);
    if (stoa_lock_opens(order->trigger->keys, inventory ? inventory->keys : 0)) return true;
    if (!order->by_player) return false;
    stoa_message message = {.to = owner};
    describe(order->trigger->keys, message.text, sizeof message.text);
    stoa_scope_emit(stoa_scope_of(order->tick), stoa_type_of(stoa_message), &message);
    stoa_sound_play_from(order->tick, "oof", order->by);
    return false;
}
