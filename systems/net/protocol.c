// One description of each message serves for reading it, for measuring it and for writing it.
#include "protocol.h"

#include <stoa/utf8.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC 0x414f5453     // "STOA"
#define HAS_OWN_BUTTONS 0x80 // In an input's byte of buttons: stoa_input.buttons follows.

typedef struct stream {
    const uint8_t *in; // With neither of these, it only measures.
    uint8_t *out;
    size_t size, used;
    bool failed;
} stream;

static void pass_bytes(stream *io, void *value, size_t size) {
    io->failed |= io->in && size > io->size - io->used;
    if (io->failed) return;
    if (io->in) memcpy(value, io->in + io->used, size);
    if (io->out) memcpy(io->out + io->used, value, size);
    io->used += size;
}

#define PASS(io, value) pass_bytes(io, &(value), sizeof(value))

static void pass_byte(stream *io, uint32_t *value, uint32_t limit) {
    uint8_t byte = (uint8_t)*value;
    PASS(io, byte);
    io->failed |= byte > limit;
    *value = io->failed ? 0 : byte;
}

// What is read stays in the message's own bytes.
static const void *pass_span(stream *io, const void *bytes, size_t size) {
    if (io->out) memcpy(io->out + io->used, bytes, size);
    io->used += size;
    return io->in ? io->in + io->used - size : bytes;
}

static void pass_text(stream *io, const char **text) {
    const char *start = io->in ? (const char *)io->in + io->used : *text;
    size_t length = io->in ? strnlen(start, io->size - io->used) : strlen(start);
    io->failed |= io->in && length == io->size - io->used;
    if (!io->failed) *text = pass_span(io, start, length + 1);
}

static void pass_input(stream *io, stoa_input *input) {
    bool *const buttons[] = {&input->run,     &input->jump,     &input->fire, &input->use,
                             &input->pressed, &input->use_item, &input->sink};
    uint8_t held = 0;
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        held |= (uint8_t)(*buttons[i] << i);
    if (input->buttons) held |= HAS_OWN_BUTTONS;
    PASS(io, input->forward);
    PASS(io, input->right);
    PASS(io, input->yaw);
    PASS(io, input->pitch);
    PASS(io, held);
    PASS(io, input->weapon);
    PASS(io, input->cycle);
    if (held & HAS_OWN_BUTTONS) PASS(io, input->buttons);
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) *buttons[i] = held >> i & 1;
    *input = stoa__travelling_input(input);
}

static void pass_hello(stream *io, message *what) {
    uint32_t magic = MAGIC;
    PASS(io, magic);
    PASS(io, what->version);
    io->failed |= magic != MAGIC;
    if (io->in && what->version != PROTOCOL_VERSION) {
        io->used = io->size;
        return;
    }
    pass_text(io, &what->text);
    pass_text(io, &what->key);
}

static void pass_message(stream *io, message *what) {
    uint32_t kind = what->kind;
    pass_byte(io, &kind, MESSAGE_NOTICE);
    switch (what->kind = kind) {
    case MESSAGE_HELLO: pass_hello(io, what); break;
    case MESSAGE_READY:
        PASS(io, what->level);
        PASS(io, what->data_hash);
        pass_text(io, &what->text);
        break;
    case MESSAGE_INPUTS:
        PASS(io, what->level);
        PASS(io, what->tick);
        PASS(io, what->sequence);
        pass_byte(io, &what->input_count, INPUTS_IN_MESSAGE);
        io->failed |= what->input_count > what->sequence;
        for (uint32_t i = 0; i < what->input_count; i++) pass_input(io, &what->inputs[i]);
        break;
    case MESSAGE_LEVEL:
        PASS(io, what->level);
        pass_byte(io, &what->slot, STOA_MAX_CLIENTS - 1);
        pass_text(io, &what->text);
        break;
    case MESSAGE_STATE:
        PASS(io, what->level);
        PASS(io, what->tick);
        PASS(io, what->base_tick);
        PASS(io, what->sequence);
        if (io->in) what->state_size = io->size - io->used;
        what->state = pass_span(io, what->state, what->state_size);
        break;
    case MESSAGE_CHAT:
    case MESSAGE_FAREWELL:
    case MESSAGE_NOTICE: pass_text(io, &what->text); break;
    default: io->failed = true;
    }
}

bool stoa__read_message(const void *bytes, size_t size, message *out) {
    *out = (message){.text = "", .key = ""};
    if (!bytes) return false;
    stream io = {.in = bytes, .size = size};
    pass_message(&io, out);
    return !io.failed && io.used == size;
}

size_t stoa__send_message(stoa_host *host, uint32_t peer, const message *what, bool reliable) {
    message copy = *what;
    stream measure = {0};
    pass_message(&measure, &copy);
    stream io = {.out = malloc(measure.used + 1)};
    if (!io.out) return 0;
    pass_message(&io, &copy);
    stoa_host_send(host, peer, io.out, io.used, reliable);
    free(io.out);
    return io.used;
}

static float within(float value, float limit) {
    return isnan(value) ? 0 : fminf(fmaxf(value, -limit), limit);
}

stoa_input stoa__travelling_input(const stoa_input *input) {
    return (stoa_input){.forward = within(input->forward, 1),
                        .right = within(input->right, 1),
                        .yaw = isfinite(input->yaw) ? remainderf(input->yaw, 360) : 0,
                        .pitch = within(input->pitch, 60),
                        .run = input->run,
                        .jump = input->jump,
                        .fire = input->fire,
                        .use = input->use,
                        .weapon = input->weapon,
                        .cycle = (int8_t)((input->cycle > 0) - (input->cycle < 0)),
                        .pressed = input->pressed,
                        .use_item = input->use_item,
                        .buttons = input->buttons,
                        .sink = input->sink};
}

static bool is_plain(uint32_t character) {
    static const uint32_t steering[][2] = {{0, 0x1f},        {0x7f, 0x9f},     {0x61c, 0x61c},
                                           {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2066, 0x2069}};
    for (size_t i = 0; i < sizeof steering / sizeof *steering; i++)
        if (character >= steering[i][0] && character <= steering[i][1]) return false;
    return true;
}

void stoa__plain_text(char *plain, size_t size, const char *text) {
    size_t used = 0;
    while (*text) {
        uint32_t character = stoa_utf8_next(&text);
        if (!is_plain(character) || (!used && character == ' ')) continue;
        char bytes[4];
        size_t length = stoa_utf8_put(character, bytes);
        if (used + length >= size) break;
        memcpy(plain + used, bytes, length);
        used += length;
    }
    while (used && plain[used - 1] == ' ') used--;
    plain[used] = '\0';
}
