#include "net/handshake.h"
#include "net/tunnel.h"

#include <stoa/clock.h>
#include <stoa/host.h>

#include <sodium.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DISMISSAL_TIME (2 * STOA_SECOND)
#define LONGEST_CLOSING (500 * STOA_MILLISECOND)

enum {
    // ENet holds an unreliable message back for the reliable ones before it in the same channel.
    RELIABLE_CHANNEL,
    UNRELIABLE_CHANNEL,
    CHANNELS,
};

enum {
    DEFAULT_LARGEST_MESSAGE = 1024,
    MOST_WAITING_MESSAGES = 16, // Of the largest, that a peer can make us hold.
    SOCKET_BUFFER = 4 << 20,    // Bytes; the system may grant fewer. It rides out a flood.
    UDP_AND_IP_HEADERS = 28,    // Bytes.
    MOST_DATAGRAMS = 4096,      // In a poll that finds nothing of interest.
    INITIATION_COST = 64,       // It counts as so many datagrams, for the curve's arithmetic.
    REFUSALS_AT_ONCE = 10,      // That are reported; then one a second.
};

// Times are by stoa_clock_now.
typedef struct peer_state {
    tunnel *link; // NULL until there are keys.
    bool present; // The caller knows of it, and is to hear when it is gone.
    uint64_t last_heard, timeout;
    enet_uint32 last_acknowledged; // By ENet's clock.
    uint64_t dismissed;            // Or 0.
} peer_state;

struct stoa_host {
    stoa_host_desc desc; // With its defaults filled in, and without its texts.
    ENetSocket socket;
    ENetAddress address;
    responder *responder; // Of a host that listens.
    initiator *initiator; // Of one that connects, until the handshake is over.
    stoa_error failure;   // Of that handshake, if it has a code.
    peer_state *serving;  // It got the last datagram, and may have more events.
    ENetPacket *last_packet;
    ENetAddress last_refused;
    uint64_t refusals_due; // By stoa_clock_now, if those reported so far had come one a second.
    uint64_t last_poll;    // By stoa_clock_now.
    uint64_t bytes_received;
    peer_state peers[];
};

static bool read_address(const char *text, ENetAddress *address, stoa_error *err) {
    const char *colon = strchr(text, ':');
    int name_length = (int)strcspn(text, ":");
    char name[256] = "127.0.0.1", *end = NULL;
    if (name_length) snprintf(name, sizeof name, "%.*s", name_length, text);
    unsigned long port = colon ? strtoul(colon + 1, &end, 10) : STOA_DEFAULT_PORT;
    if (colon && (colon[1] < '0' || colon[1] > '9' || *end || port > UINT16_MAX))
        return stoa_fail(err, STOA_ERR_USAGE,
                         "\"%s\" is not HOST:PORT, with an IPv4 host and a port up to %d", text,
                         UINT16_MAX);
    address->port = (enet_uint16)port;
    return enet_address_set_host(address, name) == 0 ||
           stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no host called \"%s\"", name);
}

static stoa_address_text print_address(ENetAddress address) {
    char name[16] = "";
    enet_address_get_host_ip(&address, name, sizeof name);
    stoa_address_text printed;
    snprintf(printed.text, sizeof printed.text, "%s:%u", name, address.port);
    return printed;
}

stoa_address_text stoa_host_address(const stoa_host *host) {
    return print_address(host->address);
}

static bool open_socket(stoa_host *host, bool listens, stoa_error *err) {
    enet_initialize(); // It can neither fail nor leave anything to undo, outside Windows.
    host->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (host->socket == ENET_SOCKET_NULL ||
        enet_socket_set_option(host->socket, ENET_SOCKOPT_NONBLOCK, 1) ||
        (listens && (enet_socket_bind(host->socket, &host->address) ||
                     enet_socket_get_address(host->socket, &host->address))))
        return stoa_fail(err, STOA_ERR_IO, "cannot %s %s: %s", listens ? "listen on" : "connect to",
                         stoa_host_address(host).text, strerror(errno));
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER);
    return true;
}

static bool prepare_handshake(stoa_host *host, bool listens, const char *password,
                              stoa_error *err) {
    if (sodium_init() < 0) return stoa_fail(err, STOA_ERR_IO, "cannot start libsodium");
    if (listens) return (host->responder = stoa__responder_create(host->socket, password, err));
    if (!(host->initiator = stoa__initiator_create(host->socket, host->address, password)))
        return stoa_fail_memory(err);
    *host->peers = (peer_state){
        .present = true, .last_heard = stoa_clock_now(), .timeout = host->desc.timeout};
    return true;
}

static stoa_host *create(const stoa_host_desc *desc, bool listens, stoa_error *err) {
    ENetAddress address = {0};
    if (!read_address(desc->address ? desc->address : "", &address, err)) return NULL;
    uint32_t peers = listens && desc->peers ? desc->peers : 1;
    stoa_host *host = calloc(1, sizeof *host + peers * sizeof *host->peers);
    if (!host) {
        stoa_fail_memory(err);
        return NULL;
    }
    host->address = address;
    host->desc = (stoa_host_desc){
        .peers = peers,
        .largest_message = desc->largest_message ? desc->largest_message : DEFAULT_LARGEST_MESSAGE,
        .timeout = desc->timeout ? desc->timeout : STOA_DEFAULT_TIMEOUT,
        .refused = desc->refused,
        .context = desc->context};
    if (open_socket(host, listens, err) &&
        prepare_handshake(host, listens, desc->password ? desc->password : "", err))
        return host;
    stoa_host_close(host);
    return NULL;
}

stoa_host *stoa_host_listen(const stoa_host_desc *desc, stoa_error *err) {
    return create(desc, true, err);
}

stoa_host *stoa_host_connect(const stoa_host_desc *desc, stoa_error *err) {
    return create(desc, false, err);
}

static peer_state *end_of_peers(stoa_host *host) {
    return host->peers + host->desc.peers;
}

// NULL unless it has a tunnel.
static ENetPeer *wire_of(const peer_state *peer) {
    return peer->link ? stoa__tunnel_enet(peer->link)->peers : NULL;
}

static void set_timeout(peer_state *peer, uint64_t timeout) {
    peer->timeout = timeout;
    // ENet's own is a last resort: it is looked at seldom, and counts time that the host was away.
    enet_uint32 milliseconds = (enet_uint32)(16 * timeout / STOA_MILLISECOND);
    if (peer->link) enet_peer_timeout(wire_of(peer), 0, milliseconds, milliseconds);
}

void stoa_host_set_timeout(stoa_host *host, uint32_t peer, uint64_t timeout) {
    set_timeout(&host->peers[peer], timeout);
}

static bool open_tunnel(stoa_host *host, peer_state *peer, ENetAddress remote,
                        const noise_session *keys) {
    if (!(peer->link = stoa__tunnel_open(host->socket, remote, keys, CHANNELS))) return false;
    ENetHost *enet = stoa__tunnel_enet(peer->link);
    enet->maximumPacketSize = host->desc.largest_message;
    enet->maximumWaitingData = MOST_WAITING_MESSAGES * host->desc.largest_message;
    peer->last_heard = stoa_clock_now();
    set_timeout(peer, host->desc.timeout);
    return true;
}

static void end_handshake(stoa_host *host) {
    stoa__initiator_destroy(host->initiator);
    host->initiator = NULL;
}

// Returns whether the caller is to hear of it.
static bool drop_peer(stoa_host *host, peer_state *peer, stoa_host_event *event) {
    *event = (stoa_host_event){.kind = STOA_PEER_GONE,
                               .peer = (uint32_t)(peer - host->peers),
                               .refusal = host->failure.code ? &host->failure : NULL};
    bool was_present = peer->present;
    stoa__tunnel_close(peer->link);
    *peer = (peer_state){0};
    end_handshake(host);
    return was_present;
}

static bool has_peers(const stoa_host *host) {
    for (size_t i = 0; i < host->desc.peers; i++)
        if (host->peers[i].present) return true;
    return false;
}

// Long enough to send again what is lost.
static uint64_t closing_time(const stoa_host *host) {
    uint64_t longest = 0;
    for (uint32_t i = 0; i < host->desc.peers; i++) {
        uint64_t time = 4 * (stoa_host_round_trip(host, i) + 1) * STOA_MILLISECOND;
        if (host->peers[i].present && time > longest) longest = time;
    }
    return longest < LONGEST_CLOSING ? longest : LONGEST_CLOSING;
}

void stoa_host_close(stoa_host *host) {
    if (!host) return;
    stoa__responder_destroy(host->responder);
    host->responder = NULL;
    for (uint32_t i = 0; i < host->desc.peers; i++) stoa_host_dismiss(host, i);
    stoa_host_event event;
    stoa_host_flush(host);
    for (uint64_t end = stoa_clock_now() + closing_time(host);
         has_peers(host) && stoa_clock_now() < end;)
        if (!stoa_host_poll(host, &event)) stoa_clock_sleep(STOA_MILLISECOND);
    enet_packet_destroy(host->last_packet);
    for (peer_state *peer = host->peers; peer < end_of_peers(host); peer++)
        drop_peer(host, peer, &event);
    enet_socket_destroy(host->socket);
    free(host);
}

static void hear_server(stoa_host *host, const datagram *got) {
    noise_session keys;
    handshake_outcome outcome = stoa__initiator_hear(host->initiator, got, &keys, &host->failure);
    if (outcome == HANDSHAKE_GOES_ON) return;
    end_handshake(host);
    if (outcome == HANDSHAKE_DONE &&
        !(open_tunnel(host, host->peers, host->address, &keys) &&
          enet_host_connect(stoa__tunnel_enet(host->peers->link), &STOA__TUNNEL_END, CHANNELS, 0)))
        stoa_fail_memory(&host->failure);
    sodium_memzero(&keys, sizeof keys);
}

// Anyone can be refused, so this must not fill a log.
static void report_refusal(stoa_host *host, ENetAddress who, const char *why) {
    uint64_t now = stoa_clock_now();
    if (!host->desc.refused || stoa__same_address(who, host->last_refused) ||
        host->refusals_due > now + REFUSALS_AT_ONCE * STOA_SECOND)
        return;
    host->last_refused = who;
    host->refusals_due = (host->refusals_due > now ? host->refusals_due : now) + STOA_SECOND;
    host->desc.refused(host->desc.context, print_address(who).text, why);
}

static void hear_stranger(stoa_host *host, const datagram *got) {
    peer_state *vacant = host->peers;
    while (vacant < end_of_peers(host) && vacant->link) vacant++;
    bool is_full = vacant == end_of_peers(host);
    if (got->kind != DATAGRAM_SEALED) {
        const char *why = stoa__responder_hear(host->responder, got, is_full);
        if (why) report_refusal(host, got->from, why);
        return;
    }
    noise_session keys;
    if (!is_full && stoa__responder_confirm(host->responder, got, &keys) &&
        open_tunnel(host, vacant, got->from, &keys) && stoa__tunnel_receive(vacant->link, got))
        host->serving = vacant;
    sodium_memzero(&keys, sizeof keys);
}

// Returns what it cost, in datagrams; 0 if none was waiting.
static int receive_datagram(stoa_host *host) {
    datagram got;
    got.from.port = 0;
    int size =
        enet_socket_receive(host->socket, &got.from,
                            &(ENetBuffer){.data = &got.sealed, .dataLength = sizeof(sealed)}, 1);
    if (size <= 0) return size < 0 || got.from.port; // One may be too long, or empty.
    got.size = (size_t)size;
    host->bytes_received += got.size + UDP_AND_IP_HEADERS;
    for (peer_state *peer = host->peers; peer < end_of_peers(host); peer++) {
        if (!peer->link || !stoa__tunnel_receive(peer->link, &got)) continue;
        host->serving = peer;
        return 1;
    }
    if (host->initiator) hear_server(host, &got);
    if (host->responder) hear_stranger(host, &got);
    return got.kind == DATAGRAM_INITIATION ? INITIATION_COST : 1;
}

// Returns false for an event that the caller is not to hear of.
static bool translate(stoa_host *host, peer_state *peer, const ENetEvent *from,
                      stoa_host_event *event) {
    if (from->type == ENET_EVENT_TYPE_DISCONNECT) return drop_peer(host, peer, event);
    *event = (stoa_host_event){.kind = STOA_PEER_SPOKE, .peer = (uint32_t)(peer - host->peers)};
    peer->last_heard = stoa_clock_now();
    if (from->type == ENET_EVENT_TYPE_CONNECT) {
        peer->present = true;
        // Or ENet drops messages whenever the delay varies. The handshake needs it as it was.
        from->peer->packetThrottleDeceleration = 0;
        event->kind = STOA_PEER_ARRIVED;
        return true;
    }
    enet_packet_destroy(host->last_packet);
    host->last_packet = from->packet;
    event->bytes = from->packet->data;
    event->size = from->packet->dataLength;
    return !peer->dismissed;
}

// Has ENet read, acknowledge and send again, until it has news or is done.
static bool service(stoa_host *host, peer_state *peer, stoa_host_event *event) {
    while (peer->link) {
        ENetEvent news;
        int result = enet_host_service(stoa__tunnel_enet(peer->link), &news, 0);
        stoa__tunnel_send(peer->link);
        if (result <= 0) break;
        if (translate(host, peer, &news, event)) return true;
    }
    return false;
}

static bool is_lost(const stoa_host *host, peer_state *peer) {
    uint64_t now = stoa_clock_now();
    const ENetPeer *wire = wire_of(peer);
    if (!wire)
        return peer->present && (!host->initiator || now - peer->last_heard >= peer->timeout);
    if (peer->last_acknowledged != wire->lastReceiveTime) peer->last_heard = now;
    peer->last_acknowledged = wire->lastReceiveTime;
    return wire->state == ENET_PEER_STATE_DISCONNECTED || host->failure.code ||
           now - peer->last_heard >= peer->timeout ||
           (peer->dismissed && now - peer->dismissed >= DISMISSAL_TIME);
}

static bool drop_if_lost(stoa_host *host, peer_state *peer, stoa_host_event *event) {
    if (!is_lost(host, peer)) return false;
    if (peer->link) {
        enet_peer_disconnect_now(wire_of(peer), 0);
        stoa__tunnel_send(peer->link);
    }
    return drop_peer(host, peer, event);
}

// While the host was busy elsewhere, as with loading a level, it asked for no answers.
static void excuse_absence(stoa_host *host) {
    uint64_t now = stoa_clock_now();
    for (peer_state *peer = host->peers; peer < end_of_peers(host); peer++)
        if (now - host->last_poll > peer->timeout / 2) peer->last_heard = now;
    host->last_poll = now;
}

bool stoa_host_poll(stoa_host *host, stoa_host_event *event) {
    excuse_absence(host);
    for (int spent = 0, cost = 1; cost; spent += cost) {
        if (host->serving && service(host, host->serving, event)) return true;
        host->serving = NULL;
        cost = spent < MOST_DATAGRAMS ? receive_datagram(host) : 0;
    }
    if (host->initiator) {
        excuse_absence(host); // For stretching the password.
        stoa__initiator_repeat(host->initiator);
    }
    for (peer_state *peer = host->peers; peer < end_of_peers(host); peer++)
        if (service(host, peer, event) || drop_if_lost(host, peer, event)) return true;
    return false;
}

void stoa_host_send(stoa_host *host, uint32_t peer, const void *bytes, size_t size, bool reliable) {
    ENetPeer *wire = wire_of(&host->peers[peer]);
    if (!wire) return;
    ENetPacket *packet = enet_packet_create(
        bytes, size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (!packet) return;
    wire->host->maximumPacketSize = size; // ENet has one limit for both ways.
    if (enet_peer_send(wire, reliable ? RELIABLE_CHANNEL : UNRELIABLE_CHANNEL, packet) != 0)
        enet_packet_destroy(packet);
    wire->host->maximumPacketSize = host->desc.largest_message;
}

void stoa_host_flush(stoa_host *host) {
    for (peer_state *peer = host->peers; peer < end_of_peers(host); peer++) {
        if (!peer->link) continue;
        enet_host_flush(stoa__tunnel_enet(peer->link));
        stoa__tunnel_send(peer->link);
    }
}

void stoa_host_dismiss(stoa_host *host, uint32_t peer) {
    peer_state *leaving = &host->peers[peer];
    if (!leaving->present || leaving->dismissed) return;
    leaving->dismissed = stoa_clock_now();
    end_handshake(host);
    if (leaving->link) enet_peer_disconnect_later(wire_of(leaving), 0);
}

uint32_t stoa_host_round_trip(const stoa_host *host, uint32_t peer) {
    const ENetPeer *wire = wire_of(&host->peers[peer]);
    return wire ? wire->roundTripTime : 0;
}

uint64_t stoa_host_bytes_received(const stoa_host *host) {
    return host->bytes_received;
}
