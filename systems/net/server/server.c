// A server's life, its levels and its systems.
#include "server/state.h"

#include <stoa/clock.h>
#include <stoa/inspect.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool configure(stoa_server *server, stoa_error *err) {
    stoa_server_desc *desc = &server->desc;
    if (!desc->slots) desc->slots = STOA_MAX_CLIENTS;
    if (!desc->timeout) desc->timeout = STOA_DEFAULT_TIMEOUT;
    if (desc->slots > STOA_MAX_CLIENTS)
        return stoa_fail(err, STOA_ERR_LIMIT, "a server has at most %d slots", STOA_MAX_CLIENTS);
    if (!stoa__check_password(desc->password, err)) return false;
    server->host = stoa_host_listen(&(stoa_host_desc){.address = desc->address,
                                                      .peers = MOST_CONNECTIONS,
                                                      .largest_message = LARGEST_CLIENT_MESSAGE,
                                                      .timeout = desc->timeout,
                                                      .password = desc->password,
                                                      .refused = stoa__log_refusal,
                                                      .context = server},
                                    err);
    return server->host;
}

stoa_server *stoa_server_create(const stoa_server_desc *desc, stoa_error *err) {
    stoa_server *server = calloc(1, sizeof *server);
    if (!server) {
        stoa_fail_memory(err);
        return NULL;
    }
    server->desc = *desc;
    server->last_received = stoa_clock_now();
    pthread_mutex_init(&server->mutex, NULL);
    if (configure(server, err)) return server;
    stoa_server_destroy(server);
    return NULL;
}

void stoa_server_destroy(stoa_server *server) {
    if (!server) return;
    message farewell = {MESSAGE_FAREWELL, .text = "the server has stopped"};
    for (uint32_t peer = 0; peer < MOST_CONNECTIONS; peer++) {
        if (server->connections[peer].stage)
            stoa__send_message(server->host, peer, &farewell, true);
        stoa__forget_states(&server->connections[peer]);
    }
    stoa_host_close(server->host);
    stoa_replicator_destroy(server->replicator);
    pthread_mutex_destroy(&server->mutex);
    free(server);
}

stoa_address_text stoa_server_address(const stoa_server *server) {
    return stoa_host_address(server->host);
}

bool stoa_server_send(stoa_server *server, const stoa_world *world, stoa_error *err) {
    return stoa__send_states(server, stoa_scope_of(world), world, err);
}

static void receive(stoa_tick *tick) {
    stoa_server_receive(stoa_tick_context(tick));
}

static void send(stoa_tick *tick) {
    stoa_error err;
    if (!stoa__send_states(stoa_tick_context(tick), stoa_scope_of(tick), stoa_tick_current(tick),
                           &err))
        stoa_tick_fail(tick, &err);
}

static bool add_systems(stoa_server *server, stoa_world *world, stoa_error *err) {
    stoa_system_desc sender = stoa__sending_system(send, server);
    size_t events = 0;
    const stoa_type *type;
    for (uint32_t i = 0; (type = stoa_world_type(world, i)); i++) {
        if (!type->replicate || type->role != STOA_ROLE_EVENT) continue;
        if (events == STOA_MAX_ACCESS)
            return stoa_fail(err, STOA_ERR_LIMIT, "at most %d types of event can be replicated",
                             STOA_MAX_ACCESS);
        sender.reads[events++] = type;
    }
    stoa_system_desc receiver = stoa__receiving_system(receive, server);
    return stoa_world_add_system(world, &receiver, err) &&
           stoa_world_add_system(world, &sender, err);
}

bool stoa_server_begin_level(stoa_server *server, stoa_world *world, const char *note,
                             stoa_game_data data, stoa_error *err) {
    if (stoa_world_players(world) < server->desc.slots)
        return stoa_fail(err, STOA_ERR_USAGE, "the world needs an input slot for each client");
    if (strlen(note) >= sizeof server->note)
        return stoa_fail(err, STOA_ERR_LIMIT, "a level's note has at most %zu bytes",
                         sizeof server->note - 1);
    stoa_replicator *replicator = stoa_replicator_create(world, err);
    if (!replicator || !add_systems(server, world, err)) {
        stoa_replicator_destroy(replicator);
        return false;
    }
    stoa_replicator_destroy(server->replicator);
    server->replicator = replicator;
    server->level++;
    server->last_tick_sent = 0;
    server->data = stoa__summarize(data, replicator);
    snprintf(server->note, sizeof server->note, "%s", note);
    pthread_mutex_lock(&server->mutex);
    for (client_slot *place = server->slots; place < server->slots + STOA_MAX_CLIENTS; place++)
        *place =
            (client_slot){.shown = {place->shown.serial, .net_player = place->shown.net_player}};
    pthread_mutex_unlock(&server->mutex);
    for (connection *who = server->connections; who < server->connections + MOST_CONNECTIONS; who++)
        if (who->stage >= VISIT_LOADING) stoa__offer_level(server, who);
    stoa_host_flush(server->host);
    return true;
}

void stoa_server_feed(stoa_server *server, stoa_world *world) {
    stoa_input *inputs = stoa_write_all(world, stoa_input, NULL);
    pthread_mutex_lock(&server->mutex);
    for (uint32_t slot = 0; slot < server->desc.slots; slot++) {
        client_slot *place = &server->slots[slot];
        inputs[slot] = stoa__take_input(&place->inputs);
        place->shown.ticks_silent += place->shown.serial != 0;
        place->taken_by[(stoa_world_tick(world) + 1) % REMEMBERED_TICKS] = place->inputs.taken;
    }
    pthread_mutex_unlock(&server->mutex);
}

void stoa_server_slots(stoa_server *server, stoa_client_slot slots[STOA_MAX_CLIENTS]) {
    pthread_mutex_lock(&server->mutex);
    for (size_t slot = 0; slot < STOA_MAX_CLIENTS; slot++) slots[slot] = server->slots[slot].shown;
    pthread_mutex_unlock(&server->mutex);
}
