#pragma once

#include <stoa/components/player.h>
#include <stoa/entities.h>

// {0} if there is none. A system declares that it reads stoa_player.
#define stoa_player_in_slot(scope, slot) stoa_scope_player(stoa_scope_of(scope), slot)

static inline stoa_entity stoa_scope_player(const stoa_scope *scope, uint32_t slot) {
    for (stoa_query query = stoa_each(scope, stoa_player); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        for (size_t i = 0; i < query.count; i++)
            if (players[i].slot == slot) return query.ids[i];
    }
    return (stoa_entity){0};
}
