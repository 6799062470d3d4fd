#include <stoa/clock.h>
#include <stoa/host.h>

#include <enet/enet.h>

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
    MOST_BATCHES = 16,          // Of 256 datagrams, in a poll that finds nothing of interest.
};

// Times are by stoa_clock_now.
typedef struct peer_state {
    bool present;
    uint64_t last_heard, timeout;
    enet_uint32 last_acknowledged; // By ENet's clock.
    uint64_t dismissed;            // Or 0.
} peer_state;

struct stoa_host {
    ENetHost *enet;
    ENetAddress address;
    ENetPacket *last_packet;
    size_t largest_message;
    uint64_t timeout;
    uint64_t last_poll; // By stoa_clock_now.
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

static stoa_host *create(const stoa_host_desc *desc, bool listens, stoa_error *err) {
    ENetAddress address = {0};
    if (!read_address(desc->address ? desc->address : "", &address, err)) return NULL;
    size_t peers = listens && desc->peers ? desc->peers : 1;
    stoa_host *host = calloc(1, sizeof *host + peers * sizeof *host->peers);
    if (!host) {
        stoa_fail_memory(err);
        return NULL;
    }
    host->address = address;
    host->largest_message = desc->largest_message ? desc->largest_message : DEFAULT_LARGEST_MESSAGE;
    host->timeout = desc->timeout ? desc->timeout : STOA_DEFAULT_TIMEOUT;
    enet_initialize(); // It can neither fail nor leave anything to undo, outside Windows.
    if (!(host->enet = enet_host_create(listens ? &address : NULL, peers, CHANNELS, 0, 0))) {
        stoa_fail(err, STOA_ERR_IO, "cannot %s %s: %s", listens ? "listen on" : "connect to",
                  stoa_host_address(host).text, strerror(errno));
        free(host);
        return NULL;
    }
    if (listens) host->address.port = host->enet->address.port;
    host->enet->maximumPacketSize = host->largest_message;
    host->enet->maximumWaitingData = MOST_WAITING_MESSAGES * host->largest_message;
    enet_socket_set_option(host->enet->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER);
    return host;
}

void stoa_host_set_timeout(stoa_host *host, uint32_t peer, uint64_t timeout) {
    host->peers[peer].timeout = timeout;
    // ENet's own is a last resort: it is looked at seldom, and counts time that the host was away.
    enet_uint32 milliseconds = (enet_uint32)(16 * timeout / STOA_MILLISECOND);
    enet_peer_timeout(&host->enet->peers[peer], 0, milliseconds, milliseconds);
}

static void welcome(stoa_host *host, ENetPeer *peer) {
    uint32_t number = (uint32_t)(peer - host->enet->peers);
    host->peers[number] = (peer_state){.present = true, .last_heard = stoa_clock_now()};
    stoa_host_set_timeout(host, number, host->timeout);
}

stoa_host *stoa_host_listen(const stoa_host_desc *desc, stoa_error *err) {
    return create(desc, true, err);
}

stoa_host *stoa_host_connect(const stoa_host_desc *desc, stoa_error *err) {
    stoa_host *host = create(desc, false, err);
    if (!host) return NULL;
    ENetPeer *server = enet_host_connect(host->enet, &host->address, CHANNELS, 0);
    if (server) {
        welcome(host, server);
        return host;
    }
    stoa_host_close(host);
    stoa_fail_memory(err);
    return NULL;
}

static bool has_peers(const stoa_host *host) {
    for (size_t i = 0; i < host->enet->peerCount; i++)
        if (host->peers[i].present) return true;
    return false;
}

// Long enough to send again what is lost.
static uint64_t closing_time(const stoa_host *host) {
    uint64_t longest = 0;
    for (uint32_t i = 0; i < host->enet->peerCount; i++) {
        uint64_t time = 4 * (stoa_host_round_trip(host, i) + 1) * STOA_MILLISECOND;
        if (host->peers[i].present && time > longest) longest = time;
    }
    return longest < LONGEST_CLOSING ? longest : LONGEST_CLOSING;
}

void stoa_host_close(stoa_host *host) {
    if (!host) return;
    for (uint32_t i = 0; i < host->enet->peerCount; i++) stoa_host_dismiss(host, i);
    stoa_host_event event;
    stoa_host_flush(host);
    for (uint64_t end = stoa_clock_now() + closing_time(host);
         has_peers(host) && stoa_clock_now() < end;)
        if (!stoa_host_poll(host, &event)) stoa_clock_sleep(STOA_MILLISECOND);
    enet_packet_destroy(host->last_packet);
    enet_host_destroy(host->enet);
    free(host);
}

stoa_address_text stoa_host_address(const stoa_host *host) {
    char name[16] = "";
    enet_address_get_host_ip(&host->address, name, sizeof name);
    stoa_address_text address;
    snprintf(address.text, sizeof address.text, "%s:%u", name, host->address.port);
    return address;
}

// Returns false for an event that the caller is not to hear of.
static bool translate(stoa_host *host, const ENetEvent *from, stoa_host_event *event) {
    *event = (stoa_host_event){.peer = (uint32_t)(from->peer - host->enet->peers)};
    peer_state *peer = &host->peers[event->peer];
    if (from->type == ENET_EVENT_TYPE_CONNECT) {
        welcome(host, from->peer);
        // Or ENet drops messages whenever the delay varies. The handshake needs it as it was.
        from->peer->packetThrottleDeceleration = 0;
        event->kind = STOA_PEER_ARRIVED;
        return true;
    }
    if (from->type == ENET_EVENT_TYPE_DISCONNECT) {
        bool was_present = peer->present;
        peer->present = false;
        event->kind = STOA_PEER_GONE;
        return was_present;
    }
    host->last_packet = from->packet;
    peer->last_heard = stoa_clock_now();
    event->kind = STOA_PEER_SPOKE;
    event->bytes = from->packet->data;
    event->size = from->packet->dataLength;
    return !peer->dismissed;
}

static bool find_lost_peer(stoa_host *host, stoa_host_event *event) {
    uint64_t now = stoa_clock_now();
    for (uint32_t i = 0; i < host->enet->peerCount; i++) {
        peer_state *peer = &host->peers[i];
        ENetPeer *wire = &host->enet->peers[i];
        if (!peer->present) continue;
        if (peer->last_acknowledged != wire->lastReceiveTime) peer->last_heard = now;
        peer->last_acknowledged = wire->lastReceiveTime;
        if (wire->state != ENET_PEER_STATE_DISCONNECTED && now - peer->last_heard < peer->timeout &&
            (!peer->dismissed || now - peer->dismissed < DISMISSAL_TIME))
            continue;
        enet_peer_disconnect_now(wire, 0);
        peer->present = false;
        *event = (stoa_host_event){.kind = STOA_PEER_GONE, .peer = i};
        return true;
    }
    return false;
}

// ENet gives -1 for an error of one datagram, and also when it has read a batch with more to come.
static int service(stoa_host *host, ENetEvent *event) {
    ENetHost *enet = host->enet;
    int result = enet_host_service(enet, event, 0);
    host->bytes_received +=
        enet->totalReceivedData + enet->totalReceivedPackets * UDP_AND_IP_HEADERS;
    enet->totalReceivedData = enet->totalReceivedPackets = 0;
    return result;
}

// While the host was busy elsewhere, as with loading a level, it asked for no answers.
static void excuse_absence(stoa_host *host) {
    uint64_t now = stoa_clock_now();
    for (size_t i = 0; i < host->enet->peerCount; i++)
        if (now - host->last_poll > host->peers[i].timeout / 2) host->peers[i].last_heard = now;
    host->last_poll = now;
}

bool stoa_host_poll(stoa_host *host, stoa_host_event *event) {
    excuse_absence(host);
    for (int batches = 0, ignored = 0; batches < MOST_BATCHES && ignored < 256 * MOST_BATCHES;) {
        enet_packet_destroy(host->last_packet);
        host->last_packet = NULL;
        ENetEvent news;
        int result = service(host, &news);
        if (!result) break;
        if (result > 0 && translate(host, &news, event)) return true;
        ++*(result < 0 ? &batches : &ignored);
    }
    return find_lost_peer(host, event);
}

void stoa_host_send(stoa_host *host, uint32_t peer, const void *bytes, size_t size, bool reliable) {
    ENetPacket *packet = enet_packet_create(
        bytes, size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (!packet) return;
    host->enet->maximumPacketSize = size; // ENet has one limit for both ways.
    if (enet_peer_send(&host->enet->peers[peer], reliable ? RELIABLE_CHANNEL : UNRELIABLE_CHANNEL,
                       packet) != 0)
        enet_packet_destroy(packet);
    host->enet->maximumPacketSize = host->largest_message;
}

void stoa_host_flush(stoa_host *host) {
    enet_host_flush(host->enet);
}

void stoa_host_dismiss(stoa_host *host, uint32_t peer) {
    if (!host->peers[peer].present || host->peers[peer].dismissed) return;
    host->peers[peer].dismissed = stoa_clock_now();
    enet_peer_disconnect_later(&host->enet->peers[peer], 0);
}

uint32_t stoa_host_round_trip(const stoa_host *host, uint32_t peer) {
    return host->enet->peers[peer].roundTripTime;
}

uint64_t stoa_host_bytes_received(const stoa_host *host) {
    return host->bytes_received;
}
