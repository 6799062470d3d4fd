// Affine matrices and quaternions. The simulation places bones with these, so they use only
// operations that give the same bits on every processor.
#pragma once

#include <stoa/vector.h>

#include <math.h>

// The compiler works on the four together. A quaternion is x, y, z, w.
typedef float vec4 __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float))));

// Three axes and an origin. The fourth number of each is 0.
typedef struct matrix {
    vec4 columns[4];
} matrix;

#define IDENTITY ((matrix){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 0}}})

typedef enum stoa__path {
    STOA__TRANSLATION,
    STOA__ROTATION,
    STOA__SCALE,
    STOA__WEIGHTS, // Of morph targets, so no part of a transform.
} stoa__path;

// A transform in the parts that clips animate.
typedef struct trs {
    vec4 parts[STOA__WEIGHTS];
} trs;

static inline vec4 vec4_of(stoa_vec3 v) {
    return (vec4){v.x, v.y, v.z, 0};
}

static inline stoa_vec3 vec3_of(vec4 v) {
    return (stoa_vec3){v[0], v[1], v[2]};
}

static inline float dot(vec4 a, vec4 b) {
    vec4 products = a * b;
    return products[0] + products[1] + products[2] + products[3];
}

static inline vec4 cross(vec4 a, vec4 b) {
    return (vec4){a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0],
                  0};
}

// `otherwise` stands in for one that has no direction.
static inline vec4 unit(vec4 v, vec4 otherwise) {
    float length = sqrtf(dot(v, v));
    return isnormal(length) ? v * (1 / length) : otherwise;
}

static inline vec4 times_direction(const matrix *m, vec4 v) {
    return m->columns[0] * v[0] + m->columns[1] * v[1] + m->columns[2] * v[2];
}

static inline vec4 times_point(const matrix *m, vec4 v) {
    return times_direction(m, v) + m->columns[3];
}

// Applies `inner` first.
static inline matrix product(const matrix *outer, const matrix *inner) {
    const vec4 *c = inner->columns;
    return (matrix){{times_direction(outer, c[0]), times_direction(outer, c[1]),
                     times_direction(outer, c[2]), times_point(outer, c[3])}};
}

static inline float determinant(const matrix *m) {
    return dot(m->columns[0], cross(m->columns[1], m->columns[2]));
}

// Each drops the origin.
matrix stoa__transpose(const matrix *m);
matrix stoa__inverse_transpose(const matrix *m);

matrix stoa__compose(const trs *from);
trs stoa__decompose(const matrix *m);

// From sixteen numbers, column by column.
matrix stoa__matrix_of(const float numbers[16]);

// Turns at an even rate, the short way round.
vec4 stoa__slerp(vec4 from, vec4 to, float share);
