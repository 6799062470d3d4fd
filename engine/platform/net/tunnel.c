#include "net/tunnel.h"

#include <sodium.h>

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    REPLAY_WINDOW = 256,   // A datagram that this many have overtaken counts as lost.
    PAIR_BUFFER = 1 << 20, // Bytes; the system may grant fewer. It holds what ENet sends at once.
    LARGEST_PLAIN = LARGEST_DATAGRAM - SEALING_SIZE,
};

struct tunnel {
    ENetHost *enet;
    int inner; // The other of the pair.
    ENetSocket outer;
    ENetAddress remote;
    noise_session keys;
    uint64_t next_nonce;
    uint64_t window_end;      // One more than the highest nonce received.
    bool seen[REPLAY_WINDOW]; // For the nonces below that, each at its remainder.
};

// A socket of a pair names no sender.
static int name_sender(ENetHost *enet, ENetEvent *event) {
    (void)event;
    enet->receivedAddress = STOA__TUNNEL_END;
    return 0;
}

tunnel *stoa__tunnel_open(ENetSocket socket, ENetAddress remote, const noise_session *keys,
                          size_t channels) {
    tunnel *link = malloc(sizeof *link);
    ENetHost *enet = enet_host_create(NULL, 1, channels, 0, 0);
    int pair[2]; // Of this type, they keep datagrams whole and ignore the address that ENet gives.
    if (!link || !enet ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, pair)) {
        enet_host_destroy(enet);
        free(link);
        return NULL;
    }
    enet_socket_destroy(enet->socket);
    enet->socket = pair[0];
    enet_socket_set_option(enet->socket, ENET_SOCKOPT_SNDBUF, PAIR_BUFFER);
    enet->intercept = name_sender;
    enet->mtu = enet->peers->mtu = LARGEST_PLAIN;
    *link = (tunnel){enet, pair[1], socket, remote, .keys = *keys};
    return link;
}

void stoa__tunnel_close(tunnel *link) {
    if (!link) return;
    enet_host_destroy(link->enet);
    close(link->inner);
    sodium_memzero(link, sizeof *link);
    free(link);
}

ENetHost *stoa__tunnel_enet(const tunnel *link) {
    return link->enet;
}

static uint64_t nonce_of(const sealed *box) {
    uint64_t nonce = 0;
    for (size_t i = sizeof box->nonce; i--;) nonce = nonce << 8 | box->nonce[i];
    return nonce;
}

// Noise reserves the highest nonce.
static bool unseal(const noise_session *keys, const datagram *got, uint8_t plain[LARGEST_PLAIN]) {
    return got->size > SEALING_SIZE && got->kind == DATAGRAM_SEALED &&
           nonce_of(&got->sealed) != UINT64_MAX &&
           stoa__noise_open(&keys->receiving, nonce_of(&got->sealed), got->sealed.text,
                            got->size - SEALING_SIZE, plain);
}

bool stoa__is_sealed_for(const noise_session *keys, const datagram *got) {
    uint8_t plain[LARGEST_PLAIN];
    return unseal(keys, got, plain);
}

// Only for the nonce of a datagram that is authentic. Returns false if it may have come before.
static bool take_nonce(tunnel *link, uint64_t nonce) {
    if (nonce < link->window_end &&
        (link->window_end - nonce > REPLAY_WINDOW || link->seen[nonce % REPLAY_WINDOW]))
        return false;
    for (uint64_t i = 0; i < REPLAY_WINDOW && link->window_end + i < nonce; i++)
        link->seen[(link->window_end + i) % REPLAY_WINDOW] = false;
    if (nonce >= link->window_end) link->window_end = nonce + 1;
    link->seen[nonce % REPLAY_WINDOW] = true;
    return true;
}

bool stoa__tunnel_receive(tunnel *link, const datagram *got) {
    uint8_t plain[LARGEST_PLAIN];
    return stoa__same_address(got->from, link->remote) && unseal(&link->keys, got, plain) &&
           take_nonce(link, nonce_of(&got->sealed)) &&
           send(link->inner, plain, got->size - SEALING_SIZE, MSG_NOSIGNAL) > 0;
}

void stoa__tunnel_send(tunnel *link) {
    for (; link->enet->totalSentPackets; link->enet->totalSentPackets--) {
        uint8_t plain[LARGEST_PLAIN];
        ssize_t size = recv(link->inner, plain, sizeof plain, 0);
        if (size <= 0) continue;
        uint64_t nonce = link->next_nonce++;
        sealed box = {.kind = DATAGRAM_SEALED};
        for (size_t i = 0; i < sizeof box.nonce; i++) box.nonce[i] = (uint8_t)(nonce >> 8 * i);
        stoa__noise_seal(&link->keys.sending, nonce, plain, (size_t)size, box.text);
        stoa__send_datagram(link->outer, link->remote, &box, (size_t)size + SEALING_SIZE);
    }
}
