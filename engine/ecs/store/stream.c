#include "stream.h"

#include <stoa/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>
#include <zstd.h>

enum {
    FORMAT_VERSION = 1,
    MOST_BYTES = 1 << 30,  // Of a stream, packed or not.
    COMPRESSION_LEVEL = 1, // The fastest, as the game stands still for a save.
};

typedef struct header {
    char magic[12]; // "stoa save" or "stoa demo".
    uint32_t version;
    uint64_t stream_size;
} header;

typedef uint64_t checksum; // Of all that comes before it.

void stoa__start_writing(stoa__writer *writer, stoa__buffer *output, stoa_error *err) {
    writer->output = output;
    writer->err = err;
    writer->hash = writer->staged = 0;
    writer->failed = false;
}

bool stoa__flush(stoa__writer *writer) {
    if (!writer->output) {
        writer->hash = XXH3_64bits_withSeed(writer->stage, writer->staged, writer->hash);
    } else if (!writer->failed &&
               !stoa__buffer_append(writer->output, writer->stage, writer->staged)) {
        writer->failed = !stoa_fail_memory(writer->err);
    }
    writer->staged = 0;
    return !writer->failed;
}

void stoa__put_slowly(stoa__writer *writer, const void *bytes, size_t size) {
    for (const unsigned char *from = bytes; size;) {
        if (writer->staged == sizeof writer->stage) stoa__flush(writer);
        size_t room = sizeof writer->stage - writer->staged, part = size < room ? size : room;
        memcpy(writer->stage + writer->staged, from, part);
        writer->staged += part;
        from += part;
        size -= part;
    }
}

void stoa__put_text(stoa__writer *writer, const char *text) {
    stoa__put(writer, text ? text : "", text ? strlen(text) + 1 : 1);
}

size_t stoa__begin_section(stoa__writer *writer, const char *name) {
    stoa__put_text(writer, name);
    stoa__put64(writer, 0);
    return writer->output->size + writer->staged;
}

void stoa__end_section(stoa__writer *writer, size_t begun) {
    if (!stoa__flush(writer)) return;
    uint64_t size = writer->output->size - begun;
    memcpy(writer->output->bytes + begun - sizeof size, &size, sizeof size);
}

const unsigned char *stoa__take(stoa__reader *reader, uint64_t count, size_t size) {
    size_t bytes;
    if (reader->failed || __builtin_mul_overflow(count, size, &bytes) ||
        bytes > (size_t)(reader->end - reader->at)) {
        reader->failed = true;
        return NULL;
    }
    reader->at += bytes;
    return reader->at - bytes;
}

static uint64_t take_number(stoa__reader *reader, size_t size) {
    uint64_t number = 0;
    const void *bytes = stoa__take(reader, 1, size);
    if (bytes) memcpy(&number, bytes, size);
    return number;
}

uint32_t stoa__take32(stoa__reader *reader) {
    return (uint32_t)take_number(reader, sizeof(uint32_t));
}

uint64_t stoa__take64(stoa__reader *reader) {
    return take_number(reader, sizeof(uint64_t));
}

const char *stoa__take_text(stoa__reader *reader) {
    const char *text = (const char *)reader->at;
    return stoa__take(reader, strnlen(text, (size_t)(reader->end - reader->at)) + 1, 1) ? text : "";
}

bool stoa__take_section(stoa__reader *reader, const char **name, stoa__reader *contents) {
    if (reader->at == reader->end) return false;
    *name = stoa__take_text(reader);
    const unsigned char *start = stoa__take(reader, stoa__take64(reader), 1);
    *contents = (stoa__reader){start, reader->at, false};
    return start;
}

static header header_of(const char *kind, size_t stream_size) {
    header head = {.version = FORMAT_VERSION, .stream_size = stream_size};
    snprintf(head.magic, sizeof head.magic, "stoa %s", kind);
    return head;
}

bool stoa__write_stream(const char *path, const char *kind, const stoa__buffer *stream,
                        stoa_error *err) {
    if (stream->size > MOST_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "%s: a %s holds at most 1 GiB", path, kind);
    header head = header_of(kind, stream->size);
    size_t room = ZSTD_compressBound(stream->size);
    unsigned char *file = malloc(sizeof head + room + sizeof(checksum));
    if (!file) return stoa_fail_memory(err);
    memcpy(file, &head, sizeof head);
    size_t packed =
        ZSTD_compress(file + sizeof head, room, stream->bytes, stream->size, COMPRESSION_LEVEL);
    bool written = !ZSTD_isError(packed) || stoa_fail_memory(err);
    if (written) {
        checksum sum = XXH3_64bits(file, sizeof head + packed);
        memcpy(file + sizeof head + packed, &sum, sizeof sum);
        written = stoa_file_write(path, file, sizeof head + packed + sizeof sum, err);
    }
    free(file);
    return written;
}

static bool unpack(const unsigned char *file, size_t size, const char *kind, stoa__buffer *stream,
                   stoa_error *err) {
    header head = header_of(kind, 0);
    checksum sum;
    if (memcmp(file, head.magic, size < sizeof head.magic ? size : sizeof head.magic) != 0)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "this is not a Stoa %s", kind);
    if (size < sizeof head + sizeof sum)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the %s is cut short", kind);
    size -= sizeof sum;
    memcpy(&head, file, sizeof head);
    memcpy(&sum, file + size, sizeof sum);
    if (sum != XXH3_64bits(file, size))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the %s is damaged or cut short", kind);
    if (head.version > FORMAT_VERSION)
        return stoa_fail(err, STOA_ERR_UNSUPPORTED,
                         "version %u needs a newer Stoa; this one reads up to %d", head.version,
                         FORMAT_VERSION);
    if (head.stream_size > MOST_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "a %s holds at most 1 GiB", kind);
    if (!stoa__buffer_extend(stream, head.stream_size)) return stoa_fail_memory(err);
    size_t unpacked =
        ZSTD_decompress(stream->bytes, stream->size, file + sizeof head, size - sizeof head);
    return unpacked == stream->size || stoa_fail(err, STOA_ERR_BAD_DATA, "the %s is damaged", kind);
}

bool stoa__read_stream(const char *path, const char *kind, stoa__buffer *stream, stoa_error *err) {
    size_t size;
    unsigned char *file = stoa_file_read(path, ZSTD_compressBound(MOST_BYTES), &size, err);
    if (!file) return false;
    bool read = unpack(file, size, kind, stream, err) || stoa_fail_in(err, "%s", path);
    free(file);
    return read;
}
