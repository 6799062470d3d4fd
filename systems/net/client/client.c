// A client's life, and its side of the conversation.
#include "client/state.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_EVENTS_AT_ONCE = 1024
};

void stoa__end(stoa_client *client, stoa_status code, const char *format, ...) {
    if (client->status == STOA_CLIENT_ENDED) return;
    char why[sizeof client->ending.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    client->status = STOA_CLIENT_ENDED;
    client->ending.code = code;
    stoa__plain_text(client->ending.message, sizeof why, why);
    stoa_host_dismiss(client->host, 0);
}

void stoa__drop_oldest_state(visit *here) {
    stoa_capture_release(here->states[0].capture);
    memmove(here->states, here->states + 1, --here->state_count * sizeof *here->states);
}

static void leave(visit *here) {
    while (here->state_count) stoa__drop_oldest_state(here);
    stoa_capture_release(here->applied.capture);
    stoa_replicator_destroy(here->replicator);
}

stoa_client *stoa_client_create(const stoa_client_desc *desc, stoa_error *err) {
    stoa_client *client = calloc(1, sizeof *client);
    if (!client) {
        stoa_fail_memory(err);
        return NULL;
    }
    client->desc = *desc;
    pthread_mutex_init(&client->mutex, NULL);
    stoa__plain_text(client->name, sizeof client->name, desc->name ? desc->name : "");
    stoa__plain_text(client->key, sizeof client->key, desc->key ? desc->key : "");
    stoa_host_desc host = {.address = desc->address,
                           .largest_message = LARGEST_SERVER_MESSAGE,
                           .timeout = desc->timeout,
                           .password = desc->password};
    if (stoa__check_password(desc->password, err) && (client->host = stoa_host_connect(&host, err)))
        return client;
    stoa_client_destroy(client);
    return NULL;
}

void stoa_client_destroy(stoa_client *client) {
    if (!client) return;
    stoa_host_close(client->host);
    leave(&client->here);
    stoa_arena_release(&client->scratch);
    pthread_mutex_destroy(&client->mutex);
    free(client);
}

// The server never goes back to an earlier base, so what is older is needed only to be shown.
static bool keep_state(stoa_client *client, const message *state, stoa_error *err) {
    visit *here = &client->here;
    while (here->state_count && here->states[0].tick < state->base_tick &&
           (here->states[0].tick < here->shown_tick || here->state_count == MOST_HELD_STATES))
        stoa__drop_oldest_state(here);
    const stoa_capture *base = NULL;
    for (uint32_t i = 0; i < here->state_count; i++)
        if (here->states[i].tick == state->base_tick) base = here->states[i].capture;
    if ((state->base_tick && !base) || here->state_count == MOST_HELD_STATES ||
        state->sequence > here->sequence)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "a state does not follow from the last");
    stoa_capture *capture =
        stoa_replicator_decode(here->replicator, base, state->state, state->state_size, err);
    if (!capture) return false;
    here->states[here->state_count++] = (held_state){state->tick, state->sequence, capture};
    here->newest_tick = state->tick;
    here->sequence_taken = state->sequence;
    client->figures.states++;
    return true;
}

static void hear_state(stoa_client *client, const message *state) {
    stoa_error err;
    if (client->status < STOA_CLIENT_ENTERED || state->level != client->here.number ||
        state->tick <= client->here.newest_tick)
        return;
    if (keep_state(client, state, &err))
        client->status = STOA_CLIENT_PLAYING;
    else
        stoa__end(client, err.code, "cannot follow the server: %s", err.message);
}

static void hear(stoa_client *client, const stoa_host_event *event) {
    message said;
    if (!stoa__read_message(event->bytes, event->size, &said) || said.kind < MESSAGE_FAREWELL) {
        stoa__end(client, STOA_ERR_BAD_DATA, "the server sent a message that makes no sense");
    } else if (said.kind == MESSAGE_FAREWELL) {
        stoa__end(client, STOA_ERR_IO, "%s: %s",
                  client->figures.states ? "disconnected" : "refused", said.text);
    } else if (said.kind == MESSAGE_LEVEL) {
        client->status = STOA_CLIENT_OFFERED;
        client->offer = (stoa_level_offer){.level = said.level, .slot = said.slot};
        snprintf(client->offer.note, sizeof client->offer.note, "%s", said.text);
    } else if (said.kind == MESSAGE_STATE) {
        hear_state(client, &said);
    } else {
        stoa__plain_text(client->notices[client->notices_heard++ % MOST_NOTICES], STOA_NOTICE_SIZE,
                         said.text);
    }
}

void stoa_client_receive(stoa_client *client) {
    pthread_mutex_lock(&client->mutex);
    stoa_host_event event;
    for (int left = MOST_EVENTS_AT_ONCE; left-- && stoa_host_poll(client->host, &event);) {
        if (event.kind == STOA_PEER_SPOKE) {
            hear(client, &event);
        } else if (event.refusal) {
            stoa__end(client, event.refusal->code, "refused: %s", event.refusal->message);
        } else if (event.kind == STOA_PEER_GONE) {
            stoa__end(client, STOA_ERR_IO, "%s %s",
                      client->has_arrived ? "lost the server at" : "there is no answer from",
                      stoa_host_address(client->host).text);
        } else {
            client->has_arrived = true;
            message hello = {MESSAGE_HELLO, PROTOCOL_VERSION, .text = client->name,
                             .key = client->key};
            stoa__send_message(client->host, 0, &hello, true);
        }
    }
    pthread_mutex_unlock(&client->mutex);
}

void stoa_client_send(stoa_client *client) {
    pthread_mutex_lock(&client->mutex);
    visit *here = &client->here;
    if (client->status == STOA_CLIENT_PLAYING && here->sequence_sent != here->sequence) {
        uint32_t untaken = here->sequence - here->sequence_taken;
        message out = {MESSAGE_INPUTS, .level = here->number, .tick = here->newest_tick,
                       .sequence = here->sequence,
                       .input_count = untaken < INPUTS_IN_MESSAGE ? untaken : INPUTS_IN_MESSAGE};
        for (uint32_t i = 0; i < out.input_count; i++)
            out.inputs[i] =
                here->inputs[(here->sequence - out.input_count + 1 + i) % REMEMBERED_INPUTS];
        stoa__send_message(client->host, 0, &out, false);
        stoa_host_flush(client->host);
        here->sequence_sent = here->sequence;
    }
    pthread_mutex_unlock(&client->mutex);
}

static void receive(stoa_tick *tick) {
    stoa_client_receive(stoa_tick_context(tick));
}

static void send(stoa_tick *tick) {
    stoa_client_send(stoa_tick_context(tick));
}

static bool add_systems(stoa_client *client, stoa_world *world, stoa_error *err) {
    const stoa_system_desc systems[] = {stoa__prediction_system(client),
                                        stoa__receiving_system(receive, client),
                                        stoa__sending_system(send, client)};
    stoa_world_become_replica(world);
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!stoa_world_add_system(world, &systems[i], err)) return false;
    return true;
}

bool stoa_client_enter(stoa_client *client, const stoa_level_offer *offer, stoa_world *world,
                       const stoa_level *level, stoa_game_data data, stoa_error *err) {
    if (offer->slot >= stoa_world_players(world))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the world has no input slot %u", offer->slot);
    stoa_replicator *replicator = stoa_replicator_create(world, err);
    if (!replicator || !add_systems(client, world, err)) {
        stoa_replicator_destroy(replicator);
        return false;
    }
    data_summary summary = stoa__summarize(data, replicator);
    message ready = {MESSAGE_READY, .level = offer->level, .data_hash = summary.hash,
                     .text = summary.description};
    pthread_mutex_lock(&client->mutex);
    leave(&client->here);
    client->here = (visit){offer->level, offer->slot, level, .replicator = replicator};
    if (client->status == STOA_CLIENT_OFFERED && client->offer.level == offer->level) {
        client->status = STOA_CLIENT_ENTERED;
        stoa__send_message(client->host, 0, &ready, true);
        stoa_host_flush(client->host);
    }
    pthread_mutex_unlock(&client->mutex);
    return true;
}

void stoa_client_predict_forces(stoa_client *client, const struct stoa_specials *specials) {
    client->here.specials = specials;
}

stoa_client_status stoa_client_status_of(stoa_client *client, stoa_error *why) {
    pthread_mutex_lock(&client->mutex);
    stoa_client_status status = client->status;
    if (why && status == STOA_CLIENT_ENDED) *why = client->ending;
    pthread_mutex_unlock(&client->mutex);
    return status;
}

void stoa_client_offer(stoa_client *client, stoa_level_offer *offer) {
    pthread_mutex_lock(&client->mutex);
    *offer = client->offer;
    pthread_mutex_unlock(&client->mutex);
}

void stoa_client_say(stoa_client *client, const char *text) {
    char line[STOA_CHAT_SIZE];
    stoa__plain_text(line, sizeof line, text);
    pthread_mutex_lock(&client->mutex);
    if (*line) stoa__send_message(client->host, 0, &(message){MESSAGE_CHAT, .text = line}, true);
    pthread_mutex_unlock(&client->mutex);
}

bool stoa_client_next_notice(stoa_client *client, char line[STOA_NOTICE_SIZE]) {
    pthread_mutex_lock(&client->mutex);
    if (client->notices_heard - client->notices_taken > MOST_NOTICES)
        client->notices_taken = client->notices_heard - MOST_NOTICES;
    bool has_one = client->notices_taken != client->notices_heard;
    if (has_one)
        memcpy(line, client->notices[client->notices_taken++ % MOST_NOTICES], STOA_NOTICE_SIZE);
    pthread_mutex_unlock(&client->mutex);
    return has_one;
}

stoa_client_stats stoa_client_stats_of(stoa_client *client) {
    pthread_mutex_lock(&client->mutex);
    stoa_client_stats figures = client->figures;
    figures.bytes_received = stoa_host_bytes_received(client->host);
    figures.round_trip = stoa_host_round_trip(client->host, 0);
    pthread_mutex_unlock(&client->mutex);
    return figures;
}
