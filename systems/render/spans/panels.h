// A panel is a fixed sprite or a decal as one view has it: a flat rectangle in true perspective.
#pragma once

#include "writing.h"

// In repeats of a picture, at a point of a view: at_eye + side * across.side + depth * across.depth
// + height * by_height.
typedef struct picture_axis {
    double at_eye;
    view_point across;
    double by_height;
} picture_axis;

typedef struct panel {
    bool is_level, is_decal;
    picture_axis u, v;
    // These are not for a decal, which takes its surface's.
    screen_plane surface;
    stoa_vec2 normal; // Of an upright one, on the side of the eye.
    double distance;  // From the eye to its plane.
    double height;    // Of a level one, over the eye.
    // Map units. It counts as this much nearer than it is, so that it shows whole when it lies on a
    // wall or a floor, or by rounding just behind one.
    double lift;

    // For a decal: the latest strip that met it, from 1, and the next that the strip has met.
    uint32_t strip;
    const seen_thing *next_decal;
} panel;

// Times the inverse depth of a panel, that of one `nearer` map units nearer to the eye.
static inline double moved_by(const panel *flat, double nearer) {
    return flat->distance / (flat->distance - LESSER(nearer, flat->distance / 2));
}

static inline screen_plane lifted(const panel *flat) {
    double gain = moved_by(flat, flat->lift);
    linear own = flat->surface.by_aside;
    return (screen_plane){{own.base * gain, own.rate * gain}, flat->surface.by_row * gain};
}

// Gives a thing that has been located its columns and its panel, or leaves it with none. Returns
// false if there is no memory.
bool stoa__see_panel(const picture *pic, seen_thing *seen, stoa_arena *arena);

// These narrow the rows of some columns of a surface: to where sign * (axis - limit) is not
// negative, or to where a picture lies.
void stoa__clip_to_edge(const picture *pic, picture_axis axis, double sign, double limit,
                        screen_plane surface, uint32_t x0, uint32_t x1, row_range *rows);
void stoa__clip_to_picture(const picture *pic, const panel *flat, screen_plane surface, uint32_t x0,
                           uint32_t x1, row_range *rows);

// Puts level ones in order from the farthest over or under the eye, and ties in that of the scene.
void stoa__sort_panels(occupants *list);

// Adds the panels of a crossing in among its sprites, which are the spans before `older`.
void stoa__add_panel_spans(span_writer *writer, const crossing *at, const occupants *list,
                           const span *older);

// A decal is noted by each crossing that it reaches into, and added once the walk has ended.
void stoa__note_decal(span_writer *writer, const crossing *at, const seen_thing *decal);
void stoa__add_decal_spans(span_writer *writer);
