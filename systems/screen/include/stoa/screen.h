// The presentation systems that put a world on a display. Add them in this order:
//
//     stoa_render_system, any overlays, stoa_present_system
//
// An overlay is a presentation system with `.beside = "render"` that adds to the draw list.
#pragma once

#include <stoa/display.h>
#include <stoa/draw_list.h>
#include <stoa/linkage.h>
#include <stoa/renderer.h>
#include <stoa/system.h>
#include <stoa/view.h>

STOA_BEGIN_DECLS

typedef struct stoa_screen stoa_screen;

// What lies under the overlays.
typedef enum stoa_backdrop {
    STOA_BACKDROP_WORLD,
    STOA_BACKDROP_BLACK,
    STOA_BACKDROP_STILL, // Black too, and a tick alone is no reason to draw again.
} stoa_backdrop;

// What a screen shows. Change it only between runs.
typedef struct stoa_screen_view {
    const stoa_stage *stage; // Borrowed.
    stoa_backdrop backdrop;
    // Otherwise a frame with the same tick, angles, size and draw list as the last is left out.
    bool shows_every_frame;
    stoa_render_options options;
    uint32_t slot; // As in stoa_viewer.
    float fov;     // Likewise.
    bool no_point_lights;
    // Shows only the angles that ticks have taken, as a replay must. Otherwise the view follows the
    // runner's latest stoa_input, if that is the world's input type.
    bool ignores_live_input;
    bool *seen_walls;   // By wall: set for each that a frame shows. May be NULL.
    stoa_entity camera; // As in stoa_viewer.
    bool no_marks;      // Likewise.
} stoa_screen_view;

// Borrows the display; `renderer` may be NULL. A screen outlives worlds. On failure, fills err and
// returns NULL.
stoa_screen *stoa_screen_create(stoa_display *display, const stoa_renderer_desc *renderer,
                                stoa_error *err);
void stoa_screen_destroy(stoa_screen *screen);

const stoa_renderer *stoa_screen_renderer(const stoa_screen *screen);

// Copies the view. Call it before the first run, and afterwards only between runs.
void stoa_screen_show(stoa_screen *screen, const stoa_screen_view *view);

// The last frame slides off those that follow. Call these two between runs.
void stoa_screen_wipe(stoa_screen *screen);

// With its overlays. It is empty before the first.
const stoa_frame *stoa_screen_last_frame(const stoa_screen *screen);

// "render" draws the moment between the snapshots at the display's size, and empties the draw list.
stoa_system_desc stoa_render_system(stoa_screen *screen);

// "present" paints the draw list over that picture and shows it.
stoa_system_desc stoa_present_system(stoa_screen *screen);

// The rest is for overlays, on the engine of "render". The screen owns the list.
stoa_draw_list *stoa_screen_draw_list(stoa_screen *screen);

// What this frame shows, for stoa/projection.h. NULL unless the backdrop is the world.
const stoa_scene *stoa_screen_scene(const stoa_screen *screen);

// Changes the view's `camera` from the next frame. {0} goes back to the slot's.
void stoa_screen_set_camera(stoa_screen *screen, stoa_entity camera);

typedef struct stoa_frame_rate {
    float frames_per_second;
    float render_ms; // From snapshots to a finished picture.
} stoa_frame_rate;

// Means over the latest half second, or zeros before it has passed.
stoa_frame_rate stoa_screen_frame_rate(const stoa_screen *screen);

STOA_END_DECLS
