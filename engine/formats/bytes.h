// The fields of binary files, which are all little-endian.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct byte_span {
    const uint8_t *data;
    size_t size;
} byte_span;

// The name of a lump or a texture in a WAD.
typedef struct short_name {
    char text[9];
} short_name;

static inline bool span_holds(byte_span span, uint64_t offset, uint64_t size) {
    return offset <= span.size && size <= span.size - offset;
}

static inline bool span_starts(byte_span span, const char *magic) {
    return span_holds(span, 0, strlen(magic)) && memcmp(span.data, magic, strlen(magic)) == 0;
}

static inline uint16_t u16_at(const uint8_t *at) {
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline int16_t i16_at(const uint8_t *at) {
    return (int16_t)u16_at(at);
}

static inline uint32_t u32_at(const uint8_t *at) {
    return u16_at(at) | (uint32_t)u16_at(at + 2) << 16;
}

static inline int32_t i32_at(const uint8_t *at) {
    return (int32_t)u32_at(at);
}

static inline short_name name_at(const uint8_t *at) {
    short_name name = {0};
    memcpy(name.text, at, sizeof name.text - 1);
    return name;
}
