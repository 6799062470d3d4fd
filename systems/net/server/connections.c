// What the server does with each message, and whom it lets stay.
#include "server/state.h"

#include <stoa/clock.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MESSAGES_A_SECOND = 100, // Besides one for each tick, which is what a client needs.
    MESSAGES_AT_ONCE = 300,
    LINES_A_SECOND = 1, // Of chat.
    LINES_AT_ONCE = 5,
    LOADING_TIMEOUTS = 4,
    MOST_EVENTS_AT_ONCE = 1 << 14, // Then the states get their turn.
};

__attribute__((format(printf, 3, 4))) static void announce(stoa_server *server, bool to_players,
                                                           const char *format, ...) {
    char text[4 * STOA_NOTICE_SIZE], line[sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    stoa__plain_text(line, sizeof line, text);
    if (server->desc.log) server->desc.log(server->desc.context, line);
    for (uint32_t peer = 0; to_players && peer < MOST_CONNECTIONS; peer++)
        if (server->connections[peer].joined)
            stoa__send_message(server->host, peer, &(message){MESSAGE_NOTICE, .text = line}, true);
}

void stoa__log_refusal(void *server, const char *who, const char *why) {
    announce(server, false, "refused %s: %s", who, why);
}

static void see_off(stoa_server *server, connection *who, const char *why) {
    connection gone = *who;
    stoa__forget_states(who);
    *who = (connection){0};
    if (gone.stage >= VISIT_LOADING) {
        pthread_mutex_lock(&server->mutex);
        server->slots[gone.slot] = (client_slot){0};
        pthread_mutex_unlock(&server->mutex);
        stoa__note_leaving(server, &gone);
    }
    if (gone.joined)
        announce(server, true, "%s left%s%s", gone.claim.name, *why ? ": " : "", why);
    else if (*why)
        stoa__log_refusal(server, *gone.claim.name ? gone.claim.name : "a client", why);
}

void stoa__dismiss(stoa_server *server, connection *who, const char *format, ...) {
    char why[3 * STOA_NOTICE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    uint32_t peer = peer_of(server, who);
    stoa__send_message(server->host, peer, &(message){MESSAGE_FAREWELL, .text = why}, true);
    stoa_host_dismiss(server->host, peer);
    see_off(server, who, why);
}

void stoa__offer_level(stoa_server *server, connection *who) {
    stoa__forget_states(who);
    who->stage = VISIT_LOADING;
    uint64_t patience = LOADING_TIMEOUTS * server->desc.timeout; // It is silent while it loads.
    who->deadline = stoa_clock_now() + patience;
    stoa_host_set_timeout(server->host, peer_of(server, who), patience);
    message offer = {MESSAGE_LEVEL, .level = server->level, .slot = who->slot,
                     .text = server->note};
    stoa__send_message(server->host, peer_of(server, who), &offer, true);
}

static void tell(stoa_server *server, const connection *who, const char *line) {
    stoa__send_message(server->host, peer_of(server, who), &(message){MESSAGE_NOTICE, .text = line},
                       true);
}

static void hear_hello(stoa_server *server, connection *who, const message *hello) {
    stoa_member *claim = &who->claim;
    stoa__plain_text(claim->asked, sizeof claim->asked, hello->text);
    stoa__plain_text(claim->key, sizeof claim->key, hello->key);
    memcpy(claim->name, claim->asked, sizeof claim->name);
    if (hello->version != PROTOCOL_VERSION) {
        stoa__dismiss(server, who, "the server speaks protocol %d, and the client protocol %u",
                      PROTOCOL_VERSION, hello->version);
        return;
    }
    who->stage = VISIT_WAITING;
    who->greeted = who->last_heard;
    who->deadline = UINT64_MAX; // It waits for another, who has a deadline or a timeout.
    stoa__identify(server, who);
    if (who->stage == VISIT_WAITING)
        tell(server, who, "Waiting to see whether a player of your name is still there");
}

static void hear_ready(stoa_server *server, connection *who, const message *ready) {
    if (ready->level != server->level || who->stage != VISIT_LOADING) return;
    if (ready->data_hash != server->data.hash) {
        stoa__dismiss(server, who, "the data differ: the server has %s, and the client %.200s",
                      server->data.description, ready->text);
        return;
    }
    who->stage = VISIT_PLAYING;
    stoa_host_set_timeout(server->host, peer_of(server, who), server->desc.timeout);
    if (who->joined) return;
    who->joined = true;
    stoa__note_joining(server, who);
    pthread_mutex_lock(&server->mutex);
    stoa_client_slot *shown = &server->slots[who->slot].shown;
    shown->serial = ++server->joins;
    memcpy(shown->net_player.name, who->claim.name, sizeof who->claim.name);
    pthread_mutex_unlock(&server->mutex);
    announce(server, true, "%s joined", who->claim.name);
    if (*who->claim.asked && strcmp(who->claim.asked, who->claim.name) != 0)
        tell(server, who, "Another player has the name that you asked for");
}

static void hear_inputs(stoa_server *server, connection *who, const message *inputs) {
    if (inputs->level != server->level || who->stage != VISIT_PLAYING) return;
    stoa__acknowledge(who, inputs->tick);
    pthread_mutex_lock(&server->mutex);
    client_slot *place = &server->slots[who->slot];
    for (uint32_t i = 0; i < inputs->input_count; i++)
        stoa__queue_input(&place->inputs, inputs->sequence - inputs->input_count + 1 + i,
                          &inputs->inputs[i]);
    place->shown.ticks_silent = 0;
    place->shown.net_player.round_trip = stoa_host_round_trip(server->host, peer_of(server, who));
    pthread_mutex_unlock(&server->mutex);
}

static void hear_chat(stoa_server *server, connection *who, const message *chat) {
    char line[STOA_CHAT_SIZE];
    stoa__plain_text(line, sizeof line, chat->text);
    if (!*line || !who->joined) return;
    if (who->lines_allowed < 1) {
        if (!who->is_muted) tell(server, who, "Not sent: you are chatting too fast");
        who->is_muted = true;
        return;
    }
    who->is_muted = false;
    who->lines_allowed--;
    announce(server, true, "%s: %s", who->claim.name, line);
}

static void hear(stoa_server *server, connection *who, const stoa_host_event *event) {
    message said;
    who->last_heard = stoa_clock_now();
    if (--who->messages_allowed < 0)
        stoa__dismiss(server, who, "the client sent more than %d messages a second",
                      MESSAGES_A_SECOND);
    else if (!stoa__read_message(event->bytes, event->size, &said) || said.kind > MESSAGE_CHAT ||
             (said.kind == MESSAGE_HELLO) != (who->stage == VISIT_ARRIVED))
        stoa__dismiss(server, who, "the client sent a message that makes no sense");
    else if (said.kind == MESSAGE_HELLO)
        hear_hello(server, who, &said);
    else if (said.kind == MESSAGE_READY)
        hear_ready(server, who, &said);
    else if (said.kind == MESSAGE_INPUTS)
        hear_inputs(server, who, &said);
    else
        hear_chat(server, who, &said);
}

// The time since the last call counts in full, as all that was sent in it is about to be read.
static void renew_allowances(stoa_server *server, uint64_t now) {
    double seconds = (double)(now - server->last_received) / STOA_SECOND;
    server->last_received = now;
    for (connection *who = server->connections; who < server->connections + MOST_CONNECTIONS;
         who++) {
        who->messages_allowed =
            fmin(who->messages_allowed, MESSAGES_AT_ONCE) + seconds * MESSAGES_A_SECOND;
        who->lines_allowed = fmin(who->lines_allowed + seconds * LINES_A_SECOND, LINES_AT_ONCE);
    }
}

void stoa_server_receive(stoa_server *server) {
    if (!server->level) return;
    uint64_t now = stoa_clock_now();
    renew_allowances(server, now);
    stoa_host_event event;
    for (int left = MOST_EVENTS_AT_ONCE; left-- && stoa_host_poll(server->host, &event);) {
        connection *who = &server->connections[event.peer];
        if (event.kind != STOA_PEER_SPOKE) see_off(server, who, "");
        if (event.kind == STOA_PEER_ARRIVED)
            *who =
                (connection){VISIT_ARRIVED, now + server->desc.timeout,
                             .messages_allowed = MESSAGES_AT_ONCE, .lines_allowed = LINES_AT_ONCE};
        if (event.kind == STOA_PEER_SPOKE && who->stage) hear(server, who, &event);
    }
    for (connection *who = server->connections; who < server->connections + MOST_CONNECTIONS;
         who++) {
        if (who->stage == VISIT_WAITING) stoa__identify(server, who);
        if (who->stage && who->stage != VISIT_PLAYING && now > who->deadline)
            stoa__dismiss(server, who, "the client took too long to get ready");
    }
}
