#include "numbers.h"

#include <stoa/projection.h>

#include <math.h>

#define MAX_PITCH 60.0
#define PIXEL_ASPECT 1.2 // Doom's pixels are this much taller than wide, and its maps expect it.

stoa_projection stoa_projection_of(const stoa_scene_camera *camera, stoa_vec2 frame) {
    double fov = camera->fov > 0 ? clamp(camera->fov, 1, 179) : 90;
    double focal = frame.y * (2.0 / 3) / tan(fov / 2 * RADIANS_PER_DEGREE);
    double pitch = clamp(camera->pitch, -MAX_PITCH, MAX_PITCH) * RADIANS_PER_DEGREE;
    double yaw = camera->yaw * RADIANS_PER_DEGREE, focal_y = focal * PIXEL_ASPECT;
    return (stoa_projection){.eye = camera->position,
                             .forward = {(float)cos(yaw), (float)sin(yaw)},
                             .focal_x = focal,
                             .focal_y = focal_y,
                             .centre_x = frame.x / 2.0,
                             .horizon = frame.y / 2.0 + tan(pitch) * focal_y};
}

typedef struct eye_point {
    double right, up, depth;
} eye_point;

static eye_point seen_from(const stoa_projection *projection, stoa_vec3 point) {
    stoa_vec3 eye = projection->eye;
    stoa_vec2 forward = projection->forward;
    double x = (double)point.x - eye.x, y = (double)point.y - eye.y;
    return (eye_point){x * forward.y - y * forward.x, (double)point.z - eye.z,
                       x * forward.x + y * forward.y};
}

// If the point is too near, it first slides along the line towards the other.
static stoa_vec2 pixel_of(const stoa_projection *projection, eye_point point, eye_point other) {
    if (point.depth < STOA_PROJECTION_NEAR) {
        double share = (STOA_PROJECTION_NEAR - point.depth) / (other.depth - point.depth);
        point = (eye_point){point.right + (other.right - point.right) * share,
                            point.up + (other.up - point.up) * share, STOA_PROJECTION_NEAR};
    }
    return (stoa_vec2){
        (float)(projection->centre_x + point.right / point.depth * projection->focal_x),
        (float)(projection->horizon - point.up / point.depth * projection->focal_y)};
}

bool stoa_project_line(const stoa_projection *projection, stoa_vec3 from, stoa_vec3 to,
                       stoa_vec2 ends[2]) {
    eye_point start = seen_from(projection, from), end = seen_from(projection, to);
    if (!(start.depth >= STOA_PROJECTION_NEAR || end.depth >= STOA_PROJECTION_NEAR)) return false;
    ends[0] = pixel_of(projection, start, end);
    ends[1] = pixel_of(projection, end, start);
    return true;
}

stoa_vec3 stoa_unproject(const stoa_projection *projection, stoa_vec2 pixel) {
    double right = (pixel.x - projection->centre_x) / projection->focal_x;
    stoa_vec2 forward = projection->forward;
    return (stoa_vec3){(float)(forward.x + right * forward.y),
                       (float)(forward.y - right * forward.x),
                       (float)((projection->horizon - pixel.y) / projection->focal_y)};
}
