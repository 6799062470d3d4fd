#include "net/net.h"

#include <stdlib.h>

static int best_first(const void *first, const void *second) {
    const standing *a = first, *b = second;
    if (a->kills != b->kills) return a->kills > b->kills ? -1 : 1;
    if (a->frags != b->frags) return a->frags > b->frags ? -1 : 1;
    return a->slot < b->slot ? -1 : 1;
}

uint32_t list_standings(const stoa_world *world, standing rows[STOA_PLAYER_SLOTS]) {
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < STOA_PLAYER_SLOTS; slot++) {
        stoa_entity player = stoa_find_player(world, slot);
        const stoa_net_player *net_player = stoa_read(world, player, stoa_net_player);
        const stoa_tally *tally = stoa_read(world, player, stoa_tally);
        const stoa_health *health = stoa_read(world, player, stoa_health);
        if (net_player && tally)
            rows[count++] = (standing){slot, *net_player, stoa_frags_of(tally, slot), tally->kills,
                                       .dead = health && health->points <= 0};
    }
    qsort(rows, count, sizeof *rows, best_first);
    return count;
}
