// Which leg of a wall group's journey follows which.
#include "walls/walls.h"

#include <stoa/private/travel.h>

stoa_trigger_action stoa__path_of(const stoa_wall_mover *mover) {
    return (stoa_trigger_action){.flags = mover->flags,
                                 .angle = mover->amount.turn,
                                 .first_waypoint = mover->first_waypoint,
                                 .waypoint_count = mover->waypoint_count};
}

void stoa__aim_at_stop(const stoa_map *map, stoa_wall_mover *mover, uint32_t stop) {
    stoa_trigger_action path = stoa__path_of(mover);
    stoa_wall_waypoint point = stoa_stop_on_path(map, &path, stop);
    mover->from = mover->to;
    mover->from.turn = stoa_turn_before(&stoa_level_groups(map->level, NULL)[mover->group - 1],
                                        mover->flags, mover->from.turn, point.turn);
    mover->to = (stoa_wall_pose){.shift = point.shift, .turn = point.turn};
    mover->stop = stop;
    mover->elapsed = 0;
}

void stoa__reverse(const stoa_tick *tick, stoa_wall_mover *mover) {
    stoa_wall_pose from = mover->from;
    mover->elapsed = fmax(stoa__duration(tick, from, mover->to, mover->speed) - mover->elapsed, 0);
    mover->from = mover->to;
    mover->to = from;
    mover->returning = !mover->returning;
}

static void rest(const stoa_tick *tick, stoa_wall_mover *mover, float seconds) {
    mover->resting = seconds > 0 && !mover->halted ? ticks_in(seconds, tick_rate(tick)) : 0;
}

// At either end of the whole journey: whether it goes on, now or when it is set off again.
static bool goes_on(stoa_wall_mover *mover, bool is_home) {
    mover->halted = mover->cycle == STOA_CYCLE_TOGGLE;
    return mover->cycle != STOA_CYCLE_STAY && !(is_home && mover->cycle != STOA_CYCLE_FOREVER);
}

static bool next_on_path(const stoa_tick *tick, const stoa_map *map, stoa_wall_mover *mover) {
    stoa_trigger_action path = stoa__path_of(mover);
    if (!stoa_has_its_path(map, &path)) return false;
    stoa_stop_range route = stoa_stops_of(&path);
    uint32_t stop = mover->stop;
    float wait = stoa_stop_on_path(map, &path, stop).wait;
    if (mover->returning ? stop <= route.first : stop >= route.last) {
        bool loops = mover->flags & STOA_DO_LOOPS;
        if (route.first == route.last || !goes_on(mover, loops || mover->returning)) return false;
        if (!(wait > 0)) wait = mover->wait;
        mover->returning = !loops && !mover->returning;
        if (loops) stop = route.first;
    }
    rest(tick, mover, wait);
    stoa__aim_at_stop(map, mover, mover->returning ? stop - 1 : stop + 1);
    return true;
}

bool stoa__next_leg(const stoa_tick *tick, const stoa_map *map, stoa_wall_mover *mover) {
    if (mover->kind == STOA_DO_TRAVEL) return next_on_path(tick, map, mover);
    if (mover->kind != STOA_DO_SPIN) {
        if (!goes_on(mover, mover->returning)) return false;
        stoa__reverse(tick, mover);
        rest(tick, mover, mover->wait);
    }
    mover->elapsed = 0; // Every lap of a spin has the same ends, so no rounding adds up.
    return true;
}
