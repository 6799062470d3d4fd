// The bytes of saves and demos: little-endian numbers, text that ends in a zero byte, and named
// sections. Hashing the state writes the same stream, into a hash.
#pragma once

#include "buffer.h"

#include <stoa/error.h>

#include <stdint.h>
#include <string.h>

typedef struct stoa__writer {
    stoa__buffer *output; // NULL to hash instead.
    uint64_t hash;
    stoa_error *err;
    bool failed;
    size_t staged;
    unsigned char stage[8192];
} stoa__writer;

// Leaves the stage uninitialised, as it is large.
void stoa__start_writing(stoa__writer *writer, stoa__buffer *output, stoa_error *err);
// Returns false if anything so far has failed.
bool stoa__flush(stoa__writer *writer);

void stoa__put_slowly(stoa__writer *writer, const void *bytes, size_t size);
void stoa__put_text(stoa__writer *writer, const char *text);

static inline void stoa__put(stoa__writer *writer, const void *bytes, size_t size) {
    if (size > sizeof writer->stage - writer->staged) {
        stoa__put_slowly(writer, bytes, size);
        return;
    }
    memcpy(writer->stage + writer->staged, bytes, size);
    writer->staged += size;
}

static inline void stoa__put32(stoa__writer *writer, uint32_t number) {
    stoa__put(writer, &number, sizeof number);
}

static inline void stoa__put64(stoa__writer *writer, uint64_t number) {
    stoa__put(writer, &number, sizeof number);
}

// A section is its name, its size and its contents, so a reader can skip one that it does not know.
size_t stoa__begin_section(stoa__writer *writer, const char *name);
void stoa__end_section(stoa__writer *writer, size_t begun);

// Reading past the end sets `failed` and gives zeros, "" or NULL, so check it once after a run.
typedef struct stoa__reader {
    const unsigned char *at, *end;
    bool failed;
} stoa__reader;

// The result is not aligned.
const unsigned char *stoa__take(stoa__reader *reader, uint64_t count, size_t size);
uint32_t stoa__take32(stoa__reader *reader);
uint64_t stoa__take64(stoa__reader *reader);
const char *stoa__take_text(stoa__reader *reader);

// Returns false at the end of the stream, or on failure.
bool stoa__take_section(stoa__reader *reader, const char **name, stoa__reader *contents);

typedef struct stoa__file_format {
    const char *kind; // "save" or "demo".
    uint32_t version; // The one that is written, and the newest that is read.
} stoa__file_format;

#define STOA__MOST_STREAM_BYTES ((size_t)1 << 30)
#define STOA__MOST_FILE_BYTES (STOA__MOST_STREAM_BYTES + (16 << 20)) // Packing may add a little.

// A block is a stream compressed, between a header and a checksum. A save is one, and a demo many.
bool stoa__pack_block(stoa__file_format format, const stoa__buffer *stream, stoa__buffer *blocks,
                      stoa_error *err);

// The size of the block that begins there. If it is not whole, the result is `size`.
size_t stoa__block_size(const unsigned char *block, size_t size);

// Replaces the stream's contents. Returns the block's version, or 0 on failure.
uint32_t stoa__unpack_block(stoa__file_format format, const unsigned char *block, size_t size,
                            stoa__buffer *stream, stoa_error *err);
