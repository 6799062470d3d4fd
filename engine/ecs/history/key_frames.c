// Key frames are saves in memory, within a limit on their bytes.
#include "history/contents.h"
#include "store/contents.h"

#include <stoa/clock.h>

#include <zstd.h>

enum {
    MOST_TEMPORARY = 64,
    // A key frame is compressed if fewer than this many of its size would fill the memory.
    LARGE_SHARE = 128,
    SLICE_BYTES = 512 << 10, // Compressed in one tick.
    COMPRESSION_LEVEL = 1,
};

#define EXTRA "extra" // An attachment.

size_t stoa__history_bytes(const stoa_history *history) {
    size_t bytes = history->inputs.capacity + history->spare.capacity + history->packed.capacity;
    for (uint32_t i = 0; i < history->frames.count; i++)
        bytes += history->frames.items[i].bytes.capacity;
    return bytes;
}

uint32_t stoa__key_frame_before(const stoa_history *history, uint64_t tick) {
    uint32_t index = history->frames.count - 1;
    while (index && history->frames.items[index].tick > tick) index--;
    return index;
}

stoa__key_frame *stoa__last_lasting_key_frame(const stoa_history *history) {
    stoa__key_frame *frame = &history->frames.items[history->frames.count - 1];
    while (frame->is_temporary) frame--;
    return frame;
}

static void release(stoa__buffer *buffer) {
    free(buffer->bytes);
    *buffer = (stoa__buffer){0};
}

// The larger of the two becomes the spare.
static void retire(stoa_history *history, stoa__buffer bytes) {
    stoa__buffer *spare = &history->spare;
    free(bytes.capacity > spare->capacity ? spare->bytes : bytes.bytes);
    if (bytes.capacity > spare->capacity) *spare = bytes;
}

// Gives back the room that doubling has left, but for a little to grow into.
static void trim(stoa__buffer *buffer) {
    size_t wanted = buffer->size + buffer->size / 16 + 1;
    unsigned char *bytes =
        buffer->capacity > wanted + wanted / 16 ? realloc(buffer->bytes, wanted) : NULL;
    if (bytes) *buffer = (stoa__buffer){bytes, buffer->size, wanted};
}

static void stop_packing(stoa_history *history) {
    release(&history->packed);
    history->packed_from_size = 0;
}

void stoa__key_frame_drop(stoa_history *history, uint32_t index) {
    stoa__key_frame *frame = &history->frames.items[index];
    if (frame == stoa__last_lasting_key_frame(history)) stop_packing(history);
    size_t input_bytes =
        index ? 0 : (frame[1].tick - frame->tick) * stoa__history_input_size(history);
    if (input_bytes) {
        stoa__buffer *inputs = &history->inputs;
        memmove(inputs->bytes, inputs->bytes + input_bytes, inputs->size -= input_bytes);
    }
    retire(history, frame->bytes);
    memmove(frame, frame + 1, (--history->frames.count - index) * sizeof *frame);
}

void stoa__key_frames_drop_temporary(stoa_history *history) {
    for (uint32_t i = history->frames.count; i--;)
        if (history->frames.items[i].is_temporary) stoa__key_frame_drop(history, i);
}

void stoa__key_frames_release(stoa_history *history) {
    while (history->frames.count) free(history->frames.items[--history->frames.count].bytes.bytes);
    release(&history->spare);
    release(&history->inputs);
    stop_packing(history);
}

// The one at the newest tick stays, so that coming back to the present needs no tick to run again.
static bool drop_furthest_temporary(stoa_history *history, uint64_t near) {
    uint32_t furthest = 0;
    uint64_t most = 0;
    for (uint32_t i = 1; i < history->frames.count; i++) {
        const stoa__key_frame *frame = &history->frames.items[i];
        uint64_t distance = frame->tick > near ? frame->tick - near : near - frame->tick;
        if (!frame->is_temporary || frame->tick == history->newest || distance < most) continue;
        furthest = i;
        most = distance;
    }
    if (furthest) stoa__key_frame_drop(history, furthest);
    return furthest;
}

// There must be room for one stream more, to unpack into or for the next to be written.
static bool has_room(const stoa_history *history, size_t size, bool is_temporary) {
    size_t kept = stoa__history_bytes(history) - history->spare.capacity;
    size_t spare = history->spare.capacity > size ? history->spare.capacity : size;
    uint32_t temporary = 0;
    for (uint32_t i = 0; i < history->frames.count; i++) {
        const stoa__key_frame *frame = &history->frames.items[i];
        temporary += frame->is_temporary;
        if (frame->full_size > spare) spare = frame->full_size;
    }
    return kept + size + spare <= history->desc.memory &&
           (!is_temporary || temporary < MOST_TEMPORARY);
}

static bool make_room(stoa_history *history, size_t size, bool is_temporary, uint64_t near) {
    while (!has_room(history, size, is_temporary)) {
        if (drop_furthest_temporary(history, near)) continue;
        if (is_temporary || !history->frames.count) return false;
        if (history->frames.count > 1)
            stoa__key_frame_drop(history, 0);
        else
            stoa__key_frames_release(history);
    }
    return true;
}

static bool fail_to_fit(const stoa_history *history, stoa_error *err) {
    return stoa_fail(err, STOA_ERR_LIMIT,
                     "a key frame takes %.1f MiB, which is too much for a history of %.1f MiB",
                     (double)history->stream_size / (1 << 20),
                     (double)history->desc.memory / (1 << 20));
}

static bool write_frame(stoa_history *history, stoa__buffer *stream, stoa_error *err) {
    stoa_attachment extra = {EXTRA, history->desc.extra, history->desc.extra_size};
    stoa_save_desc desc = {.attachments = &extra, .attachment_count = 1};
    stream->size = 0;
    if (!stoa__put_save(history->world, &desc, stream, err)) return false;
    trim(stream);
    history->stream_size = stream->size;
    return true;
}

bool stoa__key_frame_add(stoa_history *history, bool is_temporary, uint64_t near, stoa_error *err) {
    // So as not to write one only to throw it away.
    if (is_temporary && !make_room(history, history->stream_size, true, near))
        return fail_to_fit(history, err);
    stoa__key_frame frame = {history->world->tick, history->spare, .is_temporary = is_temporary};
    history->spare = (stoa__buffer){0};
    bool added = write_frame(history, &frame.bytes, err) &&
                 (make_room(history, frame.bytes.capacity, is_temporary, near) ||
                  fail_to_fit(history, err)) &&
                 (stoa_array_add(history->frames, frame) || stoa_fail_memory(err));
    if (!added) {
        retire(history, frame.bytes);
        return false;
    }
    stoa__key_frame *at = &history->frames.items[history->frames.count - 1];
    for (; at > history->frames.items && at[-1].tick > frame.tick; at--) *at = at[-1];
    *at = frame;
    return true;
}

// With no memory for it, or no gain, the key frame stays as it is.
bool stoa__key_frame_pack(stoa_history *history) {
    stoa__key_frame *frame = stoa__last_lasting_key_frame(history);
    size_t left = frame->bytes.size - history->packed_from_size;
    if (frame->full_size || !left || frame->bytes.size < history->desc.memory / LARGE_SHARE)
        return false;
    uint64_t began = stoa_clock_now();
    size_t slice = left < SLICE_BYTES ? left : SLICE_BYTES, room = ZSTD_compressBound(slice);
    stoa__buffer *packed = &history->packed;
    void *end = stoa__buffer_extend(packed, room);
    size_t size = end ? ZSTD_compress(end, room, frame->bytes.bytes + history->packed_from_size,
                                      slice, COMPRESSION_LEVEL)
                      : 0;
    bool is_packed = end && !ZSTD_isError(size);
    if (is_packed) {
        packed->size -= room - size;
        trim(packed);
        history->packed_from_size += slice;
    }
    if (!is_packed || packed->size >= frame->bytes.size) {
        stop_packing(history);
        history->packed_from_size = frame->bytes.size;
    } else if (slice == left) {
        frame->full_size = frame->bytes.size;
        retire(history, frame->bytes);
        frame->bytes = *packed;
        *packed = (stoa__buffer){0};
        history->packed_from_size = 0;
    }
    history->packing_time += stoa_clock_now() - began;
    return true;
}

static bool unpack(stoa_history *history, const stoa__key_frame *frame, stoa_error *err) {
    stoa__buffer *stream = &history->spare;
    if (stream->capacity < frame->full_size) release(stream);
    stream->size = 0;
    return (stoa__buffer_extend(stream, frame->full_size) &&
            ZSTD_decompress(stream->bytes, stream->size, frame->bytes.bytes, frame->bytes.size) ==
                stream->size) ||
           stoa_fail_memory(err);
}

bool stoa__key_frame_restore(stoa_history *history, uint32_t index, stoa_error *err) {
    const stoa__key_frame *frame = &history->frames.items[index];
    stoa_world *world = history->world;
    if (frame->full_size && !unpack(history, frame, err)) return false;
    stoa_save save = {.path = "a key frame",
                      .stream = frame->full_size ? history->spare : frame->bytes};
    bool restored = stoa__take_save(&save, err);
    save.fingerprint = world->desc.fingerprint; // The history may have moved.
    restored = restored && stoa_world_restore(world, &save, err);
    if (restored && history->desc.extra_size)
        memcpy(history->desc.extra, stoa_save_attachment(&save, EXTRA).bytes,
               history->desc.extra_size);
    free(save.values);
    stoa_arena_release(&save.arena);
    return restored;
}
