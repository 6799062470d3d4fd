// The game's flow with a server: it never ends, and it waits for no one player.
#include "campaign/kind.h"
#include "cli/report.h"
#include "flow/flow.h"
#include "net/net.h"
#include "rules.h"

#include <stoa/components/doll.h>

#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_SCORE = 5 * TICK_RATE, // So that no player takes it away before the rest have seen it.
    LONGEST_PAGE =
        20 * TICK_RATE, // Of an intermission or a finale, before a key is pressed for all.
    MOURNING_TICKS = 10 * TICK_RATE,     // After a game of one life.
    ROUND_TRIP_INTERVAL = 2 * TICK_RATE, // It is replicated, so it had better change seldom.
};

static uint32_t vacant_slots(const hosting *host) {
    uint32_t vacant = 0;
    for (uint32_t slot = 0; slot < MAX_PLAYERS; slot++)
        vacant |= (uint32_t)!host->serials[slot] << slot;
    return vacant;
}

// Takes over the session. Clients look for the base pack by its name.
static bool begin_level(hosting *host, session *game, stoa_error *err) {
    scenario told = game->start;
    const char *base = host->given->iwad, *slash = base ? strrchr(base, '/') : NULL;
    if (base) snprintf(told.base, sizeof told.base, "%s", slash ? slash + 1 : base);
    char *note = scenario_to_note(&told);
    data_text room;
    bool begun = note ? stoa_server_begin_level(host->server, game->world, note,
                                                describe_data(game, &room), err)
                      : stoa_fail_memory(err);
    free(note);
    session_close(begun ? host->game : game);
    if (begun) host->game = game;
    return begun;
}

static bool begin_game(hosting *host, stoa_error *err) {
    host->first.vacant = vacant_slots(host);
    session *game = session_open(host->given, &host->first, err);
    host->first.seed.value++;
    return game && begin_level(host, game, err);
}

bool hosting_open(hosting *host, const options *given, stoa_server_desc desc, stoa_error *err) {
    *host = (hosting){.given = given, .first = scenario_from_options(given)};
    scenario *first = &host->first;
    first->players = desc.seats = given->players ? given->players : MAX_PLAYERS;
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
    session_close(host->game);
}

static bool keep_seat(hosting *host, uint32_t slot, const stoa_seat *seat) {
    stoa_world *world = host->game->world;
    if (seat->serial != host->serials[slot]) {
        unseat_guest(host->game, slot);
        host->serials[slot] = seat->serial;
        if (seat->serial && !seat_guest(host->game, slot, &seat->guest, &host->problem))
            return false;
    }
    stoa_entity player = find_player_in_slot(world, slot);
    if (!stoa_read(world, player, stoa_guest) || stoa_world_tick(world) % ROUND_TRIP_INTERVAL == 0)
        stoa_scope_add(stoa_scope_of(world), player, stoa_type_of(stoa_guest), &seat->guest);
    return true;
}

// A level's dolls stand in for the first player who is there.
static void adopt_dolls(stoa_world *world) {
    size_t count;
    stoa_doll *dolls = stoa_write_all(world, stoa_doll, &count);
    for (size_t i = 0; i < count; i++)
        for (uint32_t slot = 0;
             slot < MAX_PLAYERS && !stoa_read(world, dolls[i].player, stoa_player); slot++)
            dolls[i].player = find_player_in_slot(world, slot);
}

static void pace_pages(stoa_world *world) {
    const stoa_game *game = stoa_read_singleton(world, stoa_game);
    if (game->state == STOA_STATE_LEVEL) return;
    uint64_t ticks = stoa_world_tick(world) - game->since;
    size_t slots;
    stoa_input *inputs = stoa_write_all(world, stoa_input, &slots);
    for (size_t slot = 0; slot < slots; slot++) inputs[slot].pressed &= ticks >= SHORTEST_SCORE;
    inputs->pressed |= ticks >= LONGEST_PAGE && ticks % SHORTEST_SCORE == 0;
}

bool hosting_begin_tick(hosting *host) {
    stoa_world *world = host->game->world;
    stoa_seat seats[STOA_MAX_SEATS];
    stoa_server_seats(host->server, seats);
    for (uint32_t slot = 0; slot < stoa_world_players(world); slot++)
        if (!keep_seat(host, slot, &seats[slot])) return false;
    adopt_dolls(world);
    stoa_server_feed(host->server, world);
    pace_pages(world);
    stoa_game *game = stoa_write_singleton(world, stoa_game);
    if (host->game->kind->is_one_life && game->ticks_dead >= MOURNING_TICKS)
        game->action = STOA_GAME_LOST;
    return true;
}

bool hosting_follow_flow(hosting *host, stoa_error *err) {
    host->game->start.vacant = vacant_slots(host);
    flow_step step;
    stoa_error why;
    if (!flow_apply(host->given, host->game, &step, &why)) {
        report("%s", why.message);
        return begin_game(host, err);
    }
    return step.over ? begin_game(host, err) : !step.next || begin_level(host, step.next, err);
}
