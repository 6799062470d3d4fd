// All that goes over UDP. A connection begins so, and the client repeats what has no answer:
//
//     -> request       <- challenge: the salt for the password, and a cookie
//     -> initiation    <- response, or refusal: the two messages of net/noise.h
//     -> sealed        <- sealed: each is one whole datagram of ENet's
//
// No answer is longer than what it answers, so a forged sender gains no amplification.
#pragma once

#include "net/noise.h"

#include <enet/enet.h>

enum {
    TRANSPORT_VERSION = 2, // Version 1 was ENet in clear.
    LARGEST_DATAGRAM = 1400,
    ATTEMPT_SIZE = 4, // Bytes, which a client draws at random. One who is off the path lacks them.
    SALT_SIZE = 16,
    COOKIE_SIZE = 16,
};

// The first byte. That of a request, and of version 1's answer to it, has its top bit set.
typedef enum datagram_kind {
    DATAGRAM_CHALLENGE = 1,
    DATAGRAM_INITIATION,
    DATAGRAM_RESPONSE,
    DATAGRAM_REFUSAL,
    DATAGRAM_SEALED,
} datagram_kind;

// It is ENet's own request to connect, so that each end knows the other if it is of version 1. Its
// `connectID` is the attempt, and its `data` the version; version 1 left that 0.
typedef struct connect_request {
    ENetProtocolHeader header;
    ENetProtocolConnect connect;
} connect_request;

typedef struct version_1_answer {
    ENetProtocolHeader header;
    ENetProtocolVerifyConnect verify;
} version_1_answer;

// As far as the version, it stays the same in every version. All but the cookie is Noise's
// prologue, so it cannot be changed on the way.
typedef struct challenge {
    uint8_t kind, attempt[ATTEMPT_SIZE], version;
    uint8_t has_password, salt[SALT_SIZE];
    uint8_t cookie[COOKIE_SIZE]; // To repeat it shows that one can be reached at one's address.
} challenge;

typedef struct initiation {
    uint8_t kind, attempt[ATTEMPT_SIZE], cookie[COOKIE_SIZE], noise[NOISE_HANDSHAKE_SIZE];
} initiation;

typedef struct response {
    uint8_t kind, noise[NOISE_HANDSHAKE_SIZE];
} response;

typedef struct refusal {
    uint8_t kind, attempt[ATTEMPT_SIZE];
    uint8_t is_full; // Otherwise the passwords differ.
} refusal;

typedef struct sealed {
    uint8_t kind, nonce[8]; // It counts from 0, little-endian.
    uint8_t text[LARGEST_DATAGRAM - 9];
} sealed;

enum {
    SEALING_SIZE = offsetof(sealed, text) + NOISE_TAG_SIZE
};

typedef struct datagram {
    ENetAddress from;
    size_t size;
    union {
        uint8_t kind;
        connect_request connect_request;
        version_1_answer version_1_answer;
        challenge challenge;
        initiation initiation;
        response response;
        refusal refusal;
        sealed sealed;
    };
} datagram;

static inline bool stoa__same_address(ENetAddress a, ENetAddress b) {
    return a.host == b.host && a.port == b.port;
}

// One that the system will not take is lost, as any may be.
static inline void stoa__send_datagram(ENetSocket socket, ENetAddress to, const void *bytes,
                                       size_t size) {
    enet_socket_send(socket, &to, &(ENetBuffer){.data = (void *)bytes, .dataLength = size}, 1);
}
