// What a server and a client have in common, beyond their messages.
#pragma once

#include <stoa/server.h>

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
static inline uint64_t stoa__data_hash(stoa_game_data data, uint64_t schema) {
    return data.hash ^ schema;
}

// Into zeros. `given` may be NULL.
static inline bool stoa__copy_password(char *password, const char *given, stoa_error *err) {
    size_t length = given ? strlen(given) : 0;
    if (length >= STOA_PASSWORD_SIZE)
        return stoa_fail(err, STOA_ERR_LIMIT, "a password has at most %d bytes",
                         STOA_PASSWORD_SIZE - 1);
    if (given) memcpy(password, given, length + 1);
    return true;
}
