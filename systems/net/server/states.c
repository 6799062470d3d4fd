// Sending each client the difference from the last state that it has acknowledged.
#include "server/state.h"

#include <stoa/scope_players.h>

#include <string.h>

enum {
    // Bytes. One lost datagram loses a whole message, so a longer one could be lost for ever.
    LARGEST_UNRELIABLE_STATE = 8192,
    STATE_HEADER = 32, // At most.
};

static void drop_oldest(connection *who, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) stoa_capture_release(who->unacknowledged[i].capture);
    who->unacknowledged_count -= count;
    memmove(who->unacknowledged, who->unacknowledged + count,
            who->unacknowledged_count * sizeof *who->unacknowledged);
    if (!who->unacknowledged_count) who->awaited = false;
}

void stoa__acknowledge(connection *who, uint32_t tick) {
    for (uint32_t i = 0; i < who->unacknowledged_count; i++) {
        if (who->unacknowledged[i].tick != tick) continue;
        stoa_capture_release(who->base.capture);
        who->base = (sent_state){tick, stoa_capture_retain(who->unacknowledged[i].capture)};
        drop_oldest(who, i + 1);
        return;
    }
}

void stoa__forget_states(connection *who) {
    drop_oldest(who, who->unacknowledged_count);
    stoa_capture_release(who->base.capture);
    who->base = (sent_state){0};
}

static bool send_state(stoa_server *server, connection *who, sent_state state, stoa_error *err) {
    message out = {MESSAGE_STATE, .level = server->level, .tick = state.tick,
                   .base_tick = who->base.tick};
    out.state = stoa_replicator_encode(server->replicator, who->base.capture, state.capture,
                                       &out.state_size);
    if (!out.state) return stoa_fail_memory(err);
    if (out.state_size > LARGEST_SERVER_MESSAGE - STATE_HEADER)
        return stoa_fail(err, STOA_ERR_LIMIT, "the world takes more than %d bytes to send",
                         LARGEST_SERVER_MESSAGE);
    pthread_mutex_lock(&server->mutex);
    out.sequence = server->slots[who->slot].taken_by[state.tick % REMEMBERED_TICKS];
    pthread_mutex_unlock(&server->mutex);
    who->unacknowledged[who->unacknowledged_count++] =
        (sent_state){state.tick, stoa_capture_retain(state.capture)};
    // So a client that has stopped answering is soon sent nothing more.
    who->awaited = !who->base.capture || out.state_size > LARGEST_UNRELIABLE_STATE ||
                   who->unacknowledged_count == MOST_UNACKNOWLEDGED_STATES;
    return stoa__send_message(server->host, peer_of(server, who), &out, who->awaited) ||
           stoa_fail_memory(err);
}

bool stoa__send_states(stoa_server *server, const stoa_scope *events, const stoa_world *world,
                       stoa_error *err) {
    if (!stoa_replicator_hear(server->replicator, events, err)) return false;
    uint32_t tick = (uint32_t)stoa_world_tick(world);
    if (tick <= server->last_tick_sent) return true;
    server->last_tick_sent = tick;

    stoa_entity players[STOA_MAX_CLIENTS];
    for (uint32_t slot = 0; slot < STOA_MAX_CLIENTS; slot++)
        players[slot] = stoa_player_in_slot(world, slot);
    stoa_capture *captures[STOA_MAX_CLIENTS];
    if (!stoa_replicator_capture(server->replicator, world, players, STOA_MAX_CLIENTS, captures,
                                 err))
        return false;
    bool sent = true;
    for (connection *who = server->connections;
         sent && who < server->connections + MOST_CONNECTIONS; who++) {
        who->messages_allowed++;
        if (who->stage != VISIT_PLAYING || who->awaited) continue;
        sent = send_state(server, who, (sent_state){tick, captures[who->slot]}, err);
        if (server->desc.audit)
            server->desc.audit(server->desc.context, who->slot, server->level, tick,
                               stoa_replicator_hash(server->replicator, world, players[who->slot]));
    }
    for (size_t i = 0; i < STOA_MAX_CLIENTS; i++) stoa_capture_release(captures[i]);
    stoa_host_flush(server->host);
    return sent;
}
