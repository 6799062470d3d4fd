// Players who come and go. One who is away keeps their entity, and is known by their name alone, as
// another may take their slot.
#include "flow/flow.h"
#include "net/away_player.h"
#include "net/net.h"
#include "spawn/spawn.h"

#include <stoa/private/players.h>
#include <stoa/private/server.h>

#include <string.h>

static const char *name_of(const stoa_world *world, stoa_entity player) {
    const stoa_net_player *net_player = stoa_read(world, player, stoa_net_player);
    return net_player ? net_player->name : "";
}

bool is_alive(const stoa_world *world, stoa_entity player) {
    const stoa_health *health = stoa_read(world, player, stoa_health);
    return !health || health->points > 0;
}

static stoa_entity find_away_player(const stoa_world *world, const char *name) {
    for (stoa_query query = stoa_each(world, away_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (!strcmp(name_of(world, query.ids[i]), name)) return query.ids[i];
    return (stoa_entity){0};
}

static stoa_entity find_child(const stoa_world *world, stoa_entity parent) {
    for (stoa_query query = stoa_each(world, stoa_parent); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (stoa_same_entity(stoa_span_read(&query, stoa_parent)[i].entity, parent))
                return query.ids[i];
    return (stoa_entity){0};
}

// With STOA_NONE for a sector, they will come back at a start.
static void send_away(stoa_world *world, stoa_entity player, uint32_t slot, stoa_position place) {
    for (stoa_entity child; (child = find_child(world, player)).bits;) stoa_destroy(world, child);
    stoa_camera *camera = stoa_write(world, player, stoa_camera);
    if (camera) camera->slot = STOA_NONE;
    stoa_remove(world, player, stoa_player);
    stoa_remove(world, player, stoa_position);
    stoa_remove(world, player, stoa_previous_position);
    stoa_add(world, player, away_player, slot, place.at, place.sector,
             .is_awaited = place.sector != STOA_NONE && is_alive(world, player));
}

void remove_net_player(stoa_session *game, uint32_t slot) {
    stoa_entity player = stoa_find_player(game->world, slot);
    if (player.bits)
        send_away(game->world, player, slot, *stoa_read(game->world, player, stoa_position));
}

// A tally counts deaths by one's own hand at one's own slot.
static void move_tally(stoa_tally *tally, uint32_t from, uint32_t to) {
    if (!tally || from >= STOA_TALLY_SLOTS) return;
    uint32_t own = tally->frags[from];
    tally->frags[from] = tally->frags[to];
    tally->frags[to] = own;
}

// Allies come back where they left, as the way there from a start may have closed.
static void bring_back(stoa_session *game, stoa_entity player, uint32_t slot, stoa_random *random) {
    stoa_world *world = game->world;
    away_player was = *stoa_read(world, player, away_player);
    const stoa_orientation *facing = stoa_read(world, player, stoa_orientation);
    float yaw = facing ? facing->yaw : 0;
    stoa_place place = {was.at, was.sector};
    if (game->start.deathmatch ||
        !stoa_find_room_near(stoa_scope_of(world), &game->rules, &place, random)) {
        stoa_player_start begin =
            stoa_find_player_start(stoa_scope_of(world), &game->rules, slot, random);
        place = begin.place;
        yaw = begin.start->yaw;
    }
    stoa_camera *camera = stoa_write(world, player, stoa_camera);
    if (camera) camera->slot = slot;
    move_tally(stoa_write(world, player, stoa_tally), was.slot, slot);
    stoa_remove(world, player, away_player);
    stoa_add(world, player, stoa_player, slot,
             yaw - stoa_read_all(world, stoa_input, NULL)[slot].yaw);
    stoa_add(world, player, stoa_position, place.position, place.sector);
    stoa_add(world, player, stoa_velocity, .linear = {0});
}

// Returns none on failure. Every other player must have their stoa_net_player.
static stoa_entity admit_net_player(stoa_session *game, uint32_t slot,
                                    const stoa_net_player *net_player, stoa_random *random,
                                    stoa_error *err) {
    if (!admit_player(game, slot, random, err)) return (stoa_entity){0};
    stoa_entity player = {0};
    for (stoa_query query = stoa_each(game->world, stoa_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (!stoa_read(game->world, query.ids[i], stoa_net_player)) player = query.ids[i];
    stoa_scope_add(stoa_scope_of(game->world), player, stoa_type_of(stoa_net_player), net_player);
    return stoa_world_check(game->world, err) ? player : (stoa_entity){0};
}

bool add_net_player(stoa_session *game, uint32_t slot, const stoa_net_player *net_player,
                    stoa_error *err) {
    stoa_random random = stoa_random_stream(stoa_world_tick(game->world), "seating", slot);
    stoa_entity away = find_away_player(game->world, net_player->name);
    if (!away.bits) return admit_net_player(game, slot, net_player, &random, err).bits;
    bring_back(game, away, slot, &random);
    return stoa_world_check(game->world, err);
}

bool carry_away_players(const stoa_session *from, stoa_session *to, player_carrier *carry,
                        stoa_error *err) {
    stoa_random random = stoa_random_stream(0, "absentees", 0);
    for (stoa_query query = stoa_each(from->world, away_player, stoa_net_player);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_entity player =
                admit_net_player(to, 0, &stoa_span_read(&query, stoa_net_player)[i], &random, err);
            if (!player.bits || !carry(from, query.ids[i], to, player, err)) return false;
            send_away(to->world, player, 0, (stoa_position){.sector = STOA_NONE});
            away_player *away = stoa_write(to->world, player, away_player);
            if (away) away->is_awaited = stoa_span_read(&query, away_player)[i].is_awaited;
        }
    }
    return stoa_world_check(to->world, err);
}

static stoa_entity find_forgotten(const stoa_world *world, const stoa_member *members,
                                  uint32_t count) {
    for (stoa_query query = stoa_each(world, away_player); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            uint32_t at = 0;
            while (at < count && strcmp(members[at].name, name_of(world, query.ids[i])) != 0) at++;
            if (at == count) return query.ids[i];
        }
    }
    return (stoa_entity){0};
}

void forget_away_players(stoa_world *world, stoa_server *server) {
    stoa_member members[STOA_MAX_MEMBERS];
    uint32_t count = stoa_server_members(server, members);
    for (stoa_entity gone; (gone = find_forgotten(world, members, count)).bits;)
        stoa_destroy(world, gone);
}

const char *awaited_name(const stoa_world *world) {
    for (stoa_query query = stoa_each(world, away_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (stoa_span_read(&query, away_player)[i].is_awaited)
                return name_of(world, query.ids[i]);
    return NULL;
}

void play_on_without_away_players(stoa_world *world) {
    bool has_living = false;
    for (stoa_query query = stoa_each(world, stoa_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++) has_living |= is_alive(world, query.ids[i]);
    size_t count;
    away_player *away = stoa_write_all(world, away_player, &count);
    for (size_t i = 0; has_living && i < count; i++) away[i].is_awaited = false;
}
