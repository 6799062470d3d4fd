// Vector arithmetic, in the plan and (with a 3) in space. It gives the same bits everywhere.
#pragma once

#include <stoa/trig.h>
#include <stoa/vector.h>

#include <math.h>
#include <stdbool.h>

static inline stoa_vec2 stoa_xy(stoa_vec3 point) {
    return (stoa_vec2){point.x, point.y};
}
static inline stoa_vec3 stoa_with_z(stoa_vec2 point, float z) {
    return (stoa_vec3){point.x, point.y, z};
}
static inline stoa_vec2 stoa_delta(stoa_vec2 from, stoa_vec2 to) {
    return (stoa_vec2){to.x - from.x, to.y - from.y};
}
static inline stoa_vec2 stoa_add_scaled(stoa_vec2 from, stoa_vec2 v, float times) {
    return (stoa_vec2){from.x + v.x * times, from.y + v.y * times};
}
static inline float stoa_dot(stoa_vec2 a, stoa_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive if b points to the left of a.
static inline float stoa_cross(stoa_vec2 a, stoa_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float stoa_dot3(stoa_vec3 a, stoa_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline float stoa_length3(stoa_vec3 v) {
    return sqrtf(stoa_dot3(v, v));
}

static inline stoa_vec2 stoa_midpoint(stoa_vec2 a, stoa_vec2 b) {
    return (stoa_vec2){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline float stoa_distance(stoa_vec2 a, stoa_vec2 b) {
    stoa_vec2 v = stoa_delta(a, b);
    return sqrtf(stoa_dot(v, v));
}

// A vector of that length, or zero for one that has no direction.
static inline stoa_vec2 stoa_with_length(stoa_vec2 v, float length) {
    float own = sqrtf(stoa_dot(v, v));
    return stoa_add_scaled((stoa_vec2){0, 0}, v, own > 0 ? length / own : 0);
}

static inline stoa_vec2 stoa_heading(double degrees) {
    return (stoa_vec2){(float)stoa_cos(degrees), (float)stoa_sin(degrees)};
}

static inline float stoa_min(float a, float b) {
    return a < b ? a : b;
}
static inline float stoa_max(float a, float b) {
    return a > b ? a : b;
}
static inline float stoa_clamp(float value, float low, float high) {
    return stoa_min(stoa_max(value, low), high);
}

static inline float stoa_lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline stoa_vec2 stoa_closest_point(stoa_vec2 start, stoa_vec2 end, stoa_vec2 point) {
    stoa_vec2 along = stoa_delta(start, end);
    float squared = stoa_dot(along, along);
    return stoa_add_scaled(
        start, along,
        squared > 0 ? stoa_clamp(stoa_dot(stoa_delta(start, point), along) / squared, 0, 1) : 0);
}

static inline float stoa_segment_distance(stoa_vec2 start, stoa_vec2 end, stoa_vec2 point) {
    return stoa_distance(point, stoa_closest_point(start, end, point));
}

// Whether c and d lie on opposite sides of the line through a and b.
static inline bool stoa_straddles(stoa_vec2 a, stoa_vec2 b, stoa_vec2 c, stoa_vec2 d) {
    stoa_vec2 along = stoa_delta(a, b);
    return (stoa_cross(stoa_delta(a, c), along) > 0) != (stoa_cross(stoa_delta(a, d), along) > 0);
}
