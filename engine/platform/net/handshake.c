#include "net/handshake.h"

#include <sodium.h>

#include <string.h>

// libsodium's costs for interactive use. They are part of the protocol, and not the server's to
// choose, or a false one could ask for none, or for all of a client's memory.
enum {
    ARGON2_PASSES = 2,
    ARGON2_MEMORY = 64 << 20, // Bytes.
};

_Static_assert(SALT_SIZE == crypto_pwhash_SALTBYTES, "Argon2id reads the whole salt");

bool stoa__stretch_password(const char *password, const uint8_t salt[SALT_SIZE], noise_key *psk,
                            stoa_error *err) {
    *psk = (noise_key){0};
    return !*password ||
           !crypto_pwhash(psk->bytes, sizeof psk->bytes, password, strlen(password), salt,
                          ARGON2_PASSES, ARGON2_MEMORY, crypto_pwhash_ALG_ARGON2ID13) ||
           stoa_fail_memory(err);
}

void stoa__begin_handshake(noise_state *state, bool is_initiator, const noise_key *psk,
                           const challenge *terms) {
    noise_key secret;
    randombytes_buf(secret.bytes, sizeof secret.bytes);
    stoa__noise_begin(state, is_initiator, psk, &secret, terms, offsetof(challenge, cookie));
    sodium_memzero(&secret, sizeof secret);
}
