#include "stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>
#include <zstd.h>
#include <zstd_errors.h>

enum {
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

static header header_of(stoa__file_format format, size_t stream_size) {
    header head = {.version = format.version, .stream_size = stream_size};
    snprintf(head.magic, sizeof head.magic, "stoa %s", format.kind);
    return head;
}

bool stoa__pack_block(stoa__file_format format, const stoa__buffer *stream, stoa__buffer *blocks,
                      stoa_error *err) {
    if (stream->size > STOA__MOST_STREAM_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "a %s holds at most 1 GiB", format.kind);
    header head = header_of(format, stream->size);
    size_t before = blocks->size, room = ZSTD_compressBound(stream->size);
    unsigned char *block = stoa__buffer_extend(blocks, sizeof head + room + sizeof(checksum));
    if (!block) return stoa_fail_memory(err);
    memcpy(block, &head, sizeof head);
    size_t packed =
        ZSTD_compress(block + sizeof head, room, stream->bytes, stream->size, COMPRESSION_LEVEL);
    blocks->size = before;
    if (ZSTD_isError(packed)) return stoa_fail_memory(err);
    checksum sum = XXH3_64bits(block, sizeof head + packed);
    memcpy(block + sizeof head + packed, &sum, sizeof sum);
    blocks->size += sizeof head + packed + sizeof sum;
    return true;
}

size_t stoa__block_size(const unsigned char *block, size_t size) {
    size_t frame = sizeof(header) + sizeof(checksum);
    if (size < frame) return size;
    size_t packed = ZSTD_findFrameCompressedSize(block + sizeof(header), size - frame);
    return ZSTD_isError(packed) ? size : frame + packed;
}

uint32_t stoa__unpack_block(stoa__file_format format, const unsigned char *block, size_t size,
                            stoa__buffer *stream, stoa_error *err) {
    const char *kind = format.kind;
    header head = header_of(format, 0);
    checksum sum;
    if (memcmp(block, head.magic, size < sizeof head.magic ? size : sizeof head.magic) != 0)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "this is not a Stoa %s", kind);
    if (size < sizeof head + sizeof sum)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the %s is cut short", kind);
    size -= sizeof sum;
    memcpy(&head, block, sizeof head);
    memcpy(&sum, block + size, sizeof sum);
    if (sum != XXH3_64bits(block, size) || !head.version)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the %s is damaged or cut short", kind);
    if (head.version > format.version)
        return stoa_fail(err, STOA_ERR_UNSUPPORTED,
                         "version %u needs a newer Stoa; this one reads up to %u", head.version,
                         format.version);
    if (head.stream_size > STOA__MOST_STREAM_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "a %s holds at most 1 GiB", kind);
    stream->size = 0;
    if (!stoa__buffer_extend(stream, head.stream_size)) return stoa_fail_memory(err);
    size_t unpacked =
        ZSTD_decompress(stream->bytes, stream->size, block + sizeof head, size - sizeof head);
    if (unpacked == stream->size) return head.version;
    if (ZSTD_getErrorCode(unpacked) == ZSTD_error_memory_allocation) return stoa_fail_memory(err);
    return stoa_fail(err, STOA_ERR_BAD_DATA, "the %s is damaged", kind);
}
