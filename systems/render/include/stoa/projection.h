// Between points of the level and pixels of a frame, as the renderer has them: for overlays that
// mark things in the view, and for pointing at them. It knows nothing of mirrors and portals.
#pragma once

#include <stoa/linkage.h>
#include <stoa/scene.h>

STOA_BEGIN_DECLS

// Map units. Projection divides by depth, so lines are cut here first.
#define STOA_PROJECTION_NEAR 1.0

typedef struct stoa_projection {
    stoa_vec3 eye;
    stoa_vec2 forward;        // In the plan, and 1 long: pitch only moves the horizon.
    double focal_x, focal_y;  // Pixels that a map unit covers at a depth of 1.
    double centre_x, horizon; // The pixel that is straight ahead.
} stoa_projection;

// For a frame of this width and height.
stoa_projection stoa_projection_of(const stoa_scene_camera *camera, stoa_vec2 frame);

// The pixels at the ends of a line, less what is too near or behind. False if that is all of it.
// They may lie far outside the frame. For a point, give it twice.
bool stoa_project_line(const stoa_projection *projection, stoa_vec3 from, stoa_vec3 to,
                       stoa_vec2 ends[2]);

// The direction from the eye through a pixel, scaled to a depth of 1.
stoa_vec3 stoa_unproject(const stoa_projection *projection, stoa_vec2 pixel);

STOA_END_DECLS
