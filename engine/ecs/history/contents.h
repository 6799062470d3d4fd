// The inside of a history.
#pragma once

#include "observers.h"

#include <stoa/array.h>

typedef struct stoa__key_frame {
    uint64_t tick;
    stoa__buffer bytes; // The stream of a save.
    size_t full_size;   // Of that stream if `bytes` holds it compressed, or else 0.
    bool is_temporary;  // A seek left it, to make the next one short.
} stoa__key_frame;

struct stoa_history {
    stoa_world *world;
    stoa_history_desc desc;
    stoa_error failure; // Why it has no key frames, if it has none.

    // In the order of their ticks. The first is never temporary.
    STOA_ARRAY(stoa__key_frame) frames;
    stoa__buffer inputs; // Of each tick from the first key frame's to `newest`.
    uint64_t newest;
    uint64_t tick;   // The world's, as last seen.
    bool is_seeking; // So the ticks that run are not new.

    // Nanoseconds.
    uint64_t tick_began;
    uint64_t ticking_time;   // Since the last lasting key frame.
    uint64_t writing_time;   // Of that one,
    uint64_t packing_time;   // and its compression so far.
    size_t stream_size;      // Of the last key frame of either kind.
    stoa__buffer spare;      // For the next, as new memory is slow to touch.
    stoa__buffer packed;     // The start of the last lasting key frame, while it is compressed,
    size_t packed_from_size; // and the bytes that went into that.
};

static inline uint64_t stoa__history_ticks(const stoa_history *history) {
    return (uint64_t)history->desc.seconds * history->world->desc.tick_rate;
}

// Bytes, for all the players in one tick.
static inline size_t stoa__history_input_size(const stoa_history *history) {
    const stoa_world_desc *desc = &history->world->desc;
    return desc->input ? (size_t)desc->players * desc->input->size : 0;
}

// key_frames.c

size_t stoa__history_bytes(const stoa_history *history);

// The index of the last one at or before a tick that the history holds.
uint32_t stoa__key_frame_before(const stoa_history *history, uint64_t tick);
stoa__key_frame *stoa__last_lasting_key_frame(const stoa_history *history);

// Adds one of the world as it is. For room, it drops the temporary ones that are furthest from
// `near` and then, unless it is temporary itself, the oldest.
bool stoa__key_frame_add(stoa_history *history, bool is_temporary, uint64_t near, stoa_error *err);
void stoa__key_frame_drop(stoa_history *history, uint32_t index);
void stoa__key_frames_drop_temporary(stoa_history *history);
void stoa__key_frames_release(stoa_history *history);

// Compresses a little more of a large key frame. Returns false if there is nothing left to do.
bool stoa__key_frame_pack(stoa_history *history);

bool stoa__key_frame_restore(stoa_history *history, uint32_t index, stoa_error *err);

// record.c

// Copies the input that led from this tick to the next into the world.
void stoa__history_load_input(stoa_history *history, uint64_t tick);
