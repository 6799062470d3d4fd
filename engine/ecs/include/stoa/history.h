// Rewinding. A history keeps the input of each of a world's recent ticks and, now and then, a key
// frame of the whole state. It reaches any of those ticks by restoring a key frame and running the
// simulation again. It records by itself, however the world is ticked. Call these between runs, or
// all but stoa_history_seek and stoa_history_find_change from a runner's hooks.
#pragma once

#include <stoa/linkage.h>
#include <stoa/watch.h>

STOA_BEGIN_DECLS

typedef struct stoa_history stoa_history;

typedef struct stoa_history_desc {
    uint32_t seconds; // How far back it reaches; 0 means 60.
    size_t memory;    // The most bytes that it keeps; 0 means 256 MiB.
    // Between key frames. With 0 it times them, and keeps them to about 5% of the ticks.
    uint32_t key_frame_ticks;
    // Plain data outside the world that ticks change. It is rewound with the world.
    void *extra;
    size_t extra_size;
} stoa_history_desc;

// Begins at the world's present tick. A world has one history at a time, and must outlive it. desc
// may be NULL. On failure, fills err and returns NULL.
stoa_history *stoa_history_create(stoa_world *world, const stoa_history_desc *desc,
                                  stoa_error *err);
void stoa_history_destroy(stoa_history *history);

// Begins again at the present. Call it after changing the world between ticks, as by a load: like a
// demo, a history holds only the input.
void stoa_history_restart(stoa_history *history);

// Goes on in a world that stoa_world_copy has filled, which has the same systems and input, and no
// history. `extra` takes the place of the desc's.
void stoa_history_move(stoa_history *history, stoa_world *world, void *extra);

// A history that runs out of memory never stops the world. It gives up until it is restarted, and
// this reports why.
bool stoa_history_check(const stoa_history *history, stoa_error *err);

typedef struct stoa_history_status {
    uint64_t oldest, newest; // The ticks that it can reach, as stoa_world_tick counts them.
    uint32_t key_frames;
    size_t bytes;
} stoa_history_status;

stoa_history_status stoa_history_status_of(const stoa_history *history);

// Puts the world as it was at a tick. Presentation systems get no events on the way. Unless
// `patience` is 0, it may stop short of the tick after that many nanoseconds: call it again to go
// on. The later ticks are kept until one is run with other input than it had.
bool stoa_history_seek(stoa_history *history, uint64_t tick, uint64_t patience, stoa_error *err);

// Forgets the ticks after the world's.
void stoa_history_drop_future(stoa_history *history);

// Gives the world the input that its next tick had, if that is in the history. In a `before_tick`
// hook, it plays the past again in real time.
bool stoa_history_supply_input(stoa_history *history);

// Searches backwards for the last change of a watched value, as far as the watch does not know it
// yet, and leaves the world as it was. With `patience`, as above, it may give up sooner.
bool stoa_history_find_change(stoa_history *history, stoa_watch *watch, uint64_t patience,
                              stoa_error *err);

STOA_END_DECLS
