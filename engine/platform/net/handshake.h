// The two sides of agreeing on a tunnel's keys; see net/datagram.h. Each borrows its socket.
#pragma once

#include "net/datagram.h"

#include <stoa/error.h>

// handshake.c

// The pre-shared key. With no password it is zeros; any other takes Argon2id about 50 ms.
bool stoa__stretch_password(const char *password, const uint8_t salt[SALT_SIZE], noise_key *psk,
                            stoa_error *err);

// With a new ephemeral key, and the challenge as the prologue.
void stoa__begin_handshake(noise_state *state, bool is_initiator, const noise_key *psk,
                           const challenge *terms);

// initiator.c: the client's side.

typedef struct initiator initiator;

// NULL if there is no memory.
initiator *stoa__initiator_create(ENetSocket socket, ENetAddress server, const char *password);
void stoa__initiator_destroy(initiator *self);

// Sends its latest datagram, if that is due.
void stoa__initiator_repeat(initiator *self);

typedef enum handshake_outcome {
    HANDSHAKE_GOES_ON,
    HANDSHAKE_DONE,   // `keys` is filled,
    HANDSHAKE_FAILED, // or `why`.
} handshake_outcome;

handshake_outcome stoa__initiator_hear(initiator *self, const datagram *got, noise_session *keys,
                                       stoa_error *why);

// responder.c: the server's side.

typedef struct responder responder;

// On failure, fills err and returns NULL.
responder *stoa__responder_create(ENetSocket socket, const char *password, stoa_error *err);
void stoa__responder_destroy(responder *self);

// Answers a connect request or an initiation. Returns why it refuses the sender, or NULL.
const char *stoa__responder_hear(responder *self, const datagram *got, bool is_full);

// Whether this is the first sealed datagram of a handshake that it has answered. Only that proves a
// client: an initiation may be a recording. It fills `keys` once for each handshake.
bool stoa__responder_confirm(responder *self, const datagram *got, noise_session *keys);
