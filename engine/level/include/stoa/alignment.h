// How a sprite's picture stands in the level.
#pragma once

#include <stoa/vector.h>

#include <stdbool.h>

typedef enum stoa_alignment {
    STOA_ALIGN_CAMERA, // Upright, and turned to face whoever looks.
    STOA_ALIGN_WALL,   // Upright and fixed. Its front faces the way of its yaw.
    STOA_ALIGN_FLOOR,  // Level, and centred on its position, with its top edge towards its yaw.
    // The same with its front facing down, so that it reads rightly from below.
    STOA_ALIGN_CEILING,
} stoa_alignment;

// A picture, and how it is laid out about a position.
typedef struct stoa_picture_layout {
    stoa_vec2 size, origin; // As in stoa_texture.
    stoa_alignment alignment;
    float scale;       // 0 means 1,
    stoa_vec2 stretch; // and so does each of these.
    bool flip_x, flip_y, centered;
} stoa_picture_layout;

// Where a picture's edges lie, in map units from its position: to the right and up, as seen from
// its front. A flip changes two of them round.
typedef struct stoa_picture_edges {
    double left, right, top, bottom;
} stoa_picture_edges;

static inline stoa_picture_edges stoa_picture_edges_of(stoa_picture_layout picture) {
    double scale = picture.scale > 0 ? picture.scale : 1;
    double across = picture.stretch.x > 0 ? scale * picture.stretch.x : scale;
    double down = picture.stretch.y > 0 ? scale * picture.stretch.y : scale;
    bool centered = picture.centered || picture.alignment >= STOA_ALIGN_FLOOR;
    double high = (picture.origin.y - (centered ? picture.size.y / 2 : 0)) * down;
    double low = high - picture.size.y * down;
    if (picture.flip_x) across = -across;
    stoa_picture_edges edges = {.left = -picture.origin.x * across,
                                .right = ((double)picture.size.x - picture.origin.x) * across,
                                .top = picture.flip_y ? low : high,
                                .bottom = picture.flip_y ? high : low};
    return edges;
}

// The way to a fixed picture's right, given the unit vector of its yaw.
static inline stoa_vec2 stoa_picture_right(stoa_alignment alignment, stoa_vec2 facing) {
    float hand = alignment == STOA_ALIGN_FLOOR ? 1 : -1;
    stoa_vec2 right = {hand * facing.y, -hand * facing.x};
    return right;
}
