// The messages. Each is a byte for its kind and then its fields, with numbers little-endian and
// texts ended by a zero.
#pragma once

#include <stoa/client.h>

enum {
    PROTOCOL_VERSION = 2,
    LARGEST_CLIENT_MESSAGE = 512, // Bytes.
    LARGEST_SERVER_MESSAGE = 8 << 20,
    INPUTS_IN_MESSAGE = 8, // Each is sent this often, unless the server takes it sooner.
    MOST_UNACKNOWLEDGED_STATES = 64,
};

// A hello as far as its version, and a farewell, stay the same in every version.
typedef enum message_kind {
    MESSAGE_HELLO = 1, // From a client,
    MESSAGE_READY,
    MESSAGE_INPUTS,
    MESSAGE_CHAT,
    MESSAGE_FAREWELL, // and from the server.
    MESSAGE_LEVEL,
    MESSAGE_STATE,
    MESSAGE_NOTICE,
} message_kind;

// Each kind has some of these. Texts and bytes are borrowed.
typedef struct message {
    message_kind kind;
    uint32_t version;
    uint32_t level, slot;
    uint32_t tick;      // Of the state; with inputs, of the latest state that the client has.
    uint32_t base_tick; // Of the state that this one is a difference from, or 0.
    uint32_t sequence;  // Of the last of the inputs; with a state, of the last that it has taken.
    uint64_t data_hash;
    const char *text, *key;
    uint32_t input_count;
    stoa_input inputs[INPUTS_IN_MESSAGE];
    const void *state;
    size_t state_size;
} message;

// Takes any bytes. Inputs come out within their ranges, and texts as they were sent.
bool stoa__read_message(const void *bytes, size_t size, message *out);

// Returns the message's size. For want of memory, it is lost.
size_t stoa__send_message(stoa_host *host, uint32_t peer, const message *what, bool reliable);

// What is left of an input once it has travelled: no command, and no passing through walls.
stoa_input stoa__travelling_input(const stoa_input *input);

// Copies as much as fits of the text as well-formed UTF-8, without what could steer a terminal or
// reorder a line, and without spaces at its ends.
void stoa__plain_text(char *plain, size_t size, const char *text);
