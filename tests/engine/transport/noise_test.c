// The vectors are the published ones for Noise_NNpsk0_25519_ChaChaPoly_SHA256; see
// third_party/NOTICES.md.
#include "net/noise.h"

#include <criterion/criterion.h>
#include <sodium.h>

#include <string.h>

typedef struct vector {
    const char *prologue, *psk, *secrets[2];
    const char *messages[7][2]; // Payload and ciphertext, from each side in turn.
    const char *handshake_hash; // Or NULL.
} vector;

static const vector cacophony = {
    "4a6f686e2047616c74",
    "54686973206973206d7920417573747269616e20706572737065637469766521",
    {"893e28b9dc6ca8d611ab664754b8ceb7bac5117349a4439a6b0569da977c464a",
     "bbdb4cdbd309f1a1f2e1456967fe288cadd6f712d65dc7b7793d5e63da6b375b"},
    {{"4c756477696720766f6e204d69736573",
      "ca35def5ae56cec33dc2036731ab14896bc4c75dbb07a61f879f8e3afa4c7944"
      "79b962b8aff8485742ac32f905ba45369e2465fb59e138a93d67a0d1266b6a54"},
     {"4d757272617920526f746862617264",
      "95ebc60d2b1fa672c1f46a8aa265ef51bfe38e7ccb39ec5be34069f144808843"
      "d6062704d5a9c422a8e834423f8c1feada7e8d0d910a1a2cd030fb584221e3"},
     {"462e20412e20486179656b", "e632c3763d7669067383433197a3baddf146e9e70ad4b4e9e59e0f"},
     {"4361726c204d656e676572", "64c6bee32ea91c8474bb4c21d7a700109ad45af77b29764ba5eb1e"},
     {"4a65616e2d426170746973746520536179",
      "e2fa0bed0603b62d3ccac2ecabbf3fe33f3e86514909b323361626266cb2471cc8"},
     {"457567656e2042f6686d20766f6e2042617765726b",
      "0c01dc9cec1fe4ddd692e8dd32188aa351088dc91183639a53b57aa4692b5ebdef8b8ca111"}},
    "f4d03dc34495c95729ea6de9e1b59004b59733102488b3e24bc441e0be208eaf"};

// Its handshake has no payloads, as ours has none.
static const vector flynn = {
    "6e6f74736563726574",
    "2176657279736563726574766572797365637265747665727973656372657421",
    {"202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f",
     "4142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f60"},
    {{"", "358072d6365880d1aeea329adf9121383851ed21a28e3b75e965d0d2cd166254"
          "6e96a20116b68fd776478e81d11779ca"},
     {"", "64b101b1d0be5a8704bd078f9895001fc03e8e9f9522f188dd128d9846d48466"
          "66f51bc44f88917daa53fb4529499b55"},
     {"79656c6c6f777375626d6172696e65",
      "b349a522c145762c7c737ac1d1425ce1fb25c7cca626177ee4ceed3cd6fb3d"},
     {"7375626d6172696e6579656c6c6f77",
      "b41e24399dc3f1ad2faf82868700e4bf31bb89f6616e1d6a92802bb8ad80d6"}},
    NULL};

typedef struct buffer {
    uint8_t bytes[128];
    size_t size;
} buffer;

static buffer from_hex(const char *hex) {
    buffer out = {0};
    cr_assert(
        !sodium_hex2bin(out.bytes, sizeof out.bytes, hex, strlen(hex), NULL, &out.size, NULL));
    return out;
}

static noise_key key_from_hex(const char *hex) {
    noise_key key;
    memcpy(key.bytes, from_hex(hex).bytes, sizeof key.bytes);
    return key;
}

static void begin(const vector *known, noise_state sides[2]) {
    cr_assert_geq(sodium_init(), 0);
    buffer prologue = from_hex(known->prologue);
    noise_key psk = key_from_hex(known->psk);
    for (size_t i = 0; i < 2; i++) {
        noise_key secret = key_from_hex(known->secrets[i]);
        stoa__noise_begin(&sides[i], i == 0, &psk, &secret, prologue.bytes, prologue.size);
    }
}

static void follow(const vector *known) {
    noise_state sides[2];
    noise_session keys[2];
    begin(known, sides);
    for (size_t i = 0; known->messages[i][0]; i++) {
        buffer payload = from_hex(known->messages[i][0]),
               expected = from_hex(known->messages[i][1]);
        buffer sent = {0}, got = {0};
        size_t from = i % 2, to = !from;
        if (i < 2) {
            cr_assert(stoa__noise_write(&sides[from], payload.bytes, payload.size, sent.bytes));
            cr_assert(stoa__noise_read(&sides[to], expected.bytes, payload.size, got.bytes));
            for (size_t side = 0; side < 2; side++) stoa__noise_split(&sides[side], &keys[side]);
        } else {
            uint64_t nonce = i / 2 - 1;
            stoa__noise_seal(&keys[from].sending, nonce, payload.bytes, payload.size, sent.bytes);
            cr_assert(stoa__noise_open(&keys[to].receiving, nonce, expected.bytes, payload.size,
                                       got.bytes));
        }
        cr_expect_arr_eq(sent.bytes, expected.bytes, sizeof sent.bytes, "message %zu", i);
        cr_expect_arr_eq(got.bytes, payload.bytes, sizeof got.bytes, "payload %zu", i);
    }
    if (known->handshake_hash)
        cr_expect_arr_eq(sides[0].hash.bytes, from_hex(known->handshake_hash).bytes,
                         NOISE_KEY_SIZE);
}

Test(noise, it_follows_the_published_vectors) {
    follow(&cacophony);
    follow(&flynn);
}

Test(noise, a_handshake_with_any_bit_changed_is_refused) {
    noise_state sides[2];
    begin(&flynn, sides);
    for (size_t from = 0; from < 2; from++) {
        uint8_t message[NOISE_HANDSHAKE_SIZE];
        cr_assert(stoa__noise_write(&sides[from], NULL, 0, message));
        for (size_t bit = 0; bit < 8 * sizeof message; bit++) {
            noise_state reader = sides[!from];
            message[bit / 8] ^= (uint8_t)(1 << bit % 8);
            cr_assert_not(stoa__noise_read(&reader, message, 0, NULL), "bit %zu", bit);
            message[bit / 8] ^= (uint8_t)(1 << bit % 8);
        }
        cr_assert(stoa__noise_read(&sides[!from], message, 0, NULL));
    }
}
