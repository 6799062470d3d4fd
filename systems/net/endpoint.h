// What a server and a client have in common, beyond their messages.
#pragma once

#include <stoa/replication.h>
#include <stoa/server.h>

#include <stdio.h>
#include <string.h>

static inline stoa_system_desc stoa__receiving_system(void (*run)(stoa_tick *), void *context) {
    return (stoa_system_desc){.name = "net_receive",
                              .run = run,
                              .context = context,
                              .presentation = true,
                              .network = true};
}

// The two share a socket, so they share an engine.
static inline stoa_system_desc stoa__sending_system(void (*run)(stoa_tick *), void *context) {
    return (stoa_system_desc){.name = "net_send",
                              .run = run,
                              .context = context,
                              .presentation = true,
                              .beside = "net_receive"};
}

// Covers the game's data and the shapes of its replicated types.
typedef struct data_summary {
    uint64_t hash;
    char description[200];
} data_summary;

static inline data_summary stoa__summarize(stoa_game_data data, const stoa_replicator *replicator) {
    uint64_t schema = stoa_replicator_schema(replicator);
    data_summary summary = {.hash = data.hash ^ schema};
    snprintf(summary.description, sizeof summary.description, "%.170s, components %04x",
             data.description, (uint16_t)schema);
    return summary;
}

// It may be NULL.
static inline bool stoa__check_password(const char *password, stoa_error *err) {
    return !password || strlen(password) < STOA_PASSWORD_SIZE ||
           stoa_fail(err, STOA_ERR_LIMIT, "a password has at most %d bytes",
                     STOA_PASSWORD_SIZE - 1);
}
