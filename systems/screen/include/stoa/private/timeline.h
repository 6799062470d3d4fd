// The profiler as an overlay: a track for each engine, with its systems' calls and waits.
#pragma once

#include <stoa/draw_list.h>
#include <stoa/profile.h>

// The sample on show, which is renewed a few times a second so that it can be read. {0} is an empty
// one. Release it when its runner is destroyed. Its fields are not API.
typedef struct stoa_timeline {
    stoa_arena arena;
    const stoa_profile *profile;
    const stoa_profile_span *spans;
    size_t span_count;
    uint64_t taken;
} stoa_timeline;

// Draws along the bottom of the list, with text of this size. The runner has `.profile` set.
bool stoa_timeline_draw(stoa_timeline *timeline, stoa_runner *runner, stoa_draw_list *list,
                        float text_size, stoa_error *err);
void stoa_timeline_release(stoa_timeline *timeline);
