#include "party.h"
#include "whole_game.h"

#include "flow/flow.h"

#include <stdlib.h>

party_state party;

void party_prepare(void) {
    party.folder = test_scratch_create();
    setenv("XDG_DATA_HOME", party.folder.folder, true);
    party.given = (options){.modules = &whole_game,
                            .command = COMMAND_PROFILE, // Which spares hashing the packs.
                            .skill = 3,
                            .listen = "127.0.0.1:0",
                            .frag_limit = STOA_NONE,
                            .timeout = 600};
    stoa_packs *packs = stoa_packs_create(NULL);
    bool installed = stoa_packs_add_base(packs, "freedoom2.wad", NULL);
    stoa_packs_destroy(packs);
    if (!installed) cr_skip_test("Freedoom is not installed");
}

void party_leave(partner *who) {
    stoa_client_destroy(who->client);
    who->client = NULL;
}

void party_clear(void) {
    for (partner *who = party.partners; who < party.partners + party.partner_count; who++) {
        party_leave(who);
        stoa_session_close(who->game);
        test_relay_close(&who->relay);
    }
    hosting_close(&party.host);
    saved_game_close(&party.kept);
    test_scratch_destroy(&party.folder);
}

static void append_line(char *text, size_t size, const char *line) {
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s\n", line);
}

static void log_line(void *context, const char *line) {
    (void)context;
    append_line(party.log, sizeof party.log, line);
}

static void note_hash(void *context, uint32_t slot, uint32_t level, uint32_t tick, uint64_t hash) {
    (void)context, (void)level;
    party.hashes[slot][tick % AUDITED_TICKS] = hash;
}

static void check_hash(void *who, uint32_t slot, uint32_t level, uint32_t tick, uint64_t hash) {
    cr_assert_eq(hash, party.hashes[slot][tick % AUDITED_TICKS],
                 "slot %u differs from the server at tick %u of level %u", slot, tick, level);
    ((partner *)who)->audits++;
}

void party_open(const char *items) {
    static const char room[] = "items:\n"
                               "- {box: [-1024, -1024, 1024, 1024], ceiling: 256}\n"
                               "- start: 1\n";
    if (items) {
        test_scratch_text(&party.folder, "pack/levels/first.yaml",
                          stoa_arena_print(&party.folder.arena, "%s%s", room, items));
        test_scratch_text(&party.folder, "pack/levels/second.yaml", room);
        party.given.files = (word_list){{test_scratch_path(&party.folder, "pack")}, 1};
    }
    stoa_error err;
    stoa_server_desc desc = {.log = log_line, .audit = note_hash};
    cr_assert(hosting_open(&party.host, &party.given, desc, &err), "%s", err.message);
}

void party_keep(void) {
    stoa_error err;
    cr_assert(saved_game_open(&party.kept, &party.host, &err), "%s", err.message);
}

void party_restart(void) {
    stoa_error err;
    cr_assert(saved_game_update(&party.kept, &party.host, &err), "%s", err.message);
    for (uint32_t i = 0; i < party.partner_count; i++) party_leave(&party.partners[i]);
    hosting_close(&party.host);
    saved_game_close(&party.kept);
    party_open(NULL);
    party_keep();
}

partner *party_connect(const char *name, const char *password) {
    partner *who = &party.partners[party.partner_count++];
    who->relay = test_relay_open(stoa_server_address(party.host.server).text, (test_weather){0},
                                 party.partner_count);
    who->given = party.given;
    stoa_error err;
    who->client = stoa_client_create(&(stoa_client_desc){.address = who->relay.address,
                                                         .name = name,
                                                         .password = password,
                                                         .timeout = 600 * STOA_SECOND,
                                                         .audit = check_hash,
                                                         .context = who},
                                     &err);
    cr_assert(who->client, "%s", err.message);
    return who;
}

partner *party_join(const char *name) {
    partner *who = party_connect(name, party.given.password);
    PARTY_AWAIT(who->ending.code || (who->audits > 2 && player_of(who).bits));
    cr_assert(!who->ending.code, "%s", who->ending.message);
    return who;
}

static void serve_tick(void) {
    stoa_error err;
    stoa_server_receive(party.host.server);
    if (hosting_is_deserted(&party.host)) return;
    cr_assert(hosting_follow_flow(&party.host, &err), "%s", err.message);
    cr_assert(hosting_begin_tick(&party.host), "%s", party.host.problem.message);
    cr_assert(stoa_world_step(served_world(), &err) &&
                  stoa_server_send(party.host.server, served_world(), &err),
              "%s", err.message);
}

static void play_tick(partner *who) {
    stoa_client_receive(who->client);
    for (char line[STOA_NOTICE_SIZE]; stoa_client_next_notice(who->client, line);)
        append_line(who->notices, sizeof who->notices, line);
    if (stoa_client_status_of(who->client, &who->ending) == STOA_CLIENT_OFFERED) {
        stoa_session *next = join_level(&who->given, who->client, &who->ending);
        if (next) stoa_session_close(who->game);
        if (next) who->game = next;
    }
    if (!who->game || who->ending.code) return;
    stoa_world *world = who->game->world;
    stoa_write_all(world, stoa_input, NULL)[who->game->start.slot] = who->input;
    if (!stoa_client_feed(who->client, world)) return;
    size_t sounds;
    stoa_events(world, stoa_sound, &sounds);
    who->sounds += (uint32_t)sounds;
    stoa_error err;
    cr_assert(stoa_world_step(world, &err), "%s", err.message);
    stoa_client_send(who->client);
}

static void pump_relays(uint64_t now) {
    for (uint32_t i = 0; i < party.partner_count; i++)
        test_relay_pump(&party.partners[i].relay, now);
}

void party_run(uint32_t ticks) {
    for (; ticks--; party.ticks++) {
        pump_relays(party.ticks * TICK);
        serve_tick();
        pump_relays(party.ticks * TICK + TICK / 2);
        for (partner *who = party.partners; who < party.partners + party.partner_count; who++)
            if (who->client && !who->stalled) play_tick(who);
    }
}

stoa_world *served_world(void) {
    return party.host.game->world;
}

stoa_entity player_of(const partner *who) {
    return who->game ? stoa_find_player(served_world(), who->game->start.slot) : (stoa_entity){0};
}

void *party_part(stoa_world *world, stoa_entity entity, const stoa_type *type) {
    void *part = stoa_scope_write(stoa_scope_of(world), entity, type);
    cr_assert(part, "it has no %s", stoa_type_name(type));
    return part;
}

void slay(const partner *victim, const partner *killer) {
    stoa_emit(served_world(), stoa_damage, player_of(victim), player_of(killer), .points = 500);
    party_run(5);
}

bool is_in(const partner *who, const char *map) {
    return !strcmp(who->game->map->name, map) &&
           stoa_client_status_of(who->client, NULL) == STOA_CLIENT_PLAYING;
}
