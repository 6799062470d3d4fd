// Noise_NNpsk0_25519_ChaChaPoly_SHA256, from revision 34 of the Noise Protocol Framework, on
// libsodium's primitives. Call sodium_init first, and wipe a state when it is done with.
//
//     -> psk, e
//     <- e, ee
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NOISE_KEY_SIZE = 32, // Bytes; also of a hash.
    NOISE_TAG_SIZE = 16,
    NOISE_HANDSHAKE_SIZE = NOISE_KEY_SIZE + NOISE_TAG_SIZE, // Of a message, besides its payload.
};

typedef struct noise_key {
    uint8_t bytes[NOISE_KEY_SIZE];
} noise_key;

typedef struct noise_state {
    noise_key chaining_key, hash, key;
    noise_key secret, remote; // Our ephemeral private key, and their public one.
    bool is_initiator;
    uint32_t messages; // Written or read so far.
} noise_state;

typedef struct noise_session {
    noise_key sending, receiving;
} noise_session;

// `secret` is random, and used once.
void stoa__noise_begin(noise_state *state, bool is_initiator, const noise_key *psk,
                       const noise_key *secret, const void *prologue, size_t prologue_size);

// The next message of the handshake. `size` is the payload's. After a failure the state is useless.
bool stoa__noise_write(noise_state *state, const uint8_t *payload, size_t size, uint8_t *message);
bool stoa__noise_read(noise_state *state, const uint8_t *message, size_t size, uint8_t *payload);

// After both messages.
void stoa__noise_split(const noise_state *state, noise_session *session);

// Transport messages. `size` is the plain text's; the sealed text has a tag more. A key must never
// seal twice with one nonce.
void stoa__noise_seal(const noise_key *key, uint64_t nonce, const uint8_t *plain, size_t size,
                      uint8_t *sealed);
bool stoa__noise_open(const noise_key *key, uint64_t nonce, const uint8_t *sealed, size_t size,
                      uint8_t *plain);
