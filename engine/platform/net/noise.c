// The functions are named as in section 5 of the specification.
#include "net/noise.h"

#include <sodium.h>

#include <string.h>

#define PROTOCOL_NAME "Noise_NNpsk0_25519_ChaChaPoly_SHA256"

static void hmac(const noise_key *key, const uint8_t *bytes, size_t size, noise_key *out) {
    crypto_auth_hmacsha256(out->bytes, bytes, size, key->bytes);
}

// `outputs` ends in NULL, and may include the chaining key. `input` may be NULL.
static void hkdf(const noise_key *chaining_key, const noise_key *input, noise_key *const *outputs) {
    noise_key extracted;
    hmac(chaining_key, input ? input->bytes : (const uint8_t *)"", input ? NOISE_KEY_SIZE : 0,
         &extracted);
    uint8_t block[NOISE_KEY_SIZE + 1]; // The last output, and the number of the next.
    for (size_t i = 0, used = 0; outputs[i]; i++, used = NOISE_KEY_SIZE) {
        block[used] = (uint8_t)(i + 1);
        hmac(&extracted, block, used + 1, outputs[i]);
        memcpy(block, outputs[i]->bytes, NOISE_KEY_SIZE);
    }
    sodium_memzero(&extracted, sizeof extracted);
    sodium_memzero(block, sizeof block);
}

static void mix_hash(noise_state *state, const void *bytes, size_t size) {
    crypto_hash_sha256_state sum;
    crypto_hash_sha256_init(&sum);
    crypto_hash_sha256_update(&sum, state->hash.bytes, NOISE_KEY_SIZE);
    crypto_hash_sha256_update(&sum, bytes, size);
    crypto_hash_sha256_final(&sum, state->hash.bytes);
}

static void mix_key(noise_state *state, const noise_key *input) {
    hkdf(&state->chaining_key, input, (noise_key *[]){&state->chaining_key, &state->key, NULL});
}

static void mix_key_and_hash(noise_state *state, const noise_key *input) {
    noise_key hashed;
    hkdf(&state->chaining_key, input,
         (noise_key *[]){&state->chaining_key, &hashed, &state->key, NULL});
    mix_hash(state, hashed.bytes, NOISE_KEY_SIZE);
    sodium_memzero(&hashed, sizeof hashed);
}

void stoa__noise_begin(noise_state *state, bool is_initiator, const noise_key *psk,
                       const noise_key *secret, const void *prologue, size_t prologue_size) {
    *state = (noise_state){.secret = *secret, .is_initiator = is_initiator};
    crypto_hash_sha256(state->hash.bytes, (const uint8_t *)PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    state->chaining_key = state->hash;
    mix_hash(state, prologue, prologue_size);
    mix_key_and_hash(state, psk);
}

// The token "e" and, in the second message, "ee". It fails for a public key of low order.
static bool mix_tokens(noise_state *state, const noise_key *ephemeral) {
    mix_hash(state, ephemeral->bytes, NOISE_KEY_SIZE);
    mix_key(state, ephemeral);
    if (!state->messages++) return true;
    noise_key shared;
    if (crypto_scalarmult(shared.bytes, state->secret.bytes, state->remote.bytes)) return false;
    mix_key(state, &shared);
    sodium_memzero(&shared, sizeof shared);
    return true;
}

typedef struct nonce_bytes {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} nonce_bytes;

static nonce_bytes encode_nonce(uint64_t nonce) {
    nonce_bytes encoded = {0};
    for (size_t i = 0; i < sizeof nonce; i++) encoded.bytes[4 + i] = (uint8_t)(nonce >> 8 * i);
    return encoded;
}

// `associated` may be NULL.
static void encrypt_with_ad(const noise_key *key, uint64_t nonce, const noise_key *associated,
                            const uint8_t *plain, size_t size, uint8_t *sealed) {
    crypto_aead_chacha20poly1305_ietf_encrypt(
        sealed, NULL, plain, size, (const uint8_t *)associated, associated ? NOISE_KEY_SIZE : 0,
        NULL, encode_nonce(nonce).bytes, key->bytes);
}

static bool decrypt_with_ad(const noise_key *key, uint64_t nonce, const noise_key *associated,
                            const uint8_t *sealed, size_t size, uint8_t *plain) {
    return !crypto_aead_chacha20poly1305_ietf_decrypt(
        plain, NULL, NULL, sealed, size + NOISE_TAG_SIZE, (const uint8_t *)associated,
        associated ? NOISE_KEY_SIZE : 0, encode_nonce(nonce).bytes, key->bytes);
}

// In this pattern each payload follows a new key, so its nonce is 0.
bool stoa__noise_write(noise_state *state, const uint8_t *payload, size_t size, uint8_t *message) {
    noise_key ephemeral;
    if (crypto_scalarmult_base(ephemeral.bytes, state->secret.bytes) ||
        !mix_tokens(state, &ephemeral))
        return false;
    memcpy(message, ephemeral.bytes, NOISE_KEY_SIZE);
    encrypt_with_ad(&state->key, 0, &state->hash, payload, size, message + NOISE_KEY_SIZE);
    mix_hash(state, message + NOISE_KEY_SIZE, size + NOISE_TAG_SIZE);
    return true;
}

bool stoa__noise_read(noise_state *state, const uint8_t *message, size_t size, uint8_t *payload) {
    memcpy(state->remote.bytes, message, NOISE_KEY_SIZE);
    if (!mix_tokens(state, &state->remote) ||
        !decrypt_with_ad(&state->key, 0, &state->hash, message + NOISE_KEY_SIZE, size, payload))
        return false;
    mix_hash(state, message + NOISE_KEY_SIZE, size + NOISE_TAG_SIZE);
    return true;
}

void stoa__noise_split(const noise_state *state, noise_session *session) {
    noise_key *first = state->is_initiator ? &session->sending : &session->receiving;
    noise_key *second = state->is_initiator ? &session->receiving : &session->sending;
    hkdf(&state->chaining_key, NULL, (noise_key *[]){first, second, NULL});
}

void stoa__noise_seal(const noise_key *key, uint64_t nonce, const uint8_t *plain, size_t size,
                      uint8_t *sealed) {
    encrypt_with_ad(key, nonce, NULL, plain, size, sealed);
}

bool stoa__noise_open(const noise_key *key, uint64_t nonce, const uint8_t *sealed, size_t size,
                      uint8_t *plain) {
    return decrypt_with_ad(key, nonce, NULL, sealed, size, plain);
}
