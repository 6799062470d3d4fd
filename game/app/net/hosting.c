// The game's flow with a server: it never ends, and it waits for no one player.
#include "campaign/kinds.h"
#include "cli/report.h"
#include "flow/flow.h"
#include "net/away_player.h"
#include "net/net.h"

#include <stoa/components/voodoo_doll.h>

#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_SCORE =
        5 * STOA_TICK_RATE, // So that no player takes it away before the rest have seen it.
    LONGEST_PAGE =
        20 * STOA_TICK_RATE, // Of an intermission or a finale, before a key is pressed for all.
    DEATH_DELAY_TICKS = 10 * STOA_TICK_RATE,  // After a game of one life.
    LONGEST_SILENCE = 2 * STOA_TICK_RATE,     // Before an ally is taken out of harm's way.
    ROUND_TRIP_INTERVAL = 2 * STOA_TICK_RATE, // It is replicated, so it had better change seldom.
};

static uint32_t vacant_slots(const hosting *host) {
    uint32_t vacant = 0;
    for (uint32_t slot = 0; slot < STOA_PLAYER_SLOTS; slot++)
        vacant |= (uint32_t)!host->slots[slot].serial << slot;
    return vacant;
}

// Takes over the session. Clients look for the base pack by its name.
static bool begin_level(hosting *host, stoa_session *game, stoa_error *err) {
    stoa_scenario told = game->start;
    const char *base = host->given->iwad, *slash = base ? strrchr(base, '/') : NULL;
    if (base) snprintf(told.base, sizeof told.base, "%s", slash ? slash + 1 : base);
    char *note = note_with_buttons(game->modules, &told);
    data_text room;
    bool begun = note ? stoa_server_begin_level(host->server, game->world, note,
                                                describe_data(game, &room), err)
                      : stoa_fail_memory(err);
    free(note);
    stoa_session_close(begun ? host->game : game);
    if (begun) host->game = game;
    host->levels += begun;
    return begun;
}

static void name_player(const hosting *host, stoa_world *world, uint32_t slot) {
    stoa_scope_add(stoa_scope_of(world), stoa_find_player(world, slot),
                   stoa_type_of(stoa_net_player), &host->slots[slot].net_player);
}

static void name_players(const hosting *host, stoa_session *game) {
    for (uint32_t slot = 0; slot < STOA_PLAYER_SLOTS; slot++) name_player(host, game->world, slot);
}

static bool begin_game(hosting *host, stoa_error *err) {
    host->first.vacant = vacant_slots(host);
    stoa_session *game = stoa_session_open(host->given, &host->first, err);
    host->first.seed.value++;
    if (game) name_players(host, game);
    return game && begin_level(host, game, err);
}

// Takes over the session.
static bool begin_next_level(hosting *host, stoa_session *next, stoa_error *err) {
    name_players(host, next);
    if (next->start.deathmatch || carry_away_players(host->game, next, flow_carry_player, err))
        return begin_level(host, next, err);
    stoa_session_close(next);
    return false;
}

bool hosting_resume(hosting *host, stoa_session *game, stoa_error *err) {
    for (uint32_t slot = 0; slot < STOA_PLAYER_SLOTS; slot++) remove_net_player(game, slot);
    game->start.vacant = vacant_slots(host);
    host->first.seed.value = game->start.seed.value + 1;
    return begin_level(host, game, err);
}

bool hosting_open(hosting *host, const options *given, stoa_server_desc desc, stoa_error *err) {
    *host = (hosting){.given = given, .first = stoa_app_scenario(given)};
    stoa_scenario *first = &host->first;
    first->players =
        STOA_PLAYER_SLOTS; // So that a saved game fits whatever --players says next time.
    desc.slots = given->players;
    first->deathmatch = given->mode == MODE_DEATHMATCH;
    first->no_monsters |= first->deathmatch;
    if (first->deathmatch)
        first->frag_limit = given->frag_limit == STOA_NONE ? DEFAULT_FRAG_LIMIT : given->frag_limit;
    desc.address = given->listen;
    desc.password = given->password;
    desc.timeout = given->timeout * STOA_SECOND;
    return (host->server = stoa_server_create(&desc, err)) && begin_game(host, err);
}

void hosting_close(hosting *host) {
    stoa_server_destroy(host->server);
    stoa_session_close(host->game);
}

bool hosting_is_deserted(const hosting *host) {
    stoa_client_slot slots[STOA_MAX_CLIENTS];
    stoa_server_slots(host->server, slots);
    for (uint32_t slot = 0; slot < STOA_PLAYER_SLOTS; slot++)
        if (slots[slot].serial || host->slots[slot].serial) return false;
    size_t away;
    stoa_read_all(host->game->world, away_player, &away);
    return away && !host->game->start.deathmatch;
}

bool hosting_is_lost(const hosting *host) {
    const stoa_world *world = host->game->world;
    if (!host->game->kind->is_one_life || awaited_name(world)) return false;
    bool has_dead = false;
    for (stoa_query query = stoa_each(world, stoa_net_player); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            bool lives = is_alive(world, query.ids[i]);
            if (lives && stoa_read(world, query.ids[i], stoa_player)) return false;
            has_dead |= !lives;
        }
    }
    return has_dead;
}

// Its client may have crashed, and the monsters would not wait for the timeout.
static bool needs_shelter(const stoa_session *game, uint32_t slot, const stoa_client_slot *seat) {
    return seat->ticks_silent > LONGEST_SILENCE && !game->start.deathmatch &&
           stoa_read_singleton(game->world, stoa_game)->state == STOA_STATE_LEVEL &&
           is_alive(game->world, stoa_find_player(game->world, slot));
}

// All leave before any come, as one may come back in another slot.
static bool keep_slots(hosting *host) {
    stoa_session *game = host->game;
    stoa_client_slot slots[STOA_MAX_CLIENTS];
    stoa_server_slots(host->server, slots);
    for (uint32_t slot = 0; slot < stoa_world_players(game->world); slot++) {
        if (needs_shelter(game, slot, &slots[slot])) slots[slot].serial = 0;
        if (slots[slot].serial != host->slots[slot].serial) remove_net_player(game, slot);
    }
    for (uint32_t slot = 0; slot < stoa_world_players(game->world); slot++) {
        bool comes = slots[slot].serial && slots[slot].serial != host->slots[slot].serial;
        host->slots[slot] = slots[slot];
        if (comes) forget_away_players(game->world, host->server);
        if (comes && !add_net_player(game, slot, &slots[slot].net_player, &host->problem))
            return false;
        if (stoa_world_tick(game->world) % ROUND_TRIP_INTERVAL == 0)
            name_player(host, game->world, slot);
    }
    return true;
}

// A level's dolls stand in for the first player who is there.
static void adopt_dolls(stoa_world *world) {
    size_t count;
    stoa_voodoo_doll *dolls = stoa_write_all(world, stoa_voodoo_doll, &count);
    for (size_t i = 0; i < count; i++)
        for (uint32_t slot = 0;
             slot < STOA_PLAYER_SLOTS && !stoa_read(world, dolls[i].player, stoa_player); slot++)
            dolls[i].player = stoa_find_player(world, slot);
}

static void pace_pages(stoa_world *world) {
    const stoa_game *game = stoa_read_singleton(world, stoa_game);
    if (game->state == STOA_STATE_LEVEL) return;
    uint64_t ticks = stoa_world_tick(world) - game->since;
    size_t slots;
    stoa_input *inputs = stoa_write_all(world, stoa_input, &slots);
    for (size_t slot = 0; slot < slots; slot++) inputs[slot].pressed &= ticks >= SHORTEST_SCORE;
    for (size_t slot = 0; slot < slots; slot++) inputs[slot].fire = false; // Late, from the fight.
    inputs->pressed |= ticks >= LONGEST_PAGE && ticks % SHORTEST_SCORE == 0;
}

bool hosting_begin_tick(hosting *host) {
    stoa_world *world = host->game->world;
    stoa_server_feed(host->server, world);
    if (!keep_slots(host)) return false;
    play_on_without_away_players(world);
    adopt_dolls(world);
    pace_pages(world);
    stoa_game *game = stoa_write_singleton(world, stoa_game);
    if (game->ticks_dead >= DEATH_DELAY_TICKS && hosting_is_lost(host))
        game->action = STOA_GAME_LOST;
    return true;
}

bool hosting_follow_flow(hosting *host, stoa_error *err) {
    host->game->start.vacant = vacant_slots(host);
    flow_step step;
    if (!flow_apply(host->given, host->game, &step, err)) {
        if (!host->game->start.deathmatch) return false; // To begin again would lose the game.
        report("%s", err->message);
        return begin_game(host, err);
    }
    return step.over ? begin_game(host, err) : !step.next || begin_next_level(host, step.next, err);
}
