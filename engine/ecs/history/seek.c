// Moving a world within its history, and searching that for a change.
#include "history/contents.h"

#include <stoa/clock.h>

#include <inttypes.h>

static uint64_t deadline_after(uint64_t patience) {
    return patience ? stoa_clock_now() + patience : UINT64_MAX;
}

// It only saves time, so it is no failure if there is no room.
static void leave_key_frame(stoa_history *history, uint64_t near) {
    if (history->frames.items[stoa__key_frame_before(history, history->tick)].tick != history->tick)
        stoa__key_frame_add(history, true, near, NULL);
}

static bool step(stoa_history *history, stoa_error *err) {
    stoa__history_load_input(history, history->tick);
    return stoa_world_step(history->world, err);
}

// On the way it leaves a key frame each time that it has halved the distance, unless the ticks
// between are cheaper than one. A step back from the target then runs few ticks, and so does the
// next.
static bool go_to(stoa_history *history, uint64_t target, uint64_t deadline, stoa_error *err) {
    uint32_t index = stoa__key_frame_before(history, target);
    uint64_t start = history->frames.items[index].tick;
    if (history->tick > target || history->tick < start) {
        if (!stoa__key_frame_restore(history, index, err)) return false;
        history->tick = start;
        if (index) stoa__history_load_input(history, start - 1);
    }
    uint64_t last_frame = stoa_clock_now(), distance = target - start;
    while (history->tick < target) {
        if (!step(history, err)) return false;
        uint64_t now = stoa_clock_now(), left = target - history->tick;
        if (left && left <= distance / 2 && now - last_frame > 2 * history->writing_time) {
            leave_key_frame(history, target);
            last_frame = stoa_clock_now();
            distance = left;
        }
        if (now > deadline) break;
    }
    return true;
}

static bool begin_seeking(stoa_history *history, stoa_error *err) {
    if (history->tick != history->world->tick) stoa_history_restart(history);
    if (!stoa_history_check(history, err) || !stoa_world_check(history->world, err)) return false;
    history->is_seeking = true;
    for (stoa_watch *watch = history->world->watches; watch; watch = watch->next)
        watch->is_suspended = true;
    return true;
}

static void end_seeking(stoa_history *history) {
    history->is_seeking = false;
    for (stoa_watch *watch = history->world->watches; watch; watch = watch->next)
        stoa__watch_resume(watch);
}

bool stoa_history_seek(stoa_history *history, uint64_t tick, uint64_t patience, stoa_error *err) {
    if (!begin_seeking(history, err)) return false;
    stoa_history_status status = stoa_history_status_of(history);
    bool sought = (tick >= status.oldest && tick <= status.newest) ||
                  stoa_fail(err, STOA_ERR_NOT_FOUND,
                            "the history has ticks %" PRIu64 " to %" PRIu64 ", and not %" PRIu64,
                            status.oldest, status.newest, tick);
    if (sought && history->tick == history->newest && tick != history->tick)
        leave_key_frame(history, tick);
    // Stopping short must not leave the world before the oldest tick.
    uint64_t deadline = deadline_after(patience);
    sought = sought && go_to(history, tick, deadline, err) &&
             (history->tick >= status.oldest || go_to(history, status.oldest, UINT64_MAX, err));
    end_seeking(history);
    return sought;
}

// Afterwards the watch has found the last change of those ticks, or that there is none.
static bool watch_ticks(stoa_history *history, stoa_watch *watch, uint64_t from, uint64_t to,
                        stoa_error *err) {
    if (!go_to(history, from, UINT64_MAX, err)) return false;
    stoa__watch_resume(watch);
    watch->found.first = watch->found.last = from;
    bool ran = true;
    while (ran && history->tick < to) ran = step(history, err);
    watch->is_suspended = true;
    return ran;
}

// Takes the ticks between two key frames at a time, the latest first. A value may change and change
// back, so the key frames alone cannot tell where to look.
static bool search(stoa_history *history, stoa_watch *watch, const stoa__finding *known,
                   uint64_t deadline, stoa_error *err) {
    uint64_t oldest = stoa_history_status_of(history).oldest;
    stoa__finding *found = &watch->found;
    while (!found->cause && found->first > oldest) {
        uint64_t to = found->first;
        if (to > known->first && to <= known->last) {
            if (known->cause) break;
            found->first = known->first;
            continue;
        }
        uint64_t from = history->frames.items[stoa__key_frame_before(history, to - 1)].tick;
        if (from < oldest) from = oldest;
        if (known->last < to && known->last > from) from = known->last;
        if (!watch_ticks(history, watch, from, to, err)) return false;
        if (stoa_clock_now() > deadline) break;
    }
    return true;
}

bool stoa_history_find_change(stoa_history *history, stoa_watch *watch, uint64_t patience,
                              stoa_error *err) {
    if (watch->world != history->world)
        return stoa_fail(err, STOA_ERR_USAGE, "the watch is in another world");
    stoa_field_change change = stoa_watch_change(watch);
    if (change.cause || change.tick <= stoa_history_status_of(history).oldest)
        return stoa_history_check(history, err);
    if (!begin_seeking(history, err)) return false;
    uint64_t origin = history->tick;
    leave_key_frame(history, origin);
    stoa__finding known = watch->found, *found = &watch->found;
    *found = (stoa__finding){.first = origin};
    bool searched = search(history, watch, &known, deadline_after(patience), err);
    if (!found->cause && known.cause && found->first >= known.first && found->first <= known.last) {
        stoa__finding empty = *found;
        *found = known;
        known = empty;
    }
    stoa__finding_release(&known);
    found->last = origin;
    searched = searched && go_to(history, origin, UINT64_MAX, err);
    end_seeking(history);
    return searched;
}
