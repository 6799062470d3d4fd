#include "matrix.h"

#include <stoa/trig.h>

// The cosine above which two quaternions are so close that a straight line is as good as an arc.
#define NEARLY_PARALLEL 0.9995f

#define NO_TURN ((vec4){0, 0, 0, 1})

matrix stoa__transpose(const matrix *m) {
    matrix made = {0};
    for (int column = 0; column < 3; column++)
        for (int row = 0; row < 3; row++) made.columns[column][row] = m->columns[row][column];
    return made;
}

matrix stoa__inverse_transpose(const matrix *m) {
    const vec4 *c = m->columns;
    float scale = 1 / determinant(m);
    return (matrix){
        {cross(c[1], c[2]) * scale, cross(c[2], c[0]) * scale, cross(c[0], c[1]) * scale, {0}}};
}

matrix stoa__compose(const trs *from) {
    vec4 turn = unit(from->parts[STOA__ROTATION], NO_TURN);
    matrix made = IDENTITY;
    for (int i = 0; i < 3; i++) {
        vec4 axis = made.columns[i], twice = cross(turn, axis) * 2;
        made.columns[i] =
            (axis + twice * turn[3] + cross(turn, twice)) * from->parts[STOA__SCALE][i];
    }
    made.columns[3] = from->parts[STOA__TRANSLATION];
    return made;
}

// Each candidate is the quaternion times one of its own numbers. The longest is the most exact.
static vec4 turn_of(const vec4 axes[3]) {
    vec4 x = axes[0], y = axes[1], z = axes[2];
    const vec4 candidates[] = {{1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]},
                               {x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]},
                               {z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]},
                               {y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]}};
    int best = 3;
    for (int i = 0; i < 3; i++)
        if (candidates[i][i] > candidates[best][best]) best = i;
    return unit(candidates[best], NO_TURN);
}

trs stoa__decompose(const matrix *m) {
    float sign = determinant(m) < 0 ? -1 : 1;
    vec4 scale = {0}, axes[3];
    for (int i = 0; i < 3; i++) {
        scale[i] = sign * sqrtf(dot(m->columns[i], m->columns[i]));
        axes[i] = unit(m->columns[i] * sign, IDENTITY.columns[i]);
    }
    return (trs){{m->columns[3], turn_of(axes), scale}};
}

matrix stoa__matrix_of(const float numbers[16]) {
    matrix made;
    for (int i = 0; i < 4; i++, numbers += 4)
        made.columns[i] = (vec4){numbers[0], numbers[1], numbers[2], 0};
    return made;
}

vec4 stoa__slerp(vec4 from, vec4 to, float share) {
    from = unit(from, NO_TURN);
    to = unit(to, NO_TURN);
    // A quaternion and its negative are one rotation.
    if (dot(from, to) < 0) to = -to;
    float cosine = dot(from, to);
    if (!(cosine < NEARLY_PARALLEL && share > 0 && share < 1)) return from + (to - from) * share;
    double sine = sqrt(1 - (double)cosine * cosine), degrees = stoa_atan2(sine, cosine);
    return from * (float)(stoa_sin(degrees * (1 - share)) / sine) +
           to * (float)(stoa_sin(degrees * share) / sine);
}
