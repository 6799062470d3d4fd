// Players who come and go in the middle of a level. One who has left keeps their entity, with no
// place in the level and no slot, until it ends or another takes the slot.
#include "net/net.h"
#include "spawn/spawn.h"

#include <string.h>

typedef struct absentee {
    uint32_t slot;
} absentee;
STOA_COMPONENT(absentee, STOA_FIELDS(STOA_FIELD(absentee, slot)));

static stoa_entity find_absentee(const stoa_world *world, uint32_t slot) {
    for (stoa_query query = stoa_each(world, absentee); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (stoa_span_read(&query, absentee)[i].slot == slot) return query.ids[i];
    return (stoa_entity){0};
}

static stoa_entity find_child(const stoa_world *world, stoa_entity parent) {
    for (stoa_query query = stoa_each(world, stoa_parent); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (stoa_same_entity(stoa_span_read(&query, stoa_parent)[i].entity, parent))
                return query.ids[i];
    return (stoa_entity){0};
}

void unseat_guest(session *game, uint32_t slot) {
    stoa_world *world = game->world;
    stoa_entity player = find_player_in_slot(world, slot);
    if (!player.bits || !stoa_world_register(world, stoa_type_of(absentee), NULL)) return;
    for (stoa_entity child; (child = find_child(world, player)).bits;) stoa_destroy(world, child);
    stoa_remove(world, player, stoa_player);
    stoa_remove(world, player, stoa_position);
    stoa_remove(world, player, stoa_footprint);
    stoa_add(world, player, absentee, slot);
}

static void bring_back(session *game, stoa_entity player, uint32_t slot, stoa_random *random) {
    stoa_world *world = game->world;
    beginning begin = find_beginning(stoa_scope_of(world), &game->field, slot, random);
    stoa_remove(world, player, absentee);
    stoa_add(world, player, stoa_player, slot, begin.start->yaw);
    stoa_add(world, player, stoa_position, begin.place.position, begin.place.sector);
    stoa_add(world, player, stoa_velocity, .linear = {0});
}

bool seat_guest(session *game, uint32_t slot, const stoa_guest *guest, stoa_error *err) {
    stoa_world *world = game->world;
    stoa_random random = stoa_random_stream(stoa_world_tick(world), "seating", slot);
    stoa_entity away = find_absentee(world, slot);
    const stoa_guest *was = stoa_read(world, away, stoa_guest);
    if (was && !strcmp(was->name, guest->name)) {
        bring_back(game, away, slot, &random);
        return stoa_world_check(world, err);
    }
    stoa_destroy(world, away);
    return admit_player(game, slot, &random, err);
}
