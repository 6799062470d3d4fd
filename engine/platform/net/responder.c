// The password is stretched once, with a salt drawn for this server. One who lacks it costs a few
// hashes, and leaves nothing in memory.
#include "net/handshake.h"
#include "net/tunnel.h"

#include <stoa/clock.h>

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

#define COOKIE_PERIOD (30 * STOA_SECOND) // A cookie is good in its own and the next.

enum {
    MOST_UNCONFIRMED = 64 // Then the oldest gives way.
};

typedef struct unconfirmed {
    ENetAddress client;
    initiation opening;
    response answer; // Its kind is 0 while this is free.
    noise_session keys;
} unconfirmed;

struct responder {
    ENetSocket socket;
    bool has_password;
    uint8_t salt[SALT_SIZE];
    noise_key psk, cookie_key;
    unconfirmed waiting[MOST_UNCONFIRMED];
    uint32_t answered;
};

responder *stoa__responder_create(ENetSocket socket, const char *password, stoa_error *err) {
    responder *self = calloc(1, sizeof *self);
    if (!self) {
        stoa_fail_memory(err);
        return NULL;
    }
    self->socket = socket;
    self->has_password = *password;
    randombytes_buf(self->salt, sizeof self->salt);
    randombytes_buf(&self->cookie_key, sizeof self->cookie_key);
    if (stoa__stretch_password(password, self->salt, &self->psk, err)) return self;
    stoa__responder_destroy(self);
    return NULL;
}

void stoa__responder_destroy(responder *self) {
    if (self) sodium_memzero(self, sizeof *self);
    free(self);
}

static challenge challenge_for(const responder *self, ENetAddress client, const void *attempt,
                               uint64_t periods_ago) {
    challenge terms = {DATAGRAM_CHALLENGE, .version = TRANSPORT_VERSION,
                       .has_password = self->has_password};
    memcpy(terms.attempt, attempt, ATTEMPT_SIZE);
    memcpy(terms.salt, self->salt, SALT_SIZE);
    uint64_t facts[4] = {client.host, client.port, stoa_clock_now() / COOKIE_PERIOD - periods_ago};
    memcpy(&facts[3], attempt, ATTEMPT_SIZE);
    crypto_generichash(terms.cookie, COOKIE_SIZE, (const uint8_t *)facts, sizeof facts,
                       self->cookie_key.bytes, NOISE_KEY_SIZE);
    return terms;
}

// A client of version 1 gets no answer, because on any it would send its password in clear.
static const char *hear_connect_request(const responder *self, const datagram *got) {
    uint32_t attempt = got->connect_request.connect.connectID;
    if (!got->connect_request.connect.data)
        return "it runs an older Stoa, which does not encrypt; upgrade it";
    challenge terms = challenge_for(self, got->from, &attempt, 0);
    stoa__send_datagram(self->socket, got->from, &terms, sizeof terms);
    return NULL;
}

static unconfirmed *find_answered(responder *self, const datagram *got) {
    for (unconfirmed *one = self->waiting; one < self->waiting + MOST_UNCONFIRMED; one++)
        if (stoa__same_address(one->client, got->from) &&
            !memcmp(&one->opening, &got->initiation, sizeof one->opening))
            return one;
    return NULL;
}

// NULL unless the client has the password.
static unconfirmed *answer_anew(responder *self, const datagram *got, const challenge *terms) {
    noise_state noise;
    stoa__begin_handshake(&noise, false, &self->psk, terms);
    response answer = {.kind = DATAGRAM_RESPONSE};
    unconfirmed *one = NULL;
    if (stoa__noise_read(&noise, got->initiation.noise, 0, NULL) &&
        stoa__noise_write(&noise, NULL, 0, answer.noise)) {
        one = &self->waiting[self->answered++ % MOST_UNCONFIRMED];
        *one = (unconfirmed){got->from, got->initiation, .answer = answer};
        stoa__noise_split(&noise, &one->keys);
    }
    sodium_memzero(&noise, sizeof noise);
    return one;
}

static const char *hear_initiation(responder *self, const datagram *got, bool is_full) {
    const initiation *opening = &got->initiation;
    challenge terms = challenge_for(self, got->from, opening->attempt, 0);
    challenge earlier = challenge_for(self, got->from, opening->attempt, 1);
    if (crypto_verify_16(opening->cookie, terms.cookie) &&
        crypto_verify_16(opening->cookie, earlier.cookie)) {
        stoa__send_datagram(self->socket, got->from, &terms, sizeof terms);
        return NULL;
    }
    const unconfirmed *one = find_answered(self, got);
    if (one || (!is_full && (one = answer_anew(self, got, &terms)))) {
        stoa__send_datagram(self->socket, got->from, &one->answer, sizeof one->answer);
        return NULL;
    }
    refusal answer = {DATAGRAM_REFUSAL, .is_full = is_full};
    memcpy(answer.attempt, opening->attempt, ATTEMPT_SIZE);
    stoa__send_datagram(self->socket, got->from, &answer, sizeof answer);
    return is_full              ? "the server is full"
           : self->has_password ? "the password is wrong or missing"
                                : "it gave a password, and the server has none";
}

const char *stoa__responder_hear(responder *self, const datagram *got, bool is_full) {
    if (got->kind == DATAGRAM_INITIATION && got->size == sizeof(initiation))
        return hear_initiation(self, got, is_full);
    bool is_connect_request =
        got->size == sizeof(connect_request) &&
        (ntohs(got->connect_request.header.peerID) & ENET_PROTOCOL_MAXIMUM_PEER_ID) ==
            ENET_PROTOCOL_MAXIMUM_PEER_ID &&
        (got->connect_request.connect.header.command & ENET_PROTOCOL_COMMAND_MASK) ==
            ENET_PROTOCOL_COMMAND_CONNECT;
    return is_connect_request ? hear_connect_request(self, got) : NULL;
}

bool stoa__responder_confirm(responder *self, const datagram *got, noise_session *keys) {
    for (unconfirmed *one = self->waiting; one < self->waiting + MOST_UNCONFIRMED; one++) {
        if (!one->answer.kind || !stoa__same_address(one->client, got->from) ||
            !stoa__is_sealed_for(&one->keys, got))
            continue;
        *keys = one->keys;
        sodium_memzero(one, sizeof *one);
        return true;
    }
    return false;
}
