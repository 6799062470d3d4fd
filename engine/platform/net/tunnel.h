// One connection of ENet's, with every datagram sealed. ENet has no hook for what it sends, so each
// tunnel has an ENet host of its own, whose socket is one of a pair that never leaves the process.
#pragma once

#include "net/datagram.h"

typedef struct tunnel tunnel;

// It sends by `socket`, which it borrows. NULL if the system has no memory or no sockets left.
tunnel *stoa__tunnel_open(ENetSocket socket, ENetAddress remote, const noise_session *keys,
                          size_t channels);
void stoa__tunnel_close(tunnel *link);

// It has one peer, at STOA__TUNNEL_END.
ENetHost *stoa__tunnel_enet(const tunnel *link);
#define STOA__TUNNEL_END ((ENetAddress){.host = 1, .port = 1})

// Passes a datagram to ENet, unless it is another's, was altered, or has come before.
bool stoa__tunnel_receive(tunnel *link, const datagram *got);

// Seals and sends what ENet has written. Call it after each call that makes ENet send.
void stoa__tunnel_send(tunnel *link);

// Whether a datagram was sealed for these keys.
bool stoa__is_sealed_for(const noise_session *keys, const datagram *got);
