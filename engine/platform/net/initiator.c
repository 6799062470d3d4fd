// Nothing before the response is authenticated, so it can end an attempt, but never weaken one.
#include "net/handshake.h"

#include <stoa/clock.h>

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

#define REPEAT_INTERVAL (250 * STOA_MILLISECOND)

struct initiator {
    ENetSocket socket;
    ENetAddress server;
    uint32_t attempt;
    uint64_t next_send; // By stoa_clock_now.
    bool has_password, server_has_password;
    initiation opening; // Its kind is 0 until the challenge has come.
    noise_state noise;
    char password[]; // Wiped once it is stretched.
};

initiator *stoa__initiator_create(ENetSocket socket, ENetAddress server, const char *password) {
    size_t size = strlen(password) + 1;
    initiator *self = malloc(sizeof *self + size);
    if (!self) return NULL;
    *self = (initiator){socket, server, randombytes_random(), .has_password = *password};
    memcpy(self->password, password, size);
    return self;
}

void stoa__initiator_destroy(initiator *self) {
    if (!self) return;
    sodium_memzero(self, sizeof *self + strlen(self->password));
    free(self);
}

static void send_connect_request(const initiator *self) {
    connect_request request = {
        .header.peerID = htons(ENET_PROTOCOL_MAXIMUM_PEER_ID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME),
        .connect = {.header.command = ENET_PROTOCOL_COMMAND_CONNECT,
                    .mtu = htonl(LARGEST_DATAGRAM),
                    .channelCount = htonl(1),
                    .connectID = self->attempt,
                    .data = htonl(TRANSPORT_VERSION)}};
    stoa__send_datagram(self->socket, self->server, &request, sizeof request);
}

void stoa__initiator_repeat(initiator *self) {
    if (stoa_clock_now() < self->next_send) return;
    self->next_send = stoa_clock_now() + REPEAT_INTERVAL;
    if (self->opening.kind)
        stoa__send_datagram(self->socket, self->server, &self->opening, sizeof self->opening);
    else
        send_connect_request(self);
}

static bool is_ours(const initiator *self, const void *attempt) {
    return !memcmp(attempt, &self->attempt, ATTEMPT_SIZE);
}

// A password is used whatever the challenge says, and stretched only once.
static bool initiate(initiator *self, const challenge *terms, stoa_error *why) {
    memcpy(self->opening.cookie, terms->cookie, COOKIE_SIZE);
    if (self->opening.kind) return true;
    noise_key psk;
    if (!stoa__stretch_password(self->password, terms->salt, &psk, why)) return false;
    sodium_memzero(self->password, strlen(self->password));
    stoa__begin_handshake(&self->noise, true, &psk, terms);
    sodium_memzero(&psk, sizeof psk);
    self->server_has_password = terms->has_password;
    self->opening.kind = DATAGRAM_INITIATION;
    memcpy(self->opening.attempt, &self->attempt, ATTEMPT_SIZE);
    self->next_send = 0;
    return stoa__noise_write(&self->noise, NULL, 0, self->opening.noise) ||
           stoa_fail(why, STOA_ERR_IO, "cannot make a key");
}

// It works on a copy, so that a forgery spoils nothing.
static bool accept_response(const initiator *self, const response *answer, noise_session *keys) {
    noise_state noise = self->noise;
    bool authentic = stoa__noise_read(&noise, answer->noise, 0, NULL);
    if (authentic) stoa__noise_split(&noise, keys);
    sodium_memzero(&noise, sizeof noise);
    return authentic;
}

static const char *reason_for(const initiator *self, const refusal *answer) {
    if (answer->is_full) return "the server is full";
    if (!self->server_has_password && self->has_password)
        return "the server has no password, so it may not be the one you mean; to join it, give "
               "none";
    return self->has_password ? "the password is wrong" : "the server needs a password";
}

// Returns false if it ends the attempt.
static bool hear_in_clear(initiator *self, const datagram *got, stoa_error *why) {
    if (got->kind == DATAGRAM_CHALLENGE && got->size > offsetof(challenge, version) &&
        is_ours(self, got->challenge.attempt)) {
        if (got->challenge.version != TRANSPORT_VERSION)
            return stoa_fail(why, STOA_ERR_UNSUPPORTED,
                             "the server speaks protocol %d, and the client protocol %d",
                             got->challenge.version, TRANSPORT_VERSION);
        return got->size != sizeof(challenge) || initiate(self, &got->challenge, why);
    }
    if (got->kind == DATAGRAM_REFUSAL && got->size == sizeof(refusal) &&
        is_ours(self, got->refusal.attempt))
        return stoa_fail(why, STOA_ERR_IO, "%s", reason_for(self, &got->refusal));
    if (got->size == sizeof(version_1_answer) &&
        got->version_1_answer.verify.connectID == self->attempt)
        return stoa_fail(why, STOA_ERR_UNSUPPORTED,
                         "the server runs an older Stoa, which does not encrypt; upgrade it");
    return true;
}

handshake_outcome stoa__initiator_hear(initiator *self, const datagram *got, noise_session *keys,
                                       stoa_error *why) {
    if (!stoa__same_address(got->from, self->server)) return HANDSHAKE_GOES_ON;
    if (self->opening.kind && got->kind == DATAGRAM_RESPONSE && got->size == sizeof(response))
        return accept_response(self, &got->response, keys) ? HANDSHAKE_DONE : HANDSHAKE_GOES_ON;
    return hear_in_clear(self, got, why) ? HANDSHAKE_GOES_ON : HANDSHAKE_FAILED;
}
