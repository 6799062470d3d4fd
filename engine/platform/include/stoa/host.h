// One end of some connections over UDP, on ENet. Every datagram of a connection is encrypted and
// authenticated; docs/network.md says against whom. One thread uses a host at a time, and no call
// waits unless it says so.
#pragma once

#include <stoa/clock.h>
#include <stoa/error.h>
#include <stoa/linkage.h>

#include <stddef.h>
#include <stdint.h>

STOA_BEGIN_DECLS

#define STOA_DEFAULT_PORT 7860
#define STOA_DEFAULT_TIMEOUT (15 * STOA_SECOND)

typedef struct stoa_host stoa_host;

typedef struct stoa_host_desc {
    // "HOST:PORT", "HOST" or ":PORT", in IPv4. The host defaults to 127.0.0.1, and so does NULL.
    // Listening on port 0 takes any that is free.
    const char *address;
    uint32_t peers;         // Most that a listener takes; 0 means 1.
    size_t largest_message; // That it accepts, in bytes; 0 means 1024.
    uint64_t timeout;       // Nanoseconds of silence after which a peer is lost, or 0.

    // Both ends must have the same; NULL and "" are none. Stretching it takes 64 MiB and about
    // 50 ms: in stoa_host_listen, and in one poll of a host that connects.
    const char *password;

    // Told, during a poll, whom a listener has turned away before they arrived. It hears of at most
    // one a second, or 10 at once. May be NULL.
    void (*refused)(void *context, const char *address, const char *why);
    void *context;
} stoa_host_desc;

// On failure, both fill err and return NULL. They wait for a name to be looked up. A host that
// connects has one peer, number 0, which either arrives or is lost.
stoa_host *stoa_host_listen(const stoa_host_desc *desc, stoa_error *err);
stoa_host *stoa_host_connect(const stoa_host_desc *desc, stoa_error *err);

// Takes leave of its peers, and waits up to half a second for what it has sent to arrive.
void stoa_host_close(stoa_host *host);

typedef struct stoa_address_text {
    char text[24];
} stoa_address_text;

// Where it listens, or where it connects to.
stoa_address_text stoa_host_address(const stoa_host *host);

typedef enum stoa_host_event_kind {
    STOA_PEER_ARRIVED,
    STOA_PEER_SPOKE,
    STOA_PEER_GONE, // It has left, been dismissed or fallen silent. Its number is free again.
} stoa_host_event_kind;

typedef struct stoa_host_event {
    stoa_host_event_kind kind;
    uint32_t peer;
    const void *bytes; // They last until the next poll.
    size_t size;
    const stoa_error *refusal; // Why a peer that never arrived is gone; NULL if it gave no answer.
} stoa_host_event;

// Returns false when there is no more news. Call it often: it also sends again what was lost.
bool stoa_host_poll(stoa_host *host, stoa_host_event *event);

// Reliable messages arrive in order. Any other may be lost, and is if it comes after a later one.
// Sending to a peer that is not there does nothing.
void stoa_host_send(stoa_host *host, uint32_t peer, const void *bytes, size_t size, bool reliable);

// Sends what is waiting now, rather than at the next poll.
void stoa_host_flush(stoa_host *host);

// Ends the connection once what was sent has arrived, or after two seconds. No more is heard from
// the peer until it is gone.
void stoa_host_dismiss(stoa_host *host, uint32_t peer);

// For one peer that is there, in place of the desc's.
void stoa_host_set_timeout(stoa_host *host, uint32_t peer, uint64_t timeout);

uint32_t stoa_host_round_trip(const stoa_host *host, uint32_t peer); // Milliseconds.

// In all its life, with the headers of ENet, the encryption, UDP and IP.
uint64_t stoa_host_bytes_received(const stoa_host *host);

STOA_END_DECLS
