// Geometry in the plan.
#pragma once

#include <stoa/trig.h>
#include <stoa/vector.h>

#include <math.h>
#include <stdbool.h>

static inline stoa_vec2 flat(stoa_vec3 point) {
    return (stoa_vec2){point.x, point.y};
}
static inline stoa_vec3 raised(stoa_vec2 point, float z) {
    return (stoa_vec3){point.x, point.y, z};
}
static inline stoa_vec2 way_to(stoa_vec2 from, stoa_vec2 to) {
    return (stoa_vec2){to.x - from.x, to.y - from.y};
}
static inline stoa_vec2 moved(stoa_vec2 from, stoa_vec2 way, float times) {
    return (stoa_vec2){from.x + way.x * times, from.y + way.y * times};
}
static inline float along(stoa_vec2 a, stoa_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive if b points to the right of a.
static inline float rightwards(stoa_vec2 a, stoa_vec2 b) {
    return a.y * b.x - a.x * b.y;
}

static inline float gap(stoa_vec2 a, stoa_vec2 b) {
    stoa_vec2 way = way_to(a, b);
    return sqrtf(along(way, way));
}

// A vector of that length, or zero for one that has no direction.
static inline stoa_vec2 resized(stoa_vec2 way, float length) {
    float own = sqrtf(along(way, way));
    return moved((stoa_vec2){0}, way, own > 0 ? length / own : 0);
}

static inline stoa_vec2 heading_of(double degrees) {
    return (stoa_vec2){(float)stoa_cos(degrees), (float)stoa_sin(degrees)};
}

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}
static inline float greater(float a, float b) {
    return a > b ? a : b;
}
static inline float clamped(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline stoa_vec2 nearest_on(stoa_vec2 start, stoa_vec2 end, stoa_vec2 point) {
    stoa_vec2 run = way_to(start, end);
    float squared = along(run, run);
    return moved(start, run,
                 squared > 0 ? clamped(along(way_to(start, point), run) / squared, 0, 1) : 0);
}

static inline float gap_to_line(stoa_vec2 start, stoa_vec2 end, stoa_vec2 point) {
    return gap(point, nearest_on(start, end, point));
}

// Whether c and d lie on opposite sides of the line through a and b.
static inline bool straddles(stoa_vec2 a, stoa_vec2 b, stoa_vec2 c, stoa_vec2 d) {
    stoa_vec2 run = way_to(a, b);
    return (rightwards(run, way_to(a, c)) > 0) != (rightwards(run, way_to(a, d)) > 0);
}

// As straddles, or with one of them on the line, give or take rounding.
static inline bool reaches_across(stoa_vec2 a, stoa_vec2 b, stoa_vec2 c, stoa_vec2 d) {
    stoa_vec2 run = way_to(a, b);
    float first = rightwards(run, way_to(a, c)), second = rightwards(run, way_to(a, d));
    return lesser(first, second) <= 1 && greater(first, second) >= -1;
}

static inline float gap_between_lines(stoa_vec2 a, stoa_vec2 b, stoa_vec2 c, stoa_vec2 d) {
    if (straddles(a, b, c, d) && straddles(c, d, a, b)) return 0;
    return lesser(lesser(gap_to_line(a, b, c), gap_to_line(a, b, d)),
                  lesser(gap_to_line(c, d, a), gap_to_line(c, d, b)));
}
