// Streams of bits, lowest first, and numbers that take fewer of them the smaller they are: 0 takes
// one bit, 1 takes three, and a number of n bits about n + 2 log n.
#pragma once

#include "buffer.h"

#include <stdint.h>

typedef struct bit_writer {
    stoa__buffer *out;
    uint64_t waiting; // Fewer than 8 bits, between calls.
    uint32_t waiting_count;
    bool failed;
} bit_writer;

typedef struct bit_reader {
    const uint8_t *bytes;
    size_t size, position; // In bytes; in bits.
    bool failed;           // It has run out, or met what is no number. It then gives zeros.
} bit_reader;

static inline uint64_t low_bits(uint64_t value, uint32_t count) {
    return count < 64 ? value & ((UINT64_C(1) << count) - 1) : value;
}

static inline uint32_t bit_length(uint64_t value) {
    return value ? 64 - (uint32_t)__builtin_clzll(value) : 0;
}

static inline void put_bits(bit_writer *writer, uint64_t value, uint32_t count) {
    if (count > 32) {
        put_bits(writer, value, 32);
        value >>= 32;
        count -= 32;
    }
    writer->waiting |= low_bits(value, count) << writer->waiting_count;
    writer->waiting_count += count;
    uint32_t whole = writer->waiting_count / 8;
    if (!whole) return;
    writer->failed |= !stoa__buffer_append(writer->out, &writer->waiting, whole);
    writer->waiting >>= 8 * whole;
    writer->waiting_count -= 8 * whole;
}

static inline void finish_bits(bit_writer *writer) {
    put_bits(writer, 0, 7);
}

static inline uint64_t get_bits(bit_reader *reader, uint32_t count) {
    reader->failed |= count > reader->size * 8 - reader->position;
    uint64_t value = 0;
    for (uint32_t got = 0; got < count && !reader->failed;) {
        uint32_t offset = reader->position % 8;
        uint32_t taken = 8 - offset < count - got ? 8 - offset : count - got;
        value |= low_bits(reader->bytes[reader->position / 8] >> offset, taken) << got;
        got += taken;
        reader->position += taken;
    }
    return value;
}

// Elias's delta code. The number's length, plus one, is told by as many zeros as it has bits below
// its leading one, and then by itself. Neither number's leading one needs to be written.
static inline void put_number(bit_writer *writer, uint64_t value) {
    uint32_t length = bit_length(value), zeros = bit_length((length + 1) / 2);
    put_bits(writer, (low_bits(length + 1, zeros) << 1 | 1) << zeros, 2 * zeros + 1);
    if (length) put_bits(writer, value, length - 1);
}

static inline uint64_t get_number(bit_reader *reader) {
    uint32_t zeros = 0;
    while (zeros < 8 && !get_bits(reader, 1)) zeros++;
    uint64_t length = (UINT64_C(1) << zeros | get_bits(reader, zeros)) - 1;
    reader->failed |= length > 64;
    if (!length || reader->failed) return 0;
    return UINT64_C(1) << (length - 1) | get_bits(reader, (uint32_t)length - 1);
}

// Differences wrap round, and are numbered 0, -1, 1, -2 and so on.
static inline void put_difference(bit_writer *writer, uint64_t from, uint64_t to) {
    uint64_t difference = to - from;
    put_number(writer, difference >> 63 ? ~(difference << 1) : difference << 1);
}

static inline uint64_t get_difference(bit_reader *reader, uint64_t from) {
    uint64_t number = get_number(reader);
    return from + (number % 2 ? ~(number >> 1) : number >> 1);
}
