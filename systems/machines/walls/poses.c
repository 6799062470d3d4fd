// Arithmetic on the poses of wall groups.
#include "walls/walls.h"

#include <stoa/vector_math.h>

bool stoa__goes_round(const stoa_level *level, uint32_t group) {
    const stoa_wall_group *own = &stoa_level_groups(level, NULL)[group - 1];
    return own->most_turn - own->least_turn >= 360;
}

// Bounds always take in the place at rest. What is not a number goes there.
static float within(double value, float low, float high) {
    return isnan(value) ? 0 : (float)fmin(fmax(value, stoa_min(low, 0)), stoa_max(high, 0));
}

static stoa_wall_pose bounded(const stoa_level *level, uint32_t group, double x, double y,
                              double turn) {
    const stoa_wall_group *own = &stoa_level_groups(level, NULL)[group - 1];
    float least = own->least_turn, most = own->most_turn;
    if (stoa__goes_round(level, group)) {
        least = stoa_min(least, -180);
        most = stoa_max(most, 180);
        if (turn < least || turn > most) turn = remainder(turn, 360);
    }
    return (stoa_wall_pose){.shift = {within(x, own->shifts.low.x, own->shifts.high.x),
                                      within(y, own->shifts.low.y, own->shifts.high.y)},
                            .turn = within(turn, least, most)};
}

stoa_wall_pose stoa__bounded(const stoa_level *level, uint32_t group, stoa_wall_pose pose) {
    return bounded(level, group, pose.shift.x, pose.shift.y, pose.turn);
}

static double part_way(double from, double to, double share) {
    return share >= 1 ? to : from + (to - from) * share;
}

stoa_wall_pose stoa__between(const stoa_level *level, uint32_t group, stoa_wall_pose from,
                             stoa_wall_pose to, double share) {
    return bounded(level, group, part_way(from.shift.x, to.shift.x, share),
                   part_way(from.shift.y, to.shift.y, share), part_way(from.turn, to.turn, share));
}

double stoa__duration(const stoa_tick *tick, stoa_wall_pose from, stoa_wall_pose to, float speed) {
    double step = speed > 0 ? speed / (double)tick_rate(tick) : INFINITY;
    return fmax(stoa_distance(from.shift, to.shift) / fmin(step, MOST_SHIFT_A_TICK),
                fabs((double)to.turn - from.turn) / fmin(step, MOST_TURN_A_TICK));
}
