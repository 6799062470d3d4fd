// A history's life, and what it keeps of each tick.
#include "history/contents.h"

#include <stoa/clock.h>

enum {
    DEFAULT_SECONDS = 60,
    DEFAULT_MEMORY = 256 << 20,
    TICKING_PER_KEY_FRAME = 20, // Times what one costs, so they add 5% at most.
    FEWEST_KEY_FRAMES = 4,      // In the span of the history, however cheap its ticks are,
    MOST_KEY_FRAMES = 60,       // and however dear.
};

// A seek that runs no more ticks than take this long feels immediate, and needs no key frame
// nearer.
#define SHORT_SEEK (8 * STOA_MILLISECOND)

static void add_key_frame(stoa_history *history) {
    uint64_t began = stoa_clock_now();
    if (!stoa__key_frame_add(history, false, history->tick, &history->failure))
        stoa__key_frames_release(history);
    history->writing_time = stoa_clock_now() - began;
    history->ticking_time = history->packing_time = history->packed_from_size = 0;
}

void stoa_history_restart(stoa_history *history) {
    stoa__key_frames_release(history);
    history->newest = history->tick = history->world->tick;
    add_key_frame(history);
}

stoa_history *stoa_history_create(stoa_world *world, const stoa_history_desc *desc,
                                  stoa_error *err) {
    if (world->history || world->is_snapshot) {
        stoa_fail(err, STOA_ERR_USAGE, "the world is a snapshot, or already has a history");
        return NULL;
    }
    stoa_history *history = calloc(1, sizeof *history);
    if (!history) {
        stoa_fail_memory(err);
        return NULL;
    }
    if (desc) history->desc = *desc;
    if (!history->desc.seconds) history->desc.seconds = DEFAULT_SECONDS;
    if (!history->desc.memory) history->desc.memory = DEFAULT_MEMORY;
    history->world = world;
    world->history = history;
    stoa_history_restart(history);
    if (stoa_history_check(history, err)) return history;
    stoa_history_destroy(history);
    return NULL;
}

void stoa_history_destroy(stoa_history *history) {
    if (!history) return;
    history->world->history = NULL;
    stoa__key_frames_release(history);
    free(history->frames.items);
    free(history);
}

void stoa_history_move(stoa_history *history, stoa_world *world, void *extra) {
    history->world->history = NULL;
    history->world = world;
    history->desc.extra = extra;
    world->history = history;
}

bool stoa_history_check(const stoa_history *history, stoa_error *err) {
    if (!history->frames.count && err) *err = history->failure;
    return history->frames.count;
}

stoa_history_status stoa_history_status_of(const stoa_history *history) {
    uint64_t now = history->world->tick;
    if (!history->frames.count || history->tick != now)
        return (stoa_history_status){.oldest = now, .newest = now};
    uint64_t first = history->frames.items[0].tick, span = stoa__history_ticks(history);
    return (stoa_history_status){.oldest = history->newest - first > span ? history->newest - span
                                                                          : first,
                                 .newest = history->newest,
                                 .key_frames = history->frames.count,
                                 .bytes = stoa__history_bytes(history)};
}

// Where the input that led from this tick to the next is kept.
static size_t input_offset(const stoa_history *history, uint64_t tick) {
    return (tick - history->frames.items[0].tick) * stoa__history_input_size(history);
}

static void *world_input(const stoa_history *history) {
    stoa_world *world = history->world;
    return world->desc.input ? stoa_scope_write_all(&world->scope, world->desc.input, NULL) : NULL;
}

void stoa__history_load_input(stoa_history *history, uint64_t tick) {
    void *input = world_input(history);
    if (input)
        memcpy(input, history->inputs.bytes + input_offset(history, tick),
               stoa__history_input_size(history));
}

static bool is_in_the_past(const stoa_history *history) {
    return history->frames.count && history->tick == history->world->tick &&
           history->tick < history->newest;
}

bool stoa_history_supply_input(stoa_history *history) {
    if (!is_in_the_past(history)) return false;
    stoa__history_load_input(history, history->tick);
    return true;
}

void stoa_history_drop_future(stoa_history *history) {
    if (!is_in_the_past(history)) return;
    stoa__key_frames_drop_temporary(history);
    while (history->frames.items[history->frames.count - 1].tick > history->tick)
        stoa__key_frame_drop(history, history->frames.count - 1);
    history->inputs.size = input_offset(history, history->tick);
    history->newest = history->tick;
    // The ticks since the last key frame have not been timed.
    history->ticking_time = UINT64_MAX / 2;
}

void stoa__history_begin_tick(stoa_history *history) {
    if (history->is_seeking || !history->frames.count) return;
    const void *input = world_input(history);
    if (input && is_in_the_past(history) &&
        memcmp(input, history->inputs.bytes + input_offset(history, history->tick),
               stoa__history_input_size(history)) != 0)
        stoa_history_drop_future(history);
    history->tick_began = stoa_clock_now();
}

static bool key_frame_is_due(const stoa_history *history) {
    const stoa__key_frame *last = stoa__last_lasting_key_frame(history);
    uint64_t ticks = history->tick - last->tick, span = stoa__history_ticks(history);
    if (history->desc.key_frame_ticks) return ticks >= history->desc.key_frame_ticks;
    if (ticks * FEWEST_KEY_FRAMES >= span) return true;
    // The other half of the memory is for seeking.
    bool is_affordable = ticks * MOST_KEY_FRAMES >= span &&
                         ticks * (history->desc.memory / 2 / last->bytes.capacity) >= span;
    return is_affordable && history->ticking_time >= SHORT_SEEK &&
           history->ticking_time / TICKING_PER_KEY_FRAME >=
               history->writing_time + history->packing_time;
}

static void record_new_tick(stoa_history *history) {
    history->ticking_time += stoa_clock_now() - history->tick_began;
    if (history->frames.items[history->frames.count - 1].is_temporary)
        stoa__key_frames_drop_temporary(history);
    history->newest = history->tick;
    if (!stoa__buffer_append(&history->inputs, world_input(history),
                             stoa__history_input_size(history))) {
        stoa_fail_memory(&history->failure);
        stoa__key_frames_release(history);
        return;
    }
    if (stoa__key_frame_pack(history) || !key_frame_is_due(history)) return;
    stoa__key_frames_drop_temporary(history);
    while (history->frames.count > 1 &&
           history->tick - history->frames.items[1].tick >= stoa__history_ticks(history))
        stoa__key_frame_drop(history, 0);
    add_key_frame(history);
}

void stoa__history_end_tick(stoa_history *history) {
    if (!history->frames.count) return;
    if (++history->tick != history->world->tick)
        stoa_history_restart(history); // A save has been loaded.
    else if (history->tick > history->newest)
        record_new_tick(history);
}
