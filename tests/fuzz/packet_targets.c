// What a server hears from a client, and a client from a server. The bytes are messages, each after
// two bytes of length. They go through real sockets on loopback, with a tick after each.
#include "targets.h"
#include "whole_game.h"

#include "net/net.h"
#include "require.h"

#include <stoa/hud.h>
#include <stoa/intermission.h>
#include <stoa/utf8.h>

#include <string.h>

#define FOR_EVER_IN_EFFECT (600 * STOA_SECOND)

enum {
    MOST_MESSAGES = 24
};

static const options given = {.modules = &whole_game, .command = COMMAND_SERVE};

// Opening one is slow, so each end keeps its own, and starts a new world in it.
static stoa_session *fresh_game(bool for_client) {
    static stoa_session *games[2];
    const stoa_scenario start = {"gallery1", true, .skill = 3, .players = 2, .vacant = 3};
    stoa_session **game = &games[for_client];
    if (!*game) *game = stoa_session_open(&given, &start, &(stoa_error){0});
    TEST_REQUIRE(*game && session_restart(*game, &(stoa_error){0}));
    return *game;
}

static void require_plain(void *context, const char *line) {
    (void)context;
    for (const char *at = line, *before = at; *at; before = at) {
        uint32_t character = stoa_utf8_next(&at);
        char again[4];
        TEST_REQUIRE(character >= ' ' && (character < 0x7f || character >= 0xa0) &&
                     stoa_utf8_put(character, again) == (size_t)(at - before));
    }
}

static hosting open_server(void) {
    hosting host = {&given, .game = fresh_game(false)};
    host.server = stoa_server_create(
        &(stoa_server_desc){
            .address = ":0", .slots = 2, .timeout = FOR_EVER_IN_EFFECT, .log = require_plain},
        NULL);
    char *note = scenario_to_note(&host.game->start);
    data_text room;
    TEST_REQUIRE(host.server && note &&
                 stoa_server_begin_level(host.server, host.game->world, note,
                                         describe_data(host.game, &room), NULL));
    free(note);
    return host;
}

static void serve_tick(hosting *host) {
    stoa_server_receive(host->server);
    stoa_world *world = host->game->world;
    TEST_REQUIRE(hosting_begin_tick(host));
    const stoa_input *input = stoa_read_all(world, stoa_input, NULL);
    TEST_REQUIRE(!*input->command && !input->toggle_ghost && input->yaw >= -180 &&
                 input->yaw <= 180);
    TEST_REQUIRE(stoa_world_step(world, NULL) && stoa_server_send(host->server, world, NULL));
}

typedef struct viewer {
    stoa_client *client;
    stoa_session *game; // Once it has entered.
} viewer;

static viewer open_client(const stoa_host *server) {
    stoa_address_text address = stoa_host_address(server);
    stoa_client_desc desc = {.address = address.text,
                             .name = "Zo\xc3\xab",
                             .key = "0123456789abcdef",
                             .timeout = FOR_EVER_IN_EFFECT};
    viewer self = {.client = stoa_client_create(&desc, NULL)};
    TEST_REQUIRE(self.client);
    return self;
}

// All that reads the replica, but for the last step to pixels.
static void look_at(const stoa_session *game, stoa_draw_list *list) {
    const stoa_world *world = game->world;
    stoa_arena arena = {0};
    stoa_scene scene;
    stoa_scene_build(&game->stage, &(stoa_snapshot_pair){world, world, 0.5f},
                     &(stoa_viewer){.effect_lights = true}, &arena, &scene, NULL);
    stoa_arena_release(&arena);
    stoa_art *art = game->stack.art;
    stoa_status_bar *bar = stoa_status_bar_create(&(stoa_status_bar_desc){.art = art}, NULL);
    stoa_intermission_view *score = stoa_intermission_view_create(game->chapter, art, 0, NULL);
    TEST_REQUIRE(bar && score);
    stoa_draw_list_reset(list, 64, 40);
    stoa_status_bar_draw(bar, world, list, NULL);
    stoa_messages_draw(world, 0, list);
    stoa_intermission_draw(score, world, 0, list);
    stoa_intermission_view_destroy(score);
    stoa_status_bar_destroy(bar);
    standing rows[STOA_PLAYER_SLOTS];
    list_standings(world, rows);
}

// It plays the one level whatever the note says.
static void play_tick(viewer *self) {
    stoa_client_receive(self->client);
    for (char line[STOA_NOTICE_SIZE]; stoa_client_next_notice(self->client, line);)
        require_plain(NULL, line);
    stoa_error why;
    stoa_client_status status = stoa_client_status_of(self->client, &why);
    if (status == STOA_CLIENT_ENDED) require_plain(NULL, why.message);
    if (status == STOA_CLIENT_OFFERED && !self->game) {
        stoa_level_offer offer;
        stoa_client_offer(self->client, &offer);
        scenario_from_note(&(const registry){0}, offer.note, &(stoa_scenario){0}, &why);
        stoa_session *game = fresh_game(true);
        data_text room;
        if (stoa_client_enter(self->client, &offer, game->world, game->map->level,
                              describe_data(game, &room), NULL))
            self->game = game;
    }
    if (!self->game) return;
    *stoa_write_all(self->game->world, stoa_input, NULL) = (stoa_input){.forward = 1, .jump = true};
    if (!stoa_client_feed(self->client, self->game->world)) return;
    TEST_REQUIRE(stoa_world_step(self->game->world, NULL));
    stoa_client_send(self->client);
    static stoa_draw_list *list;
    TEST_REQUIRE(list || (list = stoa_draw_list_create(NULL, NULL)));
    look_at(self->game, list);
}

// Hands what has come to `to`, and notes it in `record`. Both may be NULL. Returns whether the peer
// has just arrived.
static bool pass_on(stoa_host *from, stoa_host *to, sample *record) {
    bool arrived = false;
    for (stoa_host_event event; stoa_host_poll(from, &event);) {
        arrived |= event.kind == STOA_PEER_ARRIVED;
        if (event.kind != STOA_PEER_SPOKE || !to) continue;
        sample_append(record, &(uint16_t){(uint16_t)event.size}, 2);
        sample_append(record, event.bytes, event.size);
        stoa_host_send(to, 0, event.bytes, event.size, true);
        stoa_host_flush(to);
    }
    return arrived;
}

static stoa_host *reach_server(hosting *host) {
    stoa_address_text address = stoa_server_address(host->server);
    stoa_host *near = stoa_host_connect(&(stoa_host_desc){.address = address.text,
                                                          .largest_message = 1 << 16,
                                                          .timeout = FOR_EVER_IN_EFFECT},
                                        NULL);
    TEST_REQUIRE(near);
    while (!pass_on(near, NULL, NULL)) stoa_server_receive(host->server);
    return near;
}

static stoa_host *listen_for_client(void) {
    stoa_host *near =
        stoa_host_listen(&(stoa_host_desc){.address = ":0", .timeout = FOR_EVER_IN_EFFECT}, NULL);
    TEST_REQUIRE(near);
    return near;
}

// Moves *data past it. Returns false if there is none.
static bool send_next(stoa_host *host, const uint8_t **data, const uint8_t *end) {
    if (end - *data < 2) return false;
    size_t size = (*data)[0] | (size_t)(*data)[1] << 8;
    *data += 2;
    if (size > (size_t)(end - *data)) size = (size_t)(end - *data);
    stoa_host_send(host, 0, *data, size, true);
    pass_on(host, NULL, NULL);
    *data += size;
    return true;
}

// Each takes its leave with the other listening, so that neither waits.
static void part_from_server(stoa_host *near, hosting *host) {
    stoa_host_dismiss(near, 0);
    for (int round = 0; round < 4; round++) {
        pass_on(near, NULL, NULL);
        stoa_server_receive(host->server);
    }
    stoa_host_close(near);
    stoa_server_destroy(host->server);
}

static void part_from_client(stoa_host *near, const viewer *self) {
    stoa_host_dismiss(near, 0);
    for (int round = 0; round < 4; round++) {
        pass_on(near, NULL, NULL);
        stoa_client_receive(self->client);
    }
    stoa_host_close(near);
    stoa_client_destroy(self->client);
}

bool run_server_packets(const uint8_t *data, size_t size) {
    hosting host = open_server();
    stoa_host *near = reach_server(&host);
    const uint8_t *end = data + size;
    for (int i = 0; i < MOST_MESSAGES && send_next(near, &data, end); i++) serve_tick(&host);
    bool seated = stoa_find_player(host.game->world, 0).bits;
    part_from_server(near, &host);
    return seated;
}

bool run_client_packets(const uint8_t *data, size_t size) {
    stoa_host *near = listen_for_client();
    viewer self = open_client(near);
    while (!pass_on(near, NULL, NULL)) stoa_client_receive(self.client);
    const uint8_t *end = data + size;
    for (int i = 0; i < MOST_MESSAGES && send_next(near, &data, end); i++) play_tick(&self);
    bool playing = stoa_client_status_of(self.client, NULL) == STOA_CLIENT_PLAYING;
    part_from_client(near, &self);
    return playing;
}

// Overhears a real client and a real server, and returns what one of them said.
static const sample_file *overhear(stoa_arena *arena, bool the_client) {
    sample said[2] = {{.arena = arena}, {.arena = arena}};
    hosting host = open_server();
    stoa_host *to_server = reach_server(&host), *to_client = listen_for_client();
    viewer self = open_client(to_client);
    while (stoa_client_stats_of(self.client).states < 8) {
        play_tick(&self);
        if (stoa_client_stats_of(self.client).ticks == 3) stoa_client_say(self.client, "Hello");
        pass_on(to_client, to_server, &said[true]);
        stoa_emit(host.game->world, stoa_sound, .name = "pistol");
        serve_tick(&host);
        pass_on(to_server, to_client, &said[false]);
    }
    part_from_server(to_server, &host);
    part_from_client(to_client, &self);
    const sample_file *seeds =
        stoa_arena_copy(arena, SAMPLE_FILES({"visit", said[the_client]}), 2, sizeof *seeds);
    TEST_REQUIRE(seeds);
    return seeds;
}

const sample_file *server_packet_seeds(stoa_arena *arena) {
    return overhear(arena, true);
}

const sample_file *client_packet_seeds(stoa_arena *arena) {
    return overhear(arena, false);
}
