// Bresenham's line, for the wire view. Walls hide it; other lines and triangles do not.
#include "z_buffer.h"

#include <stdlib.h>

#define WIRE_COLOR 0xffffffff

static void plot(const triangle_target *target, int x, int y, float inv_depth) {
    if (x < (int)target->x0 || x >= (int)target->x1) return;
    size_t column = (size_t)x - target->x0, at = column * target->stride + (size_t)y;
    if (y < target->rows[column].top || y >= target->rows[column].bottom ||
        inv_depth > target->nearest[column] || inv_depth <= fabsf(target->inv_depth[at]))
        return;
    target->pixels[at] = WIRE_COLOR;
    target->inv_depth[at] = inv_depth;
}

void stoa__draw_edge(const triangle_target *target, const corner *from, const corner *to) {
    int x = (int)(*from)[X], y = (int)(*from)[Y];
    int across = abs((int)(*to)[X] - x), down = abs((int)(*to)[Y] - y),
        steps = GREATER(across, down);
    int x_step = (*to)[X] < (*from)[X] ? -1 : 1, y_step = (*to)[Y] < (*from)[Y] ? -1 : 1;
    float inv_depth_step = ((*to)[INV_DEPTH] - (*from)[INV_DEPTH]) / (float)GREATER(steps, 1);
    for (int i = 0, error = across - down; i <= steps; i++) {
        plot(target, x, y, (*from)[INV_DEPTH] + inv_depth_step * (float)i);
        int twice = 2 * error;
        if (twice >= -down) {
            error -= down;
            x += x_step;
        }
        if (twice <= across) {
            error += across;
            y += y_step;
        }
    }
}
