// What all workers know of the frame in hand. None of them writes to it.
#pragma once

#include "kernels/kernels.h"
#include "walk/view.h"

typedef struct picture {
    const stoa_scene *scene;
    stoa_render_options options; // With the defaults filled in.
    const kernels *kernels;
    stoa_frame frame;

    const stoa_sector *sectors;
    const stoa_wall *walls;
    const stoa_wall_look *looks;

    view eye;
    uint32_t eye_sector;
    bool eye_is_inside;
    ray_fan ray_fan;
    double horizon; // Rows from the top.
    double focal_y; // Rows for each unit of rise.

    const double *bearings;      // By column: turns to the right of straight ahead.
    const uint32_t *row_numbers; // 0, 1, 2 and so on, for kernels that take a table.
    stoa_vec3 toward_sun;        // Of unit length, or zero.

    const struct occupancy *occupancy;
    const struct lighting *lighting;
    const struct monitor_set *monitors;   // NULL unless some are in sight.
    const struct particle_set *particles; // NULL unless some may be.
} picture;

// The inverse depth of a flat surface at a pixel: by_aside(aside) + by_row * row.
typedef struct screen_plane {
    linear by_aside;
    double by_row;
} screen_plane;

// The rise for each unit of depth of the ray through the middle of a row.
static inline linear rise_by_row(const picture *pic) {
    return (linear){(pic->horizon - 0.5) / pic->focal_y, -1 / pic->focal_y};
}

// By aside: where rays of that rise meet the screen. Rounded down, it is the first row below them.
static inline linear row_of_rise(const picture *pic, linear rise) {
    return (linear){pic->horizon + 0.5 - pic->focal_y * rise.base, -pic->focal_y * rise.rate};
}

static inline screen_plane plane_on_screen(const picture *pic, seen_plane plane) {
    double inverse = 1 / (fabs(plane.height) > 1e-6 ? plane.height : 1e-6);
    linear rise = rise_by_row(pic);
    return (screen_plane){{(rise.base - plane.tilt.base) * inverse, -plane.tilt.rate * inverse},
                          rise.rate * inverse};
}

static inline const stoa_wall_look *look_of(const picture *pic, uint32_t wall) {
    const stoa_scene_wall *changed = pic->scene->changed_walls;
    for (uint32_t low = 0, high = pic->scene->changed_wall_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (changed[middle].wall == wall) return &changed[middle].look;
        if (changed[middle].wall < wall)
            low = middle + 1;
        else
            high = middle;
    }
    return &pic->looks[wall];
}

static inline bool is_same_color(stoa_rgb one, stoa_rgb other) {
    return one.r == other.r && one.g == other.g && one.b == other.b;
}

static inline stoa_pixel *column_of(const picture *pic, uint32_t x) {
    return pic->frame.pixels + (size_t)x * pic->frame.stride;
}

// For a kernel's run in column x.
static inline uint32_t lead_of(const picture *pic, uint32_t x) {
    return x + 2 < pic->frame.width ? 2 * pic->frame.stride : 0;
}
